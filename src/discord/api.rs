//! Calls to Discord's REST API: where they go, how they fail, and when to try again.

use std::sync::Arc;
use std::time::Duration;

use serenity::http::{Http, HttpBuilder, HttpError};
use serenity::model::id::ApplicationId;

const REQUEST_TIMEOUT: Duration = Duration::from_secs(10);
const FIRST_WAIT: Duration = Duration::from_secs(1);
const LONGEST_WAIT: Duration = Duration::from_secs(60);
const BRIEF_TRIES: u32 = 3;

pub struct Access {
    pub token: String,
    /// Replaces Discord's origin.
    pub api_url: Option<String>,
}

pub(super) struct Api {
    /// For calls made with the bot's token, which count against its rate limits.
    pub bot: Arc<Http>,
    /// For answers, which are exempt. The limiter would keep a bucket for each for ever, and
    /// retry past the deadline.
    pub answers: Http,
}

impl Api {
    pub fn new(access: Access) -> reqwest::Result<Api> {
        let mut client = reqwest::Client::builder().timeout(REQUEST_TIMEOUT);
        if access.api_url.is_some() {
            client = client.no_proxy().redirect(reqwest::redirect::Policy::none());
        }
        let client = client.build()?;
        let http = |limited: bool| {
            let builder = HttpBuilder::new(&access.token).client(client.clone());
            match &access.api_url {
                // With its limiter on, serenity ignores the proxy and calls the real Discord.
                Some(url) => builder.proxy(url).ratelimiter_disabled(true),
                None => builder.ratelimiter_disabled(!limited),
            }
            .build()
        };
        Ok(Api { bot: Arc::new(http(true)), answers: http(false) })
    }

    pub fn set_application(&self, id: ApplicationId) {
        self.bot.set_application_id(id);
        self.answers.set_application_id(id);
    }
}

/// A failed call, without the address, which would hold an interaction's token.
#[derive(Debug, thiserror::Error)]
pub(super) enum Failure {
    /// A server error, a rate limit, a timeout or no connection.
    #[error("{0}")]
    Passing(String),
    #[error("{message} (status {status}, code {code})")]
    Refused { status: u16, code: isize, message: String },
}

impl From<serenity::Error> for Failure {
    fn from(error: serenity::Error) -> Failure {
        match error {
            serenity::Error::Http(HttpError::UnsuccessfulRequest(response)) => {
                match response.status_code.as_u16() {
                    status @ (429 | 500..) => Failure::Passing(format!("status {status}")),
                    status => Failure::Refused {
                        status,
                        code: response.error.code,
                        message: response.error.message,
                    },
                }
            }
            serenity::Error::Http(HttpError::Request(error)) => error.into(),
            other => Failure::Passing(other.to_string()),
        }
    }
}

impl From<reqwest::Error> for Failure {
    fn from(error: reqwest::Error) -> Failure {
        let error = error.without_url();
        let causes =
            std::iter::successors(Some(&error as &dyn std::error::Error), |error| error.source());
        Failure::Passing(causes.last().map(ToString::to_string).unwrap_or_default())
    }
}

/// Waits that double, up to a limit.
pub(super) fn backoff(failures: u32, longest: Duration) -> Duration {
    FIRST_WAIT.saturating_mul(2u32.saturating_pow(failures)).min(longest)
}

/// Repeats a call until Discord gives a lasting answer.
pub(super) async fn patiently<T, E, F>(what: &str, call: impl Fn() -> F) -> Result<T, Failure>
where
    F: Future<Output = Result<T, E>>,
    Failure: From<E>,
{
    retrying(what, u32::MAX, call).await
}

/// Repeats a call a few times. It must be one that is safe to repeat.
pub(super) async fn briefly<T, E, F>(what: &str, call: impl Fn() -> F) -> Result<T, Failure>
where
    F: Future<Output = Result<T, E>>,
    Failure: From<E>,
{
    retrying(what, BRIEF_TRIES, call).await
}

async fn retrying<T, E, F>(what: &str, tries: u32, call: impl Fn() -> F) -> Result<T, Failure>
where
    F: Future<Output = Result<T, E>>,
    Failure: From<E>,
{
    let mut failures: u32 = 0;
    loop {
        let wait = backoff(failures, LONGEST_WAIT);
        failures += 1;
        match call().await.map_err(Failure::from) {
            Err(Failure::Passing(cause)) if failures < tries => {
                tracing::warn!("could not {what}: {cause}; trying again in {} s", wait.as_secs());
            }
            result => return result,
        }
        tokio::time::sleep(wait).await;
    }
}
