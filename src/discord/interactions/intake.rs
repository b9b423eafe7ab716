//! Takes the gateway's events, and admits or refuses each interaction before most of it is parsed.

use std::sync::Arc;
use std::time::Duration;

use serenity::model::application::{Interaction, InteractionType};
use tokio::sync::mpsc;
use tokio::time::timeout;

use super::read::{self, Head};
use super::refusals::{self, Refusals};
use super::responder::Responder;
use crate::app::{Admission, Dependency, Finding, Question, Request, commands};
use crate::discord::background::timer;
use crate::discord::bot::Bot;
use crate::discord::gateway::{Dispatch, Event, payload};
use crate::game::{BotAccess, ServerId, Time};
use crate::view;

/// Leaves time to acknowledge the interaction.
const TIME_TO_ASK: Duration = Duration::from_secs(1);

/// serenity refuses a whole interaction over one value that it does not expect, such as a null in
/// someone's nameplate. It needs none of these fields, and the bot reads none.
const UNUSED_FIELDS: [&str; 9] = [
    "avatar",
    "avatar_decoration_data",
    "banner",
    "accent_color",
    "collectibles",
    "primary_guild",
    "components",
    "interaction",
    "interaction_metadata",
];

pub async fn run(bot: Arc<Bot>, mut events: mpsc::Receiver<Event>) {
    let refusals: Arc<Refusals> = Arc::default();
    while let Some(event) = events.recv().await {
        let (health, now) = (&bot.app.health, Time::now());
        match event {
            Event::Interaction(dispatch) => admit(&bot, &refusals, dispatch, now),
            Event::Servers { listed, shard, shards } => {
                let listed = listed.into_iter().map(|id| ServerId(id.into())).collect();
                let covers =
                    move |id: &ServerId| (id.0 >> 22) % i64::from(shards) == i64::from(shard);
                let app = Arc::clone(&bot.app);
                bot.work.spawn(async move { app.note_servers(listed, covers, now).await });
            }
            Event::Connected => {
                health.look_at_clock(now);
                health.worked(Dependency::Gateway, now)
            }
            Event::Disconnected { last_heard, cause } => {
                health.look_at_clock(now);
                let since = now + -(last_heard.elapsed().as_secs() as i64);
                health.failed_since(Dependency::Gateway, since, now, cause);
            }
        }
    }
}

/// Every interaction waits for this, so it does little.
fn admit(bot: &Arc<Bot>, refusals: &Arc<Refusals>, dispatch: Dispatch, now: Time) {
    let head: Head = match payload(&dispatch.frame) {
        Ok(head) => head,
        // The error itself might quote the token.
        Err(error) => {
            return tracing::warn!(
                "dropped an interaction that could not be parsed, at byte {}",
                error.column()
            );
        }
    };
    match bot.app.admit(head.user(), now) {
        Ok(admission) => drop(bot.work.spawn(handle(Arc::clone(bot), head, dispatch, admission))),
        Err(full) => {
            bot.monitor.turned_away("busy");
            bot.work.spawn(Arc::clone(refusals).refuse_as_busy(
                Arc::clone(bot),
                head,
                dispatch.arrived,
                full,
            ));
        }
    }
}

async fn handle(bot: Arc<Bot>, head: Head, dispatch: Dispatch, admission: Admission) {
    let Dispatch { frame, arrived, is_replayed, own_user } = dispatch;
    let read = parse(head.kind, frame).map(|parsed| read::read(parsed, own_user));
    match read {
        Ok(Some((interaction, mut request))) => {
            if request.location.is_private_thread && commands::sets_up_posts(&request) {
                Box::pin(check_membership(&bot, &mut request)).await;
            }
            let responder = Responder::new(&bot, interaction, arrived, Some(&request));
            bot.respond(responder, &request, is_replayed, admission).await;
        }
        Ok(None) => tracing::warn!(
            "dropped an interaction of type {:?}, which the bot never causes",
            head.kind
        ),
        Err(error) => {
            let cause = error.to_string().replace(&head.token, "(token)");
            tracing::warn!("could not parse an interaction of type {:?}: {cause}", head.kind);
            if let Err(failure) =
                Box::pin(refusals::refuse(&bot, head, arrived, view::refusal::apology)).await
            {
                tracing::warn!("could not answer: {failure}");
            }
        }
    }
}

/// A command can come from a private thread that the bot is not in, whatever its permissions say.
async fn check_membership(bot: &Bot, request: &mut Request) {
    let found =
        timeout(TIME_TO_ASK, timer::ask(bot, Question::Channel(request.location.channel))).await;
    if !matches!(found, Ok(Ok(Finding::Open))) {
        request.location.access = BotAccess::Answers;
    }
}

/// By kind, which spares the copy of the whole event that parsing an `Interaction` makes.
fn parse(kind: InteractionType, mut frame: String) -> serde_json::Result<Interaction> {
    hide_unused(&mut frame);
    match kind {
        InteractionType::Component => payload(&frame).map(Interaction::Component),
        InteractionType::Command => payload(&frame).map(Interaction::Command),
        InteractionType::Autocomplete => payload(&frame).map(Interaction::Autocomplete),
        _ => payload(&frame),
    }
}

/// Puts the names of the unused fields in capitals, which makes them unknown. Within a JSON string a
/// quote follows a backslash, so nobody's text can look like such a name.
fn hide_unused(frame: &mut str) {
    let quotes = frame.bytes().enumerate().filter(|&(_, byte)| byte == b'"').map(|(at, _)| at);
    let quotes: Vec<usize> = quotes.collect();
    for pair in quotes.windows(2) {
        let name = pair[0] + 1..pair[1];
        if frame[name.end..].starts_with("\":") && UNUSED_FIELDS.contains(&&frame[name.clone()]) {
            frame[name].make_ascii_uppercase();
        }
    }
}
