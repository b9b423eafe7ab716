//! One interaction, and the calls that its token allows.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::json;
use serenity::http::{LightMethod, Request as HttpRequest, Route};
use serenity::model::channel::MessageFlags;
use tokio::time::{Instant, sleep, timeout};

use super::read::InteractionToken;
use crate::app::{Content, Dependency, Intent, Request, commands};
use crate::discord::bot::Bot;
use crate::discord::rest::Failure;
use crate::discord::rest::code::{
    ALREADY_ACKNOWLEDGED, UNKNOWN_INTERACTION, UNKNOWN_MESSAGE, UNKNOWN_WEBHOOK,
};
use crate::discord::rest::message::{self, Body, Sent};
use crate::discord::rest::retry::{retry_three_times, retry_while};
use crate::game::{MessageAt, Time};
use crate::language::Language;
use crate::view::{self, Choice, Reader, Screen};

/// Discord's three seconds, less the time that an answer takes to get there.
const TOO_LATE: Duration = Duration::from_millis(2800);
/// An answer that is slow may still be in time, so it is waited for rather than sent again.
const GIVE_UP_AFTER: Duration = Duration::from_secs(4);
const FIRST_RETRY_WAIT: Duration = Duration::from_millis(100);
/// About a minute's worth. Until one gets through, the person sees "Thinking…".
const TRIES_TO_COMPLETE: u32 = 7;

/// The kinds of first answer, by Discord's numbers.
#[derive(Clone, Copy, PartialEq, Eq)]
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
struct CallbackResponse {
    resource: Resource,
}

#[derive(Deserialize)]
struct Resource {
    message: Sent,
}

/// How an interaction is acknowledged before its answer is ready.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Deferral {
    Message {
        private: bool,
    },
    Update,
    /// Suggestions cannot be deferred, so there are none.
    NoChoices,
}

/// The new message that an answer made, if that is known and matters.
pub type Answered = Result<Option<Sent>, Failure>;

pub struct Responder<'a> {
    bot: &'a Bot,
    pub interaction: InteractionToken,
    pub arrived: Instant,
    /// The button was on a private message.
    on_private: bool,
    language: Language,
}

impl<'a> Responder<'a> {
    /// Without a request, it can only be refused.
    pub fn new(
        bot: &'a Bot,
        interaction: InteractionToken,
        arrived: Instant,
        request: Option<&Request>,
    ) -> Self {
        let on_private =
            interaction.is_press && request.is_some_and(|it| it.public_message.is_none());
        let language = request.map(|request| request.language).unwrap_or_default();
        Responder { bot, interaction, arrived, on_private, language }
    }

    /// Gives the answer, or the nearest thing to it that Discord will take.
    pub async fn answer(&self, content: &Content) -> Answered {
        let mut answered = match content {
            Content::New(screen) => self.show(Callback::Message, screen).await,
            Content::Update(screen) => self.show(Callback::Update, screen).await,
            Content::Choices(choices) => return self.suggest(choices).await.map(|()| None),
        };
        // The pressed message may be gone, or in a thread that has been archived.
        if let (Content::Update(screen), true) = (content, calls_for_another(&answered)) {
            answered = Box::pin(self.show(Callback::Message, &self.as_new(screen))).await;
        }
        if calls_for_another(&answered) {
            Box::pin(
                self.show(
                    Callback::Message,
                    &view::trouble::not_shown(Reader::plain(self.language)),
                ),
            )
            .await
            .ok();
        }
        answered
    }

    fn as_new(&self, update: &Screen) -> Screen {
        Screen { private: update.private || self.on_private, ..update.clone() }
    }

