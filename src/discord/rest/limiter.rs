//! Paces the calls that are made with the bot's token: each bucket by its headers, and all together.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, SystemTime};

use reqwest::{Response, StatusCode};
use serenity::http::{LightMethod, Ratelimit, RatelimitingBucket, Request, Route};
use serenity::model::id::MessageId;
use tokio::time::{Instant, sleep, sleep_until};

use super::Failure;

/// 40 a second. Discord allows 50, and calls that leave evenly do not arrive evenly.
const SPACING: Duration = Duration::from_millis(25);
/// An ordinary bucket is full again sooner than this.
pub const LONG_WAIT: Duration = Duration::from_millis(5500);
/// A longer `Retry-After` is obeyed by asking again after this long.
const LONGEST_WAIT: Duration = Duration::from_secs(24 * 60 * 60);

/// Its lock is held through a call, so that the next one knows what that has left.
type SharedBucket = Arc<tokio::sync::Mutex<Bucket>>;

#[derive(Default)]
pub(super) struct Limiter {
    state: Mutex<State>,
    giving_way: tokio::sync::Mutex<()>,
}

#[derive(Default)]
struct State {
    /// Only those that are in use, or not yet full again.
    buckets: HashMap<(RatelimitingBucket, LightMethod), SharedBucket>,
    /// Set by a long 429 for an edit. Discord limits some messages apart from their channel.
    messages_refused_until: HashMap<MessageId, Instant>,
    next_call: Option<Instant>,
    /// Set by a 429 that is for every route.
    all_refused_until: Option<Instant>,
}

#[derive(Default)]
struct Bucket {
    limit: Ratelimit,
    /// When it is full again. serenity's own time for that goes by the wall clock, which can be set.
    reset: Option<Instant>,
    /// Set by a 429.
    refused_until: Option<Instant>,
}

fn left_until(at: Option<Instant>) -> Duration {
    at.map_or(Duration::ZERO, |at| at - Instant::now())
}

fn message_edited(route: Route<'_>, method: LightMethod) -> Option<MessageId> {
    match (route, method) {
        (Route::ChannelMessage { message_id, .. }, LightMethod::Patch) => Some(message_id),
        _ => None,
    }
}

impl Bucket {
    fn until_reset(&self) -> Duration {
        left_until(self.reset.max(self.refused_until))
    }

    fn wait(&self) -> Duration {
        if self.limit.remaining() == 0 {
            self.until_reset()
        } else {
            left_until(self.refused_until)
        }
    }
}

impl Limiter {
    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn bucket(&self, route: Route<'_>, method: LightMethod) -> SharedBucket {
        let buckets = &mut self.state().buckets;
        buckets.retain(|_, bucket| {
            Arc::strong_count(bucket) > 1
                || bucket.try_lock().is_ok_and(|it| !it.until_reset().is_zero())
        });
        Arc::clone(buckets.entry((route.ratelimiting_bucket(), method)).or_default())
    }

    fn wait_for_message(&self, message: Option<MessageId>) -> Duration {
        let refused = &mut self.state().messages_refused_until;
        refused.retain(|_, &mut until| until > Instant::now());
        left_until(message.and_then(|id| refused.get(&id).copied()))
    }

    /// As far as that is known: a call under way may yet empty the bucket.
    pub fn wait_for(&self, route: Route<'_>, method: LightMethod) -> Duration {
        let own = self.bucket(route, method).try_lock().map_or(Duration::ZERO, |it| it.wait());
        own.max(self.wait_for_message(message_edited(route, method)))
            .max(left_until(self.state().all_refused_until))
    }

    /// Waits, one caller at a time, until the calls that have their turns have gone. So a call that
    /// comes after this keeps no other waiting.
    pub async fn give_way(&self) {
        let _alone = self.giving_way.lock().await;
        let (soonest, next_call) = (Instant::now() + SPACING, self.state().next_call);
        sleep_until(next_call.map_or(soonest, |at| at.max(soonest))).await;
    }

    /// Has the call sent when its turn comes, and learns from the response.
    pub async fn pace<'a, F>(
        &self,
        call: Request<'a>,
        send: impl FnOnce(Request<'a>) -> F,
    ) -> Result<Response, Failure>
    where
        F: Future<Output = Result<Response, Failure>>,
    {
        let message = message_edited(*call.route_ref(), *call.method_ref());
        sleep(self.wait_for_message(message)).await;
        let bucket = self.bucket(*call.route_ref(), *call.method_ref());
        let mut bucket = bucket.lock().await;
        sleep(bucket.wait()).await;
        self.take_turn().await;

        let response = send(call).await?;
        let is_for_all = response.headers().contains_key("x-ratelimit-global");
        // serenity would sleep through a 429, and the caller may have better to do.
        if response.status() != StatusCode::TOO_MANY_REQUESTS {
            let only_for_a_429 = Request::new(Route::Gateway, LightMethod::Get);
            bucket.limit.post_hook(&response, &only_for_a_429, &|_| {}, false).await.ok();
            let left =
                bucket.limit.reset().and_then(|at| at.duration_since(SystemTime::now()).ok());
            bucket.reset = left.map(|left| Instant::now() + left.min(LONGEST_WAIT));
        }
        let sent = Failure::unless_success(response).await;
        if let Some(wait) = sent.as_ref().err().and_then(Failure::retry_after) {
            let (until, mut state) = (Instant::now() + wait.min(LONGEST_WAIT), self.state());
            match message {
                _ if is_for_all => {
                    state.all_refused_until = state.all_refused_until.max(Some(until))
                }
                Some(id) if wait > LONG_WAIT => {
                    state.messages_refused_until.insert(id, until);
                }
                _ => bucket.refused_until = Some(until),
            }
        }
        let wait = sent.as_ref().err().and_then(Failure::retry_after).unwrap_or(bucket.wait());
        if wait > LONG_WAIT {
            let which = if is_for_all { "all calls" } else { "one route or message" };
            tracing::warn!("a rate limit makes {which} wait for {} s", wait.as_secs());
        }
        sent
    }

    async fn take_turn(&self) {
        loop {
            let turn = {
                let mut state = self.state();
                let turn = state
                    .next_call
                    .max(state.all_refused_until)
                    .map_or_else(Instant::now, |at| at.max(Instant::now()));
                state.next_call = Some(turn + SPACING);
                turn
            };
            sleep_until(turn).await;
            // A 429 for every route may have come meanwhile.
            if left_until(self.state().all_refused_until).is_zero() {
                return;
            }
        }
    }
}
