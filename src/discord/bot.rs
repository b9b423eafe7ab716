//! What all the parts of the Discord front end share.

use std::sync::Arc;

use tokio::sync::Semaphore;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use super::gateway::Gateway;
use super::rest::Rest;
use crate::app::App;
use crate::monitor::Monitor;

pub(super) struct Bot {
    pub app: Arc<App>,
    pub rest: Arc<Rest>,
    pub gateway: Arc<Gateway>,
    pub monitor: Arc<Monitor>,
    /// The requests and deliveries under way, which a shutdown waits for.
    pub work: TaskTracker,
    /// A place for each deletion of an old board that is waiting for Discord's rate limits.
    pub deletions: Arc<Semaphore>,
    /// A shutdown can wait no longer for slow requests.
    pub out_of_time: CancellationToken,
}
