//! The snapshot of a game under way.

use crate::engine::Verdict;
use crate::game::{BySeat, Seat, Version};
use crate::rules::{Fall, Position, Side, Turn};

/// How often each total, 0 to 6, was thrown.
pub type ThrowCounts = [u32; 7];

#[derive(Clone, Debug, PartialEq)]
pub struct Snapshot {
    /// Counts from 1.
    pub round: u32,
    /// The game's version when the round began. Older buttons belong to an earlier round.
    pub round_version: Version,
    pub dark: Seat,
    /// Points from rounds played to the end.
    pub score: BySeat<u32>,
    pub phase: Phase,
    /// Who has thrown or moved by their own hand.
    pub acted: BySeat<bool>,
    pub throws: BySeat<ThrowCounts>,
    /// The length of the log.
    pub events: u32,
    /// The event from which each player's board tells what happened: their own last play.
    pub told_from: BySeat<u32>,
    /// On a clock for the whole round, the seconds taken less the increments earned.
    pub time_used: BySeat<i64>,
    /// The seconds that the player to act has taken over the earlier decisions of this turn.
    pub turn_seconds: i64,
    /// The person has asked the computer for a hint.
    pub hinted: bool,
    /// Who has said that they are there, while waiting for a tournament's game to begin.
    pub present: BySeat<bool>,
    /// On each person's choices that mattered, up to the first hint. Nothing of them may be shown
    /// before the game ends.
    pub verdicts: BySeat<Vec<Verdict>>,
    /// Set if the latest press was a throw that left nothing to choose.
    pub forced_throw: Option<ForcedThrow>,
    pub reserve: Option<Reserve>,
}

/// Time that is spent by itself once that for a decision has run out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Reserve {
    /// As the decision in hand began.
    pub seconds: BySeat<i64>,
    /// The deadline is now the end of the reserve of the player to act.
    pub is_running: bool,
}

/// A throw that was played out at once, so that its sticks were never in hand.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ForcedThrow {
    pub fall: Fall,
    /// The number of its first event.
    pub event: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    /// The position's side to throw has yet to.
    Throw(Position),
    /// The sticks have fallen, and there is a step to choose.
    Move(Fall, Turn),
}

impl Snapshot {
    pub fn position(&self) -> Position {
        match self.phase {
            Phase::Throw(position) => position,
            Phase::Move(_, turn) => turn.position,
        }
    }

    pub fn turn(&self) -> Option<Turn> {
        match self.phase {
            Phase::Throw(_) => None,
            Phase::Move(_, turn) => Some(turn),
        }
    }

    pub fn side_of(&self, seat: Seat) -> Side {
        if seat == self.dark { Side::Dark } else { Side::Light }
    }

    pub fn seat_of(&self, side: Side) -> Seat {
        if side == Side::Dark { self.dark } else { !self.dark }
    }

    pub(in crate::game) fn to_act(&self) -> Option<Seat> {
        self.position().to_throw().map(|side| self.seat_of(side))
    }

    /// The first event that either player has yet to be told.
    pub fn untold_from(&self) -> u32 {
        self.told_from[Seat::Challenger].min(self.told_from[Seat::Opponent])
    }
}
