//! Why the bot gives up on Discord.

use super::rest::client::{Failure, retry_while};

/// The same refusal for half a minute is no passing fault.
const TRIES_WHEN_REFUSED: u32 = 6;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("Discord rejected the token")]
    TokenRejected,
    /// Trying again would get the same answer.
    #[error("Discord refused {0}")]
    Refused(String),
    #[error("cannot set up the connection to Discord: {0}")]
    Setup(String),
}

/// Whether a call has worked before, so that no setting can be to blame for its failing.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Stage {
    Starting,
    Running,
}

/// Repeats a call that the bot cannot do without, unless only a person can make it work.
pub(super) async fn retry_until_fatal<T, F>(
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
