//! Why a step may not be played.

use super::{Place, Throw};

/// A rule that keeps a piece from moving a count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Bar {
    /// The piece would pass this house without having landed on it.
    MustStopOn(u8),
    /// Only the exact count bears off.
    ExactCount,
    /// Nothing bears off while a piece of its colour is on 1-10.
    FirstRow,
    BelowStart,
    /// Kendall's 28, 29 and 30, which a piece leaves only by bearing off.
    LastHouse,
    OwnPiece,
    Pair,
    SafeSquare,
    Block,
}

/// Each rule, with the squares from which it bars a move.
///
/// Finding the legal steps and explaining an illegal one both read these, so they cannot disagree.
pub(super) type Bars = [(Bar, u32); 7];

/// Fills a place in [`Bars`] that a rule set does not need.
pub(super) const NO_BAR: (Bar, u32) = (Bar::Block, 0);

#[inline(always)]
pub(super) fn barred(bars: Bars) -> u32 {
    bars.iter().fold(0, |all, (_, squares)| all | squares)
}

pub(super) fn bar_on(bars: Bars, square: u32) -> Option<Bar> {
    bars.iter().find(|(_, squares)| squares & square != 0).map(|&(bar, _)| bar)
}

/// Why a step that a player asked for is not among the legal ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Illegal {
    NoPiece(Place),
    /// The distance is not one that is left of the throw.
    WrongCount(Throw),
    Barred {
        from: Place,
        to: Place,
        bar: Bar,
    },
    /// A piece moves backward only when none can move forward.
    ForwardFirst,
    NeverBackward,
    /// One piece never takes both counts of a split throw.
    AlreadyMoved,
    WholeThrow,
    LargerCount,
}
