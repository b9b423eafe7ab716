//! Turns a [`Game`] into the columns of its row.

use sqlx::SqliteConnection;

use super::events::{self, EventRow};
use super::snapshot;
use crate::game::{Game, GameId, NewGame, Seat, Snapshot, State};
use crate::store::db::writer::{Statement, rows_changed};
use crate::store::{Result, key, server_key};

/// What every move changes. SQLite rewrites each index on a column that is set, so this sets few.
///
/// A move's time is read off the old deadline, so the move starts again if that has been extended.
macro_rules! progress_sql {
    () => {
        "UPDATE games SET version = ?, snapshot = ?, untold_from = ?, deadline = ?, reminders = ?,
                          wake_at = ?
         WHERE id = ? AND version = ? AND deadline IS ?;
         INSERT INTO events
         SELECT ?, value ->> 0, value ->> 1, value ->> 2, value ->> 3, value ->> 4
         FROM json_each(?) WHERE changes() > 0"
    };
}
pub(super) use progress_sql;

/// Stores a new game or challenge, and gives it its number.
pub(in crate::store) async fn insert(db: &mut SqliteConnection, mut game: NewGame) -> Result<Game> {
    game.tag_versions(rand::random_range(1..=i32::MAX));
    let id = insert_row(db, &game).await?;
    let game = game.numbered(id);
    rows_changed(db, progress(progress_sql!(), None, &game)).await?;
    update_row(db, &game).await?;
    Ok(game)
}

pub(super) fn status(game: &Game) -> &'static str {
    match game.state {
        State::Open => "open",
        State::Closed(closing) => key(closing),
        State::Playing(_) => "playing",
        State::Finished(..) => "finished",
    }
}

async fn insert_row(db: &mut SqliteConnection, game: &NewGame) -> Result<GameId> {
    let id: i64 = sqlx::query_scalar(
        "INSERT INTO games (version, status, live, server, channel, reach, challenger, computer,
                            rules, points, clock, rating, thread, private, either_rules, created_at,
                            tournament, parent, private_thread)
         VALUES (0, 'open', 1, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id",
    )
    .bind(server_key(game.server))
    .bind(game.channel().map(|channel| channel.0))
    .bind(game.main_channel.map(|channel| key(channel.access)))
    .bind(game.seats[Seat::Challenger].player().map(|player| player.id.0))
    .bind(game.computer().map(|level| level.key()))
    .bind(game.terms.rules.key())
    .bind(game.terms.points)
    .bind(game.terms.clock.map(key))
    .bind(key(game.terms.stakes))
    .bind(game.terms.thread)
    .bind(game.terms.private)
    .bind(game.terms.either_rules)
    .bind(game.created_at.0)
    .bind(game.tournament.map(|id| id.0))
    .bind(game.main_channel.and_then(|channel| channel.parent).map(|parent| parent.0))
    .bind(game.main_channel.is_some_and(|channel| channel.is_private_thread))
    .fetch_one(&mut *db)
    .await?;

    Ok(GameId(id))
}

/// Binds `progress_sql`. Without `before`, the row has only just been inserted.
pub(in crate::store) fn progress(
    sql: &'static str,
    before: Option<&Game>,
    game: &Game,
) -> Statement {
    let logged = before.and_then(Game::snapshot).map_or(0, |snapshot| snapshot.events);
    let fresh: Vec<EventRow> =
        game.recent.iter().filter(|event| event.number >= logged).map(events::write).collect();
    sqlx::query(sql)
        .bind(game.version)
        .bind(game.snapshot().map(snapshot::write))
        .bind(game.snapshot().map_or(0, Snapshot::untold_from))
        .bind(game.deadline.map(|at| at.0))
        .bind(game.reminders)
        .bind(game.wake_at().map(|at| at.0))
        .bind(game.id.0)
        .bind(before.map_or(0, |before| before.version))
        .bind(before.and_then(|before| before.deadline).map(|at| at.0))
        .bind(game.id.0)
        .bind(serde_json::json!(fresh).to_string())
}

/// What changes when a game starts or ends.
pub(super) async fn update_row(db: &mut SqliteConnection, game: &Game) -> Result<()> {
    let ending = game.ending();
    let mut query = sqlx::query(
        "UPDATE games SET status = ?, live = ?, rules = ?, language = ?, challenger_language = ?,
            opponent = ?,
            rating = ?, started_at = ?, ended_at = ?, cause = ?, winner = ?, forfeit = ?,
            offers_auto = ?,
            challenger_rating_before = ?, challenger_rating_after = ?,
            opponent_rating_before = ?, opponent_rating_after = ?
         WHERE id = ?",
    )
    .bind(status(game))
    .bind(game.is_unfinished())
    .bind(game.terms.rules.key())
    .bind(game.language.tag())
    .bind((game.state == State::Open).then(|| game.challenger_language.tag()))
    .bind(game.seats[Seat::Opponent].player().map(|player| player.id.0))
    .bind(key(game.terms.stakes))
    .bind(game.started_at.map(|at| at.0))
    .bind(ending.map(|ending| ending.at.0))
    .bind(ending.map(|ending| key(ending.cause)))
    .bind(ending.and_then(|ending| ending.winner).map(|seat| seat as u8))
    .bind(ending.map_or(0, |ending| ending.forfeit))
    .bind(ending.is_some_and(|ending| ending.offers_auto));
    for seat in Seat::BOTH {
        let change = ending.and_then(|ending| ending.ratings[seat]);
        query = query.bind(change.map(|it| it.before)).bind(change.map(|it| it.after));
    }
    query.bind(game.id.0).execute(db).await?;
    Ok(())
}
