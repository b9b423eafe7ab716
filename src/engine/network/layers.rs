//! A network: sparse inputs, a wide layer, a narrow layer, and a win chance.
//!
//! Products and sums are never fused or reordered, so vector instructions do not change a result.

use multiversion::multiversion;

use super::features::{Features, STAGES, features, inputs};
use crate::engine::evaluator::{Evaluator, chance_of};
use crate::rules::{Position, RuleSet, Side};

pub const WIDE: usize = 128;
pub const NARROW: usize = 32;

/// Weights or activations, aligned for the widest vector loads.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Row<const N: usize>(pub [f32; N]);

impl<const N: usize> Row<N> {
    pub const ZERO: Row<N> = Row([0.0; N]);

    // These loops count by hand, which is five times faster than an iterator when unoptimised.
    #[inline(always)]
    pub fn add(&mut self, other: &Row<N>) {
        let mut unit = 0;
        while unit < N {
            self.0[unit] += other.0[unit];
            unit += 1;
        }
    }

    #[inline(always)]
    pub fn add_scaled(&mut self, other: &Row<N>, scale: f32) {
        let mut unit = 0;
        while unit < N {
            self.0[unit] += other.0[unit] * scale;
            unit += 1;
        }
    }
}

/// The upper layers for one stage of the game.
#[derive(Clone)]
pub struct Head {
    /// By wide unit, its weights into the narrow layer.
    pub narrow: [Row<NARROW>; WIDE],
    pub bias: Row<NARROW>,
    pub output: Row<NARROW>,
}

/// One rule set's evaluator.
#[derive(Clone)]
pub struct Network {
    pub rules: RuleSet,
    /// By input, its weights into the wide layer.
    pub wide: Vec<Row<WIDE>>,
    pub heads: Vec<Head>,
}

/// What each layer made of a position.
pub struct Activations {
    /// Cut off at zero; the narrow layer takes their squares.
    pub wide: Row<WIDE>,
    /// The output takes their absolute values. Cut off at zero, most would die in training.
    pub narrow: Row<NARROW>,
    /// The thrower's win chance.
    pub chance: f32,
}

impl Network {
    pub fn zeroed(rules: RuleSet) -> Network {
        let head = Head { narrow: [Row::ZERO; WIDE], bias: Row::ZERO, output: Row::ZERO };
        Network { rules, wide: vec![Row::ZERO; inputs(rules)], heads: vec![head; STAGES] }
    }

    /// All the weights, in the order of a file.
    pub fn rows(&self) -> impl Iterator<Item = &[f32]> {
        let heads = self.heads.iter().flat_map(|head| {
            head.narrow.iter().chain([&head.bias, &head.output]).map(|row| &row.0[..])
        });
        self.wide.iter().map(|row| &row.0[..]).chain(heads)
    }

    pub fn rows_mut(&mut self) -> impl Iterator<Item = &mut [f32]> {
        let heads = self.heads.iter_mut().flat_map(|Head { narrow, bias, output }| {
            narrow.iter_mut().chain([bias, output]).map(|row| &mut row.0[..])
        });
        self.wide.iter_mut().map(|row| &mut row.0[..]).chain(heads)
    }

    #[inline(always)]
    pub fn activate(&self, features: &Features) -> Activations {
        let mut wide = Row::<WIDE>::ZERO;
        for &input in &features.inputs {
            wide.add(&self.wide[usize::from(input)]);
        }
        let wide = Row(wide.0.map(|sum| if sum > 0.0 { sum } else { 0.0 }));
        let squares = Row(wide.0.map(|unit| unit * unit));

        // Four sums, so that each addition need not wait for the one before.
        let head = &self.heads[features.stage];
        let [mut narrow, mut second, mut third, mut fourth] =
            [head.bias, Row::ZERO, Row::ZERO, Row::ZERO];
        for (weights, units) in
            head.narrow.as_chunks::<4>().0.iter().zip(squares.0.as_chunks::<4>().0)
        {
            narrow.add_scaled(&weights[0], units[0]);
            second.add_scaled(&weights[1], units[1]);
            third.add_scaled(&weights[2], units[2]);
            fourth.add_scaled(&weights[3], units[3]);
        }
        narrow.add(&second);
        third.add(&fourth);
        narrow.add(&third);

        let mut sums = [0f32; 8];
        for unit in 0..NARROW {
            sums[unit % 8] += narrow.0[unit].abs() * head.output.0[unit];
        }
        let logit: f32 = sums.iter().sum();
        Activations { wide, narrow, chance: 1.0 / (1.0 + (-logit).exp()) }
    }
}

impl Evaluator for Network {
    fn dark_chance(&self, position: Position, thrower: Side) -> f32 {
        chance_of(thrower, thrower_chance(self, position, thrower))
    }
}

#[multiversion(targets(
    "x86_64+avx512f+avx512vl+bmi1+bmi2+popcnt",
    "x86_64+avx2+bmi1+bmi2+popcnt"
))]
fn thrower_chance(network: &Network, position: Position, thrower: Side) -> f32 {
    network.activate(&features(network.rules, position, thrower)).chance
}
