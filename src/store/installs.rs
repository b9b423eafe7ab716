//! Which servers have the bot, and erasing one that has removed it and is no longer used.

use serde_json::json;
use sqlx::SqliteConnection;

use super::db::writer::rows_changed;
use super::outbox::Subject;
use super::people::names::overwrite_slots;
use super::{Result, Store, Task};
use crate::game::puzzles::Day;
use crate::game::{ServerId, Time};

/// People remove a bot and invite it again, so a server's data is kept for this long without use.
const KEPT_SECONDS: i64 = 90 * Day::SECONDS;
const GAMES_AT_ONCE: u32 = 25;
const ROWS_AT_ONCE: u32 = 500;
/// Bounds one tick's work. The next goes on with a larger server.
const WRITES_AT_ONCE: usize = 10;

/// Erases the game `?2` of server `?1`, and the tallies there of its players `?3` and `?4`. Wins and
/// stars against the computer are the player's own ladder, which is kept under server -1.
const GAME: &str = "
    INSERT OR IGNORE INTO records SELECT player, -1, opposition, rules, 1, 0, '[0,0,0,0,0,0,0]' FROM records
    WHERE player = ?3 AND server = ?1 AND wins > 0 AND opposition NOT IN ('rated', 'unrated');
    DELETE FROM records WHERE player IN (?3, ?4) AND server = ?1;
    DELETE FROM streaks WHERE player IN (?3, ?4) AND server = ?1;
    DELETE FROM rivalries WHERE player IN (?3, ?4) AND server = ?1;
    UPDATE scores SET server = -1 WHERE player = ?3 AND server = ?1 AND level NOTNULL;
    DELETE FROM scores WHERE player IN (?3, ?4) AND (server = ?1 OR game = ?2 AND level ISNULL);
    DELETE FROM skill WHERE player IN (?3, ?4) AND +server = ?1;
    DELETE FROM events WHERE game = ?2;
    DELETE FROM games WHERE id = ?2";

/// Each erases up to `?2` rows of server `?1`, once it has no games.
const THE_REST: [&str; 6] = [
    "DELETE FROM standings WHERE (server, period, rules, player) IN
        (SELECT server, period, rules, player FROM standings WHERE server = ?1 LIMIT ?2)",
    concat!(
        overwrite_slots!(
            "'null'",
            "SELECT slot FROM memberships WHERE server = ?1 ORDER BY player LIMIT ?2"
        ),
        "; DELETE FROM memberships WHERE server = ?1 AND player IN
            (SELECT player FROM memberships WHERE server = ?1 ORDER BY player LIMIT ?2)"
    ),
    "DELETE FROM puzzle_solvers WHERE server = ?1 AND player IN
        (SELECT player FROM puzzle_solvers WHERE server = ?1 LIMIT ?2)",
    "DELETE FROM volunteers WHERE rowid IN (SELECT rowid FROM volunteers WHERE server = ?1 LIMIT ?2)",
    "DELETE FROM entries WHERE tournament IN (SELECT id FROM tournaments WHERE server = ?1);
     DELETE FROM tournaments WHERE server = ?1",
    "DELETE FROM marks WHERE server = ?1; DELETE FROM daily_posts WHERE server = ?1;
     DELETE FROM servers WHERE id = ?1",
];

impl Store {
    /// Notes a request from a server, which shows whether it `has_bot`. Unless that is news, or a
    /// server that has removed the bot has gone unused for a day, it only reads.
    pub async fn note_use(&self, server: ServerId, has_bot: bool, now: Time) -> Result<()> {
        let known = sqlx::query_scalar("SELECT unused_since FROM installs WHERE server = ?");
        let known: Option<Option<i64>> = known.bind(server.0).fetch_optional(&self.pool).await?;
        let unused_since = match known {
            None | Some(Some(_)) if has_bot => None,
            Some(Some(since)) if now - Time(since) >= Day::SECONDS => Some(now),
            _ => return Ok(()),
        };
        let note = sqlx::query("REPLACE INTO installs VALUES (?1, ?2, ?2 + ?3)").bind(server.0);
        self.writer
            .execute(note.bind(unused_since.map(|at| at.0)).bind(KEPT_SECONDS))
            .await
            .map(drop)
    }

    /// Notes what Discord has said of these servers.
    pub async fn note_installs(
        &self,
        servers: &[ServerId],
        has_bot: bool,
        now: Time,
    ) -> Result<()> {
        let note = sqlx::query(
            "UPDATE installs SET unused_since = iif(?2, NULL, ifnull(unused_since, ?3)),
                 ask_at = iif(?2, NULL, ifnull(unused_since, ?3) + ?4)
             WHERE server IN (SELECT value FROM json_each(?1)) AND (ask_at NOTNULL OR NOT ?2)",
        );
        let note = note.bind(json!(servers).to_string()).bind(has_bot).bind(now.0);
        self.writer.execute(note.bind(KEPT_SECONDS)).await.map(drop)
    }

