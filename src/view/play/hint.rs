//! The computer's advice on the throw in hand.

use crate::engine::Ranked;
use crate::game::Reason;
use crate::language::say;
use crate::rules::Turn;
use crate::view::board::steps;
use crate::view::screen::words;
use crate::view::{Reader, Screen};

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
    lines.push(reader.small(&say!(reader, "hint-counts-apart")));
    Screen::private(lines.join("\n"))
}

pub(in crate::view) fn reason(reader: Reader<'_>, reason: Reason) -> String {
    reader.keyed("reason", reason.into())
}

pub(in crate::view) fn chance(reader: Reader<'_>, ranked: &Ranked) -> String {
    let percent = reader.figure(&words::percent(reader, ranked.win_chance));
    format!("{percent} {}", steps::play(reader, ranked.play.steps()))
}
