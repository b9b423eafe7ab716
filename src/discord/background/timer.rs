//! Lets time pass for the application, and asks Discord whatever that needs to know.

use std::sync::Arc;
use std::time::{Duration, Instant};

use serde::Deserialize;
use serenity::http::{LightMethod, Request, Route};
use tokio::time::{sleep, timeout};

use crate::app::{Finding, Question, Trouble};
use crate::discord::bot::Bot;
use crate::discord::rest::message::snowflake;
use crate::discord::rest::{Failure, code};
use crate::game::Time;

const TICK_EVERY: Duration = Duration::from_secs(1);
/// As long as Discord waits for an answer.
const PATIENCE: Duration = Duration::from_secs(3);
/// Either shows that the API works, so one failing route stops no clock.
const ROUTES_TO_ASK: [Route<'static>; 2] = [Route::UserMe, Route::Oauth2ApplicationCurrent];

pub async fn run(bot: Arc<Bot>) {
    let ticking = async {
        loop {
            sleep(TICK_EVERY).await;
            // Its own task, so that a shutdown lets it finish.
            if bot.work.spawn(tick(Arc::clone(&bot))).await.is_err() {
                return;
            }
        }
    };
    // A tick can wait for Discord for seconds, which must not look like a freeze.
    let watching = async {
        loop {
            sleep(TICK_EVERY).await;
            bot.app.health.look_at_clock(Time::now());
        }
    };
    tokio::select! {
        () = ticking => {}
        () = watching => {}
    }
}

pub async fn tick(bot: Arc<Bot>) {
    let started = Instant::now();
    match bot.app.tick(Time::now(), &|question| Box::pin(ask(&bot, question))).await {
        Ok(()) => bot.monitor.ticked(started.elapsed()),
        Err(error) => tracing::error!("could not look at the deadlines: {error}"),
    }
}

pub async fn ask(bot: &Bot, question: Question) -> Result<Finding, Trouble> {
    match question {
        Question::Gateway => match timeout(PATIENCE, bot.gateway.confirm()).await {
            Ok(true) => Ok(Finding::Open),
            _ => Err(Trouble::because("a shard does not respond")),
        },
        Question::Rest => match look_at(bot, ROUTES_TO_ASK[0]).await {
            // A rate limit may be for the whole address, which is then to be left alone.
            Err(trouble) if trouble.retry_after == 0 => look_at(bot, ROUTES_TO_ASK[1]).await,
            found => found,
        },
        Question::Channel(id) => look_at(bot, Route::Channel { channel_id: snowflake(id.0) }).await,
        Question::Server(id) => look_at(bot, Route::Guild { guild_id: snowflake(id.0) }).await,
    }
}

async fn look_at(bot: &Bot, route: Route<'_>) -> Result<Finding, Trouble> {
    #[derive(Deserialize)]
    struct Found {
        thread_metadata: Option<Thread>,
    }
    #[derive(Deserialize)]
    struct Thread {
        locked: bool,
    }
    let sent = timeout(PATIENCE, bot.rest.fire(Request::new(route, LightMethod::Get))).await;
    match sent.map_err(|_| Trouble::because("timed out"))? {
        Ok(Found { thread_metadata: Some(Thread { locked: true }) })
        | Err(Failure::Refused { code: code::UNKNOWN_CHANNEL | code::UNKNOWN_SERVER, .. }) => {
            Ok(Finding::Closed)
        }
        Ok(_) => Ok(Finding::Open),
        Err(Failure::Refused { code: code::MISSING_ACCESS, .. }) => Ok(Finding::Hidden),
        Err(failure) => {
            Err(Trouble { retry_after: failure.seconds_to_wait(), cause: failure.to_string() })
        }
    }
}
