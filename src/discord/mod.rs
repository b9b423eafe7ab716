//! The Discord front end: interactions become requests, and screens become messages.

mod background;
mod bot;
mod error;
mod gateway;
mod interactions;
mod rest;
mod setup;

use std::sync::Arc;
use std::time::Duration;

use serenity::http::{LightMethod, Request, Route};
use tokio::time::timeout;
use tokio_util::task::AbortOnDropHandle;

pub use self::error::Error;
pub use self::rest::client::Access;

use self::bot::Bot;
use self::gateway::Connections;
use self::rest::client::Api;
use crate::app::App;
use crate::game::Time;
use crate::monitor::Monitor;

/// These two leave time to close the database within the five seconds that service managers allow.
const TIME_TO_FINISH: Duration = Duration::from_millis(2000);
const TIME_TO_EXCUSE: Duration = Duration::from_millis(1500);

/// Serves Discord until `stop` completes, or until Discord refuses for good.
pub async fn run(
    app: Arc<App>,
    access: Access,
    monitor: Arc<Monitor>,
    stop: impl Future<Output = ()>,
) -> Result<(), Error> {
    app.health.expect_watch(Time::now());
    let api = Api::new(access).map_err(|error| Error::Setup(error.to_string()))?;
    let bot = Arc::new(Bot::new(app, api, monitor));
    let result = tokio::select! {
        result = serve(&bot) => result,
        () = stop => Ok(()),
    };
    bot.work.close();
    timeout(TIME_TO_FINISH, bot.work.wait()).await.ok();
    bot.out_of_time.cancel();
    if timeout(TIME_TO_EXCUSE, bot.work.wait()).await.is_err() {
        tracing::warn!("stopping with {} requests unfinished", bot.work.len());
    }
    result
}

async fn serve(bot: &Arc<Bot>) -> Result<(), Error> {
    let connections: Arc<Connections> = Arc::default();
    let _watch =
        AbortOnDropHandle::new(tokio::spawn(watch(Arc::clone(bot), Arc::clone(&connections))));
    setup::registration::register(&bot.api).await?;
    let _background = [
        tokio::spawn(background::emoji::keep_uploaded(Arc::clone(bot))),
        tokio::spawn(background::sender::send_outbox(Arc::clone(bot))),
        tokio::spawn(background::timer::sweep(Arc::clone(bot))),
    ]
    .map(AbortOnDropHandle::new);
    Err(gateway::stay_connected(bot, &connections).await)
}

/// Gives the application its means to check the gateway and the REST API.
async fn watch(bot: Arc<Bot>, connections: Arc<Connections>) {
    let probe_rest = || async {
        // Past the limiter, so that it never queues behind a backlog of posts.
        let own_user = bot.api.answers.fire(Request::new(Route::UserMe, LightMethod::Get)).await;
        own_user.map(|serde::de::IgnoredAny| ()).map_err(|failure| failure.to_string())
    };
    bot.app.keep_watch(|| connections.probe(), probe_rest).await;
}
