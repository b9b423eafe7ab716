//! Who meets whom in one round, and what came of it.

use serde::{Deserialize, Serialize};

use crate::game::{GameId, PlayerId};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Round {
    pub pairings: Vec<Pairing>,
    /// Each counts as a win. A Swiss round has at most one.
    pub byes: Vec<PlayerId>,
    /// Who sits out a round of a round robin, for no point.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub resting: Option<PlayerId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pairing {
    /// The first moves first, in a format that shares that out.
    pub players: [PlayerId; 2],
    /// `None` until a game is opened, and again once that game is voided.
    pub game: Option<GameId>,
    pub outcome: Option<PairingResult>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum PairingResult {
    /// By bearing off, by resignation, on time, or by an organiser's award.
    Win {
        winner: PlayerId,
    },
    /// The other left the tournament, or was forgotten or banned.
    Forfeit {
        winner: PlayerId,
    },
    /// The other made no first move.
    NoShow {
        winner: PlayerId,
    },
    BothAbsent,
}

impl PairingResult {
    pub fn winner(self) -> Option<PlayerId> {
        match self {
            PairingResult::Win { winner }
            | PairingResult::Forfeit { winner }
            | PairingResult::NoShow { winner } => Some(winner),
            PairingResult::BothAbsent => None,
        }
    }
}

impl Pairing {
    pub(super) fn new(players: [PlayerId; 2]) -> Pairing {
        Pairing { players, game: None, outcome: None }
    }

    pub fn winner(&self) -> Option<PlayerId> {
        self.outcome?.winner()
    }

    /// Both players if both were absent, and neither while the game goes on.
    pub fn losers(&self) -> impl Iterator<Item = PlayerId> {
        self.players.into_iter().filter(|&it| self.outcome.is_some() && self.winner() != Some(it))
    }

    pub fn opponent_of(&self, player: PlayerId) -> PlayerId {
        self.players[usize::from(self.players[0] == player)]
    }

    /// Decides a pairing against whoever of the two has left.
    pub(super) fn forfeit(&mut self, has_left: impl Fn(PlayerId) -> bool) {
        let [first, second] = self.players;
        self.outcome = self.outcome.or(match self.players.map(has_left) {
            [false, false] => None,
            [false, true] => Some(PairingResult::Forfeit { winner: first }),
            [true, false] => Some(PairingResult::Forfeit { winner: second }),
            [true, true] => Some(PairingResult::BothAbsent),
        });
    }
}

impl Round {
    /// Those who have no game in it.
    pub fn sitting_out(&self) -> impl Iterator<Item = PlayerId> {
        self.byes.iter().copied().chain(self.resting)
    }

    /// Those who have scored in it, byes included.
    pub(super) fn winners(&self) -> impl Iterator<Item = PlayerId> {
        self.pairings.iter().filter_map(Pairing::winner).chain(self.byes.iter().copied())
    }
}
