//! Who stands where. It follows from the results alone, so leaving rewrites nothing.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::formats::knockout;
use super::round::{Pairing, PairingResult};
use super::state::{Entrant, Format, Presence, State, Tournament};
use crate::game::PlayerId;

const PODIUM_PLACES: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placing {
    pub player: PlayerId,
    /// From 1. Those whom nothing parts share one.
    pub place: usize,
    /// One for each win or bye.
    pub points: usize,
    /// In a Swiss, the sum of the points of the opponents in decided pairings.
    pub buchholz: usize,
    /// It is over, and they never moved or were removed, so they have no claim to their place.
    pub is_barred: bool,
    /// What put them behind the one before, who has as many points.
    pub parted_by: Option<TieBreak>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum TieBreak {
    Buchholz,
    GamesBetweenThem,
    /// These two decide only the champion.
    WinsWithoutByes,
    Seed,
}

impl Tournament {
    /// Every entrant, the best first: by points, in a Swiss then by Buchholz, and then by the games
    /// between those still level. A knockout goes by how far they came. Seeds order a shared place.
    ///
    /// Once it is over there is one champion, and anyone who is barred from the podium comes last.
    pub fn standings(&self) -> Vec<Placing> {
        let mut all = self.scores();
        if self.plan.format == Format::Knockout && !self.was_cut_short {
            all.iter_mut().for_each(|it| it.place = knockout::place(self, it.points));
            all.sort_by_key(|placing| placing.place);
            return all;
        }
        let merit =
            |placing: &Placing| (placing.is_barred, Reverse((placing.points, placing.buchholz)));
        all.sort_by_key(merit);
        let mut place = 1;
        for level in all.chunk_by_mut(|a, b| merit(a) == merit(b)) {
            self.part(level, place);
            place += level.len();
        }
        for index in 1..all.len() {
            let (ahead, own) = (all[index - 1], &mut all[index]);
            let is_parted = (ahead.points, ahead.is_barred) == (own.points, own.is_barred)
                && ahead.place < own.place;
            own.parted_by = is_parted.then_some(if ahead.buchholz > own.buchholz {
                TieBreak::Buchholz
            } else {
                TieBreak::GamesBetweenThem
            });
        }
        if self.state == State::Finished {
            let level = all.partition_point(|placing| placing.place == 1 && !placing.is_barred);
            self.crown(&mut all[..level]);
        }
        all
    }

    /// Of those who share first place, whoever has the most wins without byes, and then the higher seed.
    fn crown(&self, level: &mut [Placing]) {
        let wins = |placing: &Placing| {
            self.decided().filter(|it| it.winner() == Some(placing.player)).count()
        };
        level.sort_by_key(|placing| Reverse(wins(placing)));
        if let [champion, others @ ..] = level
            && !others.is_empty()
        {
            others.iter_mut().for_each(|placing| (placing.place, placing.parted_by) = (2, None));
            champion.parted_by = None;
            others[0].parted_by = Some(if wins(champion) > wins(&others[0]) {
                TieBreak::WinsWithoutByes
            } else {
                TieBreak::Seed
            });
        }
    }

    /// By seed, and not yet placed.
    fn scores(&self) -> Vec<Placing> {
        let mut points: BTreeMap<PlayerId, usize> = BTreeMap::new();
        for winner in self.rounds.iter().flat_map(|round| round.winners()) {
            *points.entry(winner).or_default() += 1;
        }
        let points = |player| points.get(&player).copied().unwrap_or(0);
        let mut buchholz: BTreeMap<PlayerId, usize> = BTreeMap::new();
        for &Pairing { players: [first, second], .. } in
            self.decided().filter(|_| self.plan.format == Format::Swiss)
        {
            *buchholz.entry(first).or_default() += points(second);
            *buchholz.entry(second).or_default() += points(first);
        }
        let placing = |entrant: &Entrant| Placing {
            player: entrant.player,
            place: 0,
            points: points(entrant.player),
            buchholz: buchholz.get(&entrant.player).copied().unwrap_or(0),
            is_barred: self.state == State::Finished
                && (entrant.presence == Presence::Removed || !self.has_moved(entrant.player)),
            parted_by: None,
        };
        self.entrants.iter().map(placing).collect()
    }

    fn has_moved(&self, player: PlayerId) -> bool {
        self.entrants.iter().any(|it| it.player == player && it.has_moved)
    }

    /// The first three places of a finished tournament in which a game was played. A knockout whose
    /// winner is barred, or whose final nobody came to, has no first place.
    pub fn podium(&self) -> Vec<Placing> {
        let was_played = self
            .pairings()
            .filter(|it| matches!(it.outcome, Some(PairingResult::Win { .. })))
            .any(|pairing| pairing.players.iter().all(|&it| self.has_moved(it)));
        let mut podium =
            if self.state == State::Finished && was_played { self.standings() } else { Vec::new() };
        podium.retain(|it| it.place <= PODIUM_PLACES && !it.is_barred);
        podium
    }

    fn decided(&self) -> impl Iterator<Item = &Pairing> {
        self.pairings().filter(|it| it.outcome.is_some())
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
