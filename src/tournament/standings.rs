//! Who stands where. It follows from the results alone, so leaving rewrites nothing.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::{Format, Pairing, PairingResult, State, Tournament, knockout};
use crate::game::PlayerId;

const PODIUM_PLACES: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placing {
    pub player: PlayerId,
    /// From 1. Those whom nothing parts share one.
    pub place: usize,
    /// One for each win or bye.
    pub points: usize,
    /// The sum of the points of the opponents in decided pairings.
    pub buchholz: usize,
}

impl Tournament {
    /// Every entrant, the best first. In a Swiss that is by points, Buchholz, and then the games
    /// between those still level; in a knockout, by how far they came. Seeds order a shared place.
    ///
    /// A finished Swiss has one champion: of any still level, whoever has the most wins without
    /// byes, and then the higher seed.
    pub fn standings(&self) -> Vec<Placing> {
        let mut all = self.by_tie_breaks();
        if self.was_first_place_level() {
            let level = all.partition_point(|placing| placing.place == 1);
            let wins = |player| self.decided().filter(|it| it.winner() == Some(player)).count();
            all[..level].sort_by_key(|placing| Reverse(wins(placing.player)));
            all[1..level].iter_mut().for_each(|placing| placing.place = 2);
        }
        all
    }

    /// Whether it finished with first place shared after both tie-breaks.
    pub fn was_first_place_level(&self) -> bool {
        self.state == State::Finished && self.by_tie_breaks().get(1).is_some_and(|it| it.place == 1)
    }

    fn by_tie_breaks(&self) -> Vec<Placing> {
        let mut points: BTreeMap<PlayerId, usize> = BTreeMap::new();
        for winner in self.rounds.iter().flat_map(|round| round.winners()) {
            *points.entry(winner).or_default() += 1;
        }
        let points = |player| points.get(&player).copied().unwrap_or(0);
        let mut buchholz: BTreeMap<PlayerId, usize> = BTreeMap::new();
        for &Pairing { players: [first, second], .. } in self.decided() {
            *buchholz.entry(first).or_default() += points(second);
            *buchholz.entry(second).or_default() += points(first);
        }
        let placing = |player| {
            let buchholz = buchholz.get(&player).copied().unwrap_or(0);
            Placing { player, place: 0, points: points(player), buchholz }
        };
        let mut all: Vec<Placing> = self.entrants.iter().map(|it| placing(it.player)).collect();
        match self.plan.format {
            Format::Swiss => {
                let merit = |placing: &Placing| Reverse((placing.points, placing.buchholz));
                all.sort_by_key(merit);
                let mut place = 1;
                for level in all.chunk_by_mut(|a, b| merit(a) == merit(b)) {
                    self.part(level, place);
                    place += level.len();
                }
            }
            Format::Knockout => {
                all.iter_mut().for_each(|it| it.place = knockout::place(self, it.points));
                all.sort_by_key(|placing| placing.place);
            }
        }
        all
    }

    /// The first three places of a finished tournament, without anyone who neither scored nor
    /// played. A knockout whose final nobody came to has no first place.
    pub fn podium(&self) -> Vec<Placing> {
        let has_played = |player| {
            let mut played =
                self.decided().filter(|it| matches!(it.outcome, Some(PairingResult::Win { .. })));
            played.any(|pairing| pairing.players.contains(&player))
        };
        let mut podium = if self.state == State::Finished { self.standings() } else { Vec::new() };
        podium.retain(|it| it.place <= PODIUM_PLACES && (it.points > 0 || has_played(it.player)));
        podium
    }

    fn decided(&self) -> impl Iterator<Item = &Pairing> {
        self.rounds.iter().flat_map(|round| &round.pairings).filter(|it| it.outcome.is_some())
    }

    /// Places those who are level by their wins against each other, and then again among any who
    /// still are.
    fn part(&self, level: &mut [Placing], mut place: usize) {
        let mut wins: BTreeMap<PlayerId, usize> = level.iter().map(|it| (it.player, 0)).collect();
        if level.len() > 1 {
            for pairing in self.decided() {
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
                self.part(still_level, place);
            }
            place += still_level.len();
        }
    }
}
