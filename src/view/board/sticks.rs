//! Draws a throw.

use std::ops::Range;

use super::narration::Narrator;
use crate::game::Event;
use crate::language::say;
use crate::rules::{Fall, RuleSet, Throw, Turn};
use crate::view::Reader;
use crate::view::screen::words;

/// The sticks as they fell and what they count, short and long apart in Valentino.
pub(in crate::view) fn fallen(reader: Reader<'_>, rules: RuleSet, fall: Fall) -> String {
    let draw = |sticks: Range<u8>, size: &str| -> String {
        sticks.map(|stick| one_stick(reader, size, fall.is_up(stick))).collect()
    };
    let count = rules.throw(fall).total();
    match (rules.sticks(), rules.throw(fall)) {
        (_, Throw::Split { short, long }) if reader.wants_words() => {
            say!(reader, "throw-split-in-words", short = short, long = long)
        }
        (Some(sticks), Throw::Split { short, long }) => format!(
            "{} {short} + {} {long}",
            draw(0..Fall::SHORT_STICKS, "short"),
            draw(Fall::SHORT_STICKS..sticks, "long"),
        ),
        (Some(_), _) if reader.wants_words() => {
            say!(reader, "throw-sticks-in-words", count = count)
        }
        (Some(sticks), _) => {
            format!("{} = {}", draw(0..sticks, "long"), reader.bold(&count.to_string()))
        }
        (None, _) if reader.is_terminal() || reader.wants_words() => {
            say!(reader, "throw-die-in-words", count = count)
        }
        (None, _) => format!("🎲 {}", reader.bold(&count.to_string())),
    }
}

/// The sticks of a throw among `told` that its player made by hand, and has not seen in hand. Words
/// tell every throw anyway.
pub(in crate::view) fn of_forced_throw(narrator: Narrator<'_>, told: &[Event]) -> Option<String> {
    let Narrator { reader, game } = narrator;
    let forced = game.snapshot()?.forced_throw.filter(|_| !reader.wants_words())?;
    let name = narrator.name(told.iter().find(|event| event.number == forced.event)?.seat);
    Some(say!(
        reader,
        "throw-made",
        name = name,
        sticks = fallen(reader, game.terms.rules, forced.fall)
    ))
}

/// One way in which the sticks could have fallen for a turn that has just begun.
pub(in crate::view) fn fall_of(turn: &Turn) -> Fall {
    let mut falls = (0..turn.rules.falls()).map(Fall);
    falls.find(|&fall| turn.rules.throw(fall) == turn.left).unwrap_or(Fall(0))
}

fn one_stick(reader: Reader<'_>, size: &str, is_up: bool) -> String {
    let (face, letter) = if is_up { ("up", "▯") } else { ("down", "▮") };
    if reader.is_terminal() {
        letter.into()
    } else {
        reader.emoji(&format!("stick-{size}-{face}")).to_string()
    }
}

/// The throw in hand, with the one thing that its player most needs to know of it.
pub(in crate::view) fn in_hand(reader: Reader<'_>, fall: Fall, turn: &Turn) -> String {
    let note: Option<String> = if turn.moved.is_some() {
        Some(say!(reader, "throw-left", count = turn.left.total()))
    } else if turn.steps().iter().any(|step| step.is_backward()) {
        Some(say!(reader, "throw-backward"))
    } else if turn.again {
        Some(say!(reader, "throw-again"))
    } else {
        turn.is_narrowed().then(|| say!(reader, "throw-whole"))
    };
    words::dotted([Some(fallen(reader, turn.rules, fall)), note])
}
