//! What a tournament is. The whole value is its stored snapshot, and knows people only by our ids.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::snapshot::{StoredTime, read_language, read_terms, write_language, write_terms};
use super::{Pairing, Refusal, Round};
use crate::game::{ChannelId, PlayerId, ServerId, Terms, Time};
use crate::language::Language;

const HOUR: i64 = 60 * 60;
const DAY: i64 = 24 * HOUR;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tournament {
    pub plan: Plan,
    pub creator: PlayerId,
    pub venue: Venue,
    pub(super) state: State,
    pub(super) entrants: Vec<Entrant>,
    pub(super) rounds: Vec<Round>,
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
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Venue {
    pub server: ServerId,
    pub channel: ChannelId,
    /// The channel that it is in, if it is a thread.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub parent: Option<ChannelId>,
    /// Of its public messages, and its games'.
    #[serde(serialize_with = "write_language", deserialize_with = "read_language")]
    pub language: Language,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum State {
    /// Taking entries, and lapsing if it has not started by then.
    Open {
        #[serde(with = "StoredTime")]
        until: Time,
    },
    Playing,
    Finished,
    Cancelled,
    Lapsed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entrant {
    pub player: PlayerId,
    /// On joining. It decides the seeds, and is 0 once the entries have closed.
    pub rating: i32,
    pub presence: Presence,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Presence {
    Active,
    /// Missed a game, and is not paired unless they join again.
    Absent,
    Left,
}

impl Tournament {
    pub const ENTRANTS: RangeInclusive<usize> = 3..=64;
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
            (Format::Knockout, Some(_)) => return Err(Refusal::RoundsInKnockout),
            (_, Some(rounds)) if !Self::ROUNDS.contains(&rounds) => {
                return Err(Refusal::RoundsOutOfRange);
            }
            _ => {}
        }
        let is_league = plan.terms.clock.is_none_or(|clock| clock.is_days());
        let state = State::Open { until: now + if is_league { 7 * DAY } else { 2 * HOUR } };
        Ok(Tournament { plan, creator, venue, state, entrants: Vec::new(), rounds: Vec::new() })
    }

    pub fn state(&self) -> State {
        self.state
    }

    /// Taking entries, or under way.
    pub fn is_live(&self) -> bool {
        matches!(self.state, State::Open { .. } | State::Playing)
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

    /// The pairings whose results are awaited.
    pub fn undecided(&self) -> impl Iterator<Item = &Pairing> {
        let present = self.rounds.last().filter(|_| self.is_live());
        present.into_iter().flat_map(|round| &round.pairings).filter(|it| it.outcome.is_none())
    }

    /// Decides each undecided pairing of the present round that someone has left.
    pub(super) fn forfeit_leavers(&mut self) {
        let has_left = |player| {
            self.entrants.iter().any(|it| it.player == player && it.presence == Presence::Left)
        };
        for pairing in self.rounds.last_mut().into_iter().flat_map(|round| &mut round.pairings) {
            pairing.forfeit(has_left);
        }
    }
}
