//! All SQL and all transactions. Reads use a pool; writes go through [`writer`].

mod backup;
mod bans;
mod bulletins;
mod columns;
mod debts;
mod entries;
mod events;
mod file;
mod forget;
mod games;
mod limits;
mod marks;
mod names;
mod open;
mod outbox;
mod pairs;
mod players;
mod profile;
mod pseudonyms;
mod purge;
mod puzzles;
mod restore;
mod rounds;
mod row;
mod save;
mod servers;
mod set_aside;
mod settle;
mod snapshot;
mod spots;
mod standings;
mod take_back;
#[cfg(test)]
pub mod tests;
mod tournament_row;
mod unreadable;
mod uptime;
mod writer;

use sqlx::{Connection, SqliteConnection, SqlitePool};
use tokio::sync::Mutex;

pub use backup::backup;
pub use entries::{Exit, Organiser};
pub use file::OpenError;
pub use outbox::{Debt, Owed, Parcel};
pub use save::Change;

use crate::game::{GameId, Limit, ServerId};
use crate::language::Language;
use crate::tournament;

pub struct Store {
    /// For loading one game, so that a press neither waits behind a leaderboard nor pays for the
    /// pool's check of each connection that it takes back.
    loaders: [Mutex<Option<SqliteConnection>>; 2],
    readers: SqlitePool,
    writer: writer::Writer,
    /// Holds the lock for as long as the store is open.
    tally: restore::Tally,
    /// No button has been posted at this version or later, except by this database.
    first_version: u32,
}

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
        Error::Fault(error.to_string())
    }
}

impl Error {
    fn closed() -> Error {
        Error::Fault("the database is closed".into())
    }

    /// Adds the game's id to a fault, for the log.
    fn in_game(self, game: GameId) -> Error {
        match self {
            Error::Fault(cause) => Error::Fault(format!("game {game}: {cause}")),
            other => other,
        }
    }
}

impl Store {
    /// Finishes the writes under way and folds the write-ahead log into the file.
    pub async fn close(&self) {
        self.readers.close().await;
        for loader in &self.loaders {
            if let Some(connection) = loader.lock().await.take() {
                connection.close().await.ok();
            }
        }
        self.writer.close().await;
    }
}

/// Direct messages are stored as server 0, since NULLs never collide in a key.
fn server_key(server: Option<ServerId>) -> i64 {
    server.map_or(0, |server| server.0)
}

/// The stored spelling of an enum.
fn key(value: impl Into<&'static str>) -> &'static str {
    value.into()
}

/// A language that this release lacks counts as none.
fn stored_language(tag: Option<String>) -> Option<Language> {
    Language::from_tag(&tag?)
}
