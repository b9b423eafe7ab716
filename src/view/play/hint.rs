//! The computer's advice on the throw in hand.

use crate::engine::Ranked;
use crate::game::{GameId, Reason};
use crate::language::say;
use crate::rules::{Position, Turn};
use crate::view::board::steps;
use crate::view::screen::words;
use crate::view::{Button, Emphasis, Press, Reader, Screen};

const MOST_PLAYS: usize = 6;

/// `ranked` has the best play first.
pub fn hint(reader: Reader<'_>, turn: &Turn, ranked: &[Ranked]) -> Screen {
    let mut lines: Vec<String> = Vec::new();
    if let Some(Ranked { play, .. }) = ranked.first() {
        let best = say!(reader, "hint-best", play = steps::play(reader, play.steps()));
        lines.extend([reader.bold(&best), reason(reader, Reason::of(turn, play))]);
    }
    lines.push(reader.small(&say!(reader, "hint-chances")));
    lines.extend(ranked.iter().take(MOST_PLAYS).map(|ranked| chance(reader, ranked)));
    Screen::private(lines.join("\n"))
}

pub fn confirm(reader: Reader<'_>, game: GameId) -> Screen {
    Screen::private(say!(reader, "hint-confirm")).with_row([
        Button::new(
            say!(reader, "button-show-hint"),
            Press::Hint { game, is_confirmed: true },
            Emphasis::Danger,
        ),
        Button::quiet(say!(reader, "button-go-back"), Press::Cancel),
    ])
}

/// Every play's chance, or the best few and the one that was `played`.
pub(in crate::view) fn compared(
    reader: Reader<'_>,
    ranked: &[Ranked],
    played: Position,
) -> Vec<String> {
    let line = |(place, ranked): (usize, &Ranked)| {
        let mark = (ranked.play.after() == played).then(|| say!(reader, "replay-played"));
        (place < MOST_PLAYS || mark.is_some())
            .then(|| words::dotted([Some(chance(reader, ranked)), mark]))
    };
    ranked.iter().enumerate().filter_map(line).collect()
}

pub(in crate::view) fn reason(reader: Reader<'_>, reason: Reason) -> String {
    reader.keyed("reason", reason.into())
}

pub(in crate::view) fn chance(reader: Reader<'_>, ranked: &Ranked) -> String {
    let percent = reader.figure(&words::percent(reader, ranked.win_chance));
    format!("{percent} {}", steps::play(reader, ranked.play.steps()))
}
