//! A tournament as the store hands it to the view.

use std::collections::BTreeMap;

use super::state::Tournament;
use crate::game::{Audience, Location, MessageAt, Occupant, Player, PlayerId, TournamentId};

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
        Occupant::Player(self.players.get(&id).cloned().unwrap_or_else(|| Player::forgotten(id)))
    }

    pub fn audience(&self) -> Audience<'_> {
        let venue = self.tournament.venue.location();
        Audience {
            people: self.players.values().filter_map(|player| player.person.as_ref()).collect(),
            server: venue.server,
            places: vec![venue.place()],
            is_private: false,
        }
    }

    /// As it is shown in a place: a nickname never appears outside its own server.
    pub fn seen_from(mut self, location: Location) -> TournamentDetails {
        if location.server != Some(self.tournament.venue.server) {
            self.players.values_mut().for_each(Player::drop_nickname);
        }
        self
    }
}
