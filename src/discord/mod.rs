//! The Discord front end: interactions become requests, and screens become messages.

mod background;
mod bot;
mod error;
mod gateway;
mod interactions;
mod rest;
mod setup;
mod supervisor;

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::Semaphore;
use tokio::time::timeout;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

pub use self::error::Error;
pub use self::rest::Access;
pub use self::setup::registration::try_token;
pub use self::supervisor::Supervisor;

use self::background::{emoji, sender, timer};
use self::bot::Bot;
use self::gateway::Gateway;
use self::interactions::intake;
use self::rest::Rest;
use crate::app::{App, Dependency};
use crate::monitor::Monitor;

/// These three leave time to close the database within the five seconds that service managers allow.
const TIME_TO_HANG_UP: Duration = Duration::from_millis(300);
const TIME_TO_FINISH: Duration = Duration::from_millis(2000);
const TIME_TO_EXCUSE: Duration = Duration::from_millis(1500);

/// Commands can replace boards faster than Discord lets the old ones be deleted. Beyond this many,
/// an old board stays, which does no harm: pressing it shows the game as it stands.
const DELETIONS_WAITING: usize = 1024;

/// Serves Discord until `stop` completes, Discord refuses for good, or one of the `tasks` ends.
pub async fn run(
    app: Arc<App>,
    access: Access,
    monitor: Arc<Monitor>,
    mut tasks: Supervisor,
    stop: impl Future<Output = ()>,
) -> Result<(), Error> {
    let rest = Arc::new(Rest::new(access).map_err(|error| Error::Setup(error.to_string()))?);
    let (gateway, events) = Gateway::new(Arc::clone(&rest));
    let (work, out_of_time) = (TaskTracker::new(), CancellationToken::new());
    let deletions = Arc::new(Semaphore::new(DELETIONS_WAITING));
    let bot = Arc::new(Bot {
        deletions,
        app,
        rest,
        gateway: Arc::new(gateway),
        monitor,
        work,
        out_of_time,
    });

    bot.app.health.switched_off(Dependency::Gateway);
    let serve = async {
        // The time for which the bot was away is credited before anyone can make a new deadline.
        timer::tick(Arc::clone(&bot)).await;
        tasks.spawn("the timer", timer::run(Arc::clone(&bot)));
        tokio::select! {
            registered = setup::registration::register(&bot.rest, &bot.app.markup) => registered?,
            error = tasks.failure() => return Err(error),
        }
        tasks.spawn("the intake", intake::run(Arc::clone(&bot), events));
        tasks.spawn("the sender", sender::run(Arc::clone(&bot)));
        tasks.spawn("the upload of tiles", emoji::keep_uploaded(Arc::clone(&bot)));
        tasks.spawn_fallible("the gateway", Arc::clone(&bot.gateway).stay_connected());
        Err(tasks.failure().await)
    };
    let result = tokio::select! {
        result = serve => result,
        () = bot.rest.token_rejected.cancelled() => Err(Error::TokenRejected),
        () = stop => Ok(()),
    };

    timeout(TIME_TO_HANG_UP, bot.gateway.close()).await.ok();
    drop(tasks);
    bot.app.health.switched_off(Dependency::Gateway);
    bot.work.close();
    timeout(TIME_TO_FINISH, bot.work.wait()).await.ok();
    bot.out_of_time.cancel();
    if timeout(TIME_TO_EXCUSE, bot.work.wait()).await.is_err() {
        tracing::warn!("stopping with {} requests unfinished", bot.work.len());
    }
    result
}
