//! The computer's work: its turns, hints and reviews, all off the async threads.

use std::num::NonZero;
use std::sync::Arc;

use tokio::sync::Semaphore;

use super::error::{Error, Result};
use super::{App, Reply, Request};
use crate::engine::Engine;
use crate::game::review::Review;
use crate::game::{Dice, Game, GameId, PAGE, PlayContext, Refusal, Time};
use crate::view;

/// Reviews run one at a time, so that they never take every core from play. This many may wait.
const REVIEWS_QUEUED: usize = 8;

pub(super) struct Thinker {
    engine: Engine,
    pub dice: Dice,
    /// One for each core, for turns and hints.
    turns: Semaphore,
    review: Semaphore,
    review_queue: Semaphore,
}

impl Thinker {
    pub fn new(engine: Engine, dice: Dice) -> Thinker {
        Thinker {
            engine,
            dice,
            turns: Semaphore::new(std::thread::available_parallelism().map_or(1, NonZero::get)),
            review: Semaphore::new(1),
            review_queue: Semaphore::new(REVIEWS_QUEUED),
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
        slots: &Semaphore,
        work: impl FnOnce(&Thinker) -> T + Send + 'static,
    ) -> Result<T> {
        let _slot = slots.acquire().await;
        let thinker = Arc::clone(self);
        tokio::task::spawn_blocking(move || work(&thinker))
            .await
            .map_err(|error| Error::Fault(error.to_string()))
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
        Ok(Reply::new(view::review::hint(&self.look, game.seats[seat].settings().style, &ranked)))
    }

    pub(super) async fn review(&self, request: &Request, named: Option<GameId>) -> Result<Reply> {
        let game = match named {
            Some(id) => self.played_game(request, id).await?,
            None => {
                let mut latest = self.own_finished_games(request, PAGE).await?.into_iter();
                latest.find(Game::both_have_acted).ok_or(Refusal::NoFinishedGame)?
            }
        };
        game.ending().ok_or(Refusal::NotFinished(game.id))?;
        let _place = self.thinker.review_queue.try_acquire().map_err(|_| Refusal::ReviewsBusy)?;
        let (rules, log) = (game.terms.rules, self.store.log(&game).await?);
        if log.is_empty() {
            return Ok(Reply::new(view::replay::no_log(&game)));
        }
        let judge = move |thinker: &Thinker| Review::of(rules, &log, &thinker.engine);
        let review = self.thinker.think(&self.thinker.review, judge).await?;
        Ok(Reply::new(view::review::review(&self.look, self.style(request).await?, &game, &review)))
    }
}
