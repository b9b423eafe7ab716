//! A game as it is stored: who, where, on what terms, and how far it has come.

use strum::{EnumString, IntoStaticStr};

use super::ids::PlayerId;
use super::{
    BoardChannel, BySeat, Ending, Event, GameId, MessageAt, Occupant, Person, Seat, ServerId,
    Snapshot, Terms, Time, TournamentId,
};
use crate::engine::{Level, Verdict};
use crate::game::{Score, Sequel};
use crate::language::Language;

/// Its low half counts a game's changes. Its high half is a random tag, which tells the game from
/// one of the same number in another database.
pub type Version = i64;

const TAG_SHIFT: u32 = 32;

/// One that the store has yet to number.
pub type NewGame = Game<()>;

#[derive(Clone, Debug, PartialEq)]
pub struct Game<Id = GameId> {
    pub id: Id,
    /// Goes up with each move, and so outdates the board's buttons.
    pub version: Version,
    /// `None` in a direct message.
    pub server: Option<ServerId>,
    /// Where it was last played. A direct message is erased when one of its players is forgotten.
    pub main_channel: Option<BoardChannel>,
    /// The player who stayed where they were when the other took the game elsewhere.
    pub left_behind: Option<(Seat, BoardChannel)>,
    /// The message that the game's thread was opened on.
    pub thread_note: Option<MessageAt>,
    pub terms: Terms,
    /// Of its public messages. It is settled when the game begins.
    pub language: Language,
    /// What the challenger reads, which matters only while the challenge is open.
    pub challenger_language: Language,
    /// The tournament that paired its players, and awaits its result.
    pub tournament: Option<TournamentId>,
    /// The store sets it, when the game or its tournament ends.
    pub sequel: Option<Sequel>,
    pub seats: BySeat<Occupant>,
    pub created_at: Time,
    pub started_at: Option<Time>,
    /// When the challenge lapses, or the player to act loses.
    pub deadline: Option<Time>,
    /// How many of this decision's reminders are behind us.
    pub reminders: u8,
    pub state: State,
    /// The end of the log: what at least one player has yet to be told.
    pub recent: Vec<Event>,
    /// Who must be told of an ending that has only just happened. It is not stored.
    pub to_tell: BySeat<bool>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum State {
    /// A challenge that waits for its answer.
    Open,
    Closed(Closing),
    Playing(Snapshot),
    Finished(Snapshot, Ending),
}

/// Why a challenge never became a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Closing {
    Declined,
    Withdrawn,
    Lapsed,
}

impl Closing {
    pub(super) fn by(seat: Seat) -> Closing {
        if seat == Seat::Challenger { Closing::Withdrawn } else { Closing::Declined }
    }
}

impl NewGame {
    pub fn numbered(self, id: GameId) -> Game {
        Game {
            id,
            version: self.version,
            server: self.server,
            main_channel: self.main_channel,
            left_behind: self.left_behind,
            thread_note: self.thread_note,
            terms: self.terms,
            language: self.language,
            challenger_language: self.challenger_language,
            tournament: self.tournament,
            sequel: self.sequel,
            seats: self.seats,
            created_at: self.created_at,
            started_at: self.started_at,
            deadline: self.deadline,
            reminders: self.reminders,
            state: self.state,
            recent: self.recent,
            to_tell: self.to_tell,
        }
    }
}

impl<Id> Game<Id> {
    pub fn seat_of(&self, person: &Person) -> Option<Seat> {
        let holds = |seat: &Seat| self.seats[*seat].person().is_some_and(|held| held.is(person));
        Seat::BOTH.into_iter().find(holds)
    }

    pub fn seat_of_player(&self, id: PlayerId) -> Option<Seat> {
        Seat::BOTH
            .into_iter()
            .find(|&seat| self.seats[seat].player().is_some_and(|player| player.id == id))
    }

    pub fn snapshot(&self) -> Option<&Snapshot> {
        match &self.state {
            State::Playing(snapshot) | State::Finished(snapshot, _) => Some(snapshot),
            State::Open | State::Closed(_) => None,
        }
    }

    /// A seat's choices that mattered, in order, up to the first hint.
    pub fn verdicts(&self, seat: Seat) -> &[Verdict] {
        self.snapshot().map_or(&[], |snapshot| &snapshot.verdicts[seat])
    }

    pub fn score(&self, seat: Seat) -> Score {
        Score::of(self.verdicts(seat))
    }

    pub fn ending(&self) -> Option<&Ending> {
        match &self.state {
            State::Finished(_, ending) => Some(ending),
            _ => None,
        }
    }

    /// The seat that must throw or move, while the game is being played.
    pub fn to_act(&self) -> Option<Seat> {
        match &self.state {
            State::Playing(snapshot) => snapshot.to_act(),
            _ => None,
        }
    }

    /// Whether it is this player's turn, or is a challenge to them.
    pub fn waits_for(&self, player: PlayerId) -> bool {
        let seat = if self.state == State::Open { Some(Seat::Opponent) } else { self.to_act() };
        seat.is_some() && seat == self.seat_of_player(player)
    }

    /// Sorts the earliest deadline first, and games before challenges, which cost nothing if they lapse.
    pub fn urgency(&self) -> impl Ord + use<Id> {
        (self.state == State::Open, self.deadline)
    }

    pub fn is_unfinished(&self) -> bool {
        matches!(self.state, State::Open | State::Playing(_))
    }

    pub fn computer(&self) -> Option<Level> {
        self.seats[Seat::Opponent].level()
    }

    /// Whether the player to act can be sent a reminder.
    pub fn can_post(&self) -> bool {
        self.board_channels().any(|channel| channel.can_post() && !channel.post_refused)
    }

    /// Makes the count of the version that a move has just produced at least `least`.
    pub fn raise_version(&mut self, least: u32) {
        let tag = self.version >> TAG_SHIFT << TAG_SHIFT;
        self.replace_version(self.version.max(tag + Version::from(least)));
    }

    /// Gives a new game's versions their tag, of 31 bits at most.
    pub fn tag_versions(&mut self, tag: i32) {
        self.replace_version(self.version + (Version::from(tag) << TAG_SHIFT));
    }

    /// Whether a button of this version was made for this game, and not for another of its number.
    pub fn has_tag_of(&self, version: Version) -> bool {
        version >> TAG_SHIFT == self.version >> TAG_SHIFT
    }

    fn replace_version(&mut self, raised: Version) {
        if let State::Playing(snapshot) = &mut self.state
            && snapshot.round_version == self.version
        {
            snapshot.round_version = raised;
        }
        self.version = raised;
    }

    pub fn has_new_round_since(&self, earlier: &Game<Id>) -> bool {
        earlier.snapshot().zip(self.snapshot()).is_some_and(|(then, now)| then.round != now.round)
    }

    /// Keeps a seat's name as its player now goes by.
    pub fn rename(&mut self, seat: Seat, person: &Person) {
        if let Occupant::Player(player) = &mut self.seats[seat] {
            player.person = Some(person.clone());
        }
    }
}
