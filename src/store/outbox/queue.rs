//! What the bot owes people unprompted. A debt is written with the change that causes it.

use sqlx::SqliteConnection;
use strum::{EnumString, IntoStaticStr, VariantNames};

use crate::game::{ChannelId, GameId, Time};
use crate::language::Language;
use crate::store::{Error, Result, Store, key, stored_language};

/// What is owed. Stored debts depend on these spellings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum TaskKind {
    // The subject of these is a game.
    /// A board that pings the player to act. The detail is the game's version.
    YourTurn,
    /// Likewise.
    LastWarning,
    /// The last board. The detail has a bit for each seat to ping.
    Result,
    /// The news, for the challenger, that the game has begun.
    Acceptance,
    /// A board, if the channel has none.
    Board,
    /// An edit that brings the channel's board up to date.
    Refresh,
    /// The game's thread, opened on its board, which is posted first if there is none.
    Thread,
    /// A place in the thread. The detail is the seat's bit.
    Membership,
    /// An edit of the message that the thread grew from.
    ThreadNote,
    /// The ping that calls a tournament's pair to their game.
    Pairing,

    // The subject of these is a tournament.
    /// Its live message: posted if it has none, and otherwise edited.
    #[strum(serialize = "bulletin")]
    LiveMessage,
    Podium,

    /// The subject is a server, and the detail is the season that has ended.
    SeasonPodium,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Task {
    pub what: TaskKind,
    pub subject: i64,
    pub detail: i64,
    pub channel: ChannelId,
}

/// A debt as it waits in the outbox.
#[derive(Clone, Copy, Debug)]
pub struct Entry {
    id: i64,
    pub task: Task,
    pub nonce: i64,
    pub failures: u32,
    /// For a subject that has no language of its own.
    pub language: Language,
}

type EntryRow = (i64, String, i64, i64, i64, i64, u32, Option<String>);

/// A debt that is due at once.
pub(in crate::store) const AT_ONCE: Time = Time(0);

/// Owing a thing again replaces its row, so a delivery already under way does not settle it.
pub(in crate::store) async fn enqueue(
    db: &mut SqliteConnection,
    tasks: &[Task],
    due_at: Time,
) -> Result<()> {
    for task in tasks {
        sqlx::query(
            "REPLACE INTO outbox (kind, subject, detail, channel, due_at) VALUES (?, ?, ?, ?, ?)",
        )
        .bind(key(task.what))
        .bind(task.subject)
        .bind(task.detail)
        .bind(task.channel.0)
        .bind(due_at.0)
        .execute(&mut *db)
        .await?;
    }
    Ok(())
}

/// Owes something at once, whose subject has no language of its own.
pub(in crate::store) async fn enqueue_in(
    db: &mut SqliteConnection,
    task: Task,
    language: Language,
) -> Result<()> {
    enqueue(db, &[task], AT_ONCE).await?;
    let query = sqlx::query("UPDATE outbox SET language = ? WHERE id = last_insert_rowid()");
    query.bind(language.tag()).execute(db).await?;
    Ok(())
}

impl Store {
    /// The oldest parcels that are due, outside the `busy` channels.
    pub async fn due_entries(
        &self,
        now: Time,
        busy: &[ChannelId],
        most: u32,
    ) -> Result<Vec<Entry>> {
        let busy: Vec<i64> = busy.iter().map(|channel| channel.0).collect();
        // A kind from a later release waits for that release.
        let rows: Vec<EntryRow> = sqlx::query_as(
            "SELECT id, kind, subject, detail, channel, nonce, failures, language FROM outbox
             WHERE due_at <= ? AND channel NOT IN (SELECT value FROM json_each(?))
               AND +kind IN (SELECT value FROM json_each(?))
             ORDER BY id LIMIT ?",
        )
        .bind(now.0)
        .bind(serde_json::json!(busy).to_string())
        .bind(serde_json::json!(TaskKind::VARIANTS).to_string())
        .bind(most)
        .fetch_all(&self.pool)
        .await?;
        rows.into_iter()
            .map(|(id, kind, subject, detail, channel, nonce, failures, language)| {
                let what = kind.parse().map_err(|_| Error::Fault(format!("{kind} is no debt")))?;
                let task = Task { what, subject, detail, channel: ChannelId(channel) };
                let language = stored_language(language).unwrap_or_default();
                Ok(Entry { id, task, nonce, failures, language })
            })
            .collect()
    }

    /// Whether a tournament's pair has yet to be called to this game.
    pub async fn is_call_pending(&self, game: GameId) -> Result<bool> {
        let query = sqlx::query("SELECT 1 FROM outbox WHERE subject = ? AND kind IN (?, ?)");
        let query = query.bind(game.0).bind(key(TaskKind::Thread)).bind(key(TaskKind::Pairing));
        Ok(query.fetch_optional(&self.pool).await?.is_some())
    }

    /// Stops holding back a subject's debts for the answer to the request that caused them.
    pub async fn release(&self, subject: i64) -> Result<()> {
        let query = sqlx::query("UPDATE outbox SET due_at = ? WHERE subject = ? AND failures = 0");
        self.writer.execute(query.bind(AT_ONCE.0).bind(subject)).await.map(drop)
    }

    pub async fn postpone(&self, entry: Entry, until: Time) -> Result<()> {
        let query =
            sqlx::query("UPDATE outbox SET due_at = ?, failures = failures + 1 WHERE id = ?");
        self.writer.execute(query.bind(until.0).bind(entry.id)).await.map(drop)
    }

    pub async fn remove(&self, entry: Entry) -> Result<()> {
        let query = sqlx::query("DELETE FROM outbox WHERE id = ?").bind(entry.id);
        self.writer.execute(query).await.map(drop)
    }
}
