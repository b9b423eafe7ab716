//! Undoes what [`record`](super::record) tallied, when an admin voids a finished game.

use sqlx::SqliteConnection;

use super::leaderboards::ALL_RULES;
use super::stats::opposition_key;
use crate::game::{Game, Period, Seat, State, Time};
use crate::store::{Result, server_key};

/// Whether the player won each of their rated games that count in the server, in order.
const RESULTS: &str = "
    SELECT winner = ?1 FROM rated_results WHERE game IN (
        SELECT id FROM games WHERE NOT live AND challenger = ?1 AND server = ?2
        UNION ALL SELECT id FROM games WHERE NOT live AND opponent = ?1 AND server = ?2)
    ORDER BY id";

const RECORD_AND_RIVALRY: &str = "
    UPDATE records SET wins = wins - ?3, losses = losses - NOT ?3,
        throws = (SELECT json_group_array((records.throws ->> key) - value) FROM json_each(?6))
    WHERE player = ?1 AND server = ?2 AND opposition = ?4 AND rules = ?5;
    DELETE FROM records WHERE player = ?1 AND server = ?2 AND wins + losses = 0;
    UPDATE rivalries SET wins = wins - ?3, losses = losses - NOT ?3
    WHERE player = ?1 AND server = ?2 AND rival = ?7;
    DELETE FROM rivalries WHERE player = ?1 AND server = ?2 AND rival = ?7 AND wins + losses = 0";

const STANDINGS_AND_STREAK: &str = "
    UPDATE standings SET wins = wins - ?3, losses = losses - NOT ?3, points = points - ?4
    WHERE player = ?1 AND server = ?2 AND period IN (?5, ?6) AND rules IN (?7, ?8);
    DELETE FROM standings WHERE player = ?1 AND server = ?2 AND wins + losses = 0;
    UPDATE streaks SET current = ?9, best = ?10 WHERE player = ?1 AND server = ?2";

/// `game` is as it was before the void. A forgotten player has no rows left to change.
///
/// The season's ratings are left for [`Store::recount_ratings`](crate::store::Store::recount_ratings).
pub(in crate::store) async fn undo_result(db: &mut SqliteConnection, game: &Game) -> Result<()> {
    let State::Finished(snapshot, ending) = &game.state else { return Ok(()) };
    let Some(winner) = ending.winner else { return Ok(()) };
    for seat in Seat::BOTH {
        let Some(player) = game.seats[seat].player() else { continue };
        sqlx::query(RECORD_AND_RIVALRY)
            .bind(player.id.0)
            .bind(server_key(game.server))
            .bind(seat == winner)
            .bind(opposition_key(game.opposition()))
            .bind(game.terms.rules.key())
            .bind(serde_json::json!(snapshot.throws[seat]).to_string())
            .bind(game.seats[!seat].player().map(|rival| rival.id.0))
            .execute(&mut *db)
            .await?;
    }
    undo_rated(db, game, ending.at).await
}

async fn undo_rated(db: &mut SqliteConnection, game: &Game, ended_at: Time) -> Result<()> {
    let taken_back = sqlx::query_as(
        "DELETE FROM rated_results WHERE game = ?
         RETURNING server, season, winner, winner_points, loser, loser_points",
    );
    let taken_back: Option<(i64, u32, i64, u32, i64, u32)> =
        taken_back.bind(game.id.0).fetch_optional(&mut *db).await?;
    let Some((server, season, winner, winner_points, loser, loser_points)) = taken_back else {
        return Ok(());
    };
    for (player, points) in [(winner, winner_points), (loser, loser_points)] {
        let results = sqlx::query_scalar(RESULTS).bind(player).bind(server);
        let (streak, best_streak) = streaks(results.fetch_all(&mut *db).await?);
        sqlx::query(STANDINGS_AND_STREAK)
            .bind(player)
            .bind(server)
            .bind(player == winner)
            .bind(points)
            .bind(Period::Season(season).to_string())
            .bind(Period::month_of(ended_at).to_string())
            .bind(ALL_RULES)
            .bind(game.terms.rules.key())
            .bind(streak)
            .bind(best_streak)
            .execute(&mut *db)
            .await?;
    }
    let stale = sqlx::query("REPLACE INTO stale_seasons (server, season) VALUES (?, ?)");
    Ok(stale.bind(server).bind(season).execute(db).await.map(drop)?)
}

/// The present streak, negative for losses, and the most wins in a row.
fn streaks(results: Vec<bool>) -> (i32, i32) {
    results.into_iter().fold((0, 0), |(streak, best), won| {
        let streak = if won { streak.max(0) + 1 } else { streak.min(0) - 1 };
        (streak, best.max(streak))
    })
}
