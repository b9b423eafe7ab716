//! The computer's work: its turns and hints, off the async threads.
//!
//! Slots go in order of arrival, and [`queues`](crate::app::queues) makes that one person after another.

use std::num::NonZero;
use std::sync::Arc;

use tokio::sync::Semaphore;

use crate::app::{Answer, App, Error, Request, Result};
use crate::engine::{Engine, Ranked};
use crate::game::{Dice, Game, GameId, PlayContext, Refusal, Time};
use crate::rules::Turn;
use crate::view;

pub(in crate::app) struct Thinker {
    pub engine: Engine,
    pub dice: Dice,
    /// One for each core, for turns and hints.
    turns: Arc<Semaphore>,
}

impl Thinker {
    pub fn new(engine: Engine, dice: Dice) -> Thinker {
        Thinker {
            engine,
            dice,
            turns: Arc::new(Semaphore::new(
                std::thread::available_parallelism().map_or(1, NonZero::get),
            )),
        }
    }

    pub fn context(&self, now: Time) -> PlayContext<'_> {
        PlayContext { dice: &self.dice, engine: &self.engine, now, first: None }
    }

    /// Applies a change to a game, on a thread of its own if the computer may have to answer.
    pub async fn play<Id: Send + 'static>(
        self: &Arc<Self>,
        mut game: Game<Id>,
        now: Time,
        change: impl FnOnce(&mut Game<Id>, &PlayContext<'_>) -> std::result::Result<(), Refusal>
        + Send
        + 'static,
    ) -> Result<Game<Id>> {
        let thinks = game.computer().is_some();
        let work = move |thinker: &Thinker| change(&mut game, &thinker.context(now)).map(|()| game);
        Ok(if thinks { self.think(&self.turns, work).await? } else { work(self) }?)
    }

    pub async fn rank(self: &Arc<Self>, turn: Turn) -> Result<Vec<Ranked>> {
        self.think(&self.turns, move |thinker| thinker.engine.rank(&turn)).await
    }

    pub async fn think<T: Send + 'static>(
        self: &Arc<Self>,
        permits: &Arc<Semaphore>,
        work: impl FnOnce(&Thinker) -> T + Send + 'static,
    ) -> Result<T> {
        let (permit, thinker) = (Arc::clone(permits).acquire_owned().await, Arc::clone(self));
        let work = move || {
            // The work goes on if its request is given up, so it holds the slot itself.
            let _permit = permit;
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
}

impl App {
    pub(in crate::app) async fn hint(
        &self,
        request: &Request,
        named: Option<GameId>,
        is_confirmed: bool,
    ) -> Result<Answer> {
        let (game, seat) = self.own_game(request, named).await?;
        game.computer().ok_or(Refusal::HintAgainstPerson)?;
        let (_, turn) = game.turn_of(seat)?;
        let reader = self.seated_reader(request, &game, seat);
        let is_first = game.snapshot().is_some_and(|snapshot| !snapshot.hinted);
        if is_first && !is_confirmed {
            return Ok(Answer::new(view::play::hint::confirm(reader, game.id)));
        }
        let hint = view::play::hint::hint(reader, &turn, &self.thinker.rank(turn).await?);
        if is_first {
            self.store.change(game.id, request.now, Game::note_hint).await?;
        }
        // It takes the place of its question, but never that of a private board.
        Ok(if is_confirmed { request.privately(hint) } else { Answer::new(hint) })
    }
}
