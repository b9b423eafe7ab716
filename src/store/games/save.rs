//! Writes a game: its row, its new events and all that its change entails, atomically.

use futures_util::future::BoxFuture;
use sqlx::SqliteConnection;

use super::columns::{self, progress, progress_sql, status, update_row};
use super::{channels, limits, row};
use crate::game::{BoardRequest, Game, GameId, NewGame, Seat, State, Time};
use crate::store::db::writer::{rows_changed, sealed};
use crate::store::people::players;
use crate::store::tournaments::rounds;
use crate::store::{Entry, Error, NewEntry, Result, Store, outbox, results};

/// How long what a change puts in the outbox waits for the answer to its request, which must be seen first.
const HOLD_SECONDS: i64 = 4;

/// A change that is on disk.
pub struct Change {
    pub before: Game,
    /// With what only the store can settle: whether it is rated, and its ratings.
    pub after: Game,
    /// Whether it put anything in the outbox.
    pub has_enqueued: bool,
}

impl Store {
    /// Stores a new challenge, or a game against the computer, if the limits allow it.
    pub async fn insert(&self, mut game: NewGame) -> Result<Game> {
        game.raise_version(self.first_version);
        let game = self
            .writer
            .write(|db| {
                Box::pin(async move {
                    limits::check_challenge(db, &mut game).await?;
                    let game = columns::insert(db, game).await?;
                    let held_until = game.created_at + HOLD_SECONDS;
                    outbox::enqueue(db, outbox::causes::thread(&game).as_slice(), held_until)
                        .await?;
                    Ok(game)
                })
            })
            .await?;
        self.last_game_id.note(game.id);
        Ok(game)
    }

    /// Stores the change from `before` to `after`, unless someone else moved first.
    pub async fn save(
        &self,
        mut before: Game,
        mut after: Game,
        request: Option<BoardRequest>,
        now: Time,
    ) -> Result<Change> {
        let id = after.id;
        after.raise_version(self.first_version);
        request.into_iter().for_each(|request| after.move_board(request));
        if is_only_progress(&before, &after, request) {
            let statement = progress(sealed!(progress_sql!()), Some(&before), &after);
            self.writer.execute_sealed(statement).await.map_err(|error| error.in_game(id)).and_then(
                |is_current| {
                    is_current
                        .then_some(Change { before, after, has_enqueued: false })
                        .ok_or(Error::Outdated)
                },
            )
        } else {
            self.rewrite(id, move |db, stored| {
                Box::pin(async move {
                    before.copy_channels_from(&stored);
                    after.copy_channels_from(&stored);
                    request.into_iter().for_each(|request| after.move_board(request));
                    write(db, before, after, request, now, now + HOLD_SECONDS).await
                })
            })
            .await
        }
    }

    /// Reads, changes and stores a game in one write, so that it can lose no race.
    ///
    /// `change` must be quick. What it puts in the outbox waits for the answer to the request.
    pub async fn change(
        &self,
        id: GameId,
        now: Time,
        change: impl FnOnce(&mut Game) + Send + 'static,
    ) -> Result<Change> {
        self.rewrite(id, move |db, before| {
            Box::pin(async move {
                let mut after = before.clone();
                change(&mut after);
                write(db, before, after, None, now, now + HOLD_SECONDS).await
            })
        })
        .await
    }

    /// Takes a player's board to where they ask for it, if the game is still unfinished.
    pub async fn move_board(&self, id: GameId, request: BoardRequest, now: Time) -> Result<Change> {
        self.rewrite(id, move |db, before| {
            Box::pin(async move {
                let mut after = before.clone();
                if !after.is_unfinished() {
                    return Err(Error::Outdated);
                }
                after.move_board(request);
                write(db, before, after, Some(request), now, now + HOLD_SECONDS).await
            })
        })
        .await
    }

