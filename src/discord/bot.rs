//! What all the parts of the Discord front end share.

use std::sync::Arc;

use tokio_util::task::TaskTracker;

use super::api::Api;
use super::hearing::Hearing;
use crate::app::App;
use crate::monitor::Monitor;

pub(super) struct Bot {
    pub app: Arc<App>,
    pub api: Api,
    pub monitor: Arc<Monitor>,
    pub hearing: Hearing,
    /// The requests and notices under way, which a shutdown waits for.
    pub work: TaskTracker,
}
