//! Answers an interaction within Discord's three seconds, however long the handling takes.

use std::pin::pin;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::json;
use serenity::http::{LightMethod, Request as Call, Route};
use serenity::model::channel::MessageFlags;
use serenity::model::id::{ApplicationId, MessageId};
use tokio::time::{Instant, sleep, timeout};

use super::Bot;
use super::api::{Failure, briefly};
use super::interaction::Ticket;
use super::message::{self, Body, Made, locate};
use crate::app::{Answer, Intent, Notice, Reply, Request};
use crate::game::{ChannelId, MessageAt};
use crate::view::{Choice, Screen};

const DEADLINE: Duration = Duration::from_secs(3);
/// Leaves time for the acknowledgement to be tried twice.
const ACKNOWLEDGE_AFTER: Duration = Duration::from_millis(1500);
const PATIENCE_PER_TRY: Duration = Duration::from_millis(1200);
const FIRST_RETRY_WAIT: Duration = Duration::from_millis(100);
/// A try that starts later than this before the deadline would arrive after it.
const TRAVEL_TIME: Duration = Duration::from_millis(200);
const ALREADY_ACKNOWLEDGED: isize = 40060;

/// The kinds of first answer, by Discord's numbers.
#[derive(Clone, Copy)]
enum Callback {
    Message = 4,
    DeferredMessage = 5,
    DeferredUpdate = 6,
    Update = 7,
    Choices = 8,
}

#[derive(Serialize)]
struct Envelope<T> {
    #[serde(rename = "type")]
    kind: u8,
    #[serde(skip_serializing_if = "Option::is_none")]
    data: Option<T>,
}

#[derive(Deserialize)]
struct Receipt {
    resource: Resource,
}

#[derive(Deserialize)]
struct Resource {
    message: Made<MessageId>,
}

/// How an interaction was acknowledged before its answer was ready.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Deferral {
    Message { private: bool },
    Update,
}

/// One interaction, and the calls that its token allows.
pub(super) struct Exchange<'a> {
    bot: &'a Bot,
    ticket: Ticket,
    channel: ChannelId,
    received: Instant,
}

impl Bot {
    pub(super) async fn respond(&self, ticket: Ticket, request: Request) {
        let exchange =
            Exchange { bot: self, ticket, channel: request.site.channel, received: Instant::now() };
        let mut handling = pin!(self.app.handle(&request));
        let prompt: Option<Reply> = if request.is_slow() {
            None
        } else {
            timeout(ACKNOWLEDGE_AFTER, &mut handling).await.ok()
        };
        let (reply, answered) = match prompt {
            Some(reply) => {
                let answered = exchange.answer(&reply.answer).await;
                (reply, answered)
            }
            None => Box::pin(exchange.answer_late(&request, handling)).await,
        };
        self.monitor.answered(reply.outcome.into(), answered.is_ok(), exchange.received.elapsed());

        let mut notices = reply.notices;
        match answered {
            Ok(made) => {
                if let (Some(at), Answer::New(Screen { shows: Some(shown), .. })) =
                    (made, &reply.answer)
                {
                    notices.splice(..0, self.app.board_posted(*shown, at).await);
                }
                if !notices.is_empty() {
                    Box::pin(
                        self.deliver(notices, Some((&exchange, made.or(request.public_message)))),
                    )
                    .await;
                }
            }
            Err(failure) => {
                // The change is stored. The old board stays, and its next press shows the true one.
                tracing::warn!("could not answer: {failure}");
                notices.retain(|notice| matches!(notice, Notice::Edit(..)));
                Box::pin(self.deliver(notices, None)).await;
            }
        }
    }
}

/// The new message that an answer made, if that is known and matters.
type Answered = Result<Option<MessageAt>, Failure>;

