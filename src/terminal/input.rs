//! Reads a typed line: a button's letter or label, a command, or a step.

use crate::app::commands::options::OPPONENT;
use crate::app::commands::{self, Command, Kind};
use crate::app::{Intent, Invocation, Value};
use crate::game::{Action, Person, Refusal, read_places};
use crate::language::{Language, in_notation, plain};
use crate::rules::Place;
use crate::view::{Button, Press, Screen};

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
    let screen = if aside.buttons().any(is_step) || is_exercise(aside) { aside } else { board };
    ('a'..).zip(screen.buttons().filter(|button| is_step(button)))
}

/// The other buttons, which are pressed by typing their label.
pub(super) fn labelled(screen: &Screen) -> impl Iterator<Item = &Button> {
    let applies = |button: &&Button| button.enabled && !button.press.needs_discord();
    screen.buttons().filter(applies).filter(|button| !is_step(button))
}

fn is_step(button: &Button) -> bool {
    button.press.step().is_some()
}

/// While a lesson, a puzzle or a mistake is shown, the game behind it waits.
pub(super) fn is_exercise(screen: &Screen) -> bool {
    screen.buttons().any(|button| {
        matches!(
            button.press,
            Press::Lesson(..)
                | Press::TryPuzzle(..)
                | Press::Puzzle(_)
                | Press::OldPuzzle(..)
                | Press::Mistake { .. }
        )
    })
}

pub(super) fn is_throw(button: &Button) -> bool {
    button.press.action() == Some(Action::Throw)
}

/// `other` is the player who does not have the keyboard.
pub(super) fn read(
    line: &str,
    aside: &Screen,
    board: &Screen,
    other: &Person,
    language: Language,
) -> Typed {
    let line = line.trim();
    let line = line.strip_prefix("/senet ").unwrap_or(line).trim_start_matches('/');
    let lower = plain(line);
    let buttons = || labelled(aside).chain(labelled(board));
    let pressed: Option<&Button> = match lower.as_str() {
        "quit" | "q" | "exit" => return Typed::Quit,
        "" if is_exercise(aside) => labelled(aside).next(),
        "" => board.buttons().find(|button| is_throw(button)),
        "auto" | "auto-throw" => {
            board.buttons().find(|button| button.press.action() == Some(Action::SwitchAutoThrow))
        }
        "yes" | "y" => aside.buttons().find(|button| {
            matches!(
                button.press,
                Press::Resign(_) | Press::ForgetMe | Press::Hint { is_confirmed: true, .. }
            )
        }),
        "no" => aside.buttons().find(|button| button.press == Press::Cancel),
        word => lettered(aside, board)
            .find_map(|(letter, button)| (word == letter.to_string()).then_some(button))
            .or_else(|| buttons().find(|button| plain(&button.label) == word)),
    };
    let places = read_places(&in_notation(line, &[language]));
    match pressed.map(|button| button.press).or_else(|| tried_step(places.as_deref()?, aside)) {
        Some(press) => Typed::Intent(Intent::Press(press)),
        None if line.is_empty() => Typed::Nothing,
        None => Typed::Intent(command(line, other, places.is_some())),
    }
}

/// A step as it is typed in a game: both places, the piece's square, or its number.
fn tried_step(places: &[Place], exercise: &Screen) -> Option<Press> {
    let steps = || exercise.buttons().map(|button| button.press).filter(|it| it.step().is_some());
    let any = steps().next().filter(|_| is_exercise(exercise))?;
    match *places {
        [from, to] => any.trying((from, to)),
        [only] => steps()
            .find(|press| press.step().is_some_and(|(from, to)| from == only || to == only))
            .or_else(|| steps().nth(usize::from(only.number()) - 1)),
        _ => None,
    }
}

/// `stats`, `replay 3`, `leaderboard by=wins`; or a step, which needs no `move` before it.
fn command(line: &str, other: &Person, names_places: bool) -> Intent {
    let words: Vec<&str> = line.split_whitespace().collect();
    let named = (1..=words.len().min(2)).find_map(|length| {
        let path = format!("senet {}", words[..length].join(" ").to_lowercase());
        Some((commands::find(&path)?, &words[length..]))
    });
    let is_step =
        line.starts_with(|c: char| c.is_numeric()) || line.chars().count() == 1 || names_places;
    match named.or_else(|| Some((commands::find("senet move").filter(|_| is_step)?, &words[..]))) {
        Some((command, rest)) => Intent::Command(invocation(command, rest, other)),
        None => Intent::Unreadable(Refusal::UnknownCommand),
    }
}

/// Options are `name=value`. What has no name is the first option, the opponent being known.
fn invocation(command: &Command, words: &[&str], other: &Person) -> Invocation {
    let mut values: Vec<(String, Value)> = Vec::new();
    let mut unnamed: Vec<&str> = Vec::new();
    let mut give = |name: &str, text: &str| {
        let kind = command.options.iter().find(|option| option.name == name).map(|it| &it.kind);
        let value = match (kind, text) {
            (Some(Kind::Person), _) => Value::Person(Person::new(None, text.into(), None)),
            (Some(Kind::Switch), "on") => Value::Text("true".into()),
            (Some(Kind::Switch), "off") => Value::Text("false".into()),
            _ => Value::Text(text.into()),
        };
        values.push((name.into(), value));
    };
    for word in words {
        match word.split_once(['=', ':']) {
            Some((name, text)) => give(name, text),
            None => unnamed.push(word),
        }
    }
    let first = command.options.iter().find(|option| option.name != "opponent");
    if let Some(first) = first.filter(|_| !unnamed.is_empty()) {
        give(first.name, &unnamed.join(" "));
    }
    values.insert(0, OPPONENT.with(Value::Person(other.clone())));
    Invocation { path: command.path.into(), values }
}
