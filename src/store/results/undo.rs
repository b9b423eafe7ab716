//! Undoes what [`record`](super::record) tallied, when an admin voids a finished game.

use sqlx::SqliteConnection;

use super::standings::{ALL_RULES, opposition_key};
use crate::game::{Ending, Game, Opposition, Period, Seat, State};
use crate::store::{Result, server_key};

/// The player's other rated results in the server, in order: whether they won, and whether the game
/// ended after this one.
const OTHER_RESULTS: &str = "
    SELECT won, (ended_at, id) > (?3, ?4) FROM (
        SELECT id, ended_at, winner = 0 AS won, rating FROM games
        WHERE NOT live AND challenger = ?1 AND server = ?2
        UNION ALL
        SELECT id, ended_at, winner = 1, rating FROM games
        WHERE NOT live AND opponent = ?1 AND server = ?2)
    WHERE won NOTNULL AND rating = 'rated' AND id != ?4 ORDER BY ended_at, id";

const RECORD_AND_RIVALRY: &str = "
    UPDATE records SET wins = wins - ?3, losses = losses - NOT ?3,
        throws = (SELECT json_group_array((records.throws ->> key) - value) FROM json_each(?6))
    WHERE player = ?1 AND server = ?2 AND opposition = ?4 AND rules = ?5;
    DELETE FROM records WHERE player = ?1 AND server = ?2 AND wins + losses = 0;
    UPDATE rivalries SET wins = wins - ?3, losses = losses - NOT ?3
    WHERE player = ?1 AND server = ?2 AND rival = ?7;
    DELETE FROM rivalries WHERE player = ?1 AND server = ?2 AND rival = ?7 AND wins + losses = 0";

/// A rating is NULL in the tables that have none, and stays so.
const STANDINGS_AND_STREAK: &str = "
    UPDATE standings SET wins = wins - ?3, losses = losses - NOT ?3, points = points - ?4,
                         rating = rating - ?5
    WHERE player = ?1 AND server = ?2 AND period IN (?6, ?7) AND rules IN (?8, ?9);
    DELETE FROM standings WHERE player = ?1 AND server = ?2 AND wins + losses = 0;
    UPDATE streaks SET current = ?10, best = ?11 WHERE player = ?1 AND server = ?2";

/// `game` is as it was before the void. A forgotten player has no rows left to change.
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
        if game.opposition() == Opposition::Rated {
            undo_rated(db, game, ending, seat, player.id.0).await?;
        }
    }
    Ok(())
}

async fn undo_rated(
    db: &mut SqliteConnection,
    game: &Game,
    ending: &Ending,
    seat: Seat,
    player: i64,
) -> Result<()> {
    let server = server_key(game.server);
    let others = sqlx::query_as(OTHER_RESULTS).bind(player).bind(server);
    let others: Vec<(bool, bool)> =
        others.bind(ending.at.0).bind(game.id.0).fetch_all(&mut *db).await?;
    let games_since = others.iter().filter(|&&(_, is_later)| is_later).count();
    let season = season(db, player, server, games_since).await?;
    let (streak, best_streak) = streaks(others.iter().map(|&(won, _)| won));

    let tallied = sqlx::query_scalar("SELECT forfeit_tallied FROM games WHERE id = ?");
    let points = match tallied.bind(game.id.0).fetch_one(&mut *db).await? {
        true => game.points(seat),
        false => game.snapshot().map_or(0, |snapshot| snapshot.score[seat]),
    };
    sqlx::query(STANDINGS_AND_STREAK)
        .bind(player)
        .bind(server)
        .bind(ending.winner == Some(seat))
        .bind(points)
        .bind(ending.ratings[seat].map_or(0.0, |change| change.after - change.before))
        .bind(season)
        .bind(Period::month_of(ending.at).to_string())
        .bind(ALL_RULES)
        .bind(game.terms.rules.key())
        .bind(streak)
        .bind(best_streak)
        .execute(db)
        .await?;
    Ok(())
}

/// The season that holds a player's rated game, found by counting back the games played since.
async fn season(
    db: &mut SqliteConnection,
    player: i64,
    server: i64,
    games_since: usize,
) -> Result<Option<String>> {
    let query = sqlx::query_scalar(
        "SELECT period FROM (
            SELECT period, sum(wins + losses) OVER (ORDER BY substr(period, 2) + 0 DESC) AS games
            FROM standings WHERE player = ? AND server = ? AND rating NOTNULL)
         WHERE games > ? ORDER BY games LIMIT 1",
    );
    Ok(query.bind(player).bind(server).bind(games_since as i64).fetch_optional(db).await?)
}

/// The present streak, negative for losses, and the most wins in a row.
fn streaks(results: impl Iterator<Item = bool>) -> (i32, i32) {
    results.fold((0, 0), |(streak, best), won| {
        let streak = if won { streak.max(0) + 1 } else { streak.min(0) - 1 };
        (streak, best.max(streak))
    })
}
