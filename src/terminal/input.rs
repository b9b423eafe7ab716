//! Reads a typed line: a button's letter or label, a command, or a step.

use crate::app::{Command, Intent, Value};
use crate::game::{Action, Person, Refusal};
use crate::view::{BoardPress, Button, Press, Screen};

pub(super) enum Typed {
    Intent(Intent),
    Nothing,
    Quit,
}

/// The step buttons on offer, each with its letter. Numbers would be taken for squares.
pub(super) fn lettered<'a>(
    aside: &'a Screen,
    board: &'a Screen,
) -> impl Iterator<Item = (char, &'a Button)> {
    let screen = if aside.buttons().any(is_step) { aside } else { board };
    ('a'..).zip(screen.buttons().filter(|button| is_step(button)))
}

/// The other buttons, which are pressed by typing their label.
pub(super) fn labelled(screen: &Screen) -> impl Iterator<Item = &Button> {
    let applies = |button: &&Button| button.enabled && !matches!(button.press, Press::BringDown(_));
    screen.buttons().filter(applies).filter(|button| !is_step(button))
}

fn is_step(button: &Button) -> bool {
    matches!(button.press, Press::Play { what: BoardPress::Act(Action::Step(..)), .. })
}

pub(super) fn is_throw(button: &Button) -> bool {
    matches!(button.press, Press::Play { what: BoardPress::Act(Action::Throw), .. })
}

/// `other` is the player who does not have the keyboard.
pub(super) fn read(line: &str, aside: &Screen, board: &Screen, other: &Person) -> Typed {
    let line = line.trim();
    let line = line.strip_prefix("/senet ").unwrap_or(line).trim_start_matches('/');
    let lower = line.to_lowercase();
    let buttons = || labelled(aside).chain(labelled(board));
    let pressed: Option<&Button> = match lower.as_str() {
        "quit" | "q" | "exit" => return Typed::Quit,
        "" => board.buttons().find(|button| is_throw(button)),
        "auto" => buttons().find(|button| button.label.starts_with("Auto")),
        "yes" | "y" => aside
            .buttons()
            .find(|button| matches!(button.press, Press::Resign(_) | Press::ForgetMe)),
        "no" => aside.buttons().find(|button| button.press == Press::Cancel),
        word => lettered(aside, board)
            .find_map(|(letter, button)| (word == letter.to_string()).then_some(button))
            .or_else(|| buttons().find(|button| button.label.to_lowercase() == word)),
    };
    match pressed {
        Some(button) => Typed::Intent(Intent::Press(button.press)),
        None if line.is_empty() => Typed::Nothing,
        None => {
            Typed::Intent(command(line, other).map_or_else(Intent::Unreadable, Intent::Command))
        }
    }
}

/// `stats`, `replay 3`, `leaderboard by=wins`; or a step, which needs no `move` before it.
fn command(line: &str, other: &Person) -> Result<Command, Refusal> {
    let (name, rest) = line.split_once(' ').unwrap_or((line, ""));
    let (name, rest) = (name.to_lowercase(), rest.trim());
    let text = |name: &str, value: &str| (name.to_owned(), Value::Text(value.into()));
    let options: Vec<(String, Value)> = match name.as_str() {
        "move" => return Ok(Command::Move(None, rest.into())),
        _ if name.starts_with(|c: char| c.is_ascii_digit())
            || name.starts_with("home")
            || name == "off"
            || name.len() == 1 =>
        {
            return Ok(Command::Move(None, line.into()));
        }
        "stats" | "games" if !rest.is_empty() => {
            vec![("player".into(), Value::Person(Person::new(None, rest.into(), None)))]
        }
        _ => {
            let unnamed = match name.as_str() {
                "rules" | "challenge" => "rules",
                "computer" => "level",
                "leaderboard" => "by",
                _ => "game",
            };
            let option = |word: &str| match word.split_once(['=', ':']) {
                Some((name, "on")) => text(name, "true"),
                Some((name, "off")) => text(name, "false"),
                Some((name, value)) => text(name, value),
                None => text(unnamed, word),
            };
            let opponent = ("opponent".to_owned(), Value::Person(other.clone()));
            rest.split_whitespace().map(option).chain([opponent]).collect()
        }
    };
    Command::read(&format!("senet {name}"), &options)
}
