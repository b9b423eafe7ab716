//! Kendall: every piece stops on 26, and leaves the last houses only by the exact count.

use super::race;
use crate::rules::board::{Board, Direction};
use crate::rules::illegal::{Bar, Bars};
use crate::rules::squares::{HAPPINESS, LAST, OFF, REBIRTH, only, span};
use crate::rules::throw::Throwing;
use crate::rules::variant::{Moves, Variant};
use crate::rules::{Position, Side, Step};

pub(in crate::rules) const KENDALL: Variant = Variant {
    key: "kendall",
    start: Position::start(&[2, 4, 6, 8, 10], &[1, 3, 5, 7, 9], Side::Light),
    throw_off: false,
    throwing: Throwing::Sticks { sticks: 4, none_up: 5 },
    throws_again: &[1, 4, 5],
    safe: 0,
    moves: Moves { home_row: false, backward: true, remainder: false, bars, step },
};

const LAST_HOUSES: u32 = span(28, LAST);

#[inline(always)]
fn bars(board: Board, count: u8, direction: Direction) -> Bars {
    let (overshooting, stuck) = match direction {
        Direction::Forward => {
            (span(HAPPINESS + 1 - count, HAPPINESS - 1), LAST_HOUSES & !only(OFF - count))
        }
        Direction::Backward => (0, LAST_HOUSES),
    };
    let added = [(Bar::MustStopOn(HAPPINESS), overshooting), (Bar::LastHouse, stuck)];
    race::bars(board, count, direction, added)
}

#[inline(always)]
fn step(board: Board, from: u8, to: u8) -> Step {
    race::step(board, from, to, surface)
}

/// A drowned piece goes to 15 or, if that is taken, the nearest empty square below.
#[inline]
fn surface(taken: u32) -> u8 {
    (span(1, REBIRTH) & !taken).ilog2() as u8
}
