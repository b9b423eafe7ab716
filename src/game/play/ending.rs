//! A game's result.

use strum::{EnumString, IntoStaticStr};

use crate::game::{BySeat, Seat, Time};

#[derive(Clone, Debug, PartialEq)]
pub struct Ending {
    pub cause: Cause,
    /// `None` when the game is void.
    pub winner: Option<Seat>,
    /// What the winner scores for a round cut short.
    pub forfeit: u8,
    pub at: Time,
    /// Filled in by the store, which settles them with the ending.
    pub ratings: BySeat<Option<RatingChange>>,
    /// Likewise: it was the first game of someone who throws by hand.
    pub offers_auto: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Cause {
    BorneOff,
    Resigned,
    Time,
    /// An admin voided it, or an organiser awarded it.
    Admin,
    /// The loser was taken out of its tournament.
    Removed,
    /// Its time ran out where nobody could move or be told.
    Unreachable,
}

/// What a game's tournament holds next for its players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Sequel {
    /// Another game, unless they pause.
    NextGame,
    /// Whoever missed this one can join again.
    Join,
    NextGameOrJoin,
    NoMoreGames,
    /// The tournament ended before this game did.
    NoPoint,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RatingChange {
    pub before: f64,
    pub after: f64,
}
