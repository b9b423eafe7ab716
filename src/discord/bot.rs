//! What all the parts of the Discord front end share.

use std::sync::Arc;

use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use super::interactions::age::DiscordClock;
use super::interactions::capacity::Capacity;
use super::rest::client::Api;
use crate::app::App;
use crate::monitor::Monitor;

pub(super) struct Bot {
    pub app: Arc<App>,
    pub api: Api,
    pub monitor: Arc<Monitor>,
    pub discord_clock: DiscordClock,
    pub capacity: Capacity,
    /// The requests and notices under way, which a shutdown waits for.
    pub work: TaskTracker,
    /// A shutdown can wait no longer for slow requests.
    pub out_of_time: CancellationToken,
}

impl Bot {
    pub fn new(app: Arc<App>, api: Api, monitor: Arc<Monitor>) -> Bot {
        Bot {
            app,
            api,
            monitor,
            discord_clock: DiscordClock::default(),
            capacity: Capacity::default(),
            work: TaskTracker::new(),
            out_of_time: CancellationToken::new(),
        }
    }
}
