//! Prints screens, and what can be typed next.

use std::fs::File;
use std::io::{self, Write};

use super::input::{is_throw, labelled, lettered};
use crate::view::{Attachment, Icon, Screen};

pub(super) const WELCOME: &str = "\
Senet. Race your five pieces from 1 to 30 and off the board.
Type `rules` to learn them, `help` for the commands (options are name=value), and `quit` to leave.";

pub(super) fn show(screen: &Screen) -> io::Result<()> {
    writeln!(io::stdout(), "\n{}", screen.text)?;
    for file in &screen.files {
        match save(file) {
            Ok(name) => writeln!(io::stdout(), "Saved as {name}")?,
            Err(error) => writeln!(io::stdout(), "Could not save {}: {error}", file.name)?,
        }
    }
    Ok(())
}

/// Saves in the working folder, under a name that no file has yet.
fn save(file: &Attachment) -> io::Result<String> {
    let mut name = file.name.clone();
    for copy in 2.. {
        match File::create_new(&name) {
            Ok(mut created) => return created.write_all(&file.bytes).map(|()| name),
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {
                name = file.name.replacen('.', &format!("-{copy}."), 1)
            }
            Err(error) => return Err(error),
        }
    }
    Ok(name)
}

pub(super) fn prompt(aside: &Screen, board: &Screen) -> io::Result<()> {
    let mut out = io::stdout().lock();
    for (letter, button) in lettered(aside, board) {
        let piece = if let Some(Icon::Text(piece)) = &button.icon { piece.as_str() } else { "" };
        writeln!(out, "  {letter}) {piece} {}", button.label)?;
    }
    let screen = if labelled(aside).next().is_some() { aside } else { board };
    let labels = labelled(screen)
        .filter(|button| !is_throw(button))
        .map(|button| format!("[{}]", button.label.to_lowercase()));
    let ask = if board.buttons().any(is_throw) {
        "Enter to throw"
    } else if lettered(aside, board).next().is_some() {
        "Your move (a letter, or a step such as 12-15)"
    } else {
        "What next"
    };
    write!(out, "{} [quit]\n{ask}> ", labels.collect::<Vec<String>>().join(" "))?;
    out.flush()
}
