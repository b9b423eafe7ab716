//! Everyone meets everyone once: in rounds if they are to stay, and otherwise all at once.

use crate::tournament::round::{Pairing, Round};
use crate::tournament::state::Tournament;

/// The next round, or the only one of a league.
pub(in crate::tournament) fn pair(tournament: &Tournament) -> Round {
    let entrants = tournament.entrants();
    let mut rounds = circle(entrants.len().next_multiple_of(2));
    let meetings: Vec<[usize; 2]> = match tournament.plan.has_rounds() {
        true => rounds.nth(tournament.rounds().len()).unwrap_or_default(),
        false => rounds.flatten().collect(),
    };
    let mut round = Round::default();
    for [higher, lower] in meetings {
        let player = entrants[higher].player;
        match entrants.get(lower) {
            // Taking turns down the seeds gives everyone the first move in half of their games.
            Some(other) if (lower - higher) % 2 == 1 => {
                round.pairings.push(Pairing::new([player, other.player]))
            }
            Some(other) => round.pairings.push(Pairing::new([other.player, player])),
            None => round.resting = Some(player).filter(|_| tournament.plan.has_rounds()),
        }
    }
    round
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
