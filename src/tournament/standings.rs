//! Who stands where. It follows from the results alone.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::field::{Entrant, Field, Presence};
use super::round::Pairing;
use crate::game::PlayerId;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placing {
    pub player: PlayerId,
    /// From 1. Those whom no tie-break separates share one.
    pub place: usize,
    /// One for each win or bye.
    pub points: usize,
    /// The sum of the points of the opponents in decided pairings, in a format that counts it.
    pub buchholz: usize,
    pub losses: usize,
    /// It is over, and they never played or were removed, so they have no claim to their place.
    pub is_barred: bool,
    /// What put them behind the one before, who has as many points.
    pub tie_break: Option<TieBreak>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum TieBreak {
    Buchholz,
    FewerLosses,
    GamesBetweenThem,
}

impl Field {
    /// Everyone's points and losses, by seed and not yet placed.
    pub fn scores(&self, is_over: bool) -> Vec<Placing> {
        let mut tallies: BTreeMap<PlayerId, (usize, usize)> = BTreeMap::new();
        for winner in self.rounds.iter().flat_map(|round| round.winners()) {
            tallies.entry(winner).or_default().0 += 1;
        }
        for loser in self.pairings().flat_map(Pairing::losers) {
            tallies.entry(loser).or_default().1 += 1;
        }
        let placing = |&Entrant { player, presence, has_moved, .. }: &Entrant| {
            let (points, losses) = tallies.get(&player).copied().unwrap_or_default();
            let has_played = || has_moved && self.pairings_of(player).next().is_some();
            let is_barred = is_over && (presence == Presence::Removed || !has_played());
            Placing { player, place: 0, points, buchholz: 0, losses, is_barred, tie_break: None }
        };
        self.entrants.iter().map(placing).collect()
    }

    /// Places these by points, Buchholz, fewer losses, and the games between those still level.
    /// Anyone who is barred comes last, and seeds order a shared place.
    pub fn ranked(&self, mut all: Vec<Placing>) -> Vec<Placing> {
        let merit = |it: &Placing| (it.is_barred, Reverse((it.points, it.buchholz)), it.losses);
        all.sort_by_key(merit);
        let mut place = 1;
        for level in all.chunk_by_mut(|a, b| merit(a) == merit(b)) {
            self.place_by_games_between(level, place);
            place += level.len();
        }
        for index in 1..all.len() {
            let (ahead, own) = (all[index - 1], &mut all[index]);
            let is_tied = (ahead.points, ahead.is_barred) == (own.points, own.is_barred);
            own.tie_break =
                (is_tied && ahead.place < own.place).then_some(if ahead.buchholz > own.buchholz {
                    TieBreak::Buchholz
                } else if ahead.losses < own.losses {
                    TieBreak::FewerLosses
                } else {
                    TieBreak::GamesBetweenThem
                });
        }
        all
    }

    /// Places those who are level by their wins against each other, and then again among any who
    /// still are.
    fn place_by_games_between(&self, level: &mut [Placing], mut place: usize) {
        let mut wins: BTreeMap<PlayerId, usize> = level.iter().map(|it| (it.player, 0)).collect();
        if level.len() > 1 {
            for pairing in self.pairings() {
                if pairing.players.iter().all(|player| wins.contains_key(player))
                    && let Some(wins) = pairing.winner().and_then(|winner| wins.get_mut(&winner))
                {
                    *wins += 1;
                }
            }
        }
        level.sort_by_key(|placing| Reverse(wins[&placing.player]));
        let everyone = level.len();
        for still_level in level.chunk_by_mut(|a, b| wins[&a.player] == wins[&b.player]) {
            if still_level.len() == everyone {
                still_level.iter_mut().for_each(|placing| placing.place = place);
            } else {
                self.place_by_games_between(still_level, place);
            }
            place += still_level.len();
        }
    }
}
