//! Writes a game: its row, its new events and all that its change entails, atomically.

use sqlx::SqliteConnection;

use super::events::EventRow;
use super::writer::{Statement, rows_changed, sealed};
use super::{Error, Result, Store, events, key, limits, players, server_key, settle, snapshot};
use crate::game::{Game, GameId, Seat, Snapshot, State, Time};

/// What every move changes. SQLite rewrites each index on a column that is set, so this sets few.
macro_rules! progress_sql {
    () => {
        "UPDATE games SET version = ?, snapshot = ?, untold_from = ?, deadline = ?, reminders = ?,
                          wake_at = ?, reach = ?
         WHERE id = ? AND version = ?;
         INSERT INTO events
         SELECT ?, value ->> 0, value ->> 1, value ->> 2, value ->> 3, value ->> 4
         FROM json_each(?) WHERE changes() > 0"
    };
}

impl Store {
    /// Stores a new challenge, or a game against the computer, if the limits allow it.
    pub async fn insert(&self, mut game: Game) -> Result<Game> {
        self.writer
            .write(|db| {
                Box::pin(async move {
                    limits::check_challenge(db, &mut game).await?;
                    game.id = insert_row(db, &game).await?;
                    rows_changed(db, progress(progress_sql!(), None, &game)).await?;
                    update_row(db, &game).await?;
                    Ok(game)
                })
            })
            .await
    }

    /// Stores the change from `before` to `after`, unless someone else changed the game first.
    ///
    /// Returns the game as stored, with what only the store can settle: its rating and ratings.
    pub async fn save(&self, before: Game, after: Game, now: Time) -> Result<Game> {
        let id = after.id;
        let saved = if is_only_progress(&before, &after) {
            let written = self.writer.execute_sealed(progress(
                sealed!(progress_sql!()),
                Some(&before),
                &after,
            ));
            written.await.and_then(|is_current| is_current.then_some(after).ok_or(Error::Outdated))
        } else {
            self.writer
                .write(move |db| Box::pin(async move { save(db, &before, after, now).await }))
                .await
        };
        saved.map_err(|error| error.in_game(id))
    }
}

pub(super) async fn save(
    db: &mut SqliteConnection,
    before: &Game,
    mut after: Game,
    now: Time,
) -> Result<Game> {
    if rows_changed(db, progress(progress_sql!(), Some(before), &after)).await? == 0 {
        return Err(Error::Outdated);
    }
    for seat in Seat::BOTH {
        if let (Some(old), Some(new)) = (before.seats[seat].player(), after.seats[seat].player()) {
            players::update(db, old, new).await?;
        }
    }

    let moved = before.site.channel != after.site.channel;
    match (&before.state, &after.state) {
        (State::Open, State::Playing(_)) => limits::check_start(db, &mut after, now).await?,
        (State::Open, State::Closed(closing)) => {
            limits::note_closing(db, &after, *closing, now).await?
        }
        (State::Playing(_), State::Playing(_)) if moved => {
            limits::check_channel(db, &after).await?
        }
        _ => {}
    }
    if before.ending().is_none() && after.ending().is_some() {
        settle::settle(db, &mut after).await?;
    }
    if status(before) != status(&after) || moved || before.post_refused != after.post_refused {
        update_row(db, &after).await?;
    }
    let round = |game: &Game| game.snapshot().map(|snapshot| snapshot.round);
    if round(before).is_some() && round(before) != round(&after) {
        // The finished round keeps its message, so the next board must not replace it.
        sqlx::query("UPDATE games SET board_channel = NULL, board_message = NULL WHERE id = ?")
            .bind(after.id.0)
            .execute(db)
            .await?;
        after.board = None;
    }
    Ok(after)
}

fn status(game: &Game) -> &'static str {
    match game.state {
        State::Open => "open",
        State::Closed(closing) => key(closing),
        State::Playing(_) => "playing",
        State::Finished(..) => "finished",
    }
}

async fn insert_row(db: &mut SqliteConnection, game: &Game) -> Result<GameId> {
    let id: i64 = sqlx::query_scalar(
        "INSERT INTO games (version, status, live, server, channel, reach, challenger, computer,
                            rules, points, clock, rating, thread, created_at)
         VALUES (0, 'open', 1, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id",
    )
    .bind(server_key(game.site.server))
    .bind(game.site.channel.0)
    .bind(key(game.site.reach))
    .bind(game.seats[Seat::Challenger].player().map(|player| player.id.0))
    .bind(game.computer().map(|level| level.key()))
    .bind(game.terms.rules.key())
    .bind(game.terms.points)
    .bind(game.terms.clock.map(key))
    .bind(key(game.terms.stakes))
    .bind(game.terms.thread)
    .bind(game.created_at.0)
    .fetch_one(&mut *db)
    .await?;

    Ok(GameId(id))
}

/// Whether [`progress`] is all that [`save`] would write, as it is for nearly every press.
fn is_only_progress(before: &Game, after: &Game) -> bool {
    matches!((&before.state, &after.state), (State::Playing(old), State::Playing(new)) if old.round == new.round)
        && before.seats == after.seats
        && before.site.channel == after.site.channel
        && before.post_refused == after.post_refused
}

/// Binds `progress_sql`. Without `before`, the row has only just been inserted.
fn progress(sql: &'static str, before: Option<&Game>, game: &Game) -> Statement {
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
        .bind(key(game.site.reach))
        .bind(game.id.0)
        .bind(before.map_or(0, |before| before.version))
        .bind(game.id.0)
        .bind(serde_json::json!(fresh).to_string())
}

/// What changes when a game starts, moves house or ends.
async fn update_row(db: &mut SqliteConnection, game: &Game) -> Result<()> {
    let ending = game.ending();
    let mut query = sqlx::query(
        "UPDATE games SET status = ?, live = ?, channel = ?, post_refused = ?, opponent = ?,
            rating = ?, started_at = ?, ended_at = ?, cause = ?, winner = ?, forfeit = ?,
            challenger_rating_before = ?, challenger_rating_after = ?,
            opponent_rating_before = ?, opponent_rating_after = ?
         WHERE id = ?",
    )
    .bind(status(game))
    .bind(game.is_unfinished())
    .bind(game.site.channel.0)
    .bind(game.post_refused)
    .bind(game.seats[Seat::Opponent].player().map(|player| player.id.0))
    .bind(key(game.terms.stakes))
    .bind(game.started_at.map(|at| at.0))
    .bind(ending.map(|ending| ending.at.0))
    .bind(ending.map(|ending| key(ending.cause)))
    .bind(ending.and_then(|ending| ending.winner).map(|seat| seat as u8))
    .bind(ending.map_or(0, |ending| ending.forfeit));
    for seat in Seat::BOTH {
        let change = ending.and_then(|ending| ending.ratings[seat]);
        query = query.bind(change.map(|it| it.before)).bind(change.map(|it| it.after));
    }
    query.bind(game.id.0).execute(db).await?;
    Ok(())
}
