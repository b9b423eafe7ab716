//! What Classic and Kendall share: swaps, pairs, blocks and moving backward.

use crate::rules::board::{Board, Direction};
use crate::rules::illegal::{Bar, Bars};
use crate::rules::squares::{WATER, blocks, only, paired, span};
use crate::rules::{Effect, Place, Step};

/// The shared bars, with the two that a rule set adds.
#[inline(always)]
pub(in crate::rules) fn bars(
    board: Board,
    count: u8,
    direction: Direction,
    added: [(Bar, u32); 2],
) -> Bars {
    let blocks = blocks(board.other);
    let behind_block = (1..count).fold(0, |set, gap| set | direction.reaching(blocks, gap));
    let too_low = if direction == Direction::Backward { span(1, count) } else { 0 };
    [
        (Bar::BelowStart, too_low),
        added[0],
        added[1],
        (Bar::SafeSquare, direction.reaching(board.other & board.safe, count)),
        (Bar::OwnPiece, direction.reaching(board.own, count)),
        (Bar::Pair, direction.reaching(paired(board.other), count)),
        (Bar::Block, behind_block),
    ]
}

/// Spells out a legal step. `surface` finds where a drowned piece goes, from the taken squares.
#[inline(always)]
pub(in crate::rules) fn step(board: Board, from: u8, to: u8, surface: fn(u32) -> u8) -> Step {
    let to = Place::reached(to);
    let effect = match to {
        Place::Square(WATER) => Effect::Drown(Place::Square(surface(board.own | board.other))),
        Place::Square(square) if board.other & only(square) != 0 => Effect::Swap,
        _ => Effect::Plain,
    };
    Step { from: Place::Square(from), to, effect }
}
