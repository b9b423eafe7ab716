//! Prints screens, and what can be typed next.

use std::fs::File;
use std::io::{self, Write};

use super::input::{is_exercise, is_throw, labelled, lettered};
use crate::language::say;
use crate::view::{Attachment, Reader, Screen};

/// Wide enough for the board.
const NARROWEST: usize = 64;
/// Longer lines are hard to read.
const WIDEST: usize = 100;

/// Wraps between words.
pub(super) fn print(text: &str) -> io::Result<()> {
    let width = textwrap::termwidth().clamp(NARROWEST, WIDEST);
    writeln!(io::stdout(), "{}", textwrap::fill(text, width))
}

pub(super) fn show(reader: Reader<'_>, screen: &Screen) -> io::Result<()> {
    print(&format!("\n{}", screen.text))?;
    for file in &screen.files {
        print(&match save(file) {
            Ok(name) => say!(reader, "terminal-saved", file = name),
            Err(error) => {
                let (file, error) = (file.name.as_str(), error.to_string());
                say!(reader, "terminal-not-saved", file = file, error = error)
            }
        })?;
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

pub(super) fn prompt(reader: Reader<'_>, aside: &Screen, board: &Screen) -> io::Result<()> {
    for (letter, button) in lettered(aside, board) {
        let piece = button.icon.as_ref().map(ToString::to_string).unwrap_or_default();
        print(&format!("  {letter}) {piece} {}", button.label))?;
    }
    let screen = if labelled(aside).next().is_some() || is_exercise(aside) { aside } else { board };
    let labels = labelled(screen)
        .filter(|button| !is_throw(button))
        .map(|button| format!("[{}] ", button.label.replace('İ', "i").to_lowercase()));
    print(&(labels.collect::<String>() + "[quit]"))?;
    let ask = if lettered(aside, board).next().is_some() {
        say!(reader, "terminal-move")
    } else if is_exercise(aside) {
        say!(reader, "terminal-continue")
    } else if board.buttons().any(is_throw) {
        say!(reader, "terminal-throw")
    } else {
        say!(reader, "terminal-next")
    };
    write!(io::stdout(), "{ask}> ")?;
    io::stdout().flush()
}
