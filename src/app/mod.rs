//! The application: [`App::handle`] answers a request, and [`App::tick`] lets time pass.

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

use std::sync::{Arc, Mutex};

pub use self::clocks::{Dependency, Finding, Question, Trouble};
pub use self::commands::invocation::{Invocation, Value};
pub use self::outbox::{Call, CallResult};
pub use self::queues::{Admission, Full};
pub use self::request::{AfterAnswer, Answer, Content, Intent, Permissions, Request, Status};
pub use crate::store::{Entry, Lane, Urgency};

use self::clocks::{Downtime, Health};
use self::error::{Error, Result, logged};
use self::learn::review::Reviews;
use self::play::computer::Thinker;
use self::queues::{ChallengeLocks, Queues};
use crate::engine::Engine;
use crate::game::{Dice, Refusal, Settings, Time};
use crate::store::Store;
use crate::view::{self, Markup};

/// How often a request may lose a race, and be started again.
const MOST_RACES: usize = 8;

pub struct App {
    store: Store,
    pub markup: Markup,
    pub health: Health,
    downtime: Downtime,
    thinker: Arc<Thinker>,
    reviews: Arc<Reviews>,
    queues: Arc<Mutex<Queues>>,
    challenge_locks: ChallengeLocks,
}

impl App {
    pub fn new(store: Store, engine: Engine, dice: Dice, markup: Markup) -> App {
        App {
            health: Health::new(store.last_running),
            downtime: Downtime::default(),
            store,
            markup,
            thinker: Arc::new(Thinker::new(engine, dice)),
            reviews: Arc::default(),
            queues: Arc::default(),
            challenge_locks: ChallengeLocks::default(),
        }
    }

    /// Every request gets an answer, and any change is on disk before the answer is drawn.
    pub async fn handle(&self, request: &Request, admission: &Admission) -> Answer {
        let turn = admission.turn(commands::may_review(request)).await;
        let result = self.route_until_settled(request).await;
        if result.is_ok() {
            Box::pin(self.refresh_locale(request)).await;
        }
        drop(turn);
        self.answer(request, result).await
    }

    /// Puts a refusal or a fault into words.
    async fn answer(&self, request: &Request, result: Result<Answer>) -> Answer {
        // After a fault, the database is not asked how the caller likes things.
        let usual = self.reader_with(request, Settings::default());
        let (screen, status) = match result {
            Ok(answer) => return answer,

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
                self.health.doubt(Dependency::Database, request.now);
                (view::refusal::apology(usual), Status::Fault)
            }
        };
        let content = match request.intent {
            Intent::Suggest(..) => Content::Choices(Vec::new()),
            _ => Content::New(screen),
        };
        Answer { status, ..content.into() }
    }

    /// The loser of a race starts again, and so ends as if it had been sent second.
    async fn route_until_settled(&self, request: &Request) -> Result<Answer> {
        for _ in 0..MOST_RACES {
            match self.route(request).await {
                Err(Error::Outdated) => {}
                result => return result,
            }
        }
        Err(Error::Outdated)
    }

    async fn route(&self, request: &Request) -> Result<Answer> {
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

    /// Completes if the application can store nothing any more, which only a restart would mend.
    pub async fn stopped(&self) {
        self.store.stopped().await;
    }

    pub async fn close(&self, now: Time) {
        logged(async { Ok(self.record_stop(now).await?) }).await;
        self.store.close().await;
    }
}
