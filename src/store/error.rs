//! Why a read or a write was not carried out.

use crate::game::{GameId, Limit};
use crate::tournament;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("over a limit: {0:?}")]
    Limit(Limit),
    #[error("refused by the tournament: {0:?}")]
    Tournament(tournament::Refusal),
    #[error("there is no game {0}")]
    NoSuchGame(GameId),
    #[error("game {0} is unreadable")]
    Unreadable(GameId),
    /// Someone else changed the game first.
    #[error("the game changed meanwhile")]
    Outdated,
    #[error("{0}")]
    Fault(String),
}

pub type Result<T> = std::result::Result<T, Error>;

impl From<Limit> for Error {
    fn from(limit: Limit) -> Error {
        Error::Limit(limit)
    }
}

impl From<tournament::Refusal> for Error {
    fn from(refusal: tournament::Refusal) -> Error {
        Error::Tournament(refusal)
    }
}

impl From<sqlx::Error> for Error {
    fn from(error: sqlx::Error) -> Error {
        match error.to_string() {
            cause if super::db::file::is_damage(&cause) => Error::fault("the database is damaged"),
            cause => Error::Fault(cause),
        }
    }
}

impl Error {
    pub(super) fn fault(cause: impl std::fmt::Display) -> Error {
        Error::Fault(cause.to_string())
    }

    pub(super) fn closed() -> Error {
        Error::Fault("the database is closed".into())
    }

    /// Adds the game's id to a fault, for the log.
    pub(super) fn in_game(self, game: GameId) -> Error {
        match self {
            Error::Fault(cause) => Error::Fault(format!("game {game}: {cause}")),
            other => other,
        }
    }
}
