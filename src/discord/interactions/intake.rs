//! Decides whether an interaction is handled, refused or dropped, before most of it is parsed.

use std::sync::Arc;
use std::time::Duration;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serenity::model::application::{Interaction, InteractionType};
use serenity::model::id::{InteractionId, UserId};
use tokio::time::{Instant, timeout_at};

use super::age::Age;
use super::capacity::{Full, Place};
use super::read::{self, InteractionToken};
use super::responder::Responder;
use crate::app::{Content, Dependency};
use crate::discord::bot::Bot;
use crate::discord::rest::message::WithId;
use crate::game::Time;
use crate::language::Language;
use crate::view::{self, Reader, Screen};

/// A refusal that has waited longer for its turn might arrive too late.
const REFUSE_WITHIN: Duration = Duration::from_secs(2);

/// A gateway frame.
#[derive(Deserialize)]
pub struct Event<T> {
    d: T,
}

impl<T: DeserializeOwned> Event<T> {
    pub fn data(frame: &str) -> serde_json::Result<T> {
        serde_json::from_str(frame).map(|event: Event<T>| event.d)
    }
}

/// All that it takes to turn an interaction away.
#[derive(Deserialize)]
struct Head {
    id: InteractionId,
    token: String,
    #[serde(rename = "type")]
    kind: InteractionType,
    member: Option<Member>,
    user: Option<WithId<UserId>>,
    #[serde(default)]
    locale: String,
}

#[derive(Deserialize)]
struct Member {
    user: WithId<UserId>,
}

/// Runs in the gateway's own task, so it does little. `own_user` is the bot's.
pub fn receive(bot: &Arc<Bot>, frame: String, own_user: Option<UserId>) {
    let head: Head = match Event::data(&frame) {
        Ok(head) => head,
        // The error itself might quote the token.
        Err(error) => {
            return tracing::warn!("could not parse an interaction, at byte {}", error.column());
        }
    };
    let now = Instant::now();
    let age = bot.discord_clock.age(head.id, now);
    let made = match age {
        Age::Known(age) => now.checked_sub(age).unwrap_or(now),
        Age::Doubtful => now,
        Age::TooLate => return bot.monitor.turned_away("late"),
    };
    let user = head.member.as_ref().map(|member| &member.user).or(head.user.as_ref());
    match bot.capacity.take(user.map(|user| user.id).unwrap_or_default()) {
        Ok(place) => {
            let arrival = Arrival { head, made, is_doubtful: age == Age::Doubtful, place };
            bot.work.spawn(handle(Arc::clone(bot), arrival, frame, own_user));
        }
        Err(full) => {
            if full == Full::ForEveryone {
                bot.app.health.failed(Dependency::Capacity, Time::now(), "every place is taken");
            }
            bot.monitor.turned_away("busy");
            if let Ok(in_hand) = Arc::clone(&bot.capacity.refusals_in_hand).try_acquire_owned() {
                let refusing = refuse_as_busy(Arc::clone(bot), head, made);
                bot.work.spawn(async move { (refusing.await, drop(in_hand)) });
            }
        }
    }
}

struct Arrival {
    head: Head,
    made: Instant,
    is_doubtful: bool,
    place: Place,
}

async fn handle(bot: Arc<Bot>, arrival: Arrival, frame: String, own_user: Option<UserId>) {
    let Arrival { head, made, is_doubtful, place } = arrival;
    let read = parse(head.kind, frame).map(|parsed| read::read(parsed, own_user));
    match read {
        Ok(Some((ticket, request))) => {
            let responder = Responder::new(&bot, ticket, made, Some(&request));
            bot.respond(responder, &request, is_doubtful, place).await;
        }
        Ok(None) => {}
        Err(error) => {
            let cause = error.to_string().replace(&head.token, "(token)");
            tracing::warn!("could not parse an interaction of type {:?}: {cause}", head.kind);
            Box::pin(refuse(&bot, head, made, view::refusal::apology)).await;
        }
    }
}

/// By kind, which spares the copy of the whole event that parsing an `Interaction` makes.
fn parse(kind: InteractionType, frame: String) -> serde_json::Result<Interaction> {
    match kind {
        InteractionType::Component => Event::data(&frame).map(Interaction::Component),
        InteractionType::Command => Event::data(&frame).map(Interaction::Command),
        InteractionType::Autocomplete => Event::data(&frame).map(Interaction::Autocomplete),
        _ => Event::data(&frame),
    }
}

async fn refuse_as_busy(bot: Arc<Bot>, head: Head, made: Instant) {
    let deadline = made + REFUSE_WITHIN;
    let turn = timeout_at(deadline, bot.capacity.refusals_being_sent.acquire()).await;
    if turn.is_ok() && Instant::now() < deadline {
        Box::pin(refuse(&bot, head, made, view::trouble::busy)).await;
    }
}

async fn refuse(bot: &Bot, head: Head, made: Instant, draw: fn(Reader<'_>) -> Screen) {
    let screen = draw(Reader::plain(Language::for_locale(&head.locale)));
    let content = match head.kind {
        InteractionType::Autocomplete => Content::Choices(Vec::new()),
        _ => Content::New(screen),
    };
    let is_press = head.kind == InteractionType::Component;
    let ticket = InteractionToken { id: head.id, token: head.token, is_press };
    Responder::new(bot, ticket, made, None).answer(&content).await.ok();
}
