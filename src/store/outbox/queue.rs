//! The outbox's table. An entry is written in the transaction that causes it.

use serde_json::json;
use sqlx::SqliteConnection;

use super::task::{NewEntry, Subject, Task};
use crate::game::{ChannelId, GameId, Time};
use crate::store::db::writer::Statement;
use crate::store::{Result, Store};

/// A task as it waits in the outbox.
#[derive(Clone, Copy, Debug)]
pub struct Entry {
    id: i64,
    pub task: Task,
    pub channel: ChannelId,
    /// Makes Discord ignore a repeat of the post. It stays until the post is known to have arrived.
    pub nonce: i64,
    pub failures: u32,
}

/// Entries that are sent one after another: those of one channel and one route.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
pub struct Lane(ChannelId, u8);

impl Entry {
    pub fn lane(&self) -> Lane {
        Lane(self.channel, self.task.route() as u8)
    }

    /// Whether an earlier try may have got through, and Discord would answer a repeat with that.
    pub fn may_have_arrived(&self) -> bool {
        self.failures > 0
    }

    fn as_new(&self) -> NewEntry {
        self.task.in_channel(self.channel)
    }
}

pub(in crate::store) const AT_ONCE: Time = Time(0);

/// SQL that ends by picking the row of a task and a channel, and takes further values from `?3` on.
macro_rules! on_row {
    ($sql:literal) => {
        concat!($sql, " WHERE task = ?1 AND channel = ?2")
    };
}

fn about(sql: &'static str, NewEntry { task, channel }: NewEntry) -> Statement {
    sqlx::query(sql).bind(task.to_json()).bind(channel.0)
}

/// An entry that is there already gets a new id, so that a delivery under way does not remove it.
pub(in crate::store) async fn enqueue(
    db: &mut SqliteConnection,
    entries: &[NewEntry],
    due_at: Time,
) -> Result<()> {
    const REPLACE: &str = on_row!(
        "REPLACE INTO outbox (task, channel, due_at, game, route, urgency, nonce, failures)
         SELECT ?1, ?2, ?3, ?4, ?5, ?6, ifnull(max(nonce), random() & 0x7fffffffffffffff),
                ifnull(max(failures), 0)
         FROM outbox"
    );
    for &entry in entries {
        let game = if let Subject::Game(game) = entry.task.subject() { Some(game.0) } else { None };
        about(REPLACE, entry)
            .bind(due_at.0)
            .bind(game)
            .bind(entry.task.route() as u8)
            .bind(entry.task.urgency() as u8)
            .execute(&mut *db)
            .await?;
    }
    Ok(())
}

/// Records a try: the entry is tried again at `retry_at` or else is done, and others may follow.
///
/// One that follows itself keeps its place in the queue.
pub(in crate::store) async fn record_try(
    db: &mut SqliteConnection,
    entry: Entry,
    retry_at: Option<Time>,
    mut following: Vec<NewEntry>,
) -> Result<()> {
    let goes_on = following.extract_if(.., |next| *next == entry.as_new()).count() > 0;
    if let Some(at) = retry_at {
        let postpone = on_row!("UPDATE outbox SET due_at = ?3, failures = failures + 1");
        about(postpone, entry.as_new()).bind(at.0).execute(&mut *db).await?;
    } else {
        if !goes_on {
            sqlx::query("DELETE FROM outbox WHERE id = ?").bind(entry.id).execute(&mut *db).await?;
        }
        let afresh =
            on_row!("UPDATE outbox SET nonce = random() & 0x7fffffffffffffff, failures = 0");
        about(afresh, entry.as_new()).execute(&mut *db).await?;
    }
    enqueue(db, &following, AT_ONCE).await
}

/// For a start, since the bot may have stopped between any post and its record.
pub(in crate::store) async fn assume_tried(db: &mut SqliteConnection) -> sqlx::Result<()> {
    sqlx::query("UPDATE outbox SET failures = 1 WHERE failures = 0").execute(db).await.map(drop)
}

impl Store {
    /// The most urgent entries that are due, oldest first, outside the `busy` lanes.
    pub async fn due_entries(&self, now: Time, busy: &[Lane], most: usize) -> Result<Vec<Entry>> {
        let query = sqlx::query_as(
            "SELECT id, task, channel, nonce, failures FROM outbox
             WHERE due_at <= ? AND (channel, route) NOT IN (SELECT value ->> 0, value ->> 1 FROM json_each(?))
             ORDER BY urgency, id LIMIT ?",
);
        let query = query.bind(now.0).bind(json!(busy).to_string()).bind(most as u32);
        let rows: Vec<(i64, String, i64, i64, u32)> = query.fetch_all(&self.pool).await?;
        let mut entries: Vec<Entry> = Vec::new();
        for (id, task, channel, nonce, failures) in rows {
            match serde_json::from_str(&task) {
                Ok(task) => {
                    entries.push(Entry { id, task, channel: ChannelId(channel), nonce, failures })
                }
                // It would otherwise take a place in every search.
                Err(_) => {
                    tracing::error!("dropped an unreadable entry of the outbox");
                    self.writer
                        .execute(sqlx::query("DELETE FROM outbox WHERE id = ?").bind(id))
                        .await?;
                }
            }
        }
        Ok(entries)
    }

    /// Completes after a write that may have added an entry, or made one due.
    pub async fn outbox_changed(&self) {
        self.writer.written().await;
    }

    /// Whether a tournament's pair has yet to get its call, or its board.
    pub async fn is_call_pending(&self, game: GameId) -> Result<bool> {
        let calls = [Task::Thread, Task::Pairing, Task::Board].map(|task| task(game).to_json());
        let query = sqlx::query("SELECT 1 FROM outbox WHERE task IN (?, ?, ?)");
        let query = calls.into_iter().fold(query, |query, call| query.bind(call));
        Ok(query.fetch_optional(&self.pool).await?.is_some())
    }

    /// Stops holding back a game's entries for the answer to the request that caused them.
    pub async fn release(&self, game: GameId) -> Result<()> {
        let query = sqlx::query("UPDATE outbox SET due_at = ? WHERE game = ? AND failures = 0");
        self.writer.execute(query.bind(AT_ONCE.0).bind(game.0)).await.map(drop)
    }

    /// Records a try that changes nothing else.
    pub async fn record_try(&self, entry: Entry, retry_at: Option<Time>) -> Result<()> {
        self.writer.write(move |db| Box::pin(record_try(db, entry, retry_at, Vec::new()))).await
    }
}
