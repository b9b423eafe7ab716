//! Empties the write-ahead log, which keeps old copies of erased pages.
//!
//! That needs the writer, and no reader in the log. So it is tried briefly and repeatedly, between
//! commits, instead of holding them all up for a slow reader or a backup.

use std::time::Duration;

use sqlx::{AssertSqlSafe, SqliteConnection};
use tokio::sync::oneshot;
use tokio::time::Instant;

const MILLISECONDS_A_TRY: u32 = 5;
/// However many ask, the writer is left alone for this long after each try.
const REST: Duration = Duration::from_millis(100);
/// After so many tries a backup must be reading. Nobody waits any longer, and the tries slow down.
const TRIES_WAITED_FOR: u32 = 10;
const LONG_REST: Duration = Duration::from_secs(1);

pub(super) struct Purge {
    is_wanted: bool,
    not_before: Instant,
    failures: u32,
    waiting: Vec<oneshot::Sender<()>>,
}

impl Purge {
    /// One is wanted from the start, since a crash may have come between an erasure and its purge.
    pub fn new() -> Purge {
        Purge { is_wanted: true, not_before: Instant::now(), failures: 0, waiting: Vec::new() }
    }

    /// Drops `done` once the log is empty, or is not worth waiting for.
    pub fn ask(&mut self, done: oneshot::Sender<()>) {
        self.is_wanted = true;
        self.waiting.push(done);
    }

    pub fn next_try(&self) -> Option<Instant> {
        self.is_wanted.then_some(self.not_before)
    }

    pub async fn try_if_due(&mut self, db: &mut SqliteConnection) {
        if self.next_try().is_none_or(|at| at > Instant::now()) {
            return;
        }
        self.is_wanted = !empty_log(db).await.unwrap_or(false);
        self.failures = if self.is_wanted { self.failures.saturating_add(1) } else { 0 };
        let is_held_up = self.failures >= TRIES_WAITED_FOR;
        self.not_before = Instant::now() + if is_held_up { LONG_REST } else { REST };
        if is_held_up || !self.is_wanted {
            self.waiting.clear();
        }
    }
}

/// Tells whether the log is now empty.
async fn empty_log(db: &mut SqliteConnection) -> sqlx::Result<bool> {
    let wait = |milliseconds: u32| {
        sqlx::query(AssertSqlSafe(format!("PRAGMA busy_timeout = {milliseconds}")))
            .persistent(false)
    };
    let usual = sqlx::query_scalar("SELECT * FROM pragma_busy_timeout").fetch_one(&mut *db).await?;
    wait(MILLISECONDS_A_TRY).execute(&mut *db).await?;
    let busy = sqlx::query_scalar("PRAGMA wal_checkpoint(TRUNCATE)").fetch_one(&mut *db).await;
    wait(usual).execute(db).await?;
    busy.map(|busy: bool| !busy)
}
