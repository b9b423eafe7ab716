//! The record that the bot is alive, which keeps its downtime off the players' clocks.

use super::{Result, Store};
use crate::game::Time;

impl Store {
    /// Records that players can reach the bot now.
    ///
    /// If the last record is more than `tolerance` seconds old, or `cut_off_at` is earlier, the
    /// same transaction extends every deadline by the time since. Returns that extension.
    pub async fn pulse(&self, now: Time, tolerance: i64, cut_off_at: Option<Time>) -> Result<i64> {
        self.writer
            .write(move |db| {
                Box::pin(async move {
                    let last: Option<i64> = sqlx::query_scalar("SELECT alive_at FROM pulse")
                        .fetch_one(&mut *db)
                        .await?;
                    let last = last.map_or(now, Time);
                    let gap = match cut_off_at {
                        Some(at) => (now - last.min(at)).max(0),
                        None if now - last > tolerance => now - last,
                        None => 0,
                    };
                    if gap > 0 {
                        sqlx::query(
                            "UPDATE games SET deadline = deadline + ?1, wake_at = wake_at + ?1
                             WHERE id IN (SELECT id FROM games WHERE live)",
                        )
                        .bind(gap)
                        .execute(&mut *db)
                        .await?;
                    }
                    sqlx::query("UPDATE pulse SET alive_at = ?, beats = beats + 1")
                        .bind(now.0)
                        .execute(db)
                        .await?;
                    Ok(gap)
                })
            })
            .await
    }

    /// Succeeds if a write reaches the disk.
    pub async fn probe(&self) -> Result<()> {
        self.writer.execute(sqlx::query("UPDATE pulse SET beats = beats + 1")).await.map(drop)
    }
}
