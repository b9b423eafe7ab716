//! Calls to Discord's REST API: where they go, how they fail, and when to try again.

use std::sync::{Arc, OnceLock};
use std::time::Duration;

use reqwest::header::RETRY_AFTER;
use reqwest::{Method, Response};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serenity::http::{ErrorResponse, HttpError, Ratelimiter, Request};
use serenity::model::id::ApplicationId;
use tokio::sync::Notify;

const REQUEST_TIMEOUT: Duration = Duration::from_secs(10);
const FIRST_WAIT: Duration = Duration::from_secs(1);
pub const LONGEST_WAIT: Duration = Duration::from_secs(60);
const TRIES: u32 = 3;
/// serenity's code for an error that is not in Discord's form, as a proxy's is not.
const NOT_FROM_DISCORD: isize = -1;

pub struct Access {
    pub token: String,
    /// Replaces Discord's origin.
    pub api_url: Option<String>,
}

pub struct Api {
    /// For calls made with the bot's token, which count against its rate limits.
    pub bot: Rest,
    /// For answers, which are exempt. The limiter would keep a bucket for each for ever, and
    /// retry past the deadline.
    pub answers: Rest,
    pub application: OnceLock<ApplicationId>,
}

/// serenity's `Http` would do, but that it hides how long a rate limit lasts.
pub struct Rest {
    client: reqwest::Client,
    /// With its `Bot ` prefix.
    pub token: String,
    origin: Option<String>,
    limiter: Option<Ratelimiter>,
    /// Signalled when a message is refused that may name a deleted tile.
    pub tile_refused: Arc<Notify>,
}

impl Api {
    pub fn new(access: Access) -> reqwest::Result<Api> {
        let mut client = reqwest::Client::builder().timeout(REQUEST_TIMEOUT);
        if access.api_url.is_some() {
            client = client.no_proxy().redirect(reqwest::redirect::Policy::none());
        }
        let client = client.build()?;
        let token = format!("Bot {}", access.token.trim().trim_start_matches("Bot "));
        let tile_refused: Arc<Notify> = Arc::default();
        let rest = |limited: bool| Rest {
            client: client.clone(),
            token: token.clone(),
            origin: access.api_url.clone(),
            limiter: limited.then(|| Ratelimiter::new(client.clone(), &token)),
            tile_refused: Arc::clone(&tile_refused),
        };
        // The limiter knows no origin but the real Discord.
        let bot = rest(access.api_url.is_none());
        Ok(Api { bot, answers: rest(false), application: OnceLock::new() })
    }

    /// Known from registration on, which comes before any interaction.
    pub fn application(&self) -> ApplicationId {
        self.application.get().copied().unwrap_or_default()
    }
}

impl Rest {
    pub async fn request(&self, call: Request<'_>) -> Result<Response, Failure> {
        let response = match &self.limiter {
            Some(limiter) => Box::pin(limiter.perform(call)).await?,
            None => call.build(&self.client, &self.token, self.origin.as_deref())?.send().await?,
        };
        if response.status().is_success() {
            Ok(response)
        } else {
            Err(Box::pin(Failure::read(response)).await)
        }
    }

    pub async fn fire<T: DeserializeOwned>(&self, call: Request<'_>) -> Result<T, Failure> {
        Ok(self.request(call).await?.json().await?)
    }
}

/// A failed call, without the address, which would hold an interaction's token.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    /// A timeout or a server error, in spite of which the call may have been carried out.
    #[error("{0}")]
    MaybeDone(String),
    /// No connection, no service or a rate limit: the call was not carried out.
    #[error("{cause}")]
    NotDone { cause: String, retry_after: Option<Duration> },
    /// The message names the fields at fault.
    #[error("{message} (status {status}, code {code})")]
    Refused { status: u16, code: isize, message: String },
}

impl Failure {
    /// How long Discord asked us to wait.
    pub fn retry_after(&self) -> Option<Duration> {
        match self {
            Failure::NotDone { retry_after, .. } => *retry_after,
            _ => None,
        }
    }

    pub fn is_refusal(&self) -> bool {
        matches!(self, Failure::Refused { .. })
    }

    async fn read(response: Response) -> Failure {
        let status = response.status().as_u16();
        let cause = format!("status {status}");
        match status {
            429 => Failure::NotDone { cause, retry_after: retry_after(response).await },
            503 => Failure::NotDone { cause, retry_after: None },
            500.. => Failure::MaybeDone(cause),
            _ => {
                let error = ErrorResponse::from_response(response, Method::GET).await.error;
                if error.code == NOT_FROM_DISCORD {
                    let cause = format!("{cause} from something other than Discord");
                    return Failure::NotDone { cause, retry_after: None };
                }
                let fields = error.errors.iter().map(|it| format!("; {}: {}", it.path, it.message));
                let message = std::iter::once(error.message).chain(fields).collect();
                Failure::Refused { status, code: error.code, message }
            }
        }
    }
}

/// The body gives fractions of a second. A proxy in front of Discord gives only the header.
async fn retry_after(response: Response) -> Option<Duration> {
    #[derive(Deserialize)]
    struct RateLimit {
        retry_after: f64,
    }
    let header = response.headers().get(RETRY_AFTER).and_then(|it| it.to_str().ok()?.parse().ok());
    let body = response.json::<RateLimit>().await.ok().map(|limit| limit.retry_after);
    Duration::try_from_secs_f64(body.or(header)?).ok()
}

impl From<serenity::Error> for Failure {
    fn from(error: serenity::Error) -> Failure {
        match error {
            serenity::Error::Http(HttpError::Request(error)) => error.into(),
            other => Failure::MaybeDone(other.to_string()),
        }
    }
}

impl From<reqwest::Error> for Failure {
    fn from(error: reqwest::Error) -> Failure {
        let error = error.without_url();
        let causes =
            std::iter::successors(Some(&error as &dyn std::error::Error), |error| error.source());
        let cause = causes.last().map(ToString::to_string).unwrap_or_default();
        if error.is_connect() {
            Failure::NotDone { cause, retry_after: None }
        } else {
            Failure::MaybeDone(cause)
        }
    }
}

/// Waits that double, up to a limit.
pub fn backoff(failures: u32, longest: Duration) -> Duration {
    FIRST_WAIT.saturating_mul(2u32.saturating_pow(failures)).min(longest)
}

/// Repeats a call a few times. It must be one that is safe to repeat.
pub async fn retry_three_times<T, F>(what: &str, call: impl Fn() -> F) -> Result<T, Failure>
where
    F: Future<Output = Result<T, Failure>>,
{
    retry_while(what, |failure, tries| !failure.is_refusal() && tries < TRIES, call).await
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
