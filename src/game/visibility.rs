//! Who may see a game, a challenge or a tournament.
//!
//! The bot cannot tell who may read a channel, so it assumes only that people can read the one they
//! are in. A search may narrow its rows first, but only [`Viewer::may_see`] lets one be shown.

use super::{ChannelId, Game, Location, Occupant, Person, ServerId};

#[derive(Clone, Copy)]
pub struct Viewer<'a> {
    pub person: &'a Person,
    pub location: Location,
    /// They are an admin where they are, and are using an admin's or an organiser's tool.
    pub acts_as_admin: bool,
}

/// Whom something is for.
pub struct Audience<'a> {
    /// Its players, entrants and creator.
    pub people: Vec<&'a Person>,
    pub server: Option<ServerId>,
    /// The [places](Location::place) where it is played.
    pub places: Vec<ChannelId>,
    /// It is for its `people` alone.
    pub is_private: bool,
}

impl Viewer<'_> {
    pub fn may_see(self, audience: Audience<'_>) -> bool {
        let is_open_here = audience.server == self.location.server
            && !audience.is_private
            && (self.acts_as_admin || audience.places.contains(&self.location.place()));
        is_open_here || audience.people.iter().any(|person| person.is(self.person))
    }
}

impl Game {
    pub fn audience(&self) -> Audience<'_> {
        Audience {
            people: self.seats.0.iter().filter_map(Occupant::person).collect(),
            server: self.server,
            places: self.board_channels().map(|channel| channel.place()).collect(),
            is_private: self.terms.private,
        }
    }

    /// The game as it is shown in a place: a nickname never appears outside its own server.
    pub fn seen_from(mut self, location: Location) -> Game {
        for occupant in self.seats.0.iter_mut().filter(|_| self.server != location.server) {
            if let Occupant::Player(player) = occupant {
                player.drop_nickname();
            }
        }
        self
    }
}
