//! All that tells one rule set from another.

use super::board::{Board, Direction};
use super::illegal::Bars;
use super::throw::Throwing;
use super::{Position, Step};

/// One rule set, as a value.
pub(super) struct Variant {
    /// Its name in commands and in stored games.
    pub key: &'static str,
    /// Gives the number of pieces, and the side that begins.
    pub start: Position,
    /// Whether the players throw for Dark, rather than toss a coin.
    pub throw_off: bool,
    pub throwing: Throwing,
    /// The counts that earn another throw.
    pub throws_again: &'static [u8],
    /// The squares on which even a lone piece cannot be attacked.
    pub safe: u32,
    pub moves: Moves,
}

/// How pieces move.
pub(super) struct Moves {
    /// Whether 1-10 only hold the pieces that wait to enter.
    pub home_row: bool,
    /// Whether a piece goes backward when none can go forward.
    pub backward: bool,
    /// Whether what bearing off leaves of a count moves another piece.
    pub remainder: bool,
    /// What keeps pieces from moving a count.
    pub bars: fn(Board, u8, Direction) -> Bars,
    /// Spells out the legal step from one square's number to another's.
    pub step: fn(Board, u8, u8) -> Step,
}
