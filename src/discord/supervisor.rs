//! Watches the tasks that must run for as long as the bot does.
//!
//! Without any one of them the bot would look alive and be useless, so it exits instead, and its
//! service manager starts it again.

use std::panic::AssertUnwindSafe;

use futures_util::FutureExt;
use tokio::task::JoinSet;

use super::Error;

/// Dropping it ends its tasks.
#[derive(Default)]
pub struct Supervisor(JoinSet<Error>);

impl Supervisor {
    pub fn spawn(&mut self, name: &'static str, task: impl Future<Output = ()> + Send + 'static) {
        self.spawn_fallible(name, task.map(move |()| Error::Stopped(name)));
    }

    /// For a task that can say why it ends.
    pub(super) fn spawn_fallible(
        &mut self,
        name: &'static str,
        task: impl Future<Output = Error> + Send + 'static,
    ) {
        let caught = AssertUnwindSafe(task).catch_unwind();
        self.0.spawn(caught.map(move |ended| ended.unwrap_or(Error::Stopped(name))));
    }

    /// Completes when the first task ends.
    pub async fn failure(&mut self) -> Error {
        self.0.join_next().await.and_then(Result::ok).unwrap_or(Error::Stopped("a task"))
    }
}
