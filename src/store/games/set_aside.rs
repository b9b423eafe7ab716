//! Games that cannot be read: logged once, kept out of the way, and tried again at each start.

use sqlx::sqlite::SqliteRow;
use sqlx::{Row, SqliteConnection};

use super::row::{self, select_games};
use crate::game::{Game, Time};
use crate::store::{Result, Store};

const SET_ASIDE: &str = select_games!("WHERE NOT g.live AND g.status IN ('open', 'playing')");

impl Store {
    /// Reads the rows. One that makes no sense is logged once, and left out of every later search.
    pub(in crate::store) async fn readable(&self, rows: Vec<SqliteRow>) -> Result<Vec<Game>> {
        let mut games: Vec<Game> = Vec::with_capacity(rows.len());
        for row in rows {
            if row::is_set_aside(&row)? {
                continue;
            }
            match row::read(&row) {
                Ok(game) => games.push(game),
                Err(_) if row.try_get("damage_logged")? && !row.try_get::<bool, _>("live")? => {}
                Err(reason) => {
                    let id: i64 = row.try_get("id")?;
                    let set_aside = sqlx::query(
                        "UPDATE games SET live = 0, wake_at = NULL, damage_logged = 1
                         WHERE id = ? AND (live OR NOT damage_logged)",
                    );
                    if self.writer.execute(set_aside.bind(id)).await? > 0 {
                        tracing::error!(game = id, "set aside as unreadable: {reason}");
                    }
                }
            }
        }
        Ok(games)
    }
}

/// Brings back, with a fresh clock, the games that this release can read and an earlier one could
/// not. One whose player has been forgotten meanwhile stays as it is.
pub(in crate::store) async fn bring_back(db: &mut SqliteConnection, now: Time) -> sqlx::Result<()> {
    let rows = sqlx::query(SET_ASIDE).fetch_all(&mut *db).await?;
    for mut game in rows.iter().filter_map(|row| row::read(row).ok()) {
        if game.seats.0.iter().any(|seat| seat.player().is_some() && seat.person().is_none()) {
            continue;
        }
        game.restart_clock(now);
        sqlx::query(
            "UPDATE games SET live = 1, damage_logged = 0, deadline = ?, reminders = 0, wake_at = ?
             WHERE id = ?",
        )
        .bind(game.deadline.map(|at| at.0))
        .bind(game.wake_at().map(|at| at.0))
        .bind(game.id.0)
        .execute(&mut *db)
        .await?;
        tracing::info!(game = game.id.0, "brought back a game that had been set aside");
    }
    Ok(())
}
