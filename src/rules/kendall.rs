//! Kendall: every piece stops on 26, and leaves the last houses only by the exact count.

use super::illegal::{Bar, Bars};
use super::race::{self, ALTERNATING, Direction};
use super::squares::{HAPPINESS, LAST, OFF, REBIRTH, only, span};
use super::turn::Board;
use super::{Position, Side};

pub(super) const START: Position = Position { pieces: ALTERNATING, to_throw: Some(Side::Light) };

const LAST_HOUSES: u32 = span(28, LAST);

pub(super) fn throws_again(count: u8) -> bool {
    matches!(count, 1 | 4 | 5)
}

#[inline(always)]
pub(super) fn bars(board: Board, count: u8, direction: Direction) -> Bars<6> {
    let (overshooting, stuck) = match direction {
        Direction::Forward => {
            (span(HAPPINESS + 1 - count, HAPPINESS - 1), LAST_HOUSES & !only(OFF - count))
        }
        Direction::Backward => (0, LAST_HOUSES),
    };
    let own_rules = [(Bar::MustStopOn(HAPPINESS), overshooting), (Bar::LastHouse, stuck)];
    race::bars(board, count, direction, own_rules)
}

/// A drowned piece goes to 15 or, if that is taken, the nearest empty square below.
pub(super) fn surface(taken: u32) -> u8 {
    (span(1, REBIRTH) & !taken).ilog2() as u8
}
