//! What passes between a front end and the application.

use super::Invocation;
use crate::game::{GameId, Location, MessageAt, Person, Refusal, ServerId, Time, Viewer};
use crate::language::Language;
use crate::tournament;
use crate::view::{Choice, Press, Screen, Shown};

#[derive(Clone, Debug)]
pub struct Request {
    pub caller: Person,
    pub location: Location,
    pub permissions: Permissions,
    /// What the caller's Discord, or their system, is set to.
    pub language: Language,
    pub server_language: Language,
    pub now: Time,
    pub intent: Intent,
    /// The message whose button was pressed, unless it is private.
    pub public_message: Option<MessageAt>,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Permissions {
    /// The server has added the bot, so games here can be rated.
    pub in_server: bool,
    /// The bot can open a thread here and post in it.
    pub open_threads: bool,
    /// The caller has Manage Server.
    pub manage_server: bool,
    /// This is the caller's direct message with the bot, which nobody else can see.
    pub alone: bool,
    /// Discord will show every answer to the caller only.
    pub forced_private: bool,
    /// The command names someone who cannot see this channel.
    pub names_outsider: bool,
}

#[derive(Clone, Debug)]
pub enum Intent {
    Command(Invocation),
    Press(Press),
    /// The option of this name is being typed.
    Suggest(Invocation, String),
    /// A command or a button that the front end could make nothing of.
    Unreadable(Refusal),
}

#[derive(Debug)]
pub struct Answer {
    pub content: Content,
    /// To be delivered in order, after the answer.
    pub afterwards: Vec<AfterAnswer>,
    pub status: Status,
    /// To be sent to the caller first. [`App::direct_message_tried`](super::App::direct_message_tried)
    /// then gives the answer.
    pub direct_message: Option<Box<Screen>>,
}

#[derive(Debug)]
pub enum Content {
    New(Screen),
    /// Replaces the message whose button was pressed.
    Update(Screen),
    Choices(Vec<Choice>),
}

#[derive(Debug)]
pub enum AfterAnswer {
    /// Another message in answer to the same request, which needs no permission.
    FollowUp(Screen),
    Delete(MessageAt),
    /// What the request left in the outbox for this game may now be delivered.
    Release(GameId),
    /// A move may have been made while this board was on its way.
    Recheck(Shown, MessageAt),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Status {
    Done,
    Refused,
    Fault,
}

impl Permissions {
    /// Whether anyone but the caller can see an answer.
    pub(super) fn is_seen(self) -> bool {
        !self.alone && !self.forced_private
    }
}

impl Answer {
    pub(super) fn new(screen: Screen) -> Answer {
        Answer::from(Content::New(screen))
    }

    pub(super) fn and(mut self, afterwards: impl IntoIterator<Item = AfterAnswer>) -> Answer {
        self.afterwards.extend(afterwards);
        self
    }
}

impl From<Content> for Answer {
    fn from(content: Content) -> Answer {
        Answer { content, afterwards: Vec::new(), status: Status::Done, direct_message: None }
    }
}

impl Request {
    /// Answers for the caller's eyes only: in place, if they pressed a private message's button.
    pub(super) fn privately(&self, screen: Screen) -> Answer {
        let screen = Screen { private: true, ..screen };
        match (&self.intent, self.public_message) {
            (Intent::Press(_), None) => Content::Update(screen).into(),
            _ => Answer::new(screen),
        }
    }

    /// That of public messages, where no admin has chosen one. Discord says English for every server
    /// that is not a Community, so that tells nothing, and the caller's `own` is taken instead.
    pub(super) fn usual_language(&self, own: Language) -> Language {
        if self.server_language == Language::default() { own } else { self.server_language }
    }

    pub(super) fn viewer(&self) -> Viewer<'_> {
        Viewer { person: &self.caller, location: self.location, acts_as_admin: false }
    }

    /// The caller as they use an admin's or an organiser's tool, whose answers are all private.
    pub(super) fn viewer_with_tools(&self) -> Viewer<'_> {
        Viewer { acts_as_admin: self.managed_server().is_ok(), ..self.viewer() }
    }

    /// The server that could hold a tournament for the caller.
    pub(super) fn host(&self) -> Result<ServerId, tournament::Refusal> {
        let server = self
            .location
            .server
            .filter(|_| self.caller.user.is_some() && self.permissions.in_server);
        server.ok_or(tournament::Refusal::NeedsServer)
    }

    /// The server that the caller may manage.
    pub(super) fn managed_server(&self) -> Result<ServerId, Refusal> {
        let server = self.location.server.ok_or(Refusal::ServerOnly)?;
        if self.permissions.manage_server { Ok(server) } else { Err(Refusal::NeedsManageServer) }
    }
}
