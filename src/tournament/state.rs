//! What a tournament is. The whole value is its stored snapshot, and knows people only by our ids.

use std::ops::RangeInclusive;

use super::field::{Entrant, Field, Presence};
use super::formats::Format;
use super::formats::rules::{Completion, FormatRules, Traits};
use super::refusal::Refusal;
use super::round::{Pairing, Round};
use super::schedule::Schedule;
use super::standings::Placing;
use super::stored_terms::{read_terms, write_terms};
use crate::game::{
    BotAccess, ChannelId, Clock, GameId, Location, MessageId, PlayerId, ServerId, Terms, Time,
    TournamentId,
};
use crate::language::Language;
use serde::{Deserialize, Serialize};

const HOUR: i64 = 60 * 60;
const DAY: i64 = 24 * HOUR;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tournament {
    pub plan: Plan,
    pub creator: PlayerId,
    pub venue: Venue,
    pub(super) state: State,
    #[serde(flatten)]
    pub(super) field: Field,
    /// When a break between rounds ends.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) resumes_at: Option<Time>,
    /// The podium that it announced, which no later change to the tie-breaks alters.
    pub(super) places: Vec<(PlayerId, usize)>,
    /// What it has posted before its first game, which goes with it if it is withdrawn.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub notices: Vec<MessageId>,
    /// The language that its server's admins have now chosen. The store fills it in.
    #[serde(skip)]
    pub chosen_language: Option<Language>,
    /// An organiser has ended it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) was_cut_short: bool,
    /// The next in its series, once this one has ended.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub successor: Option<(TournamentId, Time)>,
}

/// What its creator chose.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plan {
    pub format: Format,
    /// Of every game.
    #[serde(serialize_with = "write_terms", deserialize_with = "read_terms")]
    pub terms: Terms,
    /// As typed, so `view` must make it safe.
    pub name: Option<String>,
    /// `None` if it waits for an organiser to start it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub schedule: Option<Schedule>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Venue {
    pub server: ServerId,
    pub channel: ChannelId,
    /// The channel that it is in, if it is a public thread.
    pub parent: Option<ChannelId>,
    pub is_private_thread: bool,
    /// Of its public messages and its games', unless an admin has chosen one.
    pub language: Language,
}

