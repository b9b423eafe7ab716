//! Who plays: people, and the two seats of a game.

use std::ops::{Index, IndexMut, Not};

use serde::{Deserialize, Serialize};

use super::{PlayerId, Settings, UserId};
use crate::engine::Level;

/// Someone as a front end knows them. At the terminal they have only a name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Person {
    pub user: Option<UserId>,
    /// What they are called here.
    pub name: String,
    /// What they are called elsewhere, if `name` is a nickname in this server.
    pub account_name: Option<String>,
}

impl Person {
    pub fn new(user: Option<UserId>, account_name: String, nickname: Option<String>) -> Person {
        match nickname {
            Some(name) => Person { user, name, account_name: Some(account_name) },
            None => Person { user, name: account_name, account_name: None },
        }
    }

    pub fn account_name(&self) -> &str {
        self.account_name.as_ref().unwrap_or(&self.name)
    }

    pub fn nickname(&self) -> Option<&str> {
        self.account_name.is_some().then_some(&self.name)
    }

    pub fn is(&self, other: &Person) -> bool {
        self.user == other.user && (self.user.is_some() || self.name == other.name)
    }
}

/// Someone as the store knows them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    pub id: PlayerId,
    /// `None` once they have asked to be forgotten.
    pub person: Option<Person>,
    pub settings: Settings,
}

impl Player {
    pub fn forgotten(id: PlayerId) -> Player {
        Player { id, person: None, settings: Settings::default() }
    }

    /// For showing them outside the server where they have it.
    pub fn drop_nickname(&mut self) {
        if let Some(person) = &mut self.person
            && let Some(name) = person.account_name.take()
        {
            person.name = name;
        }
    }
}

/// A seat stays with its player, while colours change from round to round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Seat {
    Challenger,
    Opponent,
}

impl Seat {
    pub const BOTH: [Seat; 2] = [Seat::Challenger, Seat::Opponent];
}

impl Not for Seat {
    type Output = Seat;

    fn not(self) -> Seat {
        Seat::BOTH[1 - self as usize]
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct BySeat<T>(pub [T; 2]);

impl<T> Index<Seat> for BySeat<T> {
    type Output = T;

    fn index(&self, seat: Seat) -> &T {
        &self.0[seat as usize]
    }
}

impl<T> IndexMut<Seat> for BySeat<T> {
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        &mut self.0[seat as usize]
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Occupant {
    Player(Player),
    /// Someone whose record will be found, or made, by the write that seats them.
    Unenrolled(Person),
    Computer(Level),
    /// The second seat of a challenge that anyone may accept.
    Nobody,
}

impl Occupant {
    pub fn player(&self) -> Option<&Player> {
        match self {
            Occupant::Player(player) => Some(player),
            _ => None,
        }
    }

    pub fn person(&self) -> Option<&Person> {
        match self {
            Occupant::Unenrolled(person) => Some(person),
            _ => self.player()?.person.as_ref(),
        }
    }

    pub fn settings(&self) -> Settings {
        self.player().map(|player| player.settings).unwrap_or_default()
    }

    pub fn level(&self) -> Option<Level> {
        match self {
            Occupant::Computer(level) => Some(*level),
            _ => None,
        }
    }
}
