//! The bracket. It is never stored: it follows from the seeds and the results.

use crate::game::PlayerId;
use crate::tournament::{Pairing, Presence, Round, Tournament};

/// The next round. Whoever has nobody to meet has a bye, which in the first round is a top seed.
pub(in crate::tournament) fn pair(tournament: &Tournament) -> Round {
    let mut round = Round::default();
    for neighbours in bracket(tournament).chunks(2) {
        match *neighbours {
            [Some(first), Some(second)] => round.pairings.push(Pairing::new([first, second])),
            [Some(alone), None] | [None, Some(alone)]
                if tournament.presence(alone) == Some(Presence::Active) =>
            {
                round.byes.push(alone);
            }
            _ => {}
        }
    }
    round
}

/// The place that so many wins make sure of: 1, 2, 3 for both semi-finalists, 5, 9 and so on.
pub(in crate::tournament) fn place(tournament: &Tournament, wins: usize) -> usize {
    (1 << tournament.rounds_for_one_winner().saturating_sub(wins)) / 2 + 1
}

/// Who is still in, with those who meet next side by side.
fn bracket(tournament: &Tournament) -> Vec<Option<PlayerId>> {
    let mut seeds = vec![0];
    while seeds.len() < tournament.entrants.len() {
        let last = 2 * seeds.len() - 1;
        seeds = seeds.into_iter().flat_map(|seed| [seed, last - seed]).collect();
    }
    let seeded = seeds.into_iter().map(|seed| Some(tournament.entrants.get(seed)?.player));
    tournament.rounds.iter().fold(seeded.collect(), |slots, round| {
        let winners: Vec<PlayerId> = round.winners().collect();
        let winner = |neighbours: &[Option<PlayerId>]| {
            neighbours.iter().flatten().copied().find(|player| winners.contains(player))
        };
        slots.chunks(2).map(winner).collect()
    })
}
