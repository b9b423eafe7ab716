//! The record that the bot is running, which keeps its outages off the players' clocks.

use std::collections::BTreeMap;
use std::future::ready;

use futures_util::TryStreamExt;
use sqlx::SqliteConnection;
use strum::VariantArray;

use super::row::{self, select_games};
use crate::game::{Clock, Time};
use crate::store::{NewEntry, Result, Store, key, outbox, tournaments};

/// Time in which nobody could play, to be added to every deadline. A clock that is set back takes some off.
#[derive(Clone, Copy, Debug)]
pub struct Credit {
    pub seconds: i64,
    pub redraw: Redraw,
}

/// Which messages are to show their new deadlines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Redraw {
    None,
    /// The boards on clocks of minutes, and the tournaments that show a deadline.
    Countdowns,
    /// Those, and each game with a move since then, whose answer a crash may have cut off.
    AlsoMovedSince(Time),
}

/// The games whose clock is in `?1` with a deadline no earlier than the time beside it. A challenge
/// can wait for longer than its clock, so it goes by whether it was made since `?2`.
const TO_REDRAW: &str = select_games!(
    "WHERE g.id IN (SELECT games.id FROM games, json_each(?1) AS least
                    WHERE live AND clock = least.key AND deadline >= least.value
                      AND (status != 'open' OR least.value < 0 OR created_at >= ?2))"
);

/// The subquery makes it go by an index of the unfinished games.
const EXTEND: &str = "UPDATE games SET deadline = deadline + ?1, wake_at = wake_at + ?1
                      WHERE id IN (SELECT id FROM games WHERE live)";

/// The two writes of a move, in the game that is due next, undone at once; and one that reaches the disk.
const REHEARSE: &str = "
    SAVEPOINT rehearsal;
    UPDATE games SET version = version + 1, snapshot = snapshot || ' ', deadline = deadline + 1
    WHERE id = (SELECT id FROM games WHERE wake_at NOTNULL AND status = 'playing'
                ORDER BY wake_at LIMIT 1);
    INSERT INTO events (game, number, seat, what, position)
    SELECT id, -1, 0, '', '' FROM games WHERE wake_at NOTNULL AND status = 'playing'
    ORDER BY wake_at LIMIT 1;
    ROLLBACK TO rehearsal; RELEASE rehearsal;
    UPDATE pulse SET beats = beats + 1";

pub(in crate::store) async fn last_running(
    db: &mut SqliteConnection,
) -> sqlx::Result<Option<Time>> {
    let at: Option<i64> = sqlx::query_scalar("SELECT alive_at FROM pulse").fetch_one(db).await?;
    Ok(at.map(Time))
}

impl Store {
    /// Records that the bot is running, and extends every deadline by the credit.
    pub async fn record_uptime(&self, now: Time, credit: Credit) -> Result<()> {
        self.writer
            .write(move |db| {
                Box::pin(async move {
                    let redraws = credit.redraw != Redraw::None;
                    if redraws {
                        redraw(db, credit.redraw).await?;
                    }
                    if credit.seconds < 0 {
                        let retries = sqlx::query("UPDATE outbox SET due_at = max(due_at + ?, 0)");
                        retries.bind(credit.seconds).execute(&mut *db).await?;
                    }
                    if credit.seconds != 0 {
                        sqlx::query(EXTEND).bind(credit.seconds).execute(&mut *db).await?;
                    }
                    if credit.seconds != 0 || redraws {
                        tournaments::waking::extend_all(db, credit.seconds, redraws).await?;
                    }
                    let pulse = sqlx::query("UPDATE pulse SET alive_at = ?, beats = beats + 1");
                    pulse.bind(now.0).execute(db).await?;
                    Ok(())
                })
            })
            .await
    }

    /// Succeeds if the database would take a move. It changes no game.
    pub async fn rehearse_move(&self) -> Result<()> {
        self.writer.execute(sqlx::query(REHEARSE)).await.map(drop)
    }
}

async fn redraw(db: &mut SqliteConnection, which: Redraw) -> Result<()> {
    let least_deadline = |clock: Clock| match which {
        _ if clock.is_minutes() => Some(i64::MIN),
        Redraw::AlsoMovedSince(at) => Some((at + clock.seconds()).0),
        _ => None,
    };
    let least: BTreeMap<&str, i64> = Clock::VARIANTS
        .iter()
        .filter_map(|&clock| Some((key(clock), least_deadline(clock)?)))
        .collect();
    let since = if let Redraw::AlsoMovedSince(at) = which { Some(at.0) } else { None };
    let games = sqlx::query(TO_REDRAW).bind(serde_json::json!(least).to_string()).bind(since);
    let edits = |row| ready(Ok(row::read(&row).ok().map(|game| NewEntry::refresh_all(&game))));
    let edits: Vec<NewEntry> = games.fetch(&mut *db).try_filter_map(edits).try_concat().await?;
    outbox::enqueue(db, &edits, outbox::AT_ONCE).await
}

#[cfg(test)]
mod tests {
    use sqlx::{AssertSqlSafe, Row};

    use super::*;

    #[tokio::test]
    async fn neither_crediting_nor_rehearsing_looks_at_a_finished_game() {
        let folder = tempfile::TempDir::new().unwrap();
        let (store, _) = Store::open(&folder.path().join("senet.db")).await.unwrap();
        for sql in REHEARSE.split(';').chain([EXTEND]).filter(|sql| sql.contains("games")) {
            let explain = AssertSqlSafe(format!("EXPLAIN QUERY PLAN {}", sql.replace("?1", "1")));
            let plan = sqlx::query(explain).fetch_all(&store.pool).await.unwrap();
            let steps: Vec<String> = plan.iter().map(|step| step.get("detail")).collect();
            let is_narrow = |step: &String| {
                ["games_live", "games_due", "PRIMARY KEY"].iter().any(|index| step.contains(index))
            };
            let on_games: Vec<&String> = steps.iter().filter(|it| it.contains(" games")).collect();
            assert!(
                !on_games.is_empty() && on_games.into_iter().all(is_narrow),
                "{sql}: {steps:?}"
            );
        }
    }
}