    /// Like [`change`](Self::change), with no answer to wait for. `change` returns any entries beyond
    /// those that every such change causes.
    ///
    /// With `tried`, the same write records that entry's try, and when to try it again.
    pub async fn change_unprompted(
        &self,
        id: GameId,
        now: Time,
        tried: Option<(Entry, Option<Time>)>,
        change: impl FnOnce(&mut Game) -> Vec<NewEntry> + Send + 'static,
    ) -> Result<Change> {
        let written = self.rewrite(id, move |db, before| {
            Box::pin(async move {
                let mut after = before.clone();
                let following = change(&mut after);
                let written = write(db, before, after, None, now, outbox::AT_ONCE).await?;
                match tried {
                    Some((entry, retry_at)) => {
                        outbox::record_try(db, entry, retry_at, following).await?
                    }
                    None => outbox::enqueue(db, &following, outbox::AT_ONCE).await?,
                }
                Ok(written)
            })
        });
        // A tournament's game is opened inside another's write, so this may be the first news of it.
        written.await.inspect(|_| self.last_game_id.note(id))
    }

    async fn rewrite<F>(&self, id: GameId, work: F) -> Result<Change>
    where
        F: for<'c> FnOnce(&'c mut SqliteConnection, Game) -> BoxFuture<'c, Result<Change>>
            + Send
            + 'static,
    {
        let written = self.writer.write(move |db| {
            Box::pin(async move {
                let before = row::load(db, id).await?;
                work(db, before).await
            })
        });
        written.await.map_err(|error| error.in_game(id))
    }
}

/// Stores a change as part of a greater write, in which `before` was read.
pub(in crate::store) async fn save(
    db: &mut SqliteConnection,
    before: &Game,
    after: Game,
    now: Time,
) -> Result<Game> {
    Ok(write(db, before.clone(), after, None, now, now + HOLD_SECONDS).await?.after)
}

async fn write(
    db: &mut SqliteConnection,
    before: Game,
    mut after: Game,
    request: Option<BoardRequest>,
    now: Time,
    due_at: Time,
) -> Result<Change> {
    if rows_changed(db, progress(progress_sql!(), Some(&before), &after)).await? == 0 {
        return Err(Error::Outdated);
    }
    for seat in Seat::BOTH {
        if let (Some(old), Some(new)) = (before.seats[seat].player(), after.seats[seat].player()) {
            players::update(db, old, new).await?;
        }
    }

    // A game that has to leave its thread is let into any channel.
    let moved = request.is_some()
        && after.channel().is_some_and(|channel| before.board_channel_in(channel).is_none());
    match (&before.state, &after.state) {
        (State::Open, State::Playing(_)) => limits::check_start(db, &mut after, now).await?,
        (State::Open, State::Closed(closing)) => {
            limits::note_closing(db, &after, *closing, now).await?
        }
        (State::Playing(_), State::Playing(_)) if moved => {
            limits::check_channel(db, &after, Some(after.id)).await?
        }
        _ => {}
    }
    let has_new_ending = before.ending() != after.ending();
    match before.ending() {
        None if has_new_ending => results::record::record_result(db, &mut after).await?,
        Some(_) if has_new_ending => results::undo::undo_result(db, &before).await?,
        _ => {}
    }
    if has_new_ending {
        results::progress::settle_scores(db, &after).await?;
    }
    if has_new_ending || status(&before) != status(&after) {
        update_row(db, &after).await?;
    }
    if let Some(request) = request.filter(|_| after.has_new_round_since(&before)) {
        // The finished round keeps its message, so the next board must not replace it.
        after.change_board_channel(request.location.channel, |channel| channel.board = None);
    }
    if !after.same_channels(&before) {
        channels::write(db, &after).await?;
    }
    let entries = outbox::causes::caused_by(&before, &after, request);
    outbox::enqueue(db, &entries, due_at).await?;
    if has_new_ending && after.tournament.is_some() {
        // Boxed, so that no other write carries room for a tournament.
        Box::pin(rounds::report(db, &mut after, now)).await?;
    }
    Ok(Change { before, after, has_enqueued: !entries.is_empty() })
}

/// Whether [`progress`] is all that [`write`] would write, as it is for nearly every press.
fn is_only_progress(before: &Game, after: &Game, request: Option<BoardRequest>) -> bool {
    matches!((&before.state, &after.state), (State::Playing(old), State::Playing(new)) if old.round == new.round)
        && before.seats == after.seats
        && before.same_channels(after)
        && outbox::causes::caused_by(before, after, request).is_empty()
}
