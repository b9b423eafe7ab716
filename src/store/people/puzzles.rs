//! Players' records at the daily puzzles.

use sqlx::{SqliteConnection, SqliteExecutor};

use super::{names, players};
use crate::game::puzzles::{Day, PuzzleRecord};
use crate::game::{ChannelId, Location, Person, PlayerId};
use crate::store::{Result, Store, daily};

#[derive(sqlx_macros::FromRow)]
struct Row {
    day: u32,
    results: String,
    earlier_results: String,
    streak: u32,
    best: u32,
    solved_on: u32,
    broken_streak: u32,
    shares: String,
    is_reminded: bool,
}

impl Store {
    pub async fn puzzle_record(&self, player: PlayerId) -> Result<PuzzleRecord> {
        read(&self.pool, player).await
    }

    /// Counts a try unless that puzzle has had one. Returns the record, and whether it counted.
    pub async fn try_puzzle(
        &self,
        person: &Person,
        at: Location,
        (day, number): (Day, usize),
        solved: bool,
    ) -> Result<(PuzzleRecord, bool)> {
        let person = person.clone();
        let tried = self.writer.write(move |db| {
            Box::pin(async move {
                let player = players::enrol(db, &person).await?.id;
                let mut record = read(&mut *db, player).await?;
                let counted = record.count(day, number, solved);
                write(db, player, &record).await?;
                let heeded =
                    sqlx::query("UPDATE puzzle_reminders SET ignored = 0 WHERE player = ?");
                heeded.bind(player.0).execute(&mut *db).await?;
                if let Some(server) = at.server.filter(|_| counted && solved) {
                    names::refresh(db, &person, at.server).await?;
                    let solver = sqlx::query("REPLACE INTO puzzle_solvers VALUES (?, ?)");
                    solver.bind(server.0).bind(player.0).execute(&mut *db).await?;
                    daily::note_solved(db, server, player, day).await?;
                }
                Ok((record, counted))
            })
        });
        tried.await
    }

    /// Tells whether the day's result may be posted in the channel, and notes that it is.
    pub async fn share_puzzles(
        &self,
        player: PlayerId,
        day: Day,
        channel: ChannelId,
    ) -> Result<bool> {
        let shared = self.writer.write(move |db| {
            Box::pin(async move {
                let mut record = read(&mut *db, player).await?;
                let is_new = !record.results_on(day).is_empty() && record.share(day, channel);
                if is_new {
                    write(db, player, &record).await?;
                }
                Ok(is_new)
            })
        });
        shared.await
    }
}

async fn write(db: &mut SqliteConnection, player: PlayerId, record: &PuzzleRecord) -> Result<()> {
    let letters = |results: &[bool]| {
        results.iter().map(|&solved| if solved { 'y' } else { 'n' }).collect::<String>()
    };
    sqlx::query("REPLACE INTO puzzle_records VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)")
        .bind(player.0)
        .bind(record.day.0)
        .bind(letters(&record.results))
        .bind(record.streak)
        .bind(record.best)
        .bind(record.solved_on.0)
        .bind(letters(&record.earlier_results))
        .bind(record.broken_streak)
        .bind(serde_json::json!(record.shares).to_string())
        .execute(db)
        .await?;
    Ok(())
}

pub(super) async fn read(db: impl SqliteExecutor<'_>, player: PlayerId) -> Result<PuzzleRecord> {
    let query = sqlx::query_as(
        "SELECT *, player IN (SELECT player FROM puzzle_reminders) AS is_reminded
         FROM puzzle_records WHERE player = ?",
    );
    let Some(row): Option<Row> = query.bind(player.0).fetch_optional(db).await? else {
        return Ok(PuzzleRecord::default());
    };
    let results = |letters: &str| letters.chars().map(|letter| letter == 'y').collect();
    Ok(PuzzleRecord {
        day: Day(row.day),
        results: results(&row.results),
        earlier_results: results(&row.earlier_results),
        streak: row.streak,
        best: row.best,
        solved_on: Day(row.solved_on),
        broken_streak: row.broken_streak,
        shares: serde_json::from_str(&row.shares).unwrap_or_default(),
        is_reminded: row.is_reminded,
    })
}
