//! Writes a game: its row, its new events and all that its change entails, atomically.

use sqlx::SqliteConnection;

use super::events::EventRow;
use super::outbox::{self, Debt};
use super::writer::{Statement, rows_changed, sealed};
use super::{
    Error, Result, Store, debts, events, key, limits, players, row, server_key, settle, snapshot,
    spots,
};
use crate::game::{Game, GameId, Seat, Snapshot, State, Time, Visit};

/// How long what a change owes waits for the answer to its request, which must be seen first.
const HOLD_SECONDS: i64 = 4;

/// A change that is on disk.
pub struct Change {
    pub before: Game,
    /// With what only the store can settle: whether it is rated, and its ratings.
    pub after: Game,
    /// Whether it put anything in the outbox.
    pub owes: bool,
}

/// What every move changes. SQLite rewrites each index on a column that is set, so this sets few.
macro_rules! progress_sql {
    () => {
        "UPDATE games SET version = ?, snapshot = ?, untold_from = ?, deadline = ?, reminders = ?,
                          wake_at = ?
         WHERE id = ? AND version = ?;
         INSERT INTO events
         SELECT ?, value ->> 0, value ->> 1, value ->> 2, value ->> 3, value ->> 4
         FROM json_each(?) WHERE changes() > 0"
    };
}

impl Store {
    /// Stores a new challenge, or a game against the computer, if the limits allow it.
    pub async fn insert(&self, mut game: Game) -> Result<Game> {
        game.raise_version(self.first_version);
        let game = self
            .writer
            .write(|db| {
                Box::pin(async move {
                    limits::check_challenge(db, &mut game).await?;
                    game.id = insert_row(db, &game).await?;
                    rows_changed(db, progress(progress_sql!(), None, &game)).await?;
                    update_row(db, &game).await?;
                    let held_until = game.created_at + HOLD_SECONDS;
                    outbox::owe(db, debts::thread(&game).as_slice(), held_until).await?;
                    Ok(game)
                })
            })
            .await?;
        self.tally.note(game.id);
        Ok(game)
    }

    /// Stores the change from `before` to `after`, unless someone else moved first.
    pub async fn save(
        &self,
        mut before: Game,
        mut after: Game,
        visit: Option<Visit>,
        now: Time,
    ) -> Result<Change> {
        let id = after.id;
        after.raise_version(self.first_version);
        visit.into_iter().for_each(|visit| after.receive(visit));
        let saved = if is_only_progress(&before, &after, visit) {
            let statement = progress(sealed!(progress_sql!()), Some(&before), &after);
            self.writer.execute_sealed(statement).await.and_then(|is_current| {
                is_current.then_some(Change { before, after, owes: false }).ok_or(Error::Outdated)
            })
        } else {
            self.writer
                .write(move |db| {
                    Box::pin(async move {
                        let stored = row::load(db, id).await?;
                        before.follow(&stored);
                        after.follow(&stored);
                        visit.into_iter().for_each(|visit| after.receive(visit));
                        write(db, before, after, visit, now).await
                    })
                })
                .await
        };
        saved.map_err(|error| error.in_game(id))
    }

    /// Reads, changes and stores a game in one write, so that it can lose no race.
    ///
    /// `change` must be quick. It returns any debts beyond those that every such change causes.
    pub async fn change(
        &self,
        id: GameId,
        now: Time,
        change: impl FnOnce(&mut Game) -> Vec<Debt> + Send + 'static,
    ) -> Result<Change> {
        let changed = self.writer.write(move |db| {
            Box::pin(async move {
                let before = row::load(db, id).await?;
                let mut after = before.clone();
                let debts = change(&mut after);
                let written = write(db, before, after, None, now).await?;
                outbox::owe(db, &debts, outbox::AT_ONCE).await?;
                Ok(Change { owes: written.owes || !debts.is_empty(), ..written })
            })
        });
        changed.await.map_err(|error| error.in_game(id))
    }
}

/// Stores a change as part of a greater write, in which `before` was read.
pub(super) async fn save(
    db: &mut SqliteConnection,
    before: &Game,
    after: Game,
    now: Time,
) -> Result<Game> {
    Ok(write(db, before.clone(), after, None, now).await?.after)
}

async fn write(
    db: &mut SqliteConnection,
    before: Game,
    mut after: Game,
    visit: Option<Visit>,
    now: Time,
) -> Result<Change> {
    if rows_changed(db, progress(progress_sql!(), Some(&before), &after)).await? == 0 {
        return Err(Error::Outdated);
    }
    for seat in Seat::BOTH {
        if let (Some(old), Some(new)) = (before.seats[seat].player(), after.seats[seat].player()) {
            players::update(db, old, new).await?;
        }
    }

    let moved = before.spot_in(after.site.channel).is_none();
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
    if status(&before) != status(&after) {
        update_row(db, &after).await?;
    }
    if let Some(visit) = visit.filter(|_| after.has_new_round_since(&before)) {
        // The finished round keeps its message, so the next board must not replace it.
        after.change_spot(visit.site.channel, |spot| spot.board = None);
    }
    if !after.is_where(&before) {
        spots::write(db, &after).await?;
    }
    let debts = debts::caused_by(&before, &after, visit);
    outbox::owe(db, &debts, now + HOLD_SECONDS).await?;
    Ok(Change { before, after, owes: !debts.is_empty() })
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
                            rules, points, clock, rating, thread, private, either_rules, created_at)
         VALUES (0, 'open', 1, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id",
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
    .bind(game.terms.private)
    .bind(game.terms.either_rules)
    .bind(game.created_at.0)
    .fetch_one(&mut *db)
    .await?;

    Ok(GameId(id))
}

/// Whether [`progress`] is all that [`write`] would write, as it is for nearly every press.
fn is_only_progress(before: &Game, after: &Game, visit: Option<Visit>) -> bool {
    matches!((&before.state, &after.state), (State::Playing(old), State::Playing(new)) if old.round == new.round)
        && before.seats == after.seats
        && before.is_where(after)
        && debts::caused_by(before, after, visit).is_empty()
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
        .bind(game.id.0)
        .bind(before.map_or(0, |before| before.version))
        .bind(game.id.0)
        .bind(serde_json::json!(fresh).to_string())
}

/// What changes when a game starts or ends.
async fn update_row(db: &mut SqliteConnection, game: &Game) -> Result<()> {
    let ending = game.ending();
    let mut query = sqlx::query(
        "UPDATE games SET status = ?, live = ?, rules = ?, language = ?, challenger_language = ?,
            opponent = ?,
            rating = ?, started_at = ?, ended_at = ?, cause = ?, winner = ?, forfeit = ?,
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
    .bind(ending.map_or(0, |ending| ending.forfeit));
    for seat in Seat::BOTH {
        let change = ending.and_then(|ending| ending.ratings[seat]);
        query = query.bind(change.map(|it| it.before)).bind(change.map(|it| it.after));
    }
    query.bind(game.id.0).execute(db).await?;
    Ok(())
}
