//! The Discord front end: interactions become requests, and screens become messages.

mod answer;
mod api;
mod bot;
mod commands;
mod courier;
mod emoji;
mod error;
mod exchange;
mod gateway;
mod hearing;
mod interaction;
mod message;
mod notices;
mod registration;
mod session;
mod sweeper;

use std::sync::Arc;
use std::time::Duration;

use tokio_util::task::{AbortOnDropHandle, TaskTracker};

pub use api::Access;
pub use error::Error;

use self::api::Api;
use self::bot::Bot;
use self::hearing::Hearing;
use crate::app::App;
use crate::monitor::Monitor;

/// Leaves time to close the database within the five seconds that service managers allow.
const DRAIN: Duration = Duration::from_millis(3500);

/// Serves Discord until `stop` completes, or until Discord refuses for good.
pub async fn run(
    app: Arc<App>,
    access: Access,
    monitor: Arc<Monitor>,
    stop: impl Future<Output = ()>,
) -> Result<(), Error> {
    let api = Api::new(access).map_err(|error| Error::Setup(error.to_string()))?;
    let bot =
        Arc::new(Bot { app, api, monitor, hearing: Hearing::default(), work: TaskTracker::new() });
    let result = tokio::select! {
        result = serve(&bot) => result,
        () = stop => Ok(()),
    };
    // An event that was read just now has its task, but may not have begun.
    tokio::time::sleep(Duration::from_millis(50)).await;
    bot.work.close();
    if tokio::time::timeout(DRAIN, bot.work.wait()).await.is_err() {
        tracing::warn!("stopping with {} requests unfinished", bot.work.len());
    }
    result
}

async fn serve(bot: &Arc<Bot>) -> Result<(), Error> {
    registration::register(&bot.api).await?;
    let _background = [
        tokio::spawn(emoji::keep_uploaded(Arc::clone(bot))),
        tokio::spawn(courier::deliver_owed(Arc::clone(bot))),
        tokio::spawn(sweeper::pulse(Arc::clone(bot))),
        tokio::spawn(sweeper::sweep(Arc::clone(bot))),
    ]
    .map(AbortOnDropHandle::new);
    Err(gateway::stay_connected(bot).await)
}
