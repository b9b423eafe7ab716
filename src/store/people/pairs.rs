//! Counts what has lately passed between two people, for the limits on them.

use sqlx::SqliteConnection;
use strum::IntoStaticStr;

use crate::game::puzzles::Day;
use crate::game::{Closing, Game, Seat, Time, limits};
use crate::store::{Result, key, server_key};

#[derive(Clone, Copy, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
enum Kind {
    Withdrawn,
    Paused,
    Rated,
}

/// The two seats' player ids; the second is `None` for the computer, or for anyone.
pub(in crate::store) fn pair<Id>(game: &Game<Id>) -> [Option<i64>; 2] {
    Seat::BOTH.map(|seat| game.seats[seat].player().map(|player| player.id.0))
}

/// Starts the pause before the same person may be challenged, and so pinged, again.
pub(in crate::store) async fn note_closing(
    db: &mut SqliteConnection,
    game: &Game,
    closing: Closing,
    now: Time,
) -> Result<()> {
    if game.seats[Seat::Opponent].player().is_none() {
        return Ok(());
    }
    let until = now + limits::PAUSE_SECONDS;
    let forgiven = closing == Closing::Withdrawn
        && add(db, game, Kind::Withdrawn, now, until).await? < limits::WITHDRAWALS_BEFORE_PAUSE;
    if !forgiven {
        add(db, game, Kind::Paused, now, until).await?;
    }
    Ok(())
}

/// When the challenger may next challenge this opponent, if not yet.
pub(in crate::store) async fn paused_until<Id>(
    db: &mut SqliteConnection,
    game: &Game<Id>,
) -> Result<Option<Time>> {
    let [challenger, opponent] = pair(game);
    let until: Option<i64> = sqlx::query_scalar(
        "SELECT until FROM pair_counts
         WHERE challenger = ? AND opponent = ? AND kind = ? AND until > ?",
    )
    .bind(challenger)
    .bind(opponent)
    .bind(key(Kind::Paused))
    .bind(game.created_at.0)
    .fetch_optional(db)
    .await?;
    Ok(until.map(Time))
}

/// Two who have agreed to play are no nuisance to each other.
pub(in crate::store) async fn lift_pauses(db: &mut SqliteConnection, game: &Game) -> Result<()> {
    let [challenger, opponent] = pair(game);
    sqlx::query(
        "DELETE FROM pair_counts WHERE challenger IN (?1, ?2) AND opponent IN (?1, ?2) AND kind != ?3",
    )
    .bind(challenger)
    .bind(opponent)
    .bind(key(Kind::Rated))
    .execute(db)
    .await?;
    Ok(())
}

/// Counts a rated result for the day on which its game began, if that is not over.
pub(in crate::store) async fn note_rated(
    db: &mut SqliteConnection,
    game: &Game,
    now: Time,
) -> Result<()> {
    let until = game.started_at.unwrap_or(now).start_of_day() + Day::SECONDS;
    if until > now {
        add(db, game, Kind::Rated, now, until).await?;
    }
    Ok(())
}

/// The pair's rated games in this server that began today: those under way, and those with a result.
pub(in crate::store) async fn rated_today<Id>(
    db: &mut SqliteConnection,
    game: &Game<Id>,
    now: Time,
) -> Result<u32> {
    let [challenger, opponent] = pair(game);
    let count = sqlx::query_scalar(
        "SELECT (SELECT count(*) FROM games
                 WHERE live AND challenger IN (?1, ?2) AND +opponent IN (?1, ?2) AND +server = ?3
                   AND rating = 'rated' AND started_at >= ?4)
              + (SELECT ifnull(sum(count), 0) FROM pair_counts
                 WHERE challenger IN (?1, ?2) AND opponent IN (?1, ?2) AND server = ?3
                   AND kind = ?5 AND until > ?4)",
    )
    .bind(challenger)
    .bind(opponent)
    .bind(server_key(game.server))
    .bind(now.start_of_day().0)
    .bind(key(Kind::Rated));
    Ok(count.fetch_one(db).await?)
}

/// Returns the new count, which starts afresh once the old one has expired.
async fn add(
    db: &mut SqliteConnection,
    game: &Game,
    kind: Kind,
    now: Time,
    until: Time,
) -> Result<u32> {
    let [challenger, opponent] = pair(game);
    let count = sqlx::query_scalar(
        "INSERT INTO pair_counts VALUES (?1, ?2, ?3, ?4, 1, ?5)
         ON CONFLICT DO UPDATE SET count = iif(until > ?6, count + 1, 1), until = ?5
         RETURNING count",
    )
    .bind(challenger)
    .bind(opponent)
    .bind(key(kind))
    .bind(server_key(game.server.filter(|_| matches!(kind, Kind::Rated))))
    .bind(until.0)
    .bind(now.0);
    Ok(count.fetch_one(db).await?)
}
