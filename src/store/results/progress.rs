//! How a learner is coming on: against the computer, and in the games that they review.

use crate::game::ladder::Ladder;
use crate::game::review::Score;
use crate::game::{GameId, PlayerId};
use crate::store::{Result, Store};

const REVIEWS_KEPT: u32 = 10;

impl Store {
    pub async fn ladder(&self, player: PlayerId) -> Result<Ladder> {
        let won = sqlx::query_as(
            "SELECT DISTINCT rules, opposition FROM records WHERE player = ? AND wins > 0",
        );
        let won: Vec<(String, String)> = won.bind(player.0).fetch_all(&self.pool).await?;
        // Only a win against the computer, without hints, is recorded under a level's name.
        let rung =
            |(rules, level): &(String, String)| Some((rules.parse().ok()?, level.parse().ok()?));
        let latest = sqlx::query_scalar(
"SELECT rules FROM games WHERE NOT live AND challenger = ? AND computer NOTNULL AND winner NOTNULL
             ORDER BY ended_at DESC, id DESC LIMIT 1");
        let latest: Option<String> = latest.bind(player.0).fetch_optional(&self.pool).await?;
        Ok(Ladder {
            beaten: won.iter().filter_map(rung).collect(),
            latest: latest.and_then(|rules| rules.parse().ok()),
        })
    }

    /// Keeps a player's score in a game, among their latest, unless they have been forgotten.
    pub async fn record_review(&self, player: PlayerId, game: GameId, score: Score) -> Result<()> {
        let query = sqlx::query(
            "REPLACE INTO reviews SELECT player, ?2, ?3, ?4 FROM accounts WHERE player = ?1;
             DELETE FROM reviews WHERE player = ?1 AND game NOT IN
                 (SELECT game FROM reviews WHERE player = ?1 ORDER BY game DESC LIMIT ?5)",
        );
        let query = query.bind(player.0).bind(game.0).bind(score.choices).bind(score.found);
        self.writer.execute(query.bind(REVIEWS_KEPT)).await.map(drop)
    }

    /// The latest first.
    pub(super) async fn reviewed_games(&self, player: PlayerId) -> Result<Vec<Score>> {
        let query = sqlx::query_as(
            "SELECT choices, found FROM reviews WHERE player = ? ORDER BY game DESC",
        );
        let rows = query.bind(player.0).fetch_all(&self.pool).await?;
        Ok(rows.into_iter().map(|(choices, found)| Score { choices, found }).collect())
    }
}
