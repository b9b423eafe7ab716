//! Makes an entry's call, and says what came of it in the application's terms.

use std::fmt::Debug;
use std::time::Duration;

use serde_json::{Value, json};
use serenity::http::{LightMethod, Request, Route};

use crate::app::{Call, CallResult, Entry};
use crate::discord::rest::code::{
    MISSING_ACCESS, THREAD_ARCHIVED, THREAD_EXISTS, THREAD_LOCKED, UNKNOWN_CHANNEL, UNKNOWN_MESSAGE,
};
use crate::discord::rest::message::{self, Body, WithId, route_to, snowflake};
use crate::discord::rest::{Failure, Rest};
use crate::game::{ChannelId, UserId};
use crate::view::Screen;

const SHORTEST_ARCHIVE_MINUTES: u32 = 60;

fn posts_in(channel: ChannelId) -> Route<'static> {
    Route::ChannelMessages { channel_id: snowflake(channel.0) }
}

/// Where the call goes first.
fn route(call: &Call) -> Option<(Route<'static>, LightMethod)> {
    Some(match call {
        Call::Post(channels, _) => (posts_in(*channels.first()?), LightMethod::Post),
        Call::Edit(at, _) => (route_to(*at), LightMethod::Patch),
        Call::Delete(at) => (route_to(*at), LightMethod::Delete),
        Call::OpenThread { on: at, .. } => {
            let (channel_id, message_id) = (snowflake(at.channel.0), snowflake(at.id.0));
            (Route::ChannelMessageThreads { channel_id, message_id }, LightMethod::Post)
        }
        Call::ArchiveSoon(thread) => {
            (Route::Channel { channel_id: snowflake(thread.0) }, LightMethod::Patch)
        }
        Call::AddToThread(thread, user) => {
            let (channel_id, user_id) = (snowflake(thread.0), snowflake(user.0));
            (Route::ChannelThreadMember { channel_id, user_id }, LightMethod::Put)
        }
    })
}

pub(super) fn wait_for(rest: &Rest, call: &Call) -> Duration {
    route(call).map_or(Duration::ZERO, |(route, method)| rest.wait_for(route, method))
}

pub(super) async fn make(rest: &Rest, call: &Call, entry: Entry) -> CallResult {
    let Some((route, method)) = route(call) else { return CallResult::Gone };
    let sent = match call {
        Call::Post(channels, screen) => return post(rest, channels, screen, entry).await,
        Call::Edit(_, screen) => {
            message::send(rest, route, method, &Body::edit(screen), screen).await.map(drop)
        }
        Call::OpenThread { name, is_brief, .. } => {
            let mut body = json!({ "name": name });
            if *is_brief {
                body["auto_archive_duration"] = SHORTEST_ARCHIVE_MINUTES.into();
            }
            send_json(rest, route, method, body).await
        }
        Call::ArchiveSoon(_) => {
            send_json(
                rest,
                route,
                method,
                json!({ "auto_archive_duration": SHORTEST_ARCHIVE_MINUTES }),
            )
            .await
        }
        Call::AddToThread(..) | Call::Delete(_) => {
            rest.request(Request::new(route, method)).await.map(drop)
        }
    };
    match sent {
        Ok(()) | Err(Failure::Refused { code: THREAD_EXISTS, .. }) => CallResult::Done,
        Err(Failure::Refused { code: THREAD_ARCHIVED | THREAD_LOCKED, .. }) => CallResult::Gone,
        Err(failure) => judge(entry.task, &failure),
    }
}

async fn send_json(
    rest: &Rest,
    route: Route<'_>,
    method: LightMethod,
    body: Value,
) -> Result<(), Failure> {
    rest.request(message::call(route, method, &body, None)?).await.map(drop)
}

async fn post(rest: &Rest, channels: &[ChannelId], screen: &Screen, entry: Entry) -> CallResult {
    let mut result = CallResult::Gone;
    for (&channel, place) in channels.iter().zip(0..) {
        // Each has a nonce of its own, or Discord could answer with a post in a thread that is gone.
        let body = Body::edit(screen).with_nonce((entry.nonce ^ place).to_string());
        match message::send(rest, posts_in(channel), LightMethod::Post, &body, screen).await {
            Ok(sent) => return CallResult::Posted(sent.at()),
            Err(failure) => match judge(entry.task, &failure) {
                CallResult::Gone => {}
                refused @ CallResult::Refused { .. } => result = refused,
                failed => return failed,
            },
        }
    }
    result
}

/// Sends someone a direct message, once.
pub async fn write_to(rest: &Rest, user: UserId, screen: &Screen) -> CallResult {
    let send = async {
        let recipient = json!({ "recipient_id": user.to_string() });
        let open = message::call(Route::UserMeDmChannels, LightMethod::Post, &recipient, None)?;
        let WithId { id: channel_id } = rest.fire(open).await?;
        let route = Route::ChannelMessages { channel_id };
        message::send(rest, route, LightMethod::Post, &Body::edit(screen), screen).await
    };
    match send.await {
        Ok(sent) => CallResult::Posted(sent.at()),
        Err(failure) => judge(format_args!("a direct message"), &failure),
    }
}

/// `what` names the call in the log.
fn judge(what: impl Debug, failure: &Failure) -> CallResult {
    let result = match failure {
        Failure::Refused { code: UNKNOWN_CHANNEL | UNKNOWN_MESSAGE, .. } => CallResult::Gone,
        // A refusal without a code, as of the token, says nothing of the channel.
        &Failure::Refused { code: code @ 1.., .. } => {
            CallResult::Refused { is_hidden: code == MISSING_ACCESS }
        }
        _ => CallResult::Failed { retry_after: failure.seconds_to_wait() },
    };
    match result {
        CallResult::Failed { .. } => {
            tracing::warn!("could not deliver {what:?}: {failure}")
        }
        // Messages and channels come and go, and permissions change.
        _ => tracing::info!("{what:?} was refused: {failure}"),
    }
    result
}
