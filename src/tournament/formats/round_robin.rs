//! Everyone meets everyone once, a round at a time.

use serde::{Deserialize, Serialize};

use super::rules::{FormatRules, Traits};
use crate::tournament::field::Field;
use crate::tournament::round::{Pairing, Round};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoundRobin;

impl FormatRules for RoundRobin {
    fn traits(&self) -> Traits {
        Traits {
            entrants: 3..=12,
            has_rounds: true,
            shares_first_move: true,
            skips_absentees: false,
            is_drop_in: false,
            reserve: None,
        }
    }

    fn announced_rounds(&self, field: &Field) -> usize {
        field.rounds_for_all_to_meet()
    }

    fn next_round(&mut self, field: &Field) -> Option<Round> {
        rounds(field).nth(field.rounds.len())
    }

    fn takes_latecomers(&self, _: &Field) -> bool {
        false
    }
}

pub(super) fn rounds(field: &Field) -> impl Iterator<Item = Round> {
    circle(field.entrants.len().next_multiple_of(2)).map(|meetings| {
        let mut round = Round::default();
        for [higher, lower] in meetings {
            let player = field.entrants[higher].player;
            match field.entrants.get(lower) {
                // Taking turns down the seeds gives everyone the first move in half of their games.
                Some(other) if (lower - higher) % 2 == 1 => {
                    round.pairings.push(Pairing::new([player, other.player]))
                }
                Some(other) => round.pairings.push(Pairing::new([other.player, player])),
                None => round.resting = Some(player),
            }
        }
        round
    })
}

/// Rounds in which each of an even number meets each other once, the lesser first. The last stays in
/// its place while the others go round.
pub(super) fn circle(size: usize) -> impl Iterator<Item = Vec<[usize; 2]>> {
    let turning = size - 1;
    (0..turning).map(move |round| {
        let across = (1..size / 2)
            .map(|step| [(round + step) % turning, (round + turning - step) % turning]);
        [[round, turning]]
            .into_iter()
            .chain(across)
            .map(|[one, other]| [one.min(other), one.max(other)])
            .collect()
    })
}
