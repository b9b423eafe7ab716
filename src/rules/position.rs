//! Where the pieces stand, and who throws next.

use super::squares::{FIRST_ROW, LAST_ROW, only, set_of, span};
use super::{BySide, Side};

/// The pieces on the board and the side to throw. It displays as its notation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    /// Each side's set of squares. Valentino's home pieces are packed by [`home_row`].
    pub(crate) pieces: BySide<u32>,
    pub(crate) to_throw: Option<Side>,
    /// How many pieces each side had at the start.
    pub(super) began_with: u8,
}

impl Position {
    /// No rule set has more pieces a side.
    pub(crate) const MOST_PIECES: u8 = 5;

    /// The start of a round, from each side's squares.
    pub(super) const fn start(dark: &[u8], light: &[u8], first: Side) -> Position {
        assert!(dark.len() == light.len() && dark.len() <= Self::MOST_PIECES as usize);
        let pieces = BySide([set_of(dark), set_of(light)]);
        Position { pieces, to_throw: Some(first), began_with: dark.len() as u8 }
    }

    /// The same pieces, with another side to throw.
    #[inline(always)]
    pub(crate) fn with_thrower(self, to_throw: Option<Side>) -> Position {
        Position { to_throw, ..self }
    }

    /// The side that throws next, or `None` once the game is won.
    pub fn to_throw(self) -> Option<Side> {
        self.to_throw
    }

    /// The side that has borne off every piece.
    #[inline]
    pub fn winner(self) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.pieces[side] == 0)
    }

    /// The colour of the piece on a square, numbered 1 to 30 along the track.
    pub fn piece_on(self, square: u8) -> Option<Side> {
        let set = 1u32.checked_shl(square.into())?;
        Side::BOTH.into_iter().find(|&side| self.pieces[side] & set != 0)
    }

    /// How many of a side's pieces have left the board.
    pub fn borne_off(self, side: Side) -> u8 {
        self.began_with - self.pieces[side].count_ones() as u8
    }

    /// What the winner scores for the loser's pieces as they stand.
    pub(crate) fn points_against(self, loser: Side) -> u8 {
        let pieces = self.pieces[loser];
        ((pieces & LAST_ROW).count_ones() + 3 * (pieces & !LAST_ROW).count_ones()) as u8
    }

    #[inline]
    pub(crate) fn in_first_row(self, side: Side) -> u8 {
        (self.pieces[side] & FIRST_ROW).count_ones() as u8
    }

    /// Makes `count` the number of a side's pieces in Valentino's home row.
    #[inline]
    pub(crate) fn set_home(&mut self, side: Side, count: u8) {
        self.pieces[side] = self.pieces[side] & !FIRST_ROW | home_row(side, count);
    }

    #[inline]
    pub(super) fn toggle(&mut self, side: Side, square: u8) {
        self.pieces[side] ^= only(square);
    }
}

/// Dark waits from the left and Light from the right, so that equal positions compare equal.
#[inline]
fn home_row(side: Side, count: u8) -> u32 {
    match side {
        Side::Dark => span(1, count),
        Side::Light => span(11 - count, 10),
    }
}
