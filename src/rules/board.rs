//! The board as the mover sees it, and the two ways along it.

use super::Place;
use super::squares::{FIRST_ROW, HOME, only};

/// Sets of squares.
#[derive(Clone, Copy)]
pub(super) struct Board {
    pub own: u32,
    pub other: u32,
    pub safe: u32,
}

impl Board {
    /// The squares that a piece could move from, with [`HOME`] standing for the whole home row.
    ///
    /// `moved` is where the piece that took the throw's other count now rests.
    #[inline(always)]
    pub fn sources_with_home_row(self, moved: Option<Place>) -> u32 {
        let (track, home) = (self.own & !FIRST_ROW, self.own & FIRST_ROW);
        let (track, home) = match moved {
            Some(Place::Square(square)) => (track & !only(square), home),
            Some(Place::Home) => (track, home & home.wrapping_sub(1)),
            Some(Place::Off) | None => (track, home),
        };
        track | u32::from(home != 0) << HOME
    }
}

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
