//! An evaluator written by hand: the yardstick for rules that have no exact solution.

use crate::engine::evaluator::{Evaluator, chance_of};
use crate::rules::squares::{FIRST_ROW, HOME, OFF, WATER, blocks, each, paired, span};
use crate::rules::{Position, RuleSet, Side};

/// Weighs the race, with allowances for what a player learns to look for. All are in squares.
pub struct Handwritten(pub RuleSet);

/// Bearing off wastes part of a throw.
const PER_PIECE: f32 = 2.0;
const PROTECTED: f32 = 1.0;
/// For each opposing piece that a block has behind it.
const BLOCKED: f32 = 2.0;
/// For each opposing piece within a throw behind a piece that stands alone.
const EXPOSED: f32 = 1.0;
/// For a piece within a likely throw of the water.
const NEAR_WATER: f32 = 1.5;
const HAVING_THE_THROW: f32 = 2.0;

impl Handwritten {
    /// How far a side has to go.
    fn distance(&self, own: u32, other: u32) -> f32 {
        let home = if self.0.has_home_row() { FIRST_ROW } else { 0 };
        let waiting = (own & home).count_ones() as f32 * (f32::from(OFF - HOME) + PER_PIECE);
        let (own, other) = (own & !home, other & !home);
        let count = |set: u32| set.count_ones() as f32;
        let race: f32 = each(own).map(|square| f32::from(OFF - square) + PER_PIECE).sum();
        let attackers = |square: u8| count(other & span(square.saturating_sub(4), square));
        let exposed: f32 = each(own & !paired(own)).map(attackers).sum();
        let front = each(blocks(own)).last().filter(|_| home == 0);
        let blocked = front.map_or(0.0, |front| count(other & span(1, front)));
        let near_water = count(own & span(WATER - 3, WATER - 1));
        waiting + race + EXPOSED * exposed + NEAR_WATER * near_water
            - PROTECTED * count(paired(own))
            - BLOCKED * blocked
    }
}

impl Evaluator for Handwritten {
    fn dark_chance(&self, position: Position, thrower: Side) -> f32 {
        let (own, other) = (position.pieces[thrower], position.pieces[!thrower]);
        let (to_go, other_to_go) = (self.distance(own, other), self.distance(other, own));
        // A lead counts for more as the race shortens.
        let spread = 1.5 * (to_go + other_to_go).max(1.0).sqrt();
        let lead = (other_to_go - to_go + HAVING_THE_THROW) / spread;
        chance_of(thrower, 1.0 / (1.0 + (-lead).exp()))
    }
}