impl Exchange<'_> {
    async fn answer(&self, answer: &Answer) -> Answered {
        match answer {
            Answer::New(screen) if screen.shows.is_some() => {
                let receipt = self
                    .callback(Callback::Message, Some(Body::new(screen)), Some(screen), true)
                    .await?;
                let id = match receipt {
                    Some(receipt) => receipt
                        .json::<Receipt>()
                        .await
                        .ok()
                        .map(|receipt| receipt.resource.message.id),
                    None => None,
                };
                let id = match id {
                    Some(id) => Some(id),
                    None => self.original_id().await.ok(),
                };
                return Ok(id.map(|id| locate(self.channel, id)));
            }
            Answer::New(screen) => {
                self.callback(Callback::Message, Some(Body::new(screen)), Some(screen), false)
                    .await?
            }
            Answer::Update(screen) => {
                self.callback(Callback::Update, Some(Body::edit(screen)), None, false).await?
            }
            Answer::Choices(choices) => {
                let choices = choices
                    .iter()
                    .map(|Choice { name, value }| json!({ "name": name, "value": value }));
                self.callback(
                    Callback::Choices,
                    Some(json!({ "choices": choices.collect::<Vec<_>>() })),
                    None,
                    false,
                )
                .await?
            }
        };
        Ok(None)
    }

    /// Acknowledges while the handling goes on, and completes the answer afterwards.
    async fn answer_late(
        &self,
        request: &Request,
        handling: impl Future<Output = Reply>,
    ) -> (Reply, Answered) {
        if let Intent::Suggest(..) = request.intent {
            // Suggestions cannot be deferred.
            let nothing = Answer::Choices(Vec::new());
            return tokio::join!(handling, self.answer(&nothing));
        }
        let (reply, deferral) = tokio::join!(handling, self.defer(request));
        let answered = match deferral {
            Ok(deferral) => self.complete(deferral, &reply.answer).await,
            Err(failure) => Err(failure),
        };
        (reply, answered)
    }

    async fn defer(&self, request: &Request) -> Result<Deferral, Failure> {
        if self.ticket.is_press && !request.is_slow() {
            self.callback(Callback::DeferredUpdate, None::<()>, None, false).await?;
            return Ok(Deferral::Update);
        }
        let private = !request.expects_public_message();
        let data = private.then(|| json!({ "flags": MessageFlags::EPHEMERAL }));
        self.callback(Callback::DeferredMessage, data, None, false).await?;
        Ok(Deferral::Message { private })
    }

    async fn complete(&self, deferral: Deferral, answer: &Answer) -> Answered {
        let (Answer::New(screen) | Answer::Update(screen)) = answer else { return Ok(None) };
        // The deferral fixed who sees its message, and an edit pings nobody.
        let fits_deferral =
            deferral == Deferral::Message { private: screen.private } && screen.pings.is_empty();
        if fits_deferral || matches!(answer, Answer::Update(_)) {
            let body = Body::edit(screen);
            let edit = || {
                message::send(
                    &self.bot.api.answers,
                    self.original(),
                    LightMethod::Patch,
                    &body,
                    screen,
                )
            };
            return Ok(Some(locate(self.channel, briefly("complete an answer", edit).await?)));
        }
        if deferral != Deferral::Update {
            let delete =
                || self.bot.api.answers.request(Call::new(self.original(), LightMethod::Delete));
            briefly("withdraw an acknowledgement", delete).await?;
        }
        self.follow_up(screen).await.map(Some)
    }

    pub async fn follow_up(&self, screen: &Screen) -> Result<MessageAt, Failure> {
        let route = Route::WebhookFollowupMessages {
            application_id: self.application(),
            token: &self.ticket.token,
        };
        let body = Body::new(screen);
        let send = || message::send(&self.bot.api.answers, route, LightMethod::Post, &body, screen);
        Ok(locate(self.channel, briefly("send a follow-up", send).await?))
    }

    async fn original_id(&self) -> Result<MessageId, Failure> {
        let ask = || {
            self.bot
                .api
                .answers
                .fire::<Made<MessageId>>(Call::new(self.original(), LightMethod::Get))
        };
        Ok(briefly("find an answer", ask).await?.id)
    }

    fn original(&self) -> Route<'_> {
        Route::WebhookOriginalInteractionResponse {
            application_id: self.application(),
            token: &self.ticket.token,
        }
    }

    fn application(&self) -> ApplicationId {
        self.bot.api.application()
    }

    /// Sends the first answer, again and again while the deadline allows.
    ///
    /// Returns `None` when it turns out that an earlier try got through.
    async fn callback(
        &self,
        kind: Callback,
        data: Option<impl Serialize>,
        files_of: Option<&Screen>,
        wants_receipt: bool,
    ) -> Result<Option<reqwest::Response>, Failure> {
        let route = Route::InteractionResponse {
            interaction_id: self.ticket.id,
            token: &self.ticket.token,
        };
        let params = wants_receipt.then(|| vec![("with_response", "true".to_owned())]);
        let envelope = Envelope { kind: kind as u8, data };
        let mut wait = FIRST_RETRY_WAIT;
        loop {
            let call = message::call(route, LightMethod::Post, &envelope, files_of)?
                .params(params.clone());
            let sent = timeout(PATIENCE_PER_TRY, self.bot.api.answers.request(call)).await;
            match sent.unwrap_or(Err(Failure::Passing("timed out".into()))) {
                Ok(response) => return Ok(Some(response)),
                Err(Failure::Refused { code: ALREADY_ACKNOWLEDGED, .. }) => return Ok(None),
                Err(Failure::Passing(_) | Failure::NotNow { .. })
                    if self.received.elapsed() + wait + TRAVEL_TIME < DEADLINE =>
                {
                    sleep(wait).await
                }
                Err(failure) => return Err(failure),
            }
            wait *= 2;
        }
    }
}
