//! A server's daily post of the puzzles, and who plays from it.

use sqlx::SqliteConnection;

use super::people::{names, players};
use super::{Entry, Result, Store, Task, outbox, stored_language};
use crate::game::calendar::{Repeat, Zone};
use crate::game::puzzles::{Day, Solver};
use crate::game::{ChannelId, Person, PlayerId, ServerId, Time};
use crate::language::Language;

/// The posts stop after so many days on which nobody in the server played a puzzle.
const IDLE_DAYS: u32 = 7;

pub struct DailyPost {
    pub channel: ChannelId,
    pub language: Language,
    pub first: Time,
    pub zone: Option<Zone>,
}

impl Store {
    /// Replaces the server's daily post. Returns the time of the next, which is not `first` if the
    /// channel has that day's puzzles already.
    pub async fn set_daily_post(&self, server: ServerId, post: DailyPost) -> Result<Time> {
        let DailyPost { channel, language, first, zone } = post;
        let set = sqlx::query_scalar(
            "INSERT INTO daily_posts VALUES (?1, ?2, ?3, ?4, ?5, ?4, ?6, 0)
             ON CONFLICT DO UPDATE SET channel = ?2, language = ?3, first_at = ?4, zone = ?5,
                 due_at = ?4, played_on = ?6, posted_on = iif(channel = ?2, posted_on, 0)
             RETURNING posted_on >= played_on",
        )
        .bind(server.0)
        .bind(channel.0)
        .bind(language.tag())
        .bind(first.0)
        .bind(zone.as_ref().map(|zone| zone.name().to_owned()))
        .bind(Day::of(first).0);
        let is_posted: bool = self
            .writer
            .write(move |db| Box::pin(async move { Ok(set.fetch_one(db).await?) }))
            .await?;
        Ok(if is_posted { Repeat::Daily.next(first, zone.as_ref(), first) } else { first })
    }

    pub async fn stop_daily_post(&self, server: ServerId) -> Result<()> {
        let stop = sqlx::query("DELETE FROM daily_posts WHERE server = ?");
        self.writer.execute(stop.bind(server.0)).await.map(drop)
    }

    pub async fn has_daily_post(&self, server: ServerId) -> Result<bool> {
        let post = sqlx::query("SELECT 1 FROM daily_posts WHERE server = ?").bind(server.0);
        Ok(post.fetch_optional(&self.pool).await?.is_some())
    }

    /// Keeps the server's daily post going, if it has one.
    pub async fn note_puzzle_played(&self, server: ServerId, today: Day) -> Result<()> {
        let played = sqlx::query(
            "UPDATE daily_posts SET played_on = ?2 WHERE server = ?1 AND played_on < ?2",
        );
        self.writer.execute(played.bind(server.0).bind(today.0)).await.map(drop)
    }

    /// Queues the posts whose time has come. Unless there are any, it only reads.
    pub async fn queue_daily_posts(&self, now: Time, most: u32) -> Result<()> {
        let due = sqlx::query_scalar("SELECT server FROM daily_posts WHERE due_at <= ? LIMIT ?");
        let due: Vec<i64> = due.bind(now.0).bind(most).fetch_all(&self.pool).await?;
        if due.is_empty() {
            return Ok(());
        }
        self.writer
            .write(move |db| {
                Box::pin(async move {
                    for server in due {
                        queue(db, ServerId(server), now).await?;
                    }
                    Ok(())
                })
            })
            .await
    }

    /// The language of the server's post in this channel, and those who solved one of the day before's
    /// puzzles from it, longest streak first. `None` if the channel is not to get this day's.
    pub async fn daily_post(
        &self,
        server: ServerId,
        channel: ChannelId,
        day: Day,
    ) -> Result<Option<(Language, Vec<Solver>)>> {
        let language = sqlx::query_scalar(
            "SELECT language FROM daily_posts WHERE server = ? AND channel = ? AND posted_on != ?",
        );
        let Some(language) =
            language.bind(server.0).bind(channel.0).bind(day.0).fetch_optional(&self.pool).await?
        else {
            return Ok(None);
        };
        let solvers = sqlx::query_as(
            "SELECT ifnull(nickname, name), streak
             FROM daily_players AS d JOIN profiles USING (player) JOIN puzzle_records USING (player)
               LEFT JOIN nicknames USING (player, server)
             WHERE server = ?1 AND d.day = ?2 AND solved
               AND player NOT IN (SELECT person FROM marks WHERE server = ?1 AND kind = 'hidden')
             ORDER BY streak DESC, player",
        );
        let solvers = solvers.bind(server.0).bind(day.previous().0).fetch_all(&self.pool).await?;
        let solvers = solvers.into_iter().map(|(name, streak)| Solver { name, streak }).collect();
        Ok(Some((stored_language(language).unwrap_or_default(), solvers)))
    }

