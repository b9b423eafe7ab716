//! Reads a player's statistics.

use super::leaderboards::Table;
use crate::game::puzzles::Day;
use crate::game::{Opposition, Period, PlayerId, Ranking, Record, Selection, ServerId, Stats};
use crate::store::{Result, Store, server_key};

const HINTED: &str = "+hints";

pub(super) fn opposition_key(opposition: Opposition) -> String {
    match opposition {
        Opposition::Rated => "rated".into(),
        Opposition::Unrated => "unrated".into(),
        Opposition::Computer(level) => level.key().into(),
        Opposition::Hinted(level) => format!("{level}{HINTED}"),
    }
}

impl Store {
    pub async fn stats(
        &self,
        server: Option<ServerId>,
        player: PlayerId,
        caller: Option<PlayerId>,
        today: Day,
    ) -> Result<Stats> {
        let mut stats = Stats {
            puzzles: self.puzzle_record(player).await?,
            ladder: self.ladder(player).await?,
            scores: self.latest_scores(player).await?,
            ..Stats::default()
        };
        if let Some(server) = server {
            let period = Period::Season(self.server_settings(Some(server)).await?.season);
            let ratings = Selection { ranking: Ranking::Rating, period, rules: None };
            stats.standing = self.standing(&Table::new(server, ratings, today), player).await?;
        }
        let server = server_key(server);
        let records: Vec<RecordRow> = sqlx::query_as(
            "SELECT opposition, rules, wins, losses, throws FROM records WHERE player = ? AND server = ?",
        )
        .bind(player.0)
        .bind(server)
        .fetch_all(&self.pool)
        .await?;
        stats.records = records.into_iter().filter_map(read_record).collect();
        (stats.streak, stats.best_streak) =
            sqlx::query_as("SELECT current, best FROM streaks WHERE player = ? AND server = ?")
                .bind(player.0)
                .bind(server)
                .fetch_optional(&self.pool)
                .await?
                .unwrap_or_default();
        (stats.titles, stats.podiums) = sqlx::query_as(
            "SELECT count(*) FILTER (WHERE entries.place = 1), count(entries.place)
             FROM entries JOIN tournaments ON id = tournament WHERE player = ? AND server = ?",
        )
        .bind(player.0)
        .bind(server)
        .fetch_one(&self.pool)
        .await?;
        stats.against_caller = sqlx::query_as(
            "SELECT wins, losses FROM rivalries WHERE player = ? AND server = ? AND rival = ?",
        )
        .bind(player.0)
        .bind(server)
        .bind(caller.map(|caller| caller.0))
        .fetch_optional(&self.pool)
        .await?;
        Ok(stats)
    }
}

type RecordRow = (String, String, u32, u32, String);

fn read_record((opposition, rules, wins, losses, throws): RecordRow) -> Option<Record> {
    let opposition = match opposition.as_str() {
        "rated" => Opposition::Rated,
        "unrated" => Opposition::Unrated,
        level => match level.strip_suffix(HINTED) {
            Some(level) => Opposition::Hinted(level.parse().ok()?),
            None => Opposition::Computer(level.parse().ok()?),
        },
    };
    let throws = serde_json::from_str(&throws).ok()?;
    Some(Record { opposition, rules: rules.parse().ok()?, wins, losses, throws })
}
