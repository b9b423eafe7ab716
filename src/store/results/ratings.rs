//! A season's ratings are a function of its results, so a void has them worked out again.
//!
//! That is done outside the writer, and then stored a part at a time, so that no click waits for it.

use std::collections::BTreeSet;

use serde_json::json;
use sqlx::{SqliteConnection, SqliteExecutor};

use super::leaderboards::ALL_RULES;
use crate::game::rating::{NEWCOMER, Rating, Season};
use crate::game::{Period, PlayerId, ServerId};
use crate::store::{Error, Result, Store, servers};

const STORED_AT_ONCE: usize = 250;

/// A row of `rated_results`: its id, its winner and its loser.
type RatedResult = (i64, PlayerId, PlayerId);

/// A row of `stale_seasons`.
#[derive(Clone, Copy, sqlx_macros::FromRow)]
struct Stale {
    id: i64,
    server: i64,
    season: u32,
    began_wide: bool,
}

struct Recount {
    stale: Stale,
    season: Season,
    last_result: i64,
    unstored: BTreeSet<PlayerId>,
}

impl Store {
    /// Works out again the ratings of every season that a void or an upgrade has outdated.
    pub async fn recount_ratings(&self) -> Result<()> {
        const NEXT: &str = "SELECT s.*, s.season <= ifnull(last_wide_season, 0) AS began_wide
            FROM stale_seasons AS s LEFT JOIN servers ON servers.id = server LIMIT 1";
        while let Some(stale) = sqlx::query_as(NEXT).fetch_optional(&self.pool).await? {
            let mut recount = Recount::new(stale);
            let results = recount.new_results(&self.pool).await?;
            let counted =
                tokio::task::spawn_blocking(move || recount.count(&results).map(|()| recount));
            let mut left = Some(counted.await.map_err(Error::fault)??);
            while let Some(recount) = left {
                left = self.writer.write(|db| Box::pin(recount.store_some(db))).await?;
            }
        }
        Ok(())
    }
}

impl Recount {
    fn new(stale: Stale) -> Recount {
        let season = Season::starting_from(if stale.began_wide { Rating::new() } else { NEWCOMER });
        Recount { stale, season, last_result: 0, unstored: BTreeSet::new() }
    }

    /// The results that it has yet to count, as JSON, since fetching each row apart costs far more.
    async fn new_results(&self, db: impl SqliteExecutor<'_>) -> Result<String> {
        let results = sqlx::query_scalar(
            "SELECT json_group_array(json_array(id, winner, loser) ORDER BY id) FROM rated_results
             WHERE server = ? AND season = ? AND id > ?",
        );
        let results =
            results.bind(self.stale.server).bind(self.stale.season).bind(self.last_result);
        Ok(results.fetch_one(db).await?)
    }

    fn count(&mut self, results: &str) -> Result<()> {
        let results: Vec<RatedResult> = serde_json::from_str(results).map_err(Error::fault)?;
        for (id, winner, loser) in results {
            self.season.count([winner, loser]);
            self.unstored.extend([winner, loser]);
            self.last_result = id;
        }
        Ok(())
    }

    /// Catches up with the games that have ended meanwhile, and stores some of the ratings.
    ///
    /// Returns `None` once all are stored, or a later void has begun the work afresh.
    async fn store_some(mut self, db: &mut SqliteConnection) -> Result<Option<Recount>> {
        let Stale { id, server, season, .. } = self.stale;
        let is_latest = sqlx::query("SELECT 1 FROM stale_seasons WHERE id = ?").bind(id);
        if is_latest.fetch_optional(&mut *db).await?.is_none() {
            return Ok(None);
        }
        let results = self.new_results(&mut *db).await?;
        self.count(&results)?;
        let players = std::iter::from_fn(|| self.unstored.pop_first()).take(STORED_AT_ONCE);
        let row = |player: PlayerId| {
            let Rating { rating, deviation, volatility } = self.season.rating(player);
            (player, rating, deviation, volatility)
        };
        let rows: Vec<(PlayerId, f64, f64, f64)> = players.map(row).collect();
        // A player who has been forgotten has no row, and gets none. With a join in place of `IN`,
        // SQLite reads all the new ratings for every row of the standings.
        let store = sqlx::query(
            "WITH new (id, rating, deviation, volatility) AS MATERIALIZED
                 (SELECT value ->> 0, value ->> 1, value ->> 2, value ->> 3 FROM json_each(?))
             UPDATE standings SET (rating, deviation, volatility) =
                 (SELECT new.rating, new.deviation, new.volatility FROM new WHERE id = player)
             WHERE server = ? AND period = ? AND rules = ? AND player IN (SELECT id FROM new)",
        );
        let store = store.bind(json!(rows).to_string()).bind(server);
        store.bind(Period::Season(season).to_string()).bind(ALL_RULES).execute(&mut *db).await?;
        if !self.unstored.is_empty() {
            return Ok(Some(self));
        }
        sqlx::query("DELETE FROM stale_seasons WHERE id = ?").bind(id).execute(db).await?;
        Ok(None)
    }
}

/// A player's rating in the server's present season.
pub(in crate::store) async fn present(
    db: &mut SqliteConnection,
    server: ServerId,
    player: PlayerId,
) -> Result<Rating> {
    let season = Period::Season(servers::read(&mut *db, Some(server)).await?.season);
    let stored = sqlx::query_as(
        "SELECT rating, deviation, volatility FROM standings
         WHERE server = ? AND period = ? AND rules = ? AND player = ?",
    );
    let stored = stored.bind(server.0).bind(season.to_string()).bind(ALL_RULES).bind(player.0);
    let stored: Option<(f64, f64, f64)> = stored.fetch_optional(db).await?;
    Ok(stored.map_or(NEWCOMER, Rating::from))
}
