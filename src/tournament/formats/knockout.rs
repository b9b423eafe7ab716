//! The bracket. It is never stored: it follows from the seeds and the results.

use serde::{Deserialize, Serialize};

use super::rules::{Completion, FormatRules, Traits};
use crate::game::PlayerId;
use crate::tournament::field::{Field, Presence};
use crate::tournament::round::{Pairing, Round};
use crate::tournament::standings::Placing;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Knockout;

impl FormatRules for Knockout {
    fn traits(&self) -> Traits {
        Traits {
            entrants: 3..=64,
            has_rounds: true,
            shares_first_move: false,
            skips_absentees: true,
            is_drop_in: false,
            reserve: None,
        }
    }

    fn announced_rounds(&self, field: &Field) -> usize {
        field.rounds_for_one_winner()
    }

    /// Whoever has nobody to meet has a bye, which in the first round is a top seed.
    fn next_round(&mut self, field: &Field) -> Option<Round> {
        let mut round = Round::default();
        for neighbours in bracket(field).chunks(2) {
            match *neighbours {
                [Some(first), Some(second)] => round.pairings.push(Pairing::new([first, second])),
                [Some(alone), None] | [None, Some(alone)]
                    if field.presence(alone) == Some(Presence::Active) =>
                {
                    round.byes.push(alone);
                }
                _ => {}
            }
        }
        Some(round)
    }

    fn takes_latecomers(&self, _: &Field) -> bool {
        false
    }

    /// Each has the place that their wins make sure of: 1, 2, 3 for both semi-finalists, 5, 9 and so on.
    fn standings(&self, field: &Field, completion: Completion) -> Vec<Placing> {
        let mut all = field.scores(completion != Completion::Unfinished);
        if completion == Completion::CutShort {
            return field.ranked(all);
        }
        for placing in &mut all {
            placing.place =
                (1 << field.rounds_for_one_winner().saturating_sub(placing.points)) / 2 + 1;
        }
        all.sort_by_key(|placing| placing.place);
        all
    }

    fn is_knocked_out(&self, field: &Field, player: PlayerId) -> bool {
        field.pairings().flat_map(Pairing::losers).any(|loser| loser == player)
    }
}

/// Who is still in, with those who meet next side by side.
fn bracket(field: &Field) -> Vec<Option<PlayerId>> {
    let mut seeds = vec![0];
    while seeds.len() < field.entrants.len() {
        let last = 2 * seeds.len() - 1;
        seeds = seeds.into_iter().flat_map(|seed| [seed, last - seed]).collect();
    }
    let seeded = seeds.into_iter().map(|seed| Some(field.entrants.get(seed)?.player));
    field.rounds.iter().fold(seeded.collect(), |slots, round| {
        let winners: Vec<PlayerId> = round.winners().collect();
        let winner = |neighbours: &[Option<PlayerId>]| {
            neighbours.iter().flatten().copied().find(|player| winners.contains(player))
        };
        slots.chunks(2).map(winner).collect()
    })
}
