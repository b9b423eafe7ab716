//! Reviews of finished games.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tokio::sync::Semaphore;

use crate::app::play::computer::Thinker;
use crate::app::{Answer, App, Request, Result};
use crate::game::review::Review;
use crate::game::{Game, GameId, PAGE, Refusal, Seat, limits};
use crate::view::{self, Screen, Tried};

/// Reviews run one at a time, so that they never take every core from play. This many may wait.
const REVIEWS_QUEUED: usize = 8;
/// Each page of a review is a request of its own, so the latest are kept.
const REVIEWS_KEPT: usize = 32;

pub struct Reviews {
    running: Arc<Semaphore>,
    waiting: Semaphore,
    /// The one looked at last comes first.
    kept: Mutex<VecDeque<(GameId, Arc<Review>)>>,
}

impl Default for Reviews {
    fn default() -> Reviews {
        let (running, waiting) = (Arc::new(Semaphore::new(1)), Semaphore::new(REVIEWS_QUEUED));
        Reviews { running, waiting, kept: Mutex::default() }
    }
}

impl Reviews {
    fn find(&self, game: GameId) -> Option<Arc<Review>> {
        let mut reviews = self.kept();
        let at = reviews.iter().position(|(id, _)| *id == game)?;
        reviews.make_contiguous()[..=at].rotate_right(1);
        Some(Arc::clone(&reviews[0].1))
    }

    fn keep(&self, game: GameId, review: Review) -> Arc<Review> {
        let (review, mut reviews) = (Arc::new(review), self.kept());
        reviews.push_front((game, Arc::clone(&review)));
        reviews.truncate(REVIEWS_KEPT);
        review
    }

    fn kept(&self) -> MutexGuard<'_, VecDeque<(GameId, Arc<Review>)>> {
        self.kept.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl App {
    pub(in crate::app) async fn review(
        &self,
        request: &Request,
        named: Option<GameId>,
        seat: Option<Seat>,
    ) -> Result<Answer> {
        let game = match named {
            Some(id) => self.played_game(request.viewer(), id).await?,
            None => {
                let mut latest = self.own_finished_games(request, PAGE).await?.into_iter();
                latest.find(Game::both_have_acted).ok_or(Refusal::NoFinishedGame)?
            }
        };
        game.ending().ok_or(Refusal::NotFinished(game.id))?;
        let (reader, own) = (self.reader(request).await?, game.seat_of(&request.caller));
        let Some(seat) = seat.or(own) else {
            return Ok(Answer::new(view::learn::review::whose(reader, &game)));
        };
        let review = self.reviewed(&game).await?;
        if review.chances.is_empty() {
            return Ok(Answer::new(view::learn::replay::no_log(reader, &game)));
        }
        Ok(Answer::new(view::learn::review::summary(
            reader,
            &game,
            &review,
            seat,
            own == Some(seat),
        )))
    }

    pub(in crate::app) async fn mistake(
        &self,
        request: &Request,
        id: GameId,
        seat: Seat,
        number: u32,
        tried: Tried,
    ) -> Result<Screen> {
        let game = &self.played_game(request.viewer(), id).await?;
        let (reader, review) = (self.reader(request).await?, &self.reviewed(game).await?);
        let is_own = game.seat_of(&request.caller) == Some(seat);
        Ok(view::learn::mistakes::Page { reader, game, review, seat, is_own, number }.draw(tried))
    }

    /// A finished game's review, made now unless it is among the latest. It has no `chances` if no
    /// moves are stored.
    pub(in crate::app) async fn reviewed(&self, game: &Game) -> Result<Arc<Review>> {
        let id = game.id;
        game.ending().ok_or(Refusal::NotFinished(id))?;
        if game.snapshot().is_some_and(|snapshot| snapshot.events > limits::EVENTS_REVIEWED) {
            return Err(Refusal::TooLongToReview.into());
        }
        if let Some(review) = self.reviews.find(id) {
            return Ok(review);
        }
        let _place = self.reviews.waiting.try_acquire().map_err(|_| Refusal::ReviewsBusy)?;
        let (rules, log) = (game.terms.rules, self.store.log(game).await?);
        // Both players often ask at once, and then the first one's serves the second.
        let reviews = Arc::clone(&self.reviews);
        let judge = move |thinker: &Thinker| {
            reviews
                .find(id)
                .unwrap_or_else(|| reviews.keep(id, Review::of(rules, &log, &thinker.engine)))
        };
        self.thinker.think(&self.reviews.running, judge).await
    }
}
