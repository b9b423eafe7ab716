//! How a call fails.

use std::time::Duration;

use reqwest::header::RETRY_AFTER;
use reqwest::{Method, Response};
use serde::Deserialize;
use serenity::http::{ErrorResponse, HttpError};

/// The codes of Discord's refusals that the bot tells apart.
pub mod code {
    pub const UNKNOWN_CHANNEL: isize = 10003;
    pub const UNKNOWN_SERVER: isize = 10004;
    pub const UNKNOWN_MESSAGE: isize = 10008;
    pub const UNKNOWN_WEBHOOK: isize = 10015;
    pub const UNKNOWN_INTERACTION: isize = 10062;
    pub const ALREADY_ACKNOWLEDGED: isize = 40060;
    pub const MISSING_ACCESS: isize = 50001;
    pub const INVALID_FORM: isize = 50035;
    pub const THREAD_ARCHIVED: isize = 50083;
    pub const THREAD_EXISTS: isize = 160004;
    pub const THREAD_LOCKED: isize = 160005;
}

/// serenity's code for an error that is not in Discord's form, as a proxy's is not.
const NOT_FROM_DISCORD: isize = -1;
/// It is in Discord's form, but says nothing of the call.
const BLOCKED_BY_CLOUDFLARE: isize = 40333;
/// One mistake in the commands can be named once for each language.
const FIELDS_NAMED: usize = 3;

/// A failed call, without the address, which would hold an interaction's token.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    /// A timeout or a server error, in spite of which the call may have been carried out.
    #[error("{0}")]
    MaybeDone(String),
    /// No connection, no service or a rate limit: the call was not carried out.
    #[error("{cause}")]
    NotDone { cause: String, retry_after: Option<Duration> },
    /// The message names the first few fields at fault.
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

    /// The same in whole seconds, or 0.
    pub fn seconds_to_wait(&self) -> i64 {
        self.retry_after().unwrap_or_default().as_secs_f64().ceil() as i64
    }

    pub fn is_refusal(&self) -> bool {
        matches!(self, Failure::Refused { .. })
    }

    pub(super) async fn unless_success(response: Response) -> Result<Response, Failure> {
        if response.status().is_success() {
            Ok(response)
        } else {
            Err(Box::pin(Failure::read(response)).await)
        }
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
                if [NOT_FROM_DISCORD, BLOCKED_BY_CLOUDFLARE].contains(&error.code) {
                    let cause = format!("{cause} from something other than Discord");
                    return Failure::NotDone { cause, retry_after: None };
                }
                let unnamed = error.errors.len().saturating_sub(FIELDS_NAMED);
                let more = (unnamed > 0).then(|| format!("; and {unnamed} more"));
                let fields = error
                    .errors
                    .iter()
                    .take(FIELDS_NAMED)
                    .map(|it| format!("; {}: {}", it.path, it.message));
                let message = std::iter::once(error.message).chain(fields).chain(more).collect();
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
