//! Writes a game: its row, its new events and all that its change entails, atomically.

use sqlx::SqliteConnection;

use super::columns::{self, progress, progress_sql, status, update_row};
use super::{channels, limits, row};
use crate::game::{Game, GameId, Seat, State, Time, Visit};
use crate::store::db::writer::{rows_changed, sealed};
use crate::store::outbox::{self, Debt};
use crate::store::people::players;
use crate::store::tournaments::rounds;
use crate::store::{Error, Result, Store, results};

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

impl Store {
    /// Stores a new challenge, or a game against the computer, if the limits allow it.
    pub async fn insert(&self, mut game: Game) -> Result<Game> {
        game.raise_version(self.first_version);
        let game = self
            .writer
            .write(|db| {
                Box::pin(async move {
                    limits::check_challenge(db, &mut game).await?;
                    columns::insert(db, &mut game).await?;
                    let held_until = game.created_at + HOLD_SECONDS;
                    outbox::owe(db, outbox::causes::thread(&game).as_slice(), held_until).await?;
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
pub(in crate::store) async fn save(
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
    let has_new_ending = before.ending() != after.ending();
    match before.ending() {
        None if has_new_ending => results::record::settle(db, &mut after).await?,
        Some(_) if has_new_ending => results::undo::take_back(db, &before).await?,
        _ => {}
    }
    if has_new_ending || status(&before) != status(&after) {
        update_row(db, &after).await?;
    }
    if let Some(visit) = visit.filter(|_| after.has_new_round_since(&before)) {
        // The finished round keeps its message, so the next board must not replace it.
        after.change_spot(visit.site.channel, |spot| spot.board = None);
    }
    if !after.is_where(&before) {
        channels::write(db, &after).await?;
    }
    let debts = outbox::causes::caused_by(&before, &after, visit);
    outbox::owe(db, &debts, now + HOLD_SECONDS).await?;
    let is_reported = has_new_ending && after.tournament.is_some();
    if is_reported {
        // Boxed, so that no other write carries room for a tournament.
        Box::pin(rounds::report(db, &after, now)).await?;
    }
    Ok(Change { before, after, owes: is_reported || !debts.is_empty() })
}

/// Whether [`progress`] is all that [`write`] would write, as it is for nearly every press.
fn is_only_progress(before: &Game, after: &Game, visit: Option<Visit>) -> bool {
    matches!((&before.state, &after.state), (State::Playing(old), State::Playing(new)) if old.round == new.round)
        && before.seats == after.seats
        && before.is_where(after)
        && outbox::causes::caused_by(before, after, visit).is_empty()
}