    /// Notes that someone plays a day's puzzles from the server's post, if it still has one.
    pub async fn note_daily_player(
        &self,
        server: ServerId,
        person: &Person,
        day: Day,
    ) -> Result<()> {
        let person = person.clone();
        self.writer
            .write(move |db| {
                Box::pin(async move {
                    let played = sqlx::query(
                        "UPDATE daily_posts SET played_on = max(played_on, ?)
                         WHERE server = ?",
                    );
                    if played.bind(day.0).bind(server.0).execute(&mut *db).await?.rows_affected()
                        > 0
                    {
                        let player = players::enrol(db, &person).await?.id;
                        names::refresh(db, &person, Some(server)).await?;
                        let note = sqlx::query(
                            "INSERT OR IGNORE INTO daily_players (server, day, player)
                             VALUES (?, ?, ?)",
                        );
                        note.bind(server.0).bind(day.0).bind(player.0).execute(db).await?;
                    }
                    Ok(())
                })
            })
            .await
    }

    /// Records that an entry has posted a day's puzzles or, with `None`, found its channel gone for good.
    pub async fn record_daily_post(
        &self,
        entry: Entry,
        server: ServerId,
        posted: Option<Day>,
    ) -> Result<()> {
        let record = match posted {
            Some(day) => {
                sqlx::query("UPDATE daily_posts SET posted_on = ? WHERE server = ? AND channel = ?")
                    .bind(day.0)
            }
            None => sqlx::query("DELETE FROM daily_posts WHERE server = ? AND channel = ?"),
        };
        self.writer
            .write(move |db| {
                Box::pin(async move {
                    record.bind(server.0).bind(entry.channel.0).execute(&mut *db).await?;
                    outbox::record_try(db, entry, None, Vec::new()).await
                })
            })
            .await
    }
}

pub(super) async fn note_solved(
    db: &mut SqliteConnection,
    server: ServerId,
    player: PlayerId,
    day: Day,
) -> Result<()> {
    let solved = sqlx::query(
        "UPDATE daily_players SET solved = 1 WHERE server = ? AND day = ? AND player = ?",
    );
    Ok(solved.bind(server.0).bind(day.0).bind(player.0).execute(db).await.map(drop)?)
}

async fn queue(db: &mut SqliteConnection, server: ServerId, now: Time) -> Result<()> {
    let row = sqlx::query_as(
        "SELECT channel, language, first_at, zone, due_at, played_on FROM daily_posts
         WHERE server = ? AND due_at <= ?",
    );
    let row: Option<(i64, String, i64, Option<String>, i64, u32)> =
        row.bind(server.0).bind(now.0).fetch_optional(&mut *db).await?;
    let Some((channel, language, first, zone, due_at, played_on)) = row else { return Ok(()) };
    let today = Day::of(now);
    // Days on which the bot was away had no post to play from.
    let played_on = played_on + (today.0 - Day::of(Time(due_at)).0);
    let task = if today.0 > played_on + IDLE_DAYS {
        sqlx::query("DELETE FROM daily_posts WHERE server = ?")
            .bind(server.0)
            .execute(&mut *db)
            .await?;
        Task::DailyStopped(server, stored_language(Some(language)).unwrap_or_default())
    } else {
        let next =
            Repeat::Daily.next(Time(first), zone.as_deref().and_then(Zone::named).as_ref(), now);
        let again = sqlx::query(
            "UPDATE daily_posts SET due_at = ?2, played_on = ?3 WHERE server = ?1;
             DELETE FROM daily_players WHERE server = ?1 AND day < ?4",
        );
        again
            .bind(server.0)
            .bind(next.0)
            .bind(played_on)
            .bind(today.previous().0)
            .execute(&mut *db)
            .await?;
        Task::Daily(server)
    };
    outbox::enqueue(db, &[task.in_channel(ChannelId(channel))], outbox::AT_ONCE).await
}
