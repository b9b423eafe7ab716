//! The computer's work: its turns, hints and reviews, all off the async threads.
//!
//! Slots go in order of arrival, and [`queues`](super::queues) makes that one person after another.

use std::collections::VecDeque;
use std::num::NonZero;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tokio::sync::Semaphore;

use super::error::{Error, Result};
use super::{App, Reply, Request};
use crate::engine::Engine;
use crate::game::review::Review;
use crate::game::{Dice, Game, GameId, PAGE, PlayContext, Refusal, Time, limits};
use crate::view::{self, Screen};

/// Reviews run one at a time, so that they never take every core from play. This many may wait.
const REVIEWS_QUEUED: usize = 8;
/// Each page of a review is a request of its own, so the latest are kept.
const REVIEWS_KEPT: usize = 32;

pub(super) struct Thinker {
    engine: Engine,
    pub dice: Dice,
    /// One for each core, for turns and hints.
    turns: Arc<Semaphore>,
    review: Arc<Semaphore>,
    review_queue: Semaphore,
    /// The one looked at last comes first.
    reviews: Mutex<VecDeque<(GameId, Arc<Review>)>>,
}

impl Thinker {
    pub fn new(engine: Engine, dice: Dice) -> Thinker {
        Thinker {
            engine,
            dice,
            turns: Arc::new(Semaphore::new(
                std::thread::available_parallelism().map_or(1, NonZero::get),
            )),
            review: Arc::new(Semaphore::new(1)),
            review_queue: Semaphore::new(REVIEWS_QUEUED),
            reviews: Mutex::default(),
        }
    }

    pub fn context(&self, now: Time) -> PlayContext<'_> {
        PlayContext { dice: &self.dice, engine: &self.engine, now }
    }

    /// Applies a change to a game, on a thread of its own if the computer may have to answer.
    pub async fn play(
        self: &Arc<Self>,
        mut game: Game,
        now: Time,
        change: impl FnOnce(&mut Game, &PlayContext<'_>) -> std::result::Result<(), Refusal>
        + Send
        + 'static,
    ) -> Result<Game> {
        let thinks = game.computer().is_some();
        let work = move |thinker: &Thinker| change(&mut game, &thinker.context(now)).map(|()| game);
        Ok(if thinks { self.think(&self.turns, work).await? } else { work(self) }?)
    }

    async fn think<T: Send + 'static>(
        self: &Arc<Self>,
        slots: &Arc<Semaphore>,
        work: impl FnOnce(&Thinker) -> T + Send + 'static,
    ) -> Result<T> {
        let (slot, thinker) = (Arc::clone(slots).acquire_owned().await, Arc::clone(self));
        let work = move || {
            // The work goes on if its request is given up, so it holds the slot itself.
            let _slot = slot;
            work(&thinker)
        };
        tokio::task::spawn_blocking(work).await.map_err(|error| Error::Fault(error.to_string()))
    }

    /// Takes every slot for turns and hints.
    #[cfg(test)]
    pub async fn occupy(&self) -> tokio::sync::OwnedSemaphorePermit {
        let all = self.turns.available_permits() as u32;
        Arc::clone(&self.turns).acquire_many_owned(all).await.unwrap()
    }

    fn kept_review(&self, game: GameId) -> Option<Arc<Review>> {
        let mut reviews = self.reviews();
        let at = reviews.iter().position(|(id, _)| *id == game)?;
        reviews.make_contiguous()[..=at].rotate_right(1);
        Some(Arc::clone(&reviews[0].1))
    }

    fn keep_review(&self, game: GameId, review: Review) -> Arc<Review> {
        let (review, mut reviews) = (Arc::new(review), self.reviews());
        reviews.push_front((game, Arc::clone(&review)));
        reviews.truncate(REVIEWS_KEPT);
        review
    }

    fn reviews(&self) -> MutexGuard<'_, VecDeque<(GameId, Arc<Review>)>> {
        self.reviews.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl App {
    pub(super) async fn hint(&self, request: &Request, named: Option<GameId>) -> Result<Reply> {
        let (game, seat) = self.own_game(request, named).await?;
        game.computer().ok_or(Refusal::HintAgainstPerson)?;
        let (_, turn) = game.turn_of(seat)?;
        let ranked = self
            .thinker
            .think(&self.thinker.turns, move |thinker| thinker.engine.rank(&turn))
            .await?;
        Ok(Reply::new(view::hint::hint(
            self.reader_with(request, game.seats[seat].settings()),
            &turn,
            &ranked,
        )))
    }

    pub(super) async fn review(&self, request: &Request, named: Option<GameId>) -> Result<Reply> {
        let game = match named {
            Some(id) => self.played_game(request, id).await?,
            None => {
                let mut latest = self.own_finished_games(request, PAGE).await?.into_iter();
                latest.find(Game::both_have_acted).ok_or(Refusal::NoFinishedGame)?
            }
        };
        let review = self.reviewed(request, &game).await?;
        let reader = self.reader(request).await?;
        if review.chances.is_empty() {
            return Ok(Reply::new(view::replay::no_log(reader, &game)));
        }
        Ok(Reply::new(view::review::summary(reader, &game, &review)))
    }

    pub(super) async fn mistake(&self, request: &Request, id: GameId, page: u32) -> Result<Screen> {
        let game = self.played_game(request, id).await?;
        let review = self.reviewed(request, &game).await?;
        Ok(view::review::mistake(self.reader(request).await?, &game, &review, page))
    }

    /// A finished game's review, made now unless it is among the latest. It has no `chances` if no
    /// moves are stored.
    pub(super) async fn reviewed(&self, request: &Request, game: &Game) -> Result<Arc<Review>> {
        let id = game.id;
        if !game.is_visible_to(&request.caller, request.site) {
            return Err(Refusal::NoSuchGame(id).into());
        }
        game.ending().ok_or(Refusal::NotFinished(id))?;
        if game.snapshot().is_some_and(|snapshot| snapshot.events > limits::EVENTS_REVIEWED) {
            return Err(Refusal::TooLongToReview.into());
        }
        if let Some(review) = self.thinker.kept_review(id) {
            return Ok(review);
        }
        let _place = self.thinker.review_queue.try_acquire().map_err(|_| Refusal::ReviewsBusy)?;
        let (rules, log) = (game.terms.rules, self.store.log(game).await?);
        // Both players often ask at once, and then the first one's serves the second.
        let judge = move |thinker: &Thinker| {
            thinker.kept_review(id).unwrap_or_else(|| {
                thinker.keep_review(id, Review::of(rules, &log, &thinker.engine))
            })
        };
        self.thinker.think(&self.thinker.review, judge).await
    }
}
