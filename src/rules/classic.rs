//! Classic: safe squares, the first-row condition, and bearing off with count to spare.

use super::illegal::{Bar, Bars};
use super::race::{self, ALTERNATING, Direction};
use super::squares::{BOARD, FIRST_ROW, HAPPINESS, LAST, OFF, REBIRTH, only, span};
use super::turn::Board;
use super::{BySide, Position, Side};

/// Whoever wins the throw-off takes Dark, moves 10 to 11, and throws again.
pub(super) const START: Position = Position {
    pieces: BySide([ALTERNATING.0[0] ^ only(10) ^ only(11), ALTERNATING.0[1]]),
    to_throw: Some(Side::Dark),
};

pub(super) const SAFE: u32 = only(HAPPINESS) | only(28) | only(29);

pub(super) fn throws_again(count: u8) -> bool {
    matches!(count, 1 | 4 | 6)
}

#[inline(always)]
pub(super) fn bars(board: Board, count: u8, direction: Direction) -> Bars<6> {
    let held_back = direction == Direction::Forward && board.own & FIRST_ROW != 0;
    let own_rules = [
        (Bar::FirstRow, if held_back { span(OFF - count, LAST) } else { 0 }),
        (Bar::SafeSquare, direction.reaching(board.other & SAFE, count)),
    ];
    race::bars(board, count, direction, own_rules)
}

/// A drowned piece goes to 15 or, if that is taken, the lowest empty square.
pub(super) fn surface(taken: u32) -> u8 {
    if taken & only(REBIRTH) == 0 { REBIRTH } else { (BOARD & !taken).trailing_zeros() as u8 }
}
