//! The log: what happened, in enough detail to tell it without running the rules.

use crate::game::Seat;
use crate::rules::{Position, Step, Throw};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Event {
    /// Counts from 0 through the whole game.
    pub number: u32,
    pub seat: Seat,
    pub what: Happening,
    /// The position afterwards.
    pub position: Position,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Happening {
    /// A round begins and the seat takes Dark: by the last of the throw-off's counts, or by a coin.
    Start { throw_off: Vec<u8> },
    Step {
        throw: Throw,
        step: Step,
        /// Whether it is the first step of its throw.
        opens: bool,
        /// Whether the duty to use the whole throw left no other step.
        compelled: bool,
    },
    /// A throw that could not be played.
    Pass { throw: Throw },
    /// The seat bore off its last piece.
    RoundWon { points: u8 },
}

impl Event {
    pub fn throw(&self) -> Option<Throw> {
        match self.what {
            Happening::Step { throw, .. } | Happening::Pass { throw } => Some(throw),
            Happening::Start { .. } | Happening::RoundWon { .. } => None,
        }
    }

    pub fn step(&self) -> Option<Step> {
        match self.what {
            Happening::Step { step, .. } => Some(step),
            _ => None,
        }
    }

    pub fn starts_round(&self) -> bool {
        matches!(self.what, Happening::Start { .. })
    }

    /// Groups a log so that the steps of one throw stay together; all else stands alone.
    pub fn by_throw(log: &[Event]) -> impl Iterator<Item = &[Event]> {
        log.chunk_by(|_, next| matches!(next.what, Happening::Step { opens: false, .. }))
    }

    /// Splits a whole log into its rounds, each from its `Start`.
    pub fn by_round(log: &[Event]) -> impl Iterator<Item = &[Event]> {
        log.chunk_by(|_, next| !next.starts_round())
    }
}
