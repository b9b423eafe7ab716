//! What a tournament is. The whole value is its stored snapshot, and knows people only by our ids.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::schedule::Schedule;
use super::snapshot::{read_terms, write_terms};
use super::{Pairing, Refusal, Round};
use crate::game::{
    BotAccess, ChannelId, Clock, GameId, Location, PlayerId, ServerId, Terms, Time, TournamentId,
};
use crate::language::Language;

const HOUR: i64 = 60 * 60;
const DAY: i64 = 24 * HOUR;
const USUAL_MINUTES: u8 = 40;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tournament {
    pub plan: Plan,
    pub creator: PlayerId,
    pub venue: Venue,
    pub(super) state: State,
    pub(super) entrants: Vec<Entrant>,
    pub(super) rounds: Vec<Round>,
    /// The rounds that a Swiss announced at its start.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) announced: Option<usize>,
    /// A way to pair all of a long Swiss's remaining rounds. A bye is a player paired with themselves.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) reserve: Vec<Vec<[PlayerId; 2]>>,
    /// When a break between rounds ends, or an arena next looks for pairs.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) resumes_at: Option<Time>,
    /// An arena's bell.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) ends_at: Option<Time>,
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
    /// Of a Swiss; `None` for enough to leave one winner.
    pub rounds: Option<u8>,
    /// Of every game.
    #[serde(serialize_with = "write_terms", deserialize_with = "read_terms")]
    pub terms: Terms,
    /// As typed, so `view` must make it safe.
    pub name: Option<String>,
    /// Of an arena; `None` for the usual.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub minutes: Option<u8>,
    /// `None` if it waits for an organiser to start it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub schedule: Option<Schedule>,
}

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Format {
    #[default]
    Swiss,
    Knockout,
    Arena,
    RoundRobin,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Venue {
    pub server: ServerId,
    pub channel: ChannelId,
    /// The channel that it is in, if it is a public thread.
    pub parent: Option<ChannelId>,
    pub is_private_thread: bool,
    /// Of its public messages, and its games'.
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
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entrant {
    pub player: PlayerId,
    /// On joining. It decides the seeds, and is 0 once the entries have closed.
    pub rating: i32,
    pub presence: Presence,
    /// Whether they have thrown or moved, as noted when a game or the tournament ends.
    pub(super) has_moved: bool,
    /// Since when they have waited for a game in an arena.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) free_since: Option<Time>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Presence {
    Active,
    /// Has missed a game or paused, and is not paired unless they join again.
    Absent,
    Left,
    /// By an organiser or a ban, which also bars them from the podium.
    Removed,
}

impl Format {
    pub fn entrants(self) -> RangeInclusive<usize> {
        match self {
            Format::Swiss | Format::Knockout => 3..=64,
            Format::Arena => 2..=64,
            Format::RoundRobin => 3..=12,
        }
    }
}

impl Presence {
    pub fn is_final(self) -> bool {
        matches!(self, Presence::Left | Presence::Removed)
    }
}

impl Plan {
    /// Whether the players are expected to stay.
    pub fn is_in_one_sitting(&self) -> bool {
        self.terms.clock.is_some_and(Clock::is_minutes)
    }

    /// Whether its games come in rounds, one to a player.
    pub fn has_rounds(&self) -> bool {
        match self.format {
            Format::Swiss | Format::Knockout => true,
            Format::Arena => false,
            Format::RoundRobin => self.is_in_one_sitting(),
        }
    }

    pub fn arena_minutes(&self) -> u8 {
        self.minutes.unwrap_or(USUAL_MINUTES)
    }
}

impl Tournament {
    pub const MINUTES: RangeInclusive<u8> = 10..=180;
    /// How many in one server may wait for their time.
    pub const MOST_WAITING: u32 = 10;
    pub const ROUNDS: RangeInclusive<u8> = 1..=63;
    pub const NAME_CHARACTERS: usize = 50;

    /// Opens it for entries. Its creator is not entered until they join.
    pub fn new(
        mut plan: Plan,
        creator: PlayerId,
        venue: Venue,
        now: Time,
    ) -> Result<Tournament, Refusal> {
        let one_line = |name: String| name.split_whitespace().collect::<Vec<&str>>().join(" ");
        plan.name = plan.name.map(one_line).filter(|name| !name.is_empty());
        if plan.name.as_ref().is_some_and(|name| name.chars().count() > Self::NAME_CHARACTERS) {
            return Err(Refusal::NameTooLong);
        }
        match (plan.format, plan.rounds) {
            (format, Some(_)) if format != Format::Swiss => {
                return Err(Refusal::RoundsOutsideSwiss);
            }
            (format, _) if format != Format::Arena && plan.minutes.is_some() => {
                return Err(Refusal::MinutesOutsideArena);
            }
            (Format::Arena, _) if !plan.is_in_one_sitting() => return Err(Refusal::SlowArena),
            (_, Some(rounds)) if !Self::ROUNDS.contains(&rounds) => {
                return Err(Refusal::RoundsOutOfRange);
            }
            _ => {}
        }
        let lapse = now + if plan.is_in_one_sitting() { 2 * HOUR } else { 7 * DAY };
        let state =
            State::Open { until: plan.schedule.as_ref().map_or(lapse, |schedule| schedule.starts) };
        Ok(Tournament {
            plan,
            creator,
            venue,
            state,
            entrants: Vec::new(),
            rounds: Vec::new(),
            announced: None,
            reserve: Vec::new(),
            resumes_at: None,
            ends_at: None,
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
        self.resumes_at.filter(|_| self.state == State::Playing && self.plan.has_rounds())
    }

    pub fn bell(&self) -> Option<Time> {
        self.ends_at
    }

    pub fn was_cut_short(&self) -> bool {
        self.was_cut_short
    }

    /// The top seed first: by rating, then by who joined first.
    pub fn entrants(&self) -> &[Entrant] {
        &self.entrants
    }

    /// Those paired so far. The last is the present one.
    pub fn rounds(&self) -> &[Round] {
        &self.rounds
    }

    pub fn presence(&self, player: PlayerId) -> Option<Presence> {
        self.entrants.iter().find(|it| it.player == player).map(|it| it.presence)
    }

    pub(super) fn set_presence(&mut self, player: PlayerId, presence: Presence) {
        if let Some(entrant) = self.entrants.iter_mut().find(|it| it.player == player) {
            entrant.presence = presence;
        }
    }

    /// How many rounds it takes to halve the entrants down to one.
    pub(super) fn rounds_for_one_winner(&self) -> usize {
        self.entrants.len().next_power_of_two().ilog2() as usize
    }

    /// The players who are to be paired, by seed.
    pub(super) fn active(&self) -> impl Iterator<Item = PlayerId> {
        self.entrants.iter().filter(|it| it.presence == Presence::Active).map(|it| it.player)
    }

    pub fn pairings(&self) -> impl DoubleEndedIterator<Item = &Pairing> {
        self.rounds.iter().flat_map(|round| &round.pairings)
    }

    /// The pairings whose results are awaited.
    pub fn undecided(&self) -> impl Iterator<Item = &Pairing> {
        let present = self.rounds.last().filter(|_| self.is_live());
        present.into_iter().flat_map(|round| &round.pairings).filter(|it| it.outcome.is_none())
    }

    /// Those pairings' games.
    pub fn awaited_games(&self) -> Vec<GameId> {
        self.undecided().filter_map(|pairing| pairing.game).collect()
    }

    /// Decides each undecided pairing of the present round that someone has left.
    pub(super) fn forfeit_leavers(&mut self) {
        let has_left =
            |player| self.entrants.iter().any(|it| it.player == player && it.presence.is_final());
        for pairing in self.rounds.last_mut().into_iter().flat_map(|round| &mut round.pairings) {
            pairing.forfeit(has_left);
        }
    }
}