    async fn show(&self, kind: Callback, screen: &Screen) -> Answered {
        let is_new = kind == Callback::Message;
        let wants_message = is_new && screen.shows.is_some();
        let body = if is_new { Body::new(screen) } else { Body::edit(screen) };
        let mut sent = self.callback(kind, Some(&body), Some(screen), wants_message).await;
        let failure = sent.as_ref().err();
        if let Some(plain) =
            failure.and_then(|it| message::unicode_fallback(&self.bot.rest, it, screen))
        {
            let body = body.redrawn(&plain);
            sent = Box::pin(self.callback(kind, Some(&body), Some(&plain), wants_message)).await;
        }
        let response = sent?;
        Ok(if wants_message { Box::pin(self.read_message(response)).await } else { None })
    }

    async fn read_message(&self, response: Option<reqwest::Response>) -> Option<Sent> {
        if let Some(response) = response
            && let Ok(body) = response.json::<CallbackResponse>().await
        {
            return Some(body.resource.message);
        }
        let ask = || self.bot.rest.fire(HttpRequest::new(self.original(), LightMethod::Get));
        retry_three_times("find an answer", ask).await.ok()
    }

    async fn suggest(&self, choices: &[Choice]) -> Result<(), Failure> {
        let choice = |Choice { name, value }: &Choice| json!({ "name": name, "value": value });
        let data = json!({ "choices": choices.iter().map(choice).collect::<Vec<_>>() });
        self.callback(Callback::Choices, Some(data), None, false).await.map(drop)
    }

    pub fn deferral_for(&self, request: &Request) -> Deferral {
        match request.intent {
            Intent::Suggest(..) => Deferral::NoChoices,
            _ if self.interaction.is_press && !commands::is_slow(request) => Deferral::Update,
            _ => Deferral::Message { private: !commands::expects_public_message(request) },
        }
    }

    pub async fn defer(&self, deferral: Deferral) -> Result<(), Failure> {
        let (kind, private) = match deferral {
            Deferral::NoChoices => return self.suggest(&[]).await,
            Deferral::Update => (Callback::DeferredUpdate, false),
            Deferral::Message { private } => (Callback::DeferredMessage, private),
        };
        let data = private.then(|| json!({ "flags": MessageFlags::EPHEMERAL }));
        self.callback(kind, data, None, false).await.map(drop)
    }

    /// Gives the answer to an interaction that has been deferred.
    pub async fn complete(&self, deferral: Deferral, content: &Content) -> Answered {
        let (Content::New(screen) | Content::Update(screen)) = content else { return Ok(None) };
        let is_update = matches!(content, Content::Update(_));
        let answered = match deferral {
            Deferral::NoChoices => Ok(None),
            Deferral::Update if is_update => match self.replace(screen).await.map(|_| None) {
                edited if !calls_for_another(&edited) => edited,
                _ => self.send_follow_up(&self.as_new(screen)).await.map(Some),
            },
            Deferral::Update => self.send_follow_up(screen).await.map(Some),
            // The deferral fixed who sees its message, and an edit pings nobody.
            Deferral::Message { private }
                if is_update || private == screen.private && screen.pings.is_empty() =>
            {
                self.replace(screen).await.map(Some)
            }
            Deferral::Message { .. } => {
                self.withdraw().await?;
                self.send_follow_up(screen).await.map(Some)
            }
        };
        if calls_for_another(&answered) {
            // This takes the place of "Thinking…", if that still stands.
            self.send_follow_up(&view::trouble::not_shown(Reader::plain(self.language))).await.ok();
        }
        answered
    }

    /// Edits the message that answered, or the pressed one if none did.
    pub async fn replace(&self, screen: &Screen) -> Result<Sent, Failure> {
        let (rest, body) = (&self.bot.rest, Body::edit(screen));
        let edit = || message::send(rest, self.original(), LightMethod::Patch, &body, screen);
        retry_while("complete an answer", worth_completing, edit).await
    }

    async fn withdraw(&self) -> Result<(), Failure> {
        let delete =
            || self.bot.rest.request(HttpRequest::new(self.original(), LightMethod::Delete));
        match retry_while("withdraw an acknowledgement", worth_completing, delete).await {
            Ok(_) | Err(Failure::Refused { code: UNKNOWN_MESSAGE, .. }) => Ok(()),
            Err(failure) => Err(failure),
        }
    }

