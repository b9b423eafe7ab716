//! All SQL and all transactions. Reads use a pool; writes go through [`writer`].

mod daily;
mod db;
mod error;
mod games;
mod installs;
mod outbox;
mod people;
mod results;
mod servers;
#[cfg(test)]
pub mod tests;
mod tournaments;

pub use self::daily::DailyPost;
pub use self::db::backup::backup;
pub use self::db::copies::{Backups, expire_old_copies};
pub use self::db::file::OpenError;
pub use self::db::restore::restore;
pub use self::error::{Error, Result};
pub use self::games::downtime::{Credit, Redraw};
pub use self::games::save::Change;
pub use self::outbox::{Entry, Lane, NewEntry, Task, Urgency};
pub use self::tournaments::entries::Exit;
pub use self::tournaments::organising::{Organiser, Stop};

use sqlx::{Connection, SqliteConnection, SqlitePool};
use tokio::sync::Mutex;

use crate::game::{ServerId, Time};
use crate::language::Language;

pub struct Store {
    /// For loading one game, so that a press neither waits behind a leaderboard nor pays for the
    /// pool's check of each connection that it takes back.
    loaders: [Mutex<Option<SqliteConnection>>; 2],
    pool: SqlitePool,
    writer: db::writer::Writer,
    /// Holds the lock for as long as the store is open.
    last_game_id: db::lost_ids::LastGameId,
    /// No button has been posted at this version or later, except by this database.
    first_version: u32,
    /// When the bot last recorded that it was running, before this start.
    pub last_running: Option<Time>,
}

impl Store {
    /// Completes if nothing can be written any more.
    pub async fn stopped(&self) {
        self.writer.stopped().await;
    }

    /// Finishes the writes under way and folds the write-ahead log into the file.
    pub async fn close(&self) {
        self.pool.close().await;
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
