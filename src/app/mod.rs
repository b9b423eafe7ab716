//! The application: a request in, an answer and notices out. Both front ends use only this.

mod account;
mod admin;
mod advice;
mod boards;
mod challenge;
mod command;
mod error;
mod history;
mod liveness;
mod lookup;
mod names;
mod outbox;
mod play;
mod queues;
mod request;
mod suggest;
mod sweep;
#[cfg(test)]
mod tests;

use std::num::NonZeroU32;
use std::sync::Arc;

use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use tokio::sync::Notify;

pub use command::{Against, Command, Proposal, Value, game_number};
pub use liveness::Link;
pub use outbox::{Errand, Receipt};
pub use request::{Answer, Intent, Notice, Outcome, Powers, Reply, Request, Suggest};

pub use crate::store::Parcel;

use self::advice::Thinker;
use self::error::{Error, Result};
use self::queues::{Queue, Queues};
use crate::engine::Engine;
use crate::game::{Dice, Refusal, Style, UserId, limits};
use crate::store::Store;
use crate::view::{self, Look, Press};

/// How often a request may lose a race, and be started again.
const MOST_RACES: usize = 8;

pub struct App {
    store: Store,
    pub look: Look,
    thinker: Arc<Thinker>,
    queues: Queues,
    pub liveness: liveness::Liveness,
    limiter: DefaultKeyedRateLimiter<UserId>,
    parcel_added: Notify,
}

impl App {
    pub fn new(store: Store, engine: Engine, dice: Dice, look: Look) -> App {
        const BURST: NonZeroU32 = NonZeroU32::new(limits::REQUEST_BURST).unwrap();
        const RATE: NonZeroU32 = NonZeroU32::new(limits::REQUESTS_PER_SECOND).unwrap();
        App {
            store,
            look,
            thinker: Arc::new(Thinker::new(engine, dice)),
            queues: Queues::default(),
            liveness: liveness::Liveness::default(),
            limiter: RateLimiter::keyed(Quota::per_second(RATE).allow_burst(BURST)),
            parcel_added: Notify::new(),
        }
    }

    /// Every request gets an answer, and any change is on disk before the answer is drawn.
    pub async fn handle(&self, request: &Request) -> Reply {
        let too_fast =
            request.caller.user.is_some_and(|user| self.limiter.check_key(&user).is_err());
        let result =
            if too_fast { Err(Refusal::TooFast.into()) } else { self.in_turn(request).await };
        let (screen, outcome) = match result {
            Ok(reply) => return reply,
            Err(Error::Refused(refusal)) => {
                (view::refusal::refusal(&self.look, &refusal), Outcome::Refused)
            }
            Err(Error::Outdated) => {
                (view::refusal::refusal(&self.look, &Refusal::ChangedMeanwhile), Outcome::Refused)
            }
            Err(Error::Fault(cause)) => {
                tracing::error!("a request failed: {cause}");
                (view::refusal::apology(), Outcome::Fault)
            }
        };
        let answer = match request.intent {
            Intent::Suggest(..) => Answer::Choices(Vec::new()),
            _ => Answer::New(screen),
        };
        Reply { answer, notices: Vec::new(), outcome }
    }

    /// The loser of a race starts again, and so ends as if it had been sent second.
    async fn in_turn(&self, request: &Request) -> Result<Reply> {
        for _ in 0..MOST_RACES {
            match self.route(request).await {
                Err(Error::Outdated) => {}
                result => return result,
            }
        }
        Err(Error::Outdated)
    }

    async fn route(&self, request: &Request) -> Result<Reply> {
        let _place = self.queues.join(Queue::of(request)).await?;
        Box::pin(self.refresh_names(request)).await?;
        match &request.intent {
            // Boxed, so that every task does not carry room for the largest of them.
            Intent::Command(command) => Box::pin(self.command(request, command)).await,
            Intent::Press(press) => Box::pin(self.press(request, *press)).await,
            Intent::Suggest(what, typed) => Box::pin(self.suggest(request, *what, typed)).await,
            Intent::Unreadable(refusal) => Err(refusal.clone().into()),
        }
    }

    async fn command(&self, request: &Request, command: &Command) -> Result<Reply> {
        match command {
            Command::Challenge(proposal) => self.challenge(request, proposal).await,
            Command::Throw(game) => self.play_typed(request, *game, None).await,
            Command::Move(game, piece) => self.play_typed(request, *game, Some(piece)).await,
            Command::Board(game) => self.board(request, *game).await,
            Command::Resign(game) => self.ask_to_resign(request, *game).await,
            Command::Hint(game) => self.hint(request, *game).await,
            Command::Review(game) => self.review(request, *game).await,
            Command::Replay(game) => self.replay(request, *game, 0).await,
            Command::Leaderboard(wanted) => self.leaderboard(request, *wanted).await,
            Command::Stats(player) => self.stats(request, player.as_ref()).await,
            Command::Games(player) => self.games_of(request, player.as_ref()).await,
            Command::Settings(change) => self.settings(request, *change).await,
            Command::ForgetMe => Ok(Reply::new(view::account::confirm_forgetting())),
            Command::Rules(rules) => self.rules(request, *rules).await,
            Command::Help => {
                Ok(Reply::new(view::guide::help(&self.look, self.style(request).await?)))
            }
            Command::Admin(order) => self.admin(request, order).await,
        }
    }

    async fn press(&self, request: &Request, press: Press) -> Result<Reply> {
        match press {
            Press::Play { game, version, what } => {
                self.press_on_board(request, game, version, what).await
            }
            Press::BringDown(game) => self.board(request, Some(game)).await,
            Press::Rematch(game) => self.rematch(request, game).await,
            Press::Hint(game) => self.hint(request, Some(game)).await,
            Press::Review(game) => self.review(request, Some(game)).await,
            Press::Replay(game, page) => self.replay(request, game, page).await,
            Press::Download(game) => self.download(request, game).await,
            Press::HowToPlay(rules) => self.rules(request, Some(rules)).await,
            Press::Leaderboard(selection, page) => {
                self.leaderboard_page(request, selection, page).await
            }
            Press::Games(player, page) => self.games_page(request, player, page).await,
            Press::Resign(game) => self.resign(request, game).await,
            Press::ForgetMe => self.forget(request).await,
            Press::StartSeason(season) => self.start_season(request, season).await,
            Press::Cancel => Ok(request.privately(view::account::cancelled())),
        }
    }

    /// How the caller likes boards drawn.
    async fn style(&self, request: &Request) -> Result<Style> {
        let player = self.store.player(&request.caller).await?;
        Ok(player.map(|player| player.settings).unwrap_or_default().style)
    }

    pub async fn close(&self) {
        self.store.close().await;
    }
}
