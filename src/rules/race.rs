//! What Classic and Kendall share: swaps, pairs, blocks and moving backward.

use super::illegal::{Bar, Bars};
use super::squares::{WATER, blocks, only, paired, span};
use super::turn::Board;
use super::{BySide, Effect, Place, Step};

/// Light on 1, 3, 5, 7 and 9; Dark on 2, 4, 6, 8 and 10.
pub(super) const ALTERNATING: BySide<u32> = BySide([0b101_0101_0100, 0b010_1010_1010]);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Direction {
    Forward,
    Backward,
}

impl Direction {
    /// The squares from which `count` steps this way reach one of `targets`.
    #[inline(always)]
    pub fn reaching(self, targets: u32, count: u8) -> u32 {
        match self {
            Direction::Forward => targets >> count,
            Direction::Backward => targets << count,
        }
    }

    #[inline(always)]
    pub fn target(self, from: u8, count: u8) -> u8 {
        match self {
            Direction::Forward => from + count,
            Direction::Backward => from.saturating_sub(count),
        }
    }
}

/// The shared bars, after the two that a family adds.
#[inline(always)]
pub(super) fn bars(board: Board, count: u8, direction: Direction, family: Bars<2>) -> Bars<6> {
    let blocks = blocks(board.other);
    let behind_block = (1..count).fold(0, |set, gap| set | direction.reaching(blocks, gap));
    let too_low = if direction == Direction::Backward { span(1, count) } else { 0 };
    [
        (Bar::BelowStart, too_low),
        family[0],
        family[1],
        (Bar::OwnPiece, direction.reaching(board.own, count)),
        (Bar::Pair, direction.reaching(paired(board.other), count)),
        (Bar::Block, behind_block),
    ]
}

/// Spells out a legal step. `surface` finds where a drowned piece goes, from the taken squares.
#[inline(always)]
pub(super) fn step(board: Board, from: u8, to: u8, surface: fn(u32) -> u8) -> Step {
    let to = Place::reached(to);
    let effect = match to {
        Place::Square(WATER) => Effect::Drown(Place::Square(surface(board.own | board.other))),
        Place::Square(square) if board.other & only(square) != 0 => Effect::Swap,
        _ => Effect::Plain,
    };
    Step { from: Place::Square(from), to, effect }
}
