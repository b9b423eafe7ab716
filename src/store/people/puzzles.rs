//! Players' records at the daily puzzles.

use sqlx::SqliteExecutor;

use super::players;
use crate::game::puzzles::{Day, PuzzleRecord};
use crate::game::{Person, PlayerId};
use crate::store::{Result, Store};

impl Store {
    pub async fn puzzle_record(&self, player: PlayerId) -> Result<PuzzleRecord> {
        read(&self.pool, player).await
    }

    /// Counts a try unless that puzzle has had one. Returns the record, and whether it counted.
    pub async fn try_puzzle(
        &self,
        person: &Person,
        day: Day,
        number: usize,
        solved: bool,
    ) -> Result<(PuzzleRecord, bool)> {
        let person = person.clone();
        let tried = self.writer.write(move |db| {
            Box::pin(async move {
                let player = players::enrol(db, &person).await?.id;
                let mut record = read(&mut *db, player).await?;
                let counted = record.count(day, number, solved);
                let results = record.results.iter().map(|&solved| if solved { 'y' } else { 'n' });
                sqlx::query("REPLACE INTO puzzle_records VALUES (?, ?, ?, ?, ?, ?)")
                    .bind(player.0)
                    .bind(record.day.0)
                    .bind(results.collect::<String>())
                    .bind(record.streak)
                    .bind(record.best)
                    .bind(record.solved_on.0)
                    .execute(db)
                    .await?;
                Ok((record, counted))
            })
        });
        tried.await
    }
}

async fn read(db: impl SqliteExecutor<'_>, player: PlayerId) -> Result<PuzzleRecord> {
    let sql = "SELECT day, results, streak, best, solved_on FROM puzzle_records WHERE player = ?";
    let row: Option<(u32, String, u32, u32, u32)> =
        sqlx::query_as(sql).bind(player.0).fetch_optional(db).await?;
    let (day, results, streak, best, solved_on) = row.unwrap_or_default();
    let results = results.chars().map(|letter| letter == 'y').collect();
    Ok(PuzzleRecord { day: Day(day), results, streak, best, solved_on: Day(solved_on) })
}
