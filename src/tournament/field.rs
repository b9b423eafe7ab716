//! What every format has: who is in it, and whom they have met.

use serde::{Deserialize, Serialize};

use super::round::{Pairing, Round};
use crate::game::PlayerId;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Field {
    /// The top seed first: by rating, then by who joined first.
    pub entrants: Vec<Entrant>,
    /// Those paired so far. The last is the present one.
    pub rounds: Vec<Round>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entrant {
    pub player: PlayerId,
    /// On joining. It decides the seeds, and is 0 once the entries have closed.
    pub rating: i32,
    pub presence: Presence,
    /// Whether they have thrown or moved, as noted when a game or the tournament ends.
    pub(super) has_moved: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Presence {
    Active,
    /// Has missed a game or paused, and is not paired unless they join again.
    Absent,
    Left,
    /// By an organiser or a ban, which also bars them from the podium.
    Removed,
}

impl Presence {
    pub fn is_final(self) -> bool {
        matches!(self, Presence::Left | Presence::Removed)
    }
}

impl Field {
    pub fn presence(&self, player: PlayerId) -> Option<Presence> {
        self.entrants.iter().find(|it| it.player == player).map(|it| it.presence)
    }

    pub fn set_presence(&mut self, player: PlayerId, presence: Presence) {
        if let Some(entrant) = self.entrants.iter_mut().find(|it| it.player == player) {
            entrant.presence = presence;
        }
    }

    pub fn has_moved(&self, player: PlayerId) -> bool {
        self.entrants.iter().any(|it| it.player == player && it.has_moved)
    }

    /// The players who are to be paired, by seed.
    pub fn active(&self) -> impl Iterator<Item = PlayerId> {
        self.entrants.iter().filter(|it| it.presence == Presence::Active).map(|it| it.player)
    }

    /// How many rounds it takes to halve the entrants down to one.
    pub fn rounds_for_one_winner(&self) -> usize {
        self.entrants.len().next_power_of_two().ilog2() as usize
    }

    pub fn rounds_for_all_to_meet(&self) -> usize {
        self.entrants.len().next_multiple_of(2).saturating_sub(1)
    }

    pub fn pairings(&self) -> impl DoubleEndedIterator<Item = &Pairing> {
        self.rounds.iter().flat_map(|round| &round.pairings)
    }

    pub fn pairings_of(&self, player: PlayerId) -> impl DoubleEndedIterator<Item = &Pairing> {
        self.pairings().filter(move |pairing| pairing.players.contains(&player))
    }

    /// Those of the present round that have no result.
    pub fn undecided(&self) -> impl Iterator<Item = &Pairing> {
        let present = self.rounds.last().into_iter().flat_map(|round| &round.pairings);
        present.filter(|pairing| pairing.outcome.is_none())
    }

    /// Decides each undecided pairing of the present round that someone has left.
    pub fn forfeit_leavers(&mut self) {
        let has_left =
            |player| self.entrants.iter().any(|it| it.player == player && it.presence.is_final());
        for pairing in self.rounds.last_mut().into_iter().flat_map(|round| &mut round.pairings) {
            pairing.forfeit(has_left);
        }
    }

    /// In how many games in a row a player has now moved first; negative for moving second.
    pub fn run_of_first_moves(&self, player: PlayerId) -> i32 {
        let mut latest = self.first_moves(player).rev().peekable();
        let Some(&last) = latest.peek() else { return 0 };
        latest.take_while(|&it| it == last).sum()
    }

    /// 1 for each game in which they moved first, and -1 for each other.
    fn first_moves(&self, player: PlayerId) -> impl DoubleEndedIterator<Item = i32> {
        self.pairings_of(player).map(move |it| if it.players[0] == player { 1 } else { -1 })
    }

    /// Gives the first move to the one who is due it: a run is broken first, and then the count is
    /// evened out. Where both are alike, it alternates with the pairing's `number`.
    pub fn fair_pairing(&self, mut players: [PlayerId; 2], number: usize) -> Pairing {
        players.rotate_left(number % 2);
        players.sort_by_key(|&player| {
            let run = self.run_of_first_moves(player);
            (if run.abs() > 1 { run } else { 0 }, self.first_moves(player).sum::<i32>(), run)
        });
        Pairing::new(players)
    }
}