    /// Every server that has the bot, or once had.
    pub async fn installs(&self) -> Result<Vec<ServerId>> {
        let all = sqlx::query_scalar("SELECT server FROM installs").fetch_all(&self.pool).await?;
        Ok(all.into_iter().map(ServerId).collect())
    }

    /// Has Discord asked about a task's server, unless it is known to have removed the bot.
    pub async fn doubt_install(&self, task: Task, now: Time) -> Result<()> {
        let (game, tournament, server) = match task.subject() {
            Subject::Game(id) => (Some(id.0), None, None),
            Subject::Tournament(id) => (None, Some(id.0), None),
            Subject::Server(id) => (None, None, Some(id.0)),
            Subject::Player => return Ok(()),
        };
        let doubt = sqlx::query(
            "UPDATE installs SET ask_at = ? WHERE ask_at ISNULL AND server = coalesce(
                (SELECT server FROM games WHERE id = ?), (SELECT server FROM tournaments WHERE id = ?), ?)",
        );
        self.writer
            .execute(doubt.bind(now.0).bind(game).bind(tournament).bind(server))
            .await
            .map(drop)
    }

    /// A server that is in doubt, or whose time to be erased has come.
    pub async fn install_to_ask_about(&self, now: Time) -> Result<Option<ServerId>> {
        let due =
            sqlx::query_scalar("SELECT server FROM installs WHERE ask_at <= ? ORDER BY ask_at");
        Ok(due.bind(now.0).fetch_optional(&self.pool).await?.map(ServerId))
    }

    pub async fn ask_about_install_later(&self, server: ServerId, at: Time) -> Result<()> {
        let later = sqlx::query("UPDATE installs SET ask_at = ? WHERE server = ?");
        self.writer.execute(later.bind(at.0).bind(server.0)).await.map(drop)
    }

    /// Erases a server, or a part of a large one, if it has long been without the bot and unused.
    pub async fn erase_if_abandoned(&self, server: ServerId, now: Time) -> Result<()> {
        // A press on a board is noted only in its game.
        let played = sqlx::query_scalar(
            "SELECT max(iif(live, ?2, ended_at)) FROM games WHERE server = ?1 AND (live OR winner NOTNULL)",
        );
        let played: Option<i64> = played.bind(server.0).bind(now.0).fetch_one(&self.pool).await?;
        let used = sqlx::query(
            "UPDATE installs SET unused_since = ?2, ask_at = ?2 + ?3 WHERE server = ?1 AND unused_since < ?2",
        );
        self.writer.execute(used.bind(server.0).bind(played).bind(KEPT_SECONDS)).await?;
        for _ in 0..WRITES_AT_ONCE {
            if !self.writer.write(move |db| Box::pin(erase_some(db, server, now))).await? {
                break;
            }
        }
        Ok(())
    }
}

/// Tells whether there may be more.
async fn erase_some(db: &mut SqliteConnection, server: ServerId, now: Time) -> Result<bool> {
    let is_due = sqlx::query("SELECT 1 FROM installs WHERE server = ? AND unused_since <= ?");
    let is_due = is_due.bind(server.0).bind(now.0 - KEPT_SECONDS);
    if is_due.fetch_optional(&mut *db).await?.is_none() {
        return Ok(false);
    }
    let games =
        sqlx::query_as("SELECT id, challenger, opponent FROM games WHERE server = ? LIMIT ?");
    let games: Vec<(i64, i64, Option<i64>)> =
        games.bind(server.0).bind(GAMES_AT_ONCE).fetch_all(&mut *db).await?;
    for &(id, challenger, opponent) in &games {
        // One at a time, since sqlx miscounts the values of joined statements that skip some.
        for sql in GAME.split(';') {
            let erase = sqlx::query(sql).bind(server.0).bind(id).bind(challenger).bind(opponent);
            erase.execute(&mut *db).await?;
        }
    }
    if !games.is_empty() {
        return Ok(true);
    }
    for sql in THE_REST {
        if rows_changed(db, sqlx::query(sql).bind(server.0).bind(ROWS_AT_ONCE)).await? > 0 {
            return Ok(true);
        }
    }
    sqlx::query("DELETE FROM installs WHERE server = ?").bind(server.0).execute(db).await?;
    tracing::info!("erased a server that removed the bot, and has been unused for 90 days since");
    Ok(false)
}
