//! When to try a call again.

use std::time::Duration;

use super::Failure;
use crate::discord::Error;

const FIRST_WAIT: Duration = Duration::from_secs(1);
const LONGEST_WAIT: Duration = Duration::from_secs(60);
/// The same refusal for half a minute is no passing fault.
const TRIES_WHEN_REFUSED: u32 = 6;

/// Waits that double, up to a limit.
pub fn backoff(failures: u32, longest: Duration) -> Duration {
    FIRST_WAIT.saturating_mul(2u32.saturating_pow(failures)).min(longest)
}

/// Repeats a call a few times. It must be one that is safe to repeat.
pub async fn retry_three_times<T, F>(what: &str, call: impl Fn() -> F) -> Result<T, Failure>
where
    F: Future<Output = Result<T, Failure>>,
{
    retry_while(what, |failure, tries| !failure.is_refusal() && tries < 3, call).await
}

/// Repeats a call for as long as `again` says so, given the failure and the tries so far.
pub async fn retry_while<T, F>(
    what: &str,
    mut again: impl FnMut(&Failure, u32) -> bool,
    call: impl Fn() -> F,
) -> Result<T, Failure>
where
    F: Future<Output = Result<T, Failure>>,
{
    let mut tries: u32 = 0;
    loop {
        tries += 1;
        match call().await {
            Err(failure) if again(&failure, tries) => {
                let wait = backoff(tries - 1, LONGEST_WAIT);
                let wait = wait.max(failure.retry_after().unwrap_or_default());
                tracing::warn!("could not {what}: {failure}; trying again in {} s", wait.as_secs());
                tokio::time::sleep(wait).await;
            }
            result => return result,
        }
    }
}

/// Whether a call has worked before, so that no setting can be to blame for its failing.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    Starting,
    Running,
}

/// Repeats a call that the bot cannot do without, unless only a person can make it work.
pub async fn retry_until_fatal<T, F>(
    what: &str,
    stage: Stage,
    call: impl Fn() -> F,
) -> Result<T, Error>
where
    F: Future<Output = Result<T, Failure>>,
{
    let mut refusals: u32 = 0;
    let again = |failure: &Failure, _| match failure {
        Failure::Refused { status: 401, .. } => false,
        // Not a 403, which can be a ban on the address that is lifted within the hour.
        Failure::Refused { status: 400 | 404 | 405, .. } if stage == Stage::Starting => {
            refusals += 1;
            refusals < TRIES_WHEN_REFUSED
        }
        _ => {
            refusals = 0;
            true
        }
    };
    retry_while(what, again, call).await.map_err(|failure| match failure {
        Failure::Refused { status: 401, .. } => Error::TokenRejected,
        failure => Error::Refused(format!("to let the bot {what}: {failure}")),
    })
}