    pub async fn follow_up(&self, screen: &Screen) -> Result<MessageAt, Failure> {
        Ok(self.send_follow_up(screen).await?.at())
    }

    /// A follow-up takes no nonce, so it is sent again only if it cannot have arrived.
    async fn send_follow_up(&self, screen: &Screen) -> Result<Sent, Failure> {
        let route = Route::WebhookFollowupMessages {
            application_id: self.bot.rest.application(),
            token: &self.interaction.token,
        };
        let (rest, body) = (&self.bot.rest, Body::new(screen));
        let send = || message::send(rest, route, LightMethod::Post, &body, screen);
        let again = |failure: &Failure, tries| {
            matches!(failure, Failure::NotDone { .. }) && worth_completing(failure, tries)
        };
        retry_while("send a follow-up", again, send).await
    }

    fn original(&self) -> Route<'_> {
        Route::WebhookOriginalInteractionResponse {
            application_id: self.bot.rest.application(),
            token: &self.interaction.token,
        }
    }

    /// Sends the first answer, and again after each failure while the deadline allows.
    ///
    /// Returns `None` when it turns out that an earlier try got through, and fails with
    /// [`Failure::MaybeDone`] if any try may have.
    async fn callback(
        &self,
        kind: Callback,
        data: Option<impl Serialize>,
        files_of: Option<&Screen>,
        wants_message: bool,
    ) -> Result<Option<reqwest::Response>, Failure> {
        let route = Route::InteractionResponse {
            interaction_id: self.interaction.id,
            token: &self.interaction.token,
        };
        let params = wants_message.then(|| vec![("with_response", "true".to_owned())]);
        let envelope = Envelope { kind: kind as u8, data };
        let (mut wait, mut unsettled) = (FIRST_RETRY_WAIT, None);
        loop {
            let call = message::call(route, LightMethod::Post, &envelope, files_of)?
                .params(params.clone());
            let failure = match self.try_once(call).await {
                Ok(response) => return Ok(Some(response)),
                Err(Failure::Refused { code: ALREADY_ACKNOWLEDGED, .. }) => return Ok(None),
                Err(failure @ Failure::Refused { code: UNKNOWN_INTERACTION, .. }) => {
                    return Err(unsettled.unwrap_or(failure));
                }
                Err(failure @ Failure::Refused { .. }) => return Err(failure),
                Err(failure) => failure,
            };
            wait = wait.max(failure.retry_after().unwrap_or_default());
            if self.arrived.elapsed().saturating_add(wait) >= TOO_LATE {
                // A rate limit concerns one person.
                if failure.retry_after().is_none() {
                    self.bot.app.health.failed(Dependency::Rest, Time::now(), &failure);
                }
                return Err(unsettled.unwrap_or(failure));
            }
            unsettled = unsettled.or(matches!(failure, Failure::MaybeDone(_)).then_some(failure));
            sleep(wait).await;
            wait *= 2;
        }
    }

    async fn try_once(&self, call: HttpRequest<'_>) -> Result<reqwest::Response, Failure> {
        let sent = timeout(GIVE_UP_AFTER, self.bot.rest.request(call)).await;
        let sent = sent.unwrap_or_else(|_| Err(Failure::MaybeDone("timed out".into())));
        if sent.is_ok() {
            self.bot.app.health.worked(Dependency::Rest, Time::now());
        }
        sent
    }
}

/// Whether Discord refused this answer, but would still take a different one.
fn calls_for_another(answered: &Answered) -> bool {
    matches!(answered, Err(Failure::Refused { status, code, .. })
        if *status != 401 && ![UNKNOWN_INTERACTION, UNKNOWN_WEBHOOK].contains(code))
}

fn worth_completing(failure: &Failure, tries: u32) -> bool {
    !failure.is_refusal() && tries < TRIES_TO_COMPLETE
}
