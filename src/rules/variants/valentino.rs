//! Valentino: pieces enter from a home row, stop on 15, and capture instead of swapping.

use crate::rules::board::{Board, Direction};
use crate::rules::illegal::{Bar, Bars, NO_BAR};
use crate::rules::squares::{
    FIRST_ROW, HAPPINESS, HOME, LAST, OFF, REBIRTH, WATER, only, paired, set_of, span,
};
use crate::rules::throw::Throwing;
use crate::rules::variant::{Moves, Variant};
use crate::rules::{Effect, Place, Position, Side, Step};

pub(in crate::rules) const VALENTINO: Variant = Variant {
    key: "valentino",
    start: Position::start(&[1, 2, 3, 4, 5], &[6, 7, 8, 9, 10], Side::Dark),
    throw_off: false,
    throwing: Throwing::ShortAndLong,
    throws_again: &[],
    safe: set_of(&[REBIRTH, HAPPINESS, 28, 29, 30]),
    moves: Moves { home_row: true, backward: false, remainder: false, bars, step },
};

pub(in crate::rules) const EQUAL_STICKS: Variant = Variant {
    key: "valentino-equal",
    throwing: Throwing::Sticks { sticks: 5, none_up: 0 },
    ..VALENTINO
};

#[inline(always)]
fn bars(board: Board, count: u8, _: Direction) -> Bars {
    let (own, other) = (board.own & !FIRST_ROW, board.other & !FIRST_ROW);
    [
        (Bar::MustStopOn(REBIRTH), span(REBIRTH + 1 - count, REBIRTH - 1)),
        (Bar::ExactCount, span(OFF + 1 - count, LAST)),
        (Bar::OwnPiece, own >> count),
        (Bar::SafeSquare, (other & board.safe) >> count),
        (Bar::Pair, paired(other) >> count),
        NO_BAR,
        NO_BAR,
    ]
}

#[inline(always)]
fn step(board: Board, from: u8, to: u8) -> Step {
    let effect = match to {
        WATER => Effect::Drown(Place::Home),
        REBIRTH | HAPPINESS => Effect::ExtraThrow,
        _ if board.other & only(to) != 0 => Effect::Capture,
        _ => Effect::Plain,
    };
    let from = if from == HOME { Place::Home } else { Place::Square(from) };
    Step { from, to: Place::reached(to), effect }
}
