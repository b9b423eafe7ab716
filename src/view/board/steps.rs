//! A step in words, on a button, and as a suggestion.

use super::grid;
use crate::game::{Style, keycap};
use crate::language::{Joint, in_notation, say};
use crate::rules::squares::only;
use crate::rules::{Effect, Place, Step, Turn};
use crate::view::screen::words;
use crate::view::{Button, Choice, Emphasis, Press, Reader};

/// With more steps than this, as a split throw can have, each piece gets a row.
pub(super) const MOST_IN_PAIRS: usize = 5;

/// `12→15`; in words for a screen reader.
pub(in crate::view) fn squares(reader: Reader<'_>, step: Step) -> String {
    let [from, to] = [step.from, step.to].map(|place| match place {
        Place::Home => say!(reader, "place-home"),
        Place::Square(square) => square.to_string(),
        Place::Off => say!(reader, "place-off"),
    });
    match (step.from, step.to) {
        _ if !reader.wants_words() => format!("{from}→{to}"),
        (Place::Home, _) => say!(reader, "step-from-home-in-words", to = to),
        (_, Place::Off) => say!(reader, "step-off-in-words", from = from),
        _ => say!(reader, "step-in-words", from = from, to = to),
    }
}

pub(super) fn noted(reader: Reader<'_>, step: Step, notes: [Option<String>; 3]) -> String {
    let notes = reader.list(Joint::Commas, notes.into_iter().flatten());
    match squares(reader, step) {
        step if notes.is_empty() => step,
        step => say!(reader, "step-with-notes", step = step, notes = notes),
    }
}

pub(in crate::view) fn in_order(
    reader: Reader<'_>,
    steps: impl IntoIterator<Item = String>,
) -> String {
    let join = |first: String, second: String| {
        say!(reader, "steps-in-order", first = first, second = second)
    };
    steps.into_iter().reduce(join).unwrap_or_else(|| say!(reader, "no-move"))
}

pub(in crate::view) fn play(reader: Reader<'_>, steps: &[Step]) -> String {
    in_order(reader, steps.iter().map(|&step| squares(reader, step)))
}

/// A step's squares, and what it would do.
pub(super) fn with_outlook(reader: Reader<'_>, step: Step, turn: &Turn) -> String {
    noted(reader, step, outlook(reader, step, turn))
}

fn outlook(reader: Reader<'_>, step: Step, turn: &Turn) -> [Option<String>; 3] {
    let is_safe = turn.rules.safe_squares() & only(step.to.number()) != 0;
    let effect: Option<String> = match step.effect {
        Effect::Swap => Some(say!(reader, "outlook-swap")),
        Effect::Capture => Some(say!(reader, "outlook-capture")),
        Effect::Drown(_) => Some(say!(reader, "outlook-drown")),
        Effect::ExtraThrow => Some(say!(reader, "outlook-again")),
        Effect::Plain => is_safe.then(|| say!(reader, "outlook-safe")),
    };
    let next = turn.after(step);
    let backward = step.is_backward().then(|| say!(reader, "outlook-backward"));
    let rest = match next.must_drown() {
        true => Some(say!(reader, "outlook-then-drowns")),
        false => (!next.steps().is_empty())
            .then(|| say!(reader, "outlook-then", count = next.left.total())),
    };
    [backward, effect, rest]
}

/// "You can play 3→7 or 21→25."
pub(in crate::view) fn alternatives(reader: Reader<'_>, turn: &Turn) -> String {
    let steps = turn.steps().into_iter().map(|step| match reader.wants_words() {
        true => with_outlook(reader, step, turn),
        false => squares(reader, step),
    });
    say!(reader, "board-choices", steps = reader.list(Joint::Or, steps))
}

/// Narrow enough for two to a line, so that only a drowning is spelled out, and an attack has a sign
/// only where a line has no more.
pub(in crate::view) fn button(
    reader: Reader<'_>,
    turn: &Turn,
    offered: &[Step],
    step: Step,
    press: Press,
) -> Button {
    let in_symbols = reader.with_style(Style::Unicode);
    let label = match step.effect {
        _ if reader.is_terminal() => with_outlook(in_symbols, step, turn),
        Effect::Drown(_) => say!(reader, "button-step-drowns", step = squares(in_symbols, step)),
        _ if turn.steps().contains(&step) && turn.after(step).must_drown() => {
            say!(reader, "button-step-then-drowns", step = squares(in_symbols, step))
        }
        Effect::Swap | Effect::Capture
            if offered.len() <= MOST_IN_PAIRS && !reader.wants_words() =>
        {
            format!("{} ⚔\u{fe0f}", squares(in_symbols, step))
        }
        _ => squares(in_symbols, step),
    };
    let icon =
        keycap(offered, step.from).map(|number| grid::piece_icon(reader, turn.mover, number));
    Button { icon, ..Button::new(label, press, Emphasis::Main) }
}

/// The legal steps whose spelling holds what has been typed.
pub fn choices(reader: Reader<'_>, turn: &Turn, typed: &str) -> Vec<Choice> {
    let reader = reader.with_style(Style::Unicode);
    let typed = in_notation(typed, &[reader.language])
        .replace("to", "-")
        .replace(['→', '>'], "-")
        .replace(' ', "");
    let steps = turn.steps();
    let matching: Vec<Step> =
        steps.iter().copied().filter(|step| step.to_string().contains(&typed)).collect();
    let choice = |&step: &Step| Choice {
        name: words::dotted(
            [Some(squares(reader, step))].into_iter().chain(outlook(reader, step, turn)),
        ),
        value: step.to_string(),
    };
    if matching.is_empty() { &steps[..] } else { &matching[..] }.iter().map(choice).collect()
}
