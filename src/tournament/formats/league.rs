//! A round robin on a slow clock: all its games open at once, and people play when they like.

use serde::{Deserialize, Serialize};

use super::round_robin::{self, RoundRobin};
use super::rules::{FormatRules, Traits};
use crate::game::PlayerId;
use crate::tournament::field::Field;
use crate::tournament::round::{PairingResult, Round};

/// Enough for a holiday.
const RESERVE_SECONDS: i64 = 7 * 24 * 60 * 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct League;

impl FormatRules for League {
    fn traits(&self) -> Traits {
        Traits { has_rounds: false, reserve: Some(RESERVE_SECONDS), ..RoundRobin.traits() }
    }

    fn announced_rounds(&self, _: &Field) -> usize {
        1
    }

    fn next_round(&mut self, field: &Field) -> Option<Round> {
        let pairings = round_robin::rounds(field).flat_map(|round| round.pairings);
        Some(Round { pairings: pairings.collect(), ..Round::default() })
    }

    fn takes_latecomers(&self, _: &Field) -> bool {
        false
    }

    /// Under half of their games are played, so it would matter who happened to meet them first.
    fn would_strike(&self, field: &Field, player: PlayerId) -> bool {
        let outcomes = field.pairings_of(player).filter_map(|pairing| pairing.outcome);
        let played = outcomes.filter(|outcome| matches!(outcome, PairingResult::Win { .. }));
        2 * played.count() < field.pairings_of(player).count()
    }
}
