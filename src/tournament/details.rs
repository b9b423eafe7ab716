//! A tournament as the store hands it to the view.

use std::collections::BTreeMap;

use super::Tournament;
use crate::game::{MessageAt, Occupant, Player, PlayerId, Settings, TournamentId};

#[derive(Clone, Debug)]
pub struct TournamentDetails {
    pub id: TournamentId,
    pub tournament: Tournament,
    /// Its one live message, once that is posted.
    pub message: Option<MessageAt>,
    /// Its entrants and its creator, less any who have been forgotten.
    pub players: BTreeMap<PlayerId, Player>,
}

impl TournamentDetails {
    pub fn who(&self, id: PlayerId) -> Occupant {
        let forgotten = || Player { id, person: None, settings: Settings::default() };
        Occupant::Player(self.players.get(&id).cloned().unwrap_or_else(forgotten))
    }
}
