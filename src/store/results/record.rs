//! Tallies a result in the transaction that ends the game.

use sqlx::SqliteConnection;

use super::leaderboards::ALL_RULES;
use super::ratings;
use super::stats::opposition_key;
use crate::game::rating::{self, Rating};
use crate::game::{
    BySeat, Game, Opposition, Period, PlayerId, RatingChange, Seat, ServerId, State, ThrowCounts,
};
use crate::store::people::pairs;
use crate::store::{Result, server_key, servers};

/// One person's part in a result.
struct Share {
    player: i64,
    server: i64,
    won: bool,
    points: u32,
}

pub(in crate::store) async fn record_result(
    db: &mut SqliteConnection,
    game: &mut Game,
) -> Result<()> {
    let opposition = game.opposition();
    let points = BySeat(Seat::BOTH.map(|seat| game.points(seat)));
    let State::Finished(snapshot, ending) = &mut game.state else { return Ok(()) };
    let Some(winner) = ending.winner else { return Ok(()) };
    let rules = game.terms.rules.key();
    let shares = BySeat(Seat::BOTH.map(|seat| {
        game.seats[seat].player().map(|player| Share {
            player: player.id.0,
            server: server_key(game.server),
            won: seat == winner,
            points: points[seat],
        })
    }));

    for seat in Seat::BOTH {
        let Some(share) = &shares[seat] else { continue };
        if !game.seats[seat].settings().auto_throw && snapshot.acted[seat] {
            let earlier = sqlx::query("SELECT 1 FROM records WHERE player = ?").bind(share.player);
            ending.offers_auto |= earlier.fetch_optional(&mut *db).await?.is_none();
        }
        add_record(db, share, opposition, rules, snapshot.throws[seat]).await?;
        if let Some(rival) = &shares[!seat] {
            add_rivalry(db, share, rival.player).await?;
        }
    }

    let (Opposition::Rated, Some(won), Some(lost)) =
        (opposition, &shares[winner], &shares[!winner])
    else {
        return Ok(());
    };
    let number = servers::read(&mut *db, game.server).await?.season;
    let (server, season) = (ServerId(won.server), Period::Season(number));
    let result = sqlx::query("INSERT INTO rated_results VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)");
    let result =
        result.bind(game.id.0).bind(server.0).bind(number).bind(won.player).bind(lost.player);
    result.bind(won.points).bind(lost.points).execute(&mut *db).await?;
    let before = [
        ratings::present(db, server, PlayerId(won.player)).await?,
        ratings::present(db, server, PlayerId(lost.player)).await?,
    ];
    let after = rating::after_game(before);
    for (seat, share, before, after) in
        [(winner, won, before[0], after[0]), (!winner, lost, before[1], after[1])]
    {
        ending.ratings[seat] = Some(RatingChange { before: before.rating, after: after.rating });
        let month = Period::month_of(ending.at);
        add_standing(db, share, season, ALL_RULES, Some(after)).await?;
        for (period, rules) in [(season, rules), (month, ALL_RULES), (month, rules)] {
            add_standing(db, share, period, rules, None).await?;
        }
        extend_streak(db, share).await?;
    }
    let at = ending.at;
    pairs::note_rated(db, game, at).await
}

async fn add_standing(
    db: &mut SqliteConnection,
    share: &Share,
    period: Period,
    rules: &'static str,
    rating: Option<Rating>,
) -> Result<()> {
    sqlx::query(
        "INSERT INTO standings VALUES (?1, ?2, ?3, ?4, ?5, NOT ?5, ?6, ?7, ?8, ?9)
         ON CONFLICT DO UPDATE SET wins = wins + ?5, losses = losses + NOT ?5, points = points + ?6,
                                   rating = ?7, deviation = ?8, volatility = ?9",
    )
    .bind(share.server)
    .bind(period.to_string())
    .bind(rules)
    .bind(share.player)
    .bind(share.won)
    .bind(share.points)
    .bind(rating.map(|it| it.rating))
    .bind(rating.map(|it| it.deviation))
    .bind(rating.map(|it| it.volatility))
    .execute(db)
    .await?;
    Ok(())
}

async fn add_record(
    db: &mut SqliteConnection,
    share: &Share,
    opposition: Opposition,
    rules: &'static str,
    throws: ThrowCounts,
) -> Result<()> {
    sqlx::query(
        "INSERT INTO records VALUES (?1, ?2, ?3, ?4, ?5, NOT ?5, ?6)
         ON CONFLICT DO UPDATE SET wins = wins + ?5, losses = losses + NOT ?5,
            throws = (SELECT json_group_array(value + (records.throws ->> key)) FROM json_each(?6))",
    )
    .bind(share.player)
    .bind(share.server)
    .bind(opposition_key(opposition))
    .bind(rules)
    .bind(share.won)
    .bind(serde_json::json!(throws).to_string())
    .execute(db)
    .await?;
    Ok(())
}

async fn add_rivalry(db: &mut SqliteConnection, share: &Share, rival: i64) -> Result<()> {
    sqlx::query(
        "INSERT INTO rivalries VALUES (?1, ?2, ?3, ?4, NOT ?4)
         ON CONFLICT DO UPDATE SET wins = wins + ?4, losses = losses + NOT ?4",
    )
    .bind(share.player)
    .bind(share.server)
    .bind(rival)
    .bind(share.won)
    .execute(db)
    .await?;
    Ok(())
}

async fn extend_streak(db: &mut SqliteConnection, share: &Share) -> Result<()> {
    sqlx::query(
        "INSERT INTO streaks VALUES (?1, ?2, iif(?3, 1, -1), ?3)
         ON CONFLICT DO UPDATE SET current = iif(?3, max(current, 0) + 1, min(current, 0) - 1),
                                   best = iif(?3, max(best, max(current, 0) + 1), best)",
    )
    .bind(share.player)
    .bind(share.server)
    .bind(share.won)
    .execute(db)
    .await?;
    Ok(())
}
