//! Swiss pairing, as one maximum-weight matching in which the bye is one more opponent.
//!
//! No pair meets twice, and nobody has two byes. Within that, in order: all the rounds can be paired, the bye
//! goes to the lowest, the squares of the gaps in points sum to the least, and among equal points
//! the top half meets the bottom half.

use std::collections::BTreeMap;

use super::lookahead::{self, Matching, Unmet};
use super::round_robin;
use crate::game::PlayerId;
use crate::tournament::{Pairing, Placing, Presence, Round, Tournament};

// Each outweighs all that 64 players can sum of the next: 32 pairs, of at most 63 squared.
const PAIRED: i64 = 1 << 44;
const BYE_ONE_PLACE_HIGHER: i64 = 1 << 36;
const POINTS_GAP: i64 = 1 << 18;

/// The next round, or `None` if those who are playing cannot all be paired.
pub(in crate::tournament) fn pair(tournament: &mut Tournament) -> Option<Round> {
    let mut field = tournament.standings();
    field.retain(|placing| tournament.presence(placing.player) == Some(Presence::Active));
    let players: Vec<PlayerId> = field.iter().map(|placing| placing.player).collect();
    let unmet = unmet(tournament, &players);
    let best = best_matching(&field, &unmet)?;

    let later = tournament.planned_rounds() - tournament.rounds.len() - 1;
    let left = lookahead::without(&unmet, &best);
    let (matching, reserve) = if lookahead::is_safe(&left, later) {
        (best, Vec::new())
    } else if let Some(reserve) = lookahead::find(&left, later) {
        (best, reserve)
    } else if let Some(mut plan) = known_plan(tournament, &players, &unmet, later + 1)
        .or_else(|| lookahead::find(&unmet, later + 1))
    {
        plan.sort_by_cached_key(|matching| {
            matching.iter().map(|&[higher, lower]| cost(&field, higher, lower)).sum::<i64>()
        });
        (plan.remove(0), plan)
    } else {
        (best, Vec::new())
    };

    let named = |matching: Matching| -> Vec<[PlayerId; 2]> {
        matching
            .into_iter()
            .map(|[higher, lower]| {
                [players[higher], *players.get(lower).unwrap_or(&players[higher])]
            })
            .collect()
    };
    tournament.reserve = reserve.into_iter().map(named).collect();
    let (byes, pairs): (Vec<_>, Vec<_>) =
        named(matching).into_iter().partition(|[one, other]| one == other);
    let round = Round {
        pairings: pairs.into_iter().map(Pairing::new).collect(),
        byes: byes.into_iter().map(|[alone, _]| alone).collect(),
        resting: None,
    };
    Some(round).filter(|round| !round.pairings.is_empty())
}

fn best_matching(field: &[Placing], unmet: &Unmet) -> Option<Matching> {
    let size = unmet.len();
    let mut weights = vec![0; size * size];
    for higher in 0..field.len() {
        for lower in (higher + 1..size).filter(|&lower| unmet[higher] & 1 << lower != 0) {
            weights[higher * size + lower] = PAIRED - cost(field, higher, lower);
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
    tournament: &Tournament,
    players: &[PlayerId],
    unmet: &Unmet,
    rounds: usize,
) -> Option<Vec<Matching>> {
    if tournament.rounds.is_empty() {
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
    Some(tournament.reserve.iter().filter_map(whole).collect::<Vec<Matching>>())
        .filter(|plan| plan.len() >= rounds)
}

/// The fewest opponents, the bye among them, that anyone who is playing has left.
pub(in crate::tournament) fn most_rounds_left(tournament: &Tournament) -> usize {
    let players: Vec<PlayerId> = tournament.active().collect();
    let fewest = unmet(tournament, &players).into_iter().map(u64::count_ones).min();
    fewest.filter(|_| players.len() >= 2).unwrap_or(0) as usize
}

/// Who may meet whom, by index. An odd number of players is followed by the bye.
fn unmet(tournament: &Tournament, players: &[PlayerId]) -> Unmet {
    let size = players.len().next_multiple_of(2);
    let indices: BTreeMap<PlayerId, usize> = players.iter().copied().zip(0..).collect();
    let index = |player| indices.get(&player).copied();
    let bye = (size > players.len()).then_some(players.len());
    let mut unmet: Unmet = vec![u64::MAX.unbounded_shr(64 - size as u32); size];
    let past = tournament.rounds.iter().flat_map(|round| {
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

fn cost(field: &[Placing], higher: usize, lower: usize) -> i64 {
    let equals = field.iter().filter(|it| it.points == field[higher].points).count();
    let apart = lower - higher;
    let square = |gap: usize| (gap * gap) as i64;
    match field.get(lower).map(|lower| field[higher].points - lower.points) {
        None => BYE_ONE_PLACE_HIGHER * apart as i64,
        Some(0) => square(apart.abs_diff(equals / 2)),
        Some(gap) => POINTS_GAP * square(gap) + square(apart),
    }
}