impl Venue {
    /// Where its games begin.
    pub fn location(self) -> Location {
        let Venue { server, channel, parent, is_private_thread, .. } = self;
        Location {
            server: Some(server),
            channel,
            parent,
            is_private_thread,
            access: BotAccess::Posts,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum State {
    /// Taking entries until it starts by its schedule or, without one, lapses.
    Open {
        until: Time,
    },
    Playing,
    Finished,
    Cancelled,
    Lapsed,
    /// Too few had joined by its time.
    TooFew,
    /// Its time passed in an outage.
    Skipped,
    /// Cancelled before its first game, so as to leave no trace.
    Withdrawn,
}

impl Plan {
    /// Whether the players are expected to stay.
    pub fn is_in_one_sitting(&self) -> bool {
        self.terms.clock.is_some_and(Clock::is_minutes)
    }

    pub fn traits(&self) -> Traits {
        self.format.rules().traits()
    }

    pub fn repeats(&self) -> bool {
        self.schedule.as_ref().is_some_and(|schedule| schedule.repeat.is_some())
    }

    /// Keeps a name on one line. A blank one is none.
    pub(super) fn rename(&mut self, name: &str) -> Result<(), Refusal> {
        let name = name.split_whitespace().collect::<Vec<&str>>().join(" ");
        if name.chars().count() > Tournament::NAME_CHARACTERS {
            return Err(Refusal::NameTooLong);
        }
        self.name = Some(name).filter(|name| !name.is_empty());
        Ok(())
    }
}

impl Tournament {
    pub const MINUTES: RangeInclusive<u8> = 10..=180;
    /// How many in one server may wait for their time, and how many of one member who is no admin.
    pub const MOST_WAITING: u32 = 10;
    pub const MOST_WAITING_OF_ONE: u32 = 2;
    pub const ROUNDS: RangeInclusive<u8> = 1..=63;
    pub const NAME_CHARACTERS: usize = 50;

    /// Opens it for entries. Its creator is not entered until they join.
    pub fn new(
        mut plan: Plan,
        creator: PlayerId,
        venue: Venue,
        now: Time,
    ) -> Result<Tournament, Refusal> {
        let name = plan.name.take().unwrap_or_default();
        plan.rename(&name)?;
        let lapse = now + if plan.is_in_one_sitting() { 2 * HOUR } else { 7 * DAY };
        let state =
            State::Open { until: plan.schedule.as_ref().map_or(lapse, |schedule| schedule.starts) };
        Ok(Tournament {
            plan,
            creator,
            venue,
            state,
            field: Field::default(),
            resumes_at: None,
            places: Vec::new(),
            notices: Vec::new(),
            chosen_language: None,
            was_cut_short: false,
            successor: None,
        })
    }

    pub fn state(&self) -> State {
        self.state
    }

    /// Taking entries, or under way.
    pub fn is_live(&self) -> bool {
        matches!(self.state, State::Open { .. } | State::Playing)
    }

    /// Taking entries until a set time.
    pub fn is_waiting(&self) -> bool {
        matches!(self.state, State::Open { .. }) && self.plan.schedule.is_some()
    }

    /// When the next round begins, during a break.
    pub fn break_until(&self) -> Option<Time> {
        self.resumes_at.filter(|_| self.state == State::Playing)
    }

    pub fn language(&self) -> Language {
        self.chosen_language.unwrap_or(self.venue.language)
    }

    /// Whether anyone has been paired. An arena can be under way without that.
    pub fn has_games(&self) -> bool {
        self.pairings().next().is_some()
    }

    pub(super) fn rules(&self) -> &dyn FormatRules {
        self.plan.format.rules()
    }

    pub fn was_cut_short(&self) -> bool {
        self.was_cut_short
    }

    /// The top seed first: by rating, then by who joined first.
    pub fn entrants(&self) -> &[Entrant] {
        &self.field.entrants
    }

    /// Those paired so far. The last is the present one.
    pub fn rounds(&self) -> &[Round] {
        &self.field.rounds
    }

    pub fn presence(&self, player: PlayerId) -> Option<Presence> {
        self.field.presence(player)
    }

    pub fn is_knocked_out(&self, player: PlayerId) -> bool {
        self.rules().is_knocked_out(&self.field, player)
    }

    /// Whether a player's results would be struck from the table, if they left now.
    pub fn would_strike(&self, player: PlayerId) -> bool {
        self.rules().would_strike(&self.field, player)
    }

    /// Whether a player counts as having come to their new game, without saying so.
    pub fn is_known_present(&self, player: PlayerId) -> bool {
        self.rules().is_known_present(&self.field, player)
    }

    /// The rounds that it has if everyone stays.
    pub fn announced_rounds(&self) -> usize {
        self.rules().announced_rounds(&self.field)
    }

    /// The most rounds that it can have with those who are now playing.
    pub fn planned_rounds(&self) -> usize {
        if self.is_live() { self.rules().planned_rounds(&self.field) } else { self.rounds().len() }
    }

    /// Whether withdrawals have ended it before its last round.
    pub fn ran_out_of_pairs(&self) -> bool {
        self.state == State::Finished
            && !self.was_cut_short
            && self.rounds().len() < self.announced_rounds()
    }

    /// Every entrant, the best first.
    pub fn standings(&self) -> Vec<Placing> {
        let completion = match self.state {
            State::Finished if self.was_cut_short => Completion::CutShort,
            State::Finished => Completion::PlayedOut,
            _ => Completion::Unfinished,
        };
        let mut all = self.rules().standings(&self.field, completion);
        let after_podium = self.places.iter().map(|&(_, place)| place + 1).max();
        for placing in all.iter_mut().filter(|placing| !placing.is_barred) {
            let announced = self.places.iter().find(|(player, _)| *player == placing.player);
            let is_taken = self.places.iter().any(|&(_, place)| place == placing.place);
            let place = announced.map(|&(_, place)| place).or(after_podium.filter(|_| is_taken));
            if let Some(place) = place.filter(|&place| place != placing.place) {
                (placing.place, placing.tie_break) = (place, None);
            }
        }
        all.sort_by_key(|placing| placing.place);
        all
    }

    pub fn pairings(&self) -> impl DoubleEndedIterator<Item = &Pairing> {
        self.field.pairings()
    }

    /// The pairings whose results are awaited.
    pub fn undecided(&self) -> impl Iterator<Item = &Pairing> {
        self.field.undecided().filter(|_| self.is_live())
    }

    /// Those pairings' games.
    pub fn awaited_games(&self) -> Vec<GameId> {
        self.undecided().filter_map(|pairing| pairing.game).collect()
    }
}
