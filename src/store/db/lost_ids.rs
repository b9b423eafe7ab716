//! After a restore, Discord still shows buttons from the time that was lost. None may be reused.

use std::fs::File;
use std::io::{Read, Seek, Write};
use std::path::Path;
use std::sync::{Mutex, PoisonError};

use sqlx::{AssertSqlSafe, ConnectOptions, Connection, SqliteConnection};

use super::file::options;
use crate::game::GameId;

/// More moves than any game has.
const VERSION_LEAP: i32 = 1_000_000;

/// The lock file, which holds the last game's number. It stays when the database is replaced.
pub(in crate::store) struct LastGameId(Mutex<File>);

impl LastGameId {
    pub fn new(lock: File) -> LastGameId {
        LastGameId(Mutex::new(lock))
    }

    fn with_file<T>(&self, work: impl FnOnce(&mut File) -> std::io::Result<T>) -> Option<T> {
        let mut file = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        file.rewind().and_then(|()| work(&mut file)).ok()
    }

    pub fn last_game(&self) -> i64 {
        let mut text = String::new();
        self.with_file(|file| file.read_to_string(&mut text));
        text.trim().parse::<u32>().map_or(0, i64::from)
    }

    /// It is only a second line of defence, so it is not synced and cannot fail.
    pub fn note(&self, game: GameId) {
        if game.0 > self.last_game() {
            self.set(game);
        }
    }

    fn set(&self, game: GameId) {
        self.with_file(|file| file.write_all(format!("{:20}\n", game.0).as_bytes()));
    }
}

/// If the database has been put back to an earlier state, skips the numbers that were used since.
///
/// This comes before the migrations, and before the switch to a write-ahead log.
pub(super) async fn skip_lost_ids(
    path: &Path,
    is_new: bool,
    last_game_id: &LastGameId,
) -> sqlx::Result<()> {
    let mut db = options(path).connect().await?;
    let skipped = skip(&mut db, is_new, last_game_id).await;
    db.close().await?;
    skipped
}

/// The version to which each game leaps at its next move.
pub(super) async fn first_version(db: &mut SqliteConnection) -> sqlx::Result<i32> {
    sqlx::query_scalar("PRAGMA user_version").fetch_one(db).await
}

async fn skip(
    db: &mut SqliteConnection,
    is_new: bool,
    last_game_id: &LastGameId,
) -> sqlx::Result<()> {
    let stored = if is_new { 0 } else { last_game(db).await? };
    // A backup has no write-ahead log, and the database in use always has one.
    let mode: String = sqlx::query_scalar("PRAGMA journal_mode").fetch_one(&mut *db).await?;
    let last = last_game_id.last_game().max(stored);
    if last == stored && (is_new || mode == "wal") {
        return Ok(());
    }
    // The same backup may be restored twice, and must not leap to the same versions.
    let first_version = first_version(db)
        .await?
        .saturating_add(rand::random_range(VERSION_LEAP..10 * VERSION_LEAP));
    let mut sql = format!("BEGIN IMMEDIATE; PRAGMA user_version = {first_version};");
    if !is_new {
        sql += &format!(
            "DELETE FROM sqlite_sequence WHERE name = 'games';
             INSERT INTO sqlite_sequence VALUES ('games', {last});"
        );
        tracing::info!("the database has been restored, so the next game is number {}", last + 1);
    }
    sqlx::raw_sql(AssertSqlSafe(sql + "COMMIT")).execute(db).await?;
    last_game_id.set(GameId(if is_new { 0 } else { last }));
    Ok(())
}

async fn last_game(db: &mut SqliteConnection) -> sqlx::Result<i64> {
    let last = "SELECT ifnull(max(seq), 0) FROM sqlite_sequence WHERE name = 'games'";
    sqlx::query_scalar(last).fetch_one(db).await
}
