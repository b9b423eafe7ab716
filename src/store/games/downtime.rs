//! The record that the bot is running, which keeps its outages off the players' clocks.

use crate::game::Time;
use crate::store::{Result, Store};

/// The subquery makes it go by an index of the unfinished games.
const EXTEND: &str = "UPDATE games SET deadline = deadline + ?1, wake_at = wake_at + ?1
                      WHERE id IN (SELECT id FROM games WHERE live)";

/// The two writes of a move, in the game that is due next, undone at once.
const REHEARSE: &str = "
    SAVEPOINT rehearsal;
    UPDATE games SET version = version + 1, snapshot = snapshot || ' ', deadline = deadline + 1
    WHERE id = (SELECT id FROM games WHERE wake_at NOTNULL AND status = 'playing'
                ORDER BY wake_at LIMIT 1);
    INSERT INTO events (game, number, seat, what, position)
    SELECT id, -1, 0, '', '' FROM games WHERE wake_at NOTNULL AND status = 'playing'
    ORDER BY wake_at LIMIT 1;
    ROLLBACK TO rehearsal; RELEASE rehearsal";

impl Store {
    /// Records that the bot is running, and extends every deadline by the seconds `owed`.
    ///
    /// If the last record is more than `tolerance` seconds old, the bot was not running meanwhile,
    /// and at least that time is owed. Returns the extension.
    pub async fn record_uptime(&self, now: Time, tolerance: i64, owed: i64) -> Result<i64> {
        self.writer
            .write(move |db| {
                Box::pin(async move {
                    let last: Option<i64> = sqlx::query_scalar("SELECT alive_at FROM pulse")
                        .fetch_one(&mut *db)
                        .await?;
                    let gap = now - last.map_or(now, Time);
                    let extension = if gap > tolerance { owed.max(gap) } else { owed };
                    if extension > 0 {
                        sqlx::query(EXTEND).bind(extension).execute(&mut *db).await?;
                    }
                    sqlx::query("UPDATE pulse SET alive_at = ?, beats = beats + 1")
                        .bind(now.0)
                        .execute(db)
                        .await?;
                    Ok(extension)
                })
            })
            .await
    }

    /// Succeeds if the database would take a move. It changes nothing.
    pub async fn rehearse_move(&self) -> Result<()> {
        self.writer.execute(sqlx::query(REHEARSE)).await.map(drop)
    }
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
