//! Those who have asked for a direct message about each day's puzzles.

use sqlx::SqliteConnection;

use super::{players, puzzles};
use crate::game::limits::REMINDERS_IGNORED;
use crate::game::puzzles::Day;
use crate::game::{ChannelId, Person, PlayerId, Time};
use crate::store::{Result, Store, Task, outbox};

const STOP: &str = "DELETE FROM puzzle_reminders WHERE player = ?";

impl Store {
    /// The first comes at this time tomorrow.
    pub async fn start_reminders(
        &self,
        person: &Person,
        channel: ChannelId,
        now: Time,
    ) -> Result<()> {
        let person = person.clone();
        let written = self.writer.write(move |db| {
            Box::pin(async move {
                let player = players::enrol(db, &person).await?.id;
                let start = sqlx::query("REPLACE INTO puzzle_reminders VALUES (?, ?, ?, 0)");
                start
                    .bind(player.0)
                    .bind(channel.0)
                    .bind((now + Day::SECONDS).0)
                    .execute(db)
                    .await?;
                Ok(())
            })
        });
        written.await
    }

    pub async fn stop_reminders(&self, player: PlayerId) -> Result<()> {
        self.writer.execute(sqlx::query(STOP).bind(player.0)).await.map(drop)
    }

    /// Queues the reminders whose time has come. Unless there are any, it only reads.
    pub async fn queue_puzzle_reminders(&self, now: Time, most: u32) -> Result<()> {
        let any = sqlx::query("SELECT 1 FROM puzzle_reminders WHERE due_at <= ?").bind(now.0);
        if any.fetch_optional(&self.pool).await?.is_none() {
            return Ok(());
        }
        self.writer.write(move |db| Box::pin(queue(db, now, most))).await
    }
}

async fn queue(db: &mut SqliteConnection, now: Time, most: u32) -> Result<()> {
    let due = sqlx::query_as("SELECT * FROM puzzle_reminders WHERE due_at <= ? LIMIT ?");
    let due: Vec<(i64, i64, i64, u32)> = due.bind(now.0).bind(most).fetch_all(&mut *db).await?;
    let today = Day::of(now);
    for (player, channel, due_at, ignored) in due {
        if ignored >= REMINDERS_IGNORED {
            sqlx::query(STOP).bind(player).execute(&mut *db).await?;
            continue;
        }
        // A day that has passed in an outage gets none, and today's keeps its time.
        let is_todays = Day::of(Time(due_at)) == today;
        let next = if is_todays { today.next() } else { today }.start() + due_at % Day::SECONDS;
        let record = puzzles::read(&mut *db, PlayerId(player)).await?;
        let is_sent = is_todays && record.results_on(today).is_empty();
        let again = sqlx::query(
            "UPDATE puzzle_reminders SET due_at = ?, ignored = ignored + ? WHERE player = ?",
        );
        again.bind(next.0).bind(is_sent).bind(player).execute(&mut *db).await?;
        let task = Task::PuzzleReminder(PlayerId(player), today, ignored + 1 == REMINDERS_IGNORED);
        let entry = is_sent.then(|| task.in_channel(ChannelId(channel)));
        outbox::enqueue(db, entry.as_slice(), outbox::AT_ONCE).await?;
    }
    Ok(())
}
