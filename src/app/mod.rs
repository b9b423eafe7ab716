//! The application: a request in, an answer and notices out. Both front ends use only this.

mod account;
mod clocks;
mod club;
pub mod commands;
mod dispatch;
mod error;
mod learn;
mod names;
mod outbox;
mod play;
mod queues;
mod readers;
mod request;
#[cfg(test)]
mod tests;

use std::num::NonZeroU32;
use std::sync::Arc;

use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use tokio::sync::Notify;

pub use self::clocks::health::Dependency;
pub use self::commands::invocation::{Invocation, Value};
pub use self::outbox::games::{Call, CallResult};
pub use self::request::{AfterAnswer, Answer, Content, Intent, Permissions, Request, Status};
pub use crate::store::Entry;

use self::error::{Error, Result};
use self::play::computer::Thinker;
use self::queues::{Queue, Queues};
use crate::engine::Engine;
use crate::game::{Dice, Refusal, Settings, UserId, limits};
use crate::store::Store;
use crate::view::{self, Markup};

/// How often a request may lose a race, and be started again.
const MOST_RACES: usize = 8;

pub struct App {
    store: Store,
    pub markup: Markup,
    thinker: Arc<Thinker>,
    reviews: Arc<learn::review::Reviews>,
    queues: Queues,
    pub health: clocks::health::Health,
    limiter: DefaultKeyedRateLimiter<UserId>,
    entry_added: Notify,
}

impl App {
    pub fn new(store: Store, engine: Engine, dice: Dice, markup: Markup) -> App {
        const BURST: NonZeroU32 = NonZeroU32::new(limits::REQUEST_BURST).unwrap();
        const RATE: NonZeroU32 = NonZeroU32::new(limits::REQUESTS_PER_SECOND).unwrap();
        App {
            store,
            markup,
            thinker: Arc::new(Thinker::new(engine, dice)),
            reviews: Arc::default(),
            queues: Queues::default(),
            health: clocks::health::Health::default(),
            limiter: RateLimiter::keyed(Quota::per_second(RATE).allow_burst(BURST)),
            entry_added: Notify::new(),
        }
    }

    /// Every request gets an answer, and any change is on disk before the answer is drawn.
    pub async fn handle(&self, request: &Request) -> Answer {
        let too_fast =
            request.caller.user.is_some_and(|user| self.limiter.check_key(&user).is_err());
        let result =
            if too_fast { Err(Refusal::TooFast.into()) } else { self.in_turn(request).await };
        // A flood, or a database in trouble, is no time to look up how the caller likes things.
        let usual = self.reader_with(request, Settings::default());
        let (screen, status) = match result {
            Ok(answer) => return answer,
            Err(Error::Refused(refusal @ (Refusal::TooFast | Refusal::StillBusy))) => {
                (view::refusal::refusal(usual, &refusal), Status::Refused)
            }
            Err(Error::Refused(refusal)) => {
                let reader = Box::pin(self.reader(request)).await.unwrap_or(usual);
                (view::refusal::refusal(reader, &refusal), Status::Refused)
            }
            Err(Error::Tournament(refusal)) => {
                let reader = Box::pin(self.reader(request)).await.unwrap_or(usual);
                (view::tournament::answers::refusal(reader, refusal), Status::Refused)
            }
            Err(Error::Outdated) => {
                (view::refusal::refusal(usual, &Refusal::ChangedMeanwhile), Status::Refused)
            }
            Err(Error::Fault(cause)) => {
                tracing::error!("a request failed: {cause}");
                (view::refusal::apology(usual), Status::Fault)
            }
        };
        let content = match request.intent {
            Intent::Suggest(..) => Content::Choices(Vec::new()),
            _ => Content::New(screen),
        };
        Answer { content, afterwards: Vec::new(), status }
    }

    /// The loser of a race starts again, and so ends as if it had been sent second.
    async fn in_turn(&self, request: &Request) -> Result<Answer> {
        for _ in 0..MOST_RACES {
            match self.route(request).await {
                Err(Error::Outdated) => {}
                result => return result,
            }
        }
        Err(Error::Outdated)
    }

    async fn route(&self, request: &Request) -> Result<Answer> {
        let _place = self.queues.join(Queue::of(request)).await?;
        Box::pin(self.refresh_names(request)).await?;
        match &request.intent {
            // Boxed, so that every task does not carry room for the largest of them.
            Intent::Command(command) => Box::pin(self.command(request, command)).await,
            Intent::Press(press) => self.press(request, *press).await,
            Intent::Suggest(command, option) => {
                Box::pin(self.complete(request, command, option)).await
            }
            Intent::Unreadable(refusal) => Err(refusal.clone().into()),
        }
    }

    pub async fn close(&self) {
        self.store.close().await;
    }
}
