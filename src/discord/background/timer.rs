//! Lets time pass for the application, and asks Discord whatever that needs to know.

use std::sync::Arc;
use std::time::{Duration, Instant};

use serenity::http::{LightMethod, Request, Route};
use tokio::time::{sleep, timeout};

use crate::app::{Dependency, Trouble};
use crate::discord::bot::Bot;
use crate::game::Time;

const TICK_EVERY: Duration = Duration::from_secs(1);
/// As long as Discord waits for an answer.
const PATIENCE: Duration = Duration::from_secs(3);
/// Either shows that the API works, so one failing route stops no clock.
const ROUTES_TO_ASK: [Route<'static>; 2] = [Route::UserMe, Route::Oauth2ApplicationCurrent];

pub async fn run(bot: Arc<Bot>) {
    loop {
        sleep(TICK_EVERY).await;
        // Its own task, so that a shutdown lets it finish.
        if bot.work.spawn(tick(Arc::clone(&bot))).await.is_err() {
            return;
        }
    }
}

pub async fn tick(bot: Arc<Bot>) {
    let started = Instant::now();
    match bot.app.tick(Time::now(), |dependency| ask(&bot, dependency)).await {
        Ok(()) => bot.monitor.ticked(started.elapsed()),
        Err(error) => tracing::error!("could not look at the deadlines: {error}"),
    }
}

async fn ask(bot: &Bot, dependency: Dependency) -> Result<(), Trouble> {
    if dependency == Dependency::Gateway {
        let heard = timeout(PATIENCE, bot.gateway.confirm()).await;
        return heard
            .unwrap_or(false)
            .then_some(())
            .ok_or_else(|| Trouble::because("a shard does not respond"));
    }
    let [first, second] = ROUTES_TO_ASK;
    match ask_route(bot, first).await {
        // A rate limit may be for the whole address, which is then to be left alone.
        Err(trouble) if trouble.retry_after == 0 => ask_route(bot, second).await,
        found => found,
    }
}

async fn ask_route(bot: &Bot, route: Route<'_>) -> Result<(), Trouble> {
    let sent = timeout(PATIENCE, bot.rest.request(Request::new(route, LightMethod::Get))).await;
    let sent = sent.map_err(|_| Trouble::because("timed out"))?;
    sent.map(drop).map_err(|failure| Trouble {
        retry_after: failure.seconds_to_wait(),
        cause: failure.to_string(),
    })
}
