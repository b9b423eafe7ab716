//! Valentino: pawns enter from a home row, stop on 15, and capture instead of swapping.

use super::illegal::{Bar, Bars};
use super::squares::{FIRST_ROW, HAPPINESS, HOME, LAST, OFF, REBIRTH, WATER, only, paired, span};
use super::turn::Board;
use super::{BySide, Effect, Place, Position, Side, Step};

pub(super) const START: Position =
    Position { pieces: BySide([span(1, 5), span(6, 10)]), to_throw: Some(Side::Dark) };

pub(super) const MARKED: u32 = only(REBIRTH) | only(HAPPINESS) | span(28, LAST);

/// The squares that a pawn could move from, with [`HOME`] standing for the whole home row.
///
/// `moved` is where the pawn that took the throw's other count now rests.
#[inline(always)]
pub(super) fn sources(own: u32, moved: Option<Place>) -> u32 {
    let (track, home) = (own & !FIRST_ROW, own & FIRST_ROW);
    let (track, home) = match moved {
        Some(Place::Square(square)) => (track & !only(square), home),
        Some(Place::Home) => (track, home & home.wrapping_sub(1)),
        Some(Place::Off) | None => (track, home),
    };
    track | u32::from(home != 0) << HOME
}

#[inline(always)]
pub(super) fn bars(board: Board, count: u8) -> Bars<5> {
    let (own, other) = (board.own & !FIRST_ROW, board.other & !FIRST_ROW);
    [
        (Bar::MustStopOn(REBIRTH), span(REBIRTH + 1 - count, REBIRTH - 1)),
        (Bar::ExactCount, span(OFF + 1 - count, LAST)),
        (Bar::OwnPiece, own >> count),
        (Bar::SafeSquare, (other & MARKED) >> count),
        (Bar::Pair, paired(other) >> count),
    ]
}

/// Spells out a legal step.
#[inline(always)]
pub(super) fn step(board: Board, from: u8, to: u8) -> Step {
    let effect = match to {
        WATER => Effect::Drown(Place::Home),
        REBIRTH | HAPPINESS => Effect::ExtraThrow,
        _ if board.other & only(to) != 0 => Effect::Capture,
        _ => Effect::Plain,
    };
    let from = if from == HOME { Place::Home } else { Place::Square(from) };
    Step { from, to: Place::reached(to), effect }
}
