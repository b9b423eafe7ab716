//! The life of an interaction: one answer within three seconds, then edits and follow-ups.

use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tokio::sync::oneshot;

use super::message::PRIVATE;
use super::rest::{Refusal, Served, require};
use super::upload::Upload;
use super::world::items;
use super::{Channel, Message, PATIENCE, World, limits};

pub(super) const TOKEN_PREFIX: &str = "interaction-secret-";
const DEADLINE: Duration = Duration::from_secs(3);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Command = 2,
    Click = 3,
    Autocomplete = 4,
}

mod callback {
    pub const MESSAGE: u64 = 4;
    pub const DEFER_MESSAGE: u64 = 5;
    pub const DEFER_UPDATE: u64 = 6;
    pub const UPDATE: u64 = 7;
    pub const CHOICES: u64 = 8;
}

pub(super) struct Interaction {
    kind: Kind,
    channel: Channel,
    forced_private: bool,
    /// The message that was clicked, until the answer makes one of its own.
    original: Option<u64>,
    sent: Instant,
    answer: Option<u64>,
    /// It was held up through no fault of the bot's.
    may_be_late: bool,
    /// The bot was not told that its answer arrived, so it may fairly send it again.
    reply_was_lost: bool,
    waiting: Option<oneshot::Sender<Reply>>,
}

/// The first thing that a person gets to see.
pub struct Reply {
    /// `None` for an autocomplete.
    pub message: Option<Message>,
    pub choices: Vec<Value>,
    pub was_deferred: bool,
    /// From when the interaction was sent.
    #[allow(dead_code, reason = "only the benchmark asks")]
    pub took: Duration,
}

pub struct Pending {
    id: u64,
    reply: oneshot::Receiver<Reply>,
}

impl Pending {
    pub async fn within(self, time: Duration) -> Option<Reply> {
        tokio::time::timeout(time, self.reply).await.ok()?.ok()
    }

    pub async fn reply(self) -> Reply {
        self.within(PATIENCE).await.expect("an interaction was never answered")
    }

    pub async fn message(self) -> Message {
        self.reply().await.message.expect("the answer is no message")
    }
}

impl World {
    pub(super) fn await_answer(
        &mut self,
        id: u64,
        kind: Kind,
        channel: Channel,
        forced_private: bool,
        clicked: Option<u64>,
    ) -> Pending {
        let (waiting, reply) = oneshot::channel();
        let interaction = Interaction {
            kind,
            channel,
            forced_private,
            original: clicked,
            sent: Instant::now(),
            answer: None,
            may_be_late: false,
            reply_was_lost: false,
            waiting: Some(waiting),
        };
        self.interactions.insert(id, interaction);
        Pending { id, reply }
    }

    /// A late answer to this is refused as ever, but is no violation.
    pub fn excuse_lateness(&mut self, pending: &Pending) {
        self.interactions.get_mut(&pending.id).unwrap().may_be_late = true;
    }

    pub fn is_acknowledged(&self, pending: &Pending) -> bool {
        self.interactions[&pending.id].answer.is_some()
    }

    fn interaction(&mut self, token: &str) -> Result<&mut Interaction, Refusal> {
        let id = token.strip_prefix(TOKEN_PREFIX).and_then(|id| id.parse().ok());
        let found = id.and_then(|id| self.interactions.get_mut(&id));
        found.ok_or_else(|| Refusal::new(404, 10062).blaming("no such interaction"))
    }

