//! What passes between a front end and the application.

use super::Command;
use crate::game::{GameId, MessageAt, Person, Refusal, Site, Time};
use crate::view::{Choice, Press, Screen, Shown};

#[derive(Clone, Debug)]
pub struct Request {
    pub caller: Person,
    pub site: Site,
    pub powers: Powers,
    pub now: Time,
    pub intent: Intent,
    /// The message whose button was pressed, unless it is private.
    pub public_message: Option<MessageAt>,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Powers {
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
    Command(Command),
    Press(Press),
    /// An option is being typed, and this much of it is there.
    Suggest(Suggest, String),
    /// A command or a button that the front end could make nothing of.
    Unreadable(Refusal),
}

#[derive(Clone, Copy, Debug)]
pub enum Suggest {
    Step(Option<GameId>),
    /// The caller's games in this server.
    GameToPlay,
    /// The caller's games anywhere.
    GameToResign,
    FinishedGame,
    /// Anyone's games in this server.
    GameToVoid,
}

#[derive(Debug)]
pub struct Reply {
    pub answer: Answer,
    /// To be delivered in order, after the answer.
    pub notices: Vec<Notice>,
    pub outcome: Outcome,
}

#[derive(Debug)]
pub enum Answer {
    New(Screen),
    /// Replaces the message whose button was pressed.
    Update(Screen),
    Choices(Vec<Choice>),
}

#[derive(Debug)]
pub enum Notice {
    /// Another message in answer to the same request, which needs no permission.
    FollowUp(Screen),
    Delete(MessageAt),
    /// What the request left in the outbox for this game may now be delivered.
    Owed(GameId),
    /// A move may have been made while this board was on its way.
    Recheck(Shown, MessageAt),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Outcome {
    Done,
    Refused,
    Fault,
}

impl Reply {
    pub(super) fn new(screen: Screen) -> Reply {
        Reply::from(Answer::New(screen))
    }

    pub(super) fn and(mut self, notices: impl IntoIterator<Item = Notice>) -> Reply {
        self.notices.extend(notices);
        self
    }
}

impl From<Answer> for Reply {
    fn from(answer: Answer) -> Reply {
        Reply { answer, notices: Vec::new(), outcome: Outcome::Done }
    }
}

impl Request {
    /// Answers for the caller's eyes only: in place, if they pressed a private message's button.
    pub(super) fn privately(&self, screen: Screen) -> Reply {
        let screen = Screen { private: true, ..screen };
        match (&self.intent, self.public_message) {
            (Intent::Press(_), None) => Answer::Update(screen).into(),
            _ => Reply::new(screen),
        }
    }

    /// Whether it is always worth acknowledging first.
    pub fn is_slow(&self) -> bool {
        matches!(self.intent, Intent::Command(Command::Review(_)) | Intent::Press(Press::Review(_)))
    }

    /// Whether the answer will be a public message, if all goes well.
    pub fn expects_public_message(&self) -> bool {
        use Command::{Board, Challenge, Leaderboard, Move, Stats, Throw};
        matches!(
            self.intent,
            Intent::Command(
                Challenge(_) | Throw(_) | Move(..) | Board(_) | Leaderboard(_) | Stats(_)
            )
        )
    }
}
