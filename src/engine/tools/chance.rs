//! The tools' seeded randomness.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use crate::rules::squares::{LAST, WATER, only};
use crate::rules::{BySide, Fall, Position, RuleSet, Side, Turn};

/// A generator whose output is fixed for good, so that a seed means the same in every version.
pub type Random = Xoshiro256PlusPlus;

/// One of many independent streams from a seed.
pub fn stream(seed: u64, number: u64) -> Random {
    Random::seed_from_u64(Random::seed_from_u64(seed).random::<u64>() ^ number)
}

/// Throws the sticks; `None` once the game is won.
pub fn next_turn(rules: RuleSet, position: Position, random: &mut Random) -> Option<Turn> {
    Turn::begin(rules, position, rules.throw(Fall(random.random_range(0..rules.falls()))))
}

/// Scatters so many pieces of each side over the squares from `first` on. Dark throws.
pub fn scattered(rules: RuleSet, counts: [u8; 2], first: u8, random: &mut Random) -> Position {
    let mut squares: Vec<u8> = (first..=LAST).filter(|&square| square != WATER).collect();
    squares.shuffle(random);
    let mut position = rules.position(BySide::default(), Some(Side::Dark));
    for (side, count) in Side::BOTH.into_iter().zip(counts) {
        let taken = squares.split_off(squares.len() - usize::from(count));
        position.pieces[side] = taken.iter().fold(0, |set, &square| set | only(square));
    }
    rules.tidy(position)
}
