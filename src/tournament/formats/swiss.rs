//! Swiss pairing, as one maximum-weight matching in which the bye is one more opponent.
//!
//! No pair meets twice, and nobody has two byes. Within that, in order: all the rounds can be paired, the bye
//! goes to the lowest who is no latecomer, the squares of the gaps in points sum to the least, no two
//! meet who are both overdue for the same side, and among equal points the top half meets the bottom half.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::lookahead::{self, Matching, Unmet};
use super::round_robin;
use super::rules::{Completion, FormatRules, Traits};
use crate::game::{PlayerId, Time};
use crate::tournament::field::{Field, Presence};
use crate::tournament::round::Round;
use crate::tournament::standings::Placing;

// Each outweighs all that 64 players can sum of the next: 32 pairs, of at most 63 squared.
const PAIRED: i64 = 1 << 44;
const BYE_OF_A_LATECOMER: i64 = 1 << 42;
const BYE_ONE_PLACE_HIGHER: i64 = 1 << 36;
const POINTS_GAP: i64 = 1 << 18;
/// This outweighs only one pair's squared distance.
const SAME_SIDE_DUE: i64 = 1 << 12;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Swiss {
    /// `None` for enough to leave one winner.
    pub rounds: Option<u8>,
    /// The rounds that it announced at its start.
    announced: Option<usize>,
    /// A way to pair all that remain of a long one. A bye is a player paired with themselves.
    later_rounds: Vec<Vec<[PlayerId; 2]>>,
}

/// Someone who is to be paired.
struct Contender {
    points: usize,
    is_latecomer: bool,
    run_of_first_moves: i32,
}

impl Swiss {
    pub(super) fn new(rounds: Option<u8>) -> Swiss {
        Swiss { rounds, announced: None, later_rounds: Vec::new() }
    }
}

impl FormatRules for Swiss {
    fn traits(&self) -> Traits {
        Traits {
            entrants: 3..=64,
            has_rounds: true,
            shares_first_move: true,
            skips_absentees: true,
            is_drop_in: false,
            reserve: None,
        }
    }

    fn announced_rounds(&self, field: &Field) -> usize {
        let wanted = self.rounds.map_or(field.rounds_for_one_winner(), usize::from);
        self.announced.unwrap_or(wanted.min(field.rounds_for_all_to_meet()))
    }

    /// Withdrawals can end it sooner, since no pair meets twice and nobody has two byes.
    fn planned_rounds(&self, field: &Field) -> usize {
        self.announced_rounds(field).min(field.rounds.len() + most_rounds_left(field))
    }

    fn takes_latecomers(&self, field: &Field) -> bool {
        let played = field.rounds.len().saturating_sub(field.undecided().next().is_some().into());
        2 * played < self.announced_rounds(field) && self.has_games_to_come(field)
    }

    fn begin(&mut self, field: &Field, _: Time) {
        self.announced = Some(self.announced_rounds(field));
    }

    fn standings(&self, field: &Field, completion: Completion) -> Vec<Placing> {
        let mut all = field.scores(completion != Completion::Unfinished);
        let seeds: BTreeMap<PlayerId, usize> = all.iter().map(|it| it.player).zip(0..).collect();
        for pairing in field.pairings().filter(|pairing| pairing.outcome.is_some()) {
            if let [Some(&first), Some(&second)] = pairing.players.map(|it| seeds.get(&it)) {
                all[first].buchholz += all[second].points;
                all[second].buchholz += all[first].points;
            }
        }
        field.ranked(all)
    }

    fn next_round(&mut self, field: &Field) -> Option<Round> {
        let mut standings = self.standings(field, Completion::Unfinished);
        standings.retain(|placing| field.presence(placing.player) == Some(Presence::Active));
        let players: Vec<PlayerId> = standings.iter().map(|placing| placing.player).collect();
        let contender = |placing: &Placing| Contender {
            points: placing.points,
            is_latecomer: !field.rounds.is_empty() && placing.points + placing.losses == 0,
            run_of_first_moves: field.run_of_first_moves(placing.player),
        };
        let ranked: Vec<Contender> = standings.iter().map(contender).collect();
        let unmet = unmet(field, &players);
        let best = best_matching(&ranked, &unmet)?;
        let later = self.planned_rounds(field) - field.rounds.len() - 1;
        let left = lookahead::without(&unmet, &best);
        let (matching, later_rounds) = if lookahead::is_safe(&left, later) {
            (best, Vec::new())
        } else if let Some(later_rounds) = lookahead::find(&left, later) {
            (best, later_rounds)
        } else if let Some(mut plan) = known_plan(self, field, &players, &unmet, later + 1)
            .or_else(|| lookahead::find(&unmet, later + 1))
        {
            plan.sort_by_cached_key(|matching| {
                matching.iter().map(|&[higher, lower]| cost(&ranked, higher, lower)).sum::<i64>()
            });
            (plan.remove(0), plan)
        } else {
            (best, Vec::new())
        };
        let named = |matching: Matching| -> Vec<[PlayerId; 2]> {
            let name = |[higher, lower]: [usize; 2]| {
                [players[higher], *players.get(lower).unwrap_or(&players[higher])]
            };
            matching.into_iter().map(name).collect()
        };
        self.later_rounds = later_rounds.into_iter().map(named).collect();
        let (byes, pairs): (Vec<_>, Vec<_>) =
            named(matching).into_iter().partition(|[one, other]| one == other);
        let round = Round {
            pairings: pairs
                .into_iter()
                .zip(0..)
                .map(|(pair, number)| field.fair_pairing(pair, number))
                .collect(),
            byes: byes.into_iter().map(|[alone, _]| alone).collect(),
            resting: None,
        };
        Some(round).filter(|round| !round.pairings.is_empty())
    }
}

