//! Swiss pairing, as one maximum-weight matching in which the bye is one more opponent.
//!
//! No pair meets twice, and nobody has two byes. Within that, in order: everyone is paired, the bye
//! goes to the lowest, the squares of the gaps in points sum to the least, and among equal points
//! the top half meets the bottom half.

use std::collections::BTreeMap;

use super::{Pairing, Placing, Presence, Round, Tournament};
use crate::game::PlayerId;

// Each outweighs all that 64 players can sum of the next: 32 pairs, of at most 63 squared.
const PAIRED: i64 = 1 << 44;
const BYE_ONE_PLACE_HIGHER: i64 = 1 << 36;
const POINTS_GAP: i64 = 1 << 18;

/// The next round, or `None` if those who are playing cannot all be paired.
pub(super) fn pair(tournament: &Tournament) -> Option<Round> {
    let mut field = tournament.standings();
    field.retain(|placing| tournament.presence(placing.player) == Some(Presence::Active));
    let players: Vec<PlayerId> = field.iter().map(|placing| placing.player).collect();
    let may_meet = may_meet(tournament, &players);
    let size = may_meet.len();
    let mut weights = vec![0; size * size];
    for higher in 0..players.len() {
        let equals = field.iter().filter(|it| it.points == field[higher].points).count();
        for lower in (higher + 1..size).filter(|&lower| may_meet[higher][lower]) {
            weights[higher * size + lower] = PAIRED - cost(&field, higher, lower, equals);
        }
    }
    let mut round = Round::default();
    let mates = integer_blossom::max_weight_matching(&weights, size);
    for (index, (&player, mate)) in players.iter().zip(mates).enumerate() {
        let mate = mate?;
        match players.get(mate) {
            None => round.byes.push(player),
            Some(&other) if index < mate => round.pairings.push(Pairing::new([player, other])),
            Some(_) => {}
        }
    }
    Some(round).filter(|round| !round.pairings.is_empty())
}

/// The fewest opponents, the bye among them, that anyone who is playing has left.
pub(super) fn most_rounds_left(tournament: &Tournament) -> usize {
    let active = tournament.entrants.iter().filter(|it| it.presence == Presence::Active);
    let players: Vec<PlayerId> = active.map(|entrant| entrant.player).collect();
    let left = |row: &Vec<bool>| row.iter().filter(|&&may| may).count();
    if players.len() < 2 {
        0
    } else {
        may_meet(tournament, &players).iter().map(left).min().unwrap_or(0)
    }
}

/// Who may meet whom, by index. An odd number of players is followed by the bye.
fn may_meet(tournament: &Tournament, players: &[PlayerId]) -> Vec<Vec<bool>> {
    let size = players.len().next_multiple_of(2);
    let indices: BTreeMap<PlayerId, usize> = players.iter().copied().zip(0..).collect();
    let index = |player| indices.get(&player).copied();
    let bye = (size > players.len()).then_some(players.len());
    let mut may_meet = vec![vec![true; size]; size];
    let past = tournament.rounds.iter().flat_map(|round| {
        let byes = round.byes.iter().map(|&player| [index(player), bye]);
        round.pairings.iter().map(|pairing| pairing.players.map(index)).chain(byes)
    });
    for meeting in past.chain((0..size).map(|own| [Some(own); 2])) {
        if let [Some(first), Some(second)] = meeting {
            may_meet[first][second] = false;
            may_meet[second][first] = false;
        }
    }
    may_meet
}

/// `equals` counts those on the higher player's points.
fn cost(field: &[Placing], higher: usize, lower: usize, equals: usize) -> i64 {
    let apart = lower - higher;
    let square = |gap: usize| (gap * gap) as i64;
    match field.get(lower).map(|lower| field[higher].points - lower.points) {
        None => BYE_ONE_PLACE_HIGHER * apart as i64,
        Some(0) => square(apart.abs_diff(equals / 2)),
        Some(gap) => POINTS_GAP * square(gap) + square(apart),
    }
}
