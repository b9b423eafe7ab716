//! Win chances at a glance.

use crate::rules::{Position, Side};

/// A guess at who wins, without looking ahead.
pub trait Evaluator: Sync {
    /// Dark's win chance in an unfinished game.
    fn dark_chance(&self, position: Position, thrower: Side) -> f32;
}

/// Turns Dark's win chance into a side's, or back.
#[inline]
pub fn chance_of(side: Side, chance: f32) -> f32 {
    if side == Side::Dark { chance } else { 1.0 - chance }
}