fn best_matching(ranked: &[Contender], unmet: &Unmet) -> Option<Matching> {
    let size = unmet.len();
    let mut weights = vec![0; size * size];
    for higher in 0..ranked.len() {
        for lower in (higher + 1..size).filter(|&lower| unmet[higher] & 1 << lower != 0) {
            weights[higher * size + lower] = PAIRED - cost(ranked, higher, lower);
        }
    }
    let mates: Vec<usize> =
        integer_blossom::max_weight_matching(&weights, size).into_iter().collect::<Option<_>>()?;
    Some(
        mates
            .into_iter()
            .enumerate()
            .filter(|(index, mate)| index < mate)
            .map(<[usize; 2]>::from)
            .collect(),
    )
}

/// A way to pair so many rounds that needs no search: a round robin's at the start, and afterwards
/// the one that was kept, if it still fits the players.
fn known_plan(
    swiss: &Swiss,
    field: &Field,
    players: &[PlayerId],
    unmet: &Unmet,
    rounds: usize,
) -> Option<Vec<Matching>> {
    if field.rounds.is_empty() {
        return Some(round_robin::circle(unmet.len()).collect());
    }
    let index = |player: PlayerId| players.iter().position(|&it| it == player);
    let placed = |&[one, other]: &[PlayerId; 2]| {
        let (one, other) = (index(one)?, if one == other { players.len() } else { index(other)? });
        (unmet.get(other)? & 1 << one != 0).then_some([one.min(other), one.max(other)])
    };
    let whole = |round: &Vec<[PlayerId; 2]>| {
        round
            .iter()
            .map(placed)
            .collect::<Option<Matching>>()
            .filter(|it| it.len() == unmet.len() / 2)
    };
    Some(swiss.later_rounds.iter().filter_map(whole).collect::<Vec<Matching>>())
        .filter(|plan| plan.len() >= rounds)
}

/// The fewest opponents, the bye among them, that anyone who is playing has left.
fn most_rounds_left(field: &Field) -> usize {
    let players: Vec<PlayerId> = field.active().collect();
    let fewest = unmet(field, &players).into_iter().map(u64::count_ones).min();
    fewest.filter(|_| players.len() >= 2).unwrap_or(0) as usize
}

/// Who may meet whom, by index. An odd number of players is followed by the bye.
fn unmet(field: &Field, players: &[PlayerId]) -> Unmet {
    let size = players.len().next_multiple_of(2);
    let indices: BTreeMap<PlayerId, usize> = players.iter().copied().zip(0..).collect();
    let index = |player| indices.get(&player).copied();
    let bye = (size > players.len()).then_some(players.len());
    let mut unmet: Unmet = vec![u64::MAX.unbounded_shr(64 - size as u32); size];
    let past = field.rounds.iter().flat_map(|round| {
        let byes = round.byes.iter().map(|&player| [index(player), bye]);
        round.pairings.iter().map(|pairing| pairing.players.map(index)).chain(byes)
    });
    for meeting in past.chain((0..size).map(|own| [Some(own); 2])) {
        if let [Some(first), Some(second)] = meeting {
            unmet[first] &= !(1 << second);
            unmet[second] &= !(1 << first);
        }
    }
    unmet
}

fn cost(ranked: &[Contender], higher: usize, lower: usize) -> i64 {
    let one = &ranked[higher];
    let equals = ranked.iter().filter(|it| it.points == one.points).count();
    let apart = lower - higher;
    let square = |gap: usize| (gap * gap) as i64;
    let Some(other) = ranked.get(lower) else {
        return BYE_OF_A_LATECOMER * i64::from(one.is_latecomer)
            + BYE_ONE_PLACE_HIGHER * apart as i64;
    };
    let runs = [one.run_of_first_moves, other.run_of_first_moves];
    let are_alike = runs.iter().all(|&run| run > 1) || runs.iter().all(|&run| run < -1);
    SAME_SIDE_DUE * i64::from(are_alike)
        + match one.points - other.points {
            0 => square(apart.abs_diff(equals / 2)),
            gap => POINTS_GAP * square(gap) + square(apart),
        }
}
