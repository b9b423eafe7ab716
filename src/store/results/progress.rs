//! How a player is coming on: against the computer, and in finding the best moves.

use sqlx::SqliteConnection;

use crate::game::ladder::Ladder;
use crate::game::{Cause, Game, PlayerId, Score, Seat};
use crate::store::{Result, Store, server_key};

/// Works out player `?1`'s skill in server `?2` under the rules `?3`, from their latest `?4` games.
const SUM_UP: &str = "
    DELETE FROM skill WHERE player = ?1 AND server = ?2 AND rules = ?3;
    INSERT INTO skill SELECT ?2, ?3, ?1, sum(choices), sum(found) FROM (
        SELECT choices, found FROM scores WHERE player = ?1 AND server = ?2 AND rules = ?3
        ORDER BY id DESC LIMIT ?4) HAVING count(*) > 0";

/// Counts the choices of a game that has just ended, or takes them back if an admin has voided it.
///
/// A game that was abandoned counts as far as it went, so that nobody can drop a bad one.
pub(in crate::store) async fn settle_scores(db: &mut SqliteConnection, game: &Game) -> Result<()> {
    let is_voided = game.ending().is_some_and(|it| it.cause == Cause::Admin && it.winner.is_none());
    let (server, rules) = (server_key(game.server), game.terms.rules.key());
    for seat in Seat::BOTH {
        let (Some(player), Score { choices, found }) =
            (game.seats[seat].player(), game.score(seat))
        else {
            continue;
        };
        if is_voided {
            let take_back = sqlx::query("DELETE FROM scores WHERE player = ? AND game = ?");
            take_back.bind(player.id.0).bind(game.id.0).execute(&mut *db).await?;
        } else if choices > 0 {
            let level = game.computer().filter(|_| game.earns_stars()).map(|level| level.key());
            let add = sqlx::query("INSERT INTO scores VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)");
            let add = add.bind(player.id.0).bind(game.id.0).bind(server).bind(rules);
            add.bind(choices).bind(found).bind(level).execute(&mut *db).await?;
        } else {
            continue;
        }
        let sum_up = sqlx::query(SUM_UP).bind(player.id.0).bind(server).bind(rules);
        sum_up.bind(Score::GAMES_COUNTED).execute(&mut *db).await?;
    }
    Ok(())
}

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
        let shares = sqlx::query_as(
            "SELECT rules, level, max(100 * found / choices) FROM scores
             WHERE player = ? AND level NOTNULL GROUP BY rules, level",
        );
        let shares: Vec<(String, String, u32)> =
            shares.bind(player.0).fetch_all(&self.pool).await?;
        let share = |(rules, level, share): &(String, String, u32)| {
            Some((rules.parse().ok()?, level.parse().ok()?, *share))
        };
        Ok(Ladder {
            beaten: won.iter().filter_map(rung).collect(),
            best_shares: shares.iter().filter_map(share).collect(),
            latest: latest.and_then(|rules| rules.parse().ok()),
        })
    }

    /// The latest first.
    pub(super) async fn latest_scores(&self, player: PlayerId) -> Result<Vec<Score>> {
        let query = sqlx::query_as(
            "SELECT choices, found FROM scores WHERE player = ? ORDER BY id DESC LIMIT ?",
        );
        let rows = query.bind(player.0).bind(Score::GAMES_COUNTED).fetch_all(&self.pool).await?;
        Ok(rows.into_iter().map(|(choices, found)| Score { choices, found }).collect())
    }
}