    pub(super) fn answer(
        &mut self,
        token: &str,
        mut upload: Upload,
        with_response: bool,
        reply_is_lost: bool,
    ) -> Served {
        let interaction = self.interaction(token)?;
        interaction.may_be_answered()?;
        let Interaction { kind, channel, forced_private, original, .. } = *interaction;
        let answer = upload.body["type"].as_u64().unwrap_or_default();
        upload.body = upload.body["data"].take();
        let private = is_private(&upload) || forced_private;
        let mut choices = Vec::new();
        let message = match (kind, answer, original) {
            (Kind::Autocomplete, callback::CHOICES, _) => {
                choices = items(&upload.body["choices"]).to_vec();
                limits::choices(&choices)?;
                None
            }
            (Kind::Command | Kind::Click, callback::MESSAGE, _) => {
                Some(self.post(channel, upload, private)?)
            }
            (Kind::Command | Kind::Click, callback::DEFER_MESSAGE, _) => {
                let thinking = Message::blank(self.next_id(), channel, private);
                self.messages.insert(thinking.id, thinking.clone());
                Some(thinking)
            }
            (Kind::Click, callback::UPDATE, Some(clicked)) => Some(self.edit(clicked, upload)?),
            (Kind::Click, callback::DEFER_UPDATE, _) => None,
            _ => return Err(Refusal::new(400, 50035).blaming(format!("{answer} for {kind:?}"))),
        };
        let response = with_response.then(|| {
            let message = message.as_ref().map(|message| message.json(self));
            json!({ "resource": { "type": answer, "message": message } })
        });
        let interaction = self.interaction(token)?;
        interaction.answer = Some(answer);
        interaction.reply_was_lost = reply_is_lost;
        interaction.original = message.as_ref().map(|message| message.id).or(original);
        if !interaction.was_deferred() {
            interaction.show(message, choices);
        }
        Ok(response.unwrap_or_default())
    }

    /// The message that answered the interaction, and its channel.
    fn original(&mut self, token: &str) -> Result<(u64, Channel), Refusal> {
        let interaction = self.interaction(token)?;
        let original = interaction.answer.and(interaction.original);
        let unanswered = || Refusal::new(404, 10015).blaming("the token is used before its answer");
        Ok((original.ok_or_else(unanswered)?, interaction.channel))
    }

    pub(super) fn follow_up(&mut self, token: &str, upload: Upload) -> Served {
        let (original, channel) = self.original(token)?;
        let private = is_private(&upload) || self.interaction(token)?.forced_private;
        // Straight after a deferral, a follow-up fills the waiting message and has its audience.
        if let Some(thinking) = self.message(original).filter(Message::is_blank) {
            require(thinking.private || !private, || "a private reply made public".into())?;
            return self.edit_answer(token, upload);
        }
        let message = self.post(channel, upload, private)?;
        self.deliver(token, message)
    }

    pub(super) fn read_answer(&mut self, token: &str) -> Served {
        let (original, _) = self.original(token)?;
        Ok(self.standing(original)?.json(self))
    }

    pub(super) fn edit_answer(&mut self, token: &str, upload: Upload) -> Served {
        let (original, _) = self.original(token)?;
        let message = self.edit(original, upload)?;
        self.deliver(token, message)
    }

    pub(super) fn delete_answer(&mut self, token: &str) -> Served {
        let (original, _) = self.original(token)?;
        self.standing(original)?;
        self.delete_message(original);
        Ok(Value::Null)
    }

    fn deliver(&mut self, token: &str, message: Message) -> Served {
        let json = message.json(self);
        self.interaction(token)?.show(Some(message), Vec::new());
        Ok(json)
    }
}

impl Interaction {
    fn may_be_answered(&self) -> Result<(), Refusal> {
        let (already, age) = (Refusal::new(400, 40060), self.sent.elapsed());
        match self.answer {
            Some(_) if self.reply_was_lost => Err(already),
            Some(_) => Err(already.blaming("a second answer")),
            None if age > DEADLINE => {
                let expired = Refusal::new(404, 10062);
                Err(if self.may_be_late {
                    expired
                } else {
                    expired.blaming(format!("{age:?} late"))
                })
            }
            None => Ok(()),
        }
    }

    fn was_deferred(&self) -> bool {
        matches!(self.answer, Some(callback::DEFER_MESSAGE | callback::DEFER_UPDATE))
    }

    fn show(&mut self, message: Option<Message>, choices: Vec<Value>) {
        let (was_deferred, took) = (self.was_deferred(), self.sent.elapsed());
        if let Some(waiting) = self.waiting.take() {
            waiting.send(Reply { message, choices, was_deferred, took }).ok();
        }
    }
}

fn is_private(upload: &Upload) -> bool {
    upload.body["flags"].as_u64().unwrap_or_default() & PRIVATE != 0
}
