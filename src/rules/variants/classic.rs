//! Classic: safe squares, the first-row condition, and bearing off with count to spare.

use super::race;
use crate::rules::board::{Board, Direction};
use crate::rules::illegal::{Bar, Bars, NO_BAR};
use crate::rules::squares::{BOARD, FIRST_ROW, HAPPINESS, LAST, OFF, REBIRTH, only, set_of, span};
use crate::rules::throw::Throwing;
use crate::rules::variant::{Moves, Variant};
use crate::rules::{Position, Side, Step};

pub(in crate::rules) const CLASSIC: Variant = Variant {
    key: "classic",
    // Whoever wins the throw-off takes Dark, moves 10 to 11, and throws again.
    start: Position::start(&[2, 4, 6, 8, 11], &[1, 3, 5, 7, 9], Side::Dark),
    throw_off: true,
    throwing: Throwing::Sticks { sticks: 4, none_up: 6 },
    throws_again: &[1, 4, 6],
    safe: set_of(&[HAPPINESS, 28, 29]),
    moves: Moves { home_row: false, backward: true, remainder: true, bars, step },
};

pub(in crate::rules) const WITH_A_DIE: Variant =
    Variant { key: "classic-die", throwing: Throwing::Die(&[1, 2, 3, 4, 6]), ..CLASSIC };

#[inline(always)]
fn bars(board: Board, count: u8, direction: Direction) -> Bars {
    let held_back = direction == Direction::Forward && board.own & FIRST_ROW != 0;
    let bearing_off = if held_back { span(OFF - count, LAST) } else { 0 };
    race::bars(board, count, direction, [(Bar::FirstRow, bearing_off), NO_BAR])
}

#[inline(always)]
fn step(board: Board, from: u8, to: u8) -> Step {
    race::step(board, from, to, surface)
}

/// A drowned piece goes to 15 or, if that is taken, the lowest empty square.
#[inline]
fn surface(taken: u32) -> u8 {
    if taken & only(REBIRTH) == 0 { REBIRTH } else { (BOARD & !taken).trailing_zeros() as u8 }
}
