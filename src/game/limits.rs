//! The limits that span games. The store checks them inside the write.

use std::fmt::{self, Display, Formatter};

use super::{GameId, Occupant, Person, Time, TournamentId};

/// The limit that keeps a challenge from being made, or a game from starting.
#[derive(Clone, Debug, PartialEq)]
pub enum Limit {
    AlreadyChallenged(Person, GameId),
    Paused(Person, Time),
    TooManyChallenges,
    TooManyGames(Occupant),
    AlreadyPlayingHere(GameId),
    /// They have asked to be forgotten.
    OpponentGone,
    Banned(Person),
}

/// What a server holds against a person, even if they are forgotten. It displays as it is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sanction {
    /// Kept out of the leaderboards.
    Hidden,
    /// Kept from challenges and tournaments.
    Banned,
    /// They have been removed from this tournament, or have left it for good.
    OutOf(TournamentId),
    /// They made this tournament, which counts towards their limit and falls with their ban.
    Made(TournamentId),
}

impl Display for Sanction {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Sanction::Hidden => f.write_str("hidden"),
            Sanction::Banned => f.write_str("banned"),
            Sanction::OutOf(tournament) => write!(f, "out-of-{tournament}"),
            Sanction::Made(tournament) => write!(f, "made-{tournament}"),
        }
    }
}

/// How long a sanction is kept on someone who has no record: they are forgotten, or have never played.
pub const SANCTION_SECONDS: i64 = 365 * 24 * 60 * 60;

/// The time for each player's first move in a tournament's game, on a clock of minutes.
pub const FIRST_MOVE_SECONDS: i64 = 3 * 60;

pub const UNFINISHED_GAMES: u32 = 20;
pub const OPEN_CHALLENGES: u32 = 5;
/// Rated games between the same two people in one server and one UTC day.
pub const RATED_PER_DAY: u32 = 3;
/// How long a challenger waits after being declined, ignored, or withdrawing too often.
pub const PAUSE_SECONDS: i64 = 10 * 60;
pub const WITHDRAWALS_BEFORE_PAUSE: u32 = 2;

/// How many volunteers an open challenge pings, and for how long each is then left alone.
pub const CALLED_AT_ONCE: usize = 3;
pub const HOURS_BETWEEN_CALLS: i64 = 12;

/// Pings that were asked for stop by themselves, once so many in a row have been ignored.
pub const CALLS_IGNORED: u32 = 5;
pub const REMINDERS_IGNORED: u32 = 3;

/// The longest log that is reviewed.
pub const EVENTS_REVIEWED: u32 = 25_000;
