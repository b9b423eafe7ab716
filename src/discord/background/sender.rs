//! Delivers the outbox: one parcel at a time in each channel, and many channels at once.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use futures_util::StreamExt;
use futures_util::stream::FuturesUnordered;
use serde_json::json;
use serenity::http::{LightMethod, Request, Route};
use tokio::time::{Instant, sleep};

use crate::app::{Call, CallResult, Entry};
use crate::discord::bot::Bot;
use crate::discord::interactions::after_answer::route_to;
use crate::discord::rest::client::{Failure, backoff};
use crate::discord::rest::message::{self, Body, snowflake};
use crate::game::{ChannelId, Time};

const CHANNELS_AT_ONCE: usize = 32;
const LOOK_EVERY: Duration = Duration::from_secs(1);
const LONGEST_WAIT: Duration = Duration::from_secs(60);
/// Two days of tries.
const MOST_FAILURES: u32 = 2 * 24 * 60;
/// A message that Discord finds invalid is drawn again, since the cause may have been repaired.
const MOST_REDRAWS: u32 = 5;
const REST_AFTER_FAULT: Duration = Duration::from_secs(5);

const INVALID_MESSAGE: isize = 50035;
const THREAD_EXISTS: isize = 160004;

pub async fn send_outbox(bot: Arc<Bot>) {
    let mut under_way = FuturesUnordered::new();
    // The channels that take no parcel now: until a delivery ends, or until a time.
    let mut busy: HashMap<ChannelId, Option<Instant>> = HashMap::new();
    loop {
        busy.retain(|_, until| until.is_none_or(|until| until > Instant::now()));
        let channels: Vec<ChannelId> = busy.keys().copied().collect();
        let room = (CHANNELS_AT_ONCE - under_way.len()) as u32;
        let entries = bot.app.entries(Time::now(), &channels, room).await.unwrap_or_else(|error| {
            tracing::error!("cannot read the outbox: {error}");
            Vec::new()
        });
        let may_be_more = !entries.is_empty() && entries.len() as u32 == room;
        for entry in entries {
            let channel = entry.task.channel;
            busy.entry(channel).or_insert_with(|| {
                // Its own task, so that a shutdown lets it finish.
                let task = bot.work.spawn(deliver(Arc::clone(&bot), entry));
                under_way.push(async move { (channel, task.await.unwrap_or(REST_AFTER_FAULT)) });
                None
            });
        }
        if may_be_more {
            continue;
        }
        tokio::select! {
            Some((channel, rest)) = under_way.next() => {
                busy.insert(channel, Some(Instant::now() + rest));
            }
            () = bot.app.entry_added() => {}
            () = sleep(LOOK_EVERY) => {}
        }
    }
}

/// Tries a parcel once, and returns how long its channel must then be left alone.
async fn deliver(bot: Arc<Bot>, entry: Entry) -> Duration {
    let delivery = async {
        let Some(call) = bot.app.call(entry).await? else { return Ok(Duration::ZERO) };
        let sent = bot.make_call(&call, entry.nonce).await;
        let rest = sent.as_ref().err().and_then(Failure::retry_after).unwrap_or_default();
        let result = sent.unwrap_or_else(|failure| judge(entry, &failure));
        let tidying = bot.app.record_delivery(entry, &call, result, Time::now()).await;
        tidying.map(|afterwards| {
            let tidier = Arc::clone(&bot);
            bot.work.spawn(async move { tidier.deliver(afterwards, None).await });
            rest
        })
    };
    delivery.await.unwrap_or_else(|error| {
        tracing::error!(subject = entry.task.subject, "cannot keep the outbox: {error}");
        REST_AFTER_FAULT
    })
}

fn judge(entry: Entry, failure: &Failure) -> CallResult {
    let (subject, what) = (entry.task.subject, entry.task.what);
    let most_failures = match *failure {
        Failure::Refused { code: THREAD_EXISTS, .. } => return CallResult::Done,
        Failure::Refused { code: INVALID_MESSAGE, .. } => MOST_REDRAWS,
        // A refusal without a code, as of the token, says nothing of the channel.
        Failure::Refused { code: 1.., .. } => 0,
        _ => MOST_FAILURES,
    };
    if entry.failures >= most_failures {
        // Messages and channels come and go, and permissions change.
        tracing::info!(subject, "{what:?} was refused: {failure}");
        return CallResult::Refused;
    }
    let wait = backoff(entry.failures, LONGEST_WAIT).max(failure.retry_after().unwrap_or_default());
    let seconds = wait.as_secs_f64().ceil() as i64;
    tracing::warn!(subject, "could not deliver {what:?}: {failure}; trying again in {seconds} s");
    CallResult::TryAgainAt(Time::now() + seconds)
}

impl Bot {
    async fn make_call(&self, call: &Call, nonce: i64) -> Result<CallResult, Failure> {
        let http = &self.api.bot;
        match call {
            Call::Post(channel, screen) => {
                let route = Route::ChannelMessages { channel_id: snowflake(channel.0) };
                let body = Body::edit(screen).with_nonce(nonce.to_string());
                let sent = message::send(http, route, LightMethod::Post, &body, screen).await?;
                return Ok(CallResult::Posted(sent.at()));
            }
            Call::Edit(at, screen) => {
                let body = Body::edit(screen);
                message::send(http, route_to(*at), LightMethod::Patch, &body, screen).await?;
            }
            Call::OpenThread(at, name) => {
                let route = Route::ChannelMessageThreads {
                    channel_id: snowflake(at.channel.0),
                    message_id: snowflake(at.id.0),
                };
                let name = json!({ "name": name });
                http.request(message::call(route, LightMethod::Post, &name, None)?).await?;
            }
            Call::AddToThread(thread, user) => {
                let route = Route::ChannelThreadMember {
                    channel_id: snowflake(thread.0),
                    user_id: snowflake(user.0),
                };
                http.request(Request::new(route, LightMethod::Put)).await?;
            }
        }
        Ok(CallResult::Done)
    }
}
