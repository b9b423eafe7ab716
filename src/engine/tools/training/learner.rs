//! Fitting a network to samples: backpropagation and Adam.

use multiversion::multiversion;
use rand::RngExt;

use super::self_play::Sample;
use crate::engine::evaluator::chance_of;
use crate::engine::network::features::{STAGES, features};
use crate::engine::network::{NARROW, Network, Row, WIDE};
use crate::engine::tools::chance::Random;
use crate::rules::RuleSet;

/// Weights shrink by this times the rate at each step.
const DECAY: f32 = 0.05;
/// The upper layers learn at this share of the rate, since every position moves them.
const HEAD_RATE: f32 = 0.15;
const MOMENTUM: f32 = 0.9;
const VARIANCE_MEMORY: f32 = 0.995;
/// Keeps an input that is seldom on from taking huge steps.
const LEAST_GRADIENT: f32 = 1e-6;
/// Keeps an idle momentum from fading into the subnormal numbers, which are slow.
const LEAST_MOMENTUM: f32 = 1e-20;
/// Larger errors pull no harder than this, or the wild last throws of a game would drown out the
/// small differences that decide the rest.
const LARGEST_ERROR: f32 = 0.001;

/// A network, and all that Adam remembers about it.
pub struct Learner {
    pub network: Network,
    pub momentum: Network,
    pub variance: Network,
    gradient: Network,
}

/// A head's narrow layer by narrow unit, so that going backward also runs along rows.
type Transposed = [Row<WIDE>; NARROW];

impl Learner {
    pub fn new(rules: RuleSet, random: &mut Random) -> Learner {
        let zeroed = || Network::zeroed(rules);
        let mut network = zeroed();
        let mut fill =
            |row: &mut [f32], size: f32| row.fill_with(|| random.random_range(-size..size));
        network.wide.iter_mut().for_each(|row| fill(&mut row.0, 0.05));
        // The stages start alike, so that they ask the same of the wide layer.
        let mut head = network.heads[0].clone();
        head.narrow.iter_mut().for_each(|row| fill(&mut row.0, 0.15));
        fill(&mut head.output.0, 0.1);
        network.heads.fill(head);
        Learner { network, momentum: zeroed(), variance: zeroed(), gradient: zeroed() }
    }

    /// Takes one step towards the targets of a batch, and returns the sum of its absolute errors.
    pub fn learn(&mut self, batch: &[Sample], rate: f32) -> f32 {
        let error = add_gradient(&self.network, batch, &mut self.gradient);
        descend(self, rate);
        error
    }
}

#[multiversion(targets(
    "x86_64+avx512f+avx512vl+bmi1+bmi2+popcnt",
    "x86_64+avx2+bmi1+bmi2+popcnt"
))]
fn add_gradient(network: &Network, batch: &[Sample], gradient: &mut Network) -> f32 {
    let mut narrow_weights: Vec<Transposed> = vec![[Row::ZERO; NARROW]; STAGES];
    let mut narrow_gradients = narrow_weights.clone();
    for (transposed, head) in narrow_weights.iter_mut().zip(&network.heads) {
        for (unit, row) in transposed.iter_mut().enumerate() {
            row.0 = std::array::from_fn(|from| head.narrow[from].0[unit]);
        }
    }
    let mut errors = 0.0;
    for sample in batch {
        let Some(thrower) = sample.position.to_throw else { continue };
        let features = features(network.rules, sample.position, thrower);
        let seen = network.activate(&features);
        let error = seen.chance - chance_of(thrower, sample.target);
        errors += error.abs();
        let pull = error.clamp(-LARGEST_ERROR, LARGEST_ERROR);

        let stage = features.stage;
        gradient.heads[stage].output.add_scaled(&Row(seen.narrow.0.map(f32::abs)), pull);
        let squares = Row(seen.wide.0.map(|unit| unit * unit));
        let mut wide_pull = Row::<WIDE>::ZERO;
        for (unit, sum) in seen.narrow.0.iter().enumerate() {
            let pull = pull * sum.signum() * network.heads[stage].output.0[unit];
            gradient.heads[stage].bias.0[unit] += pull;
            narrow_gradients[stage][unit].add_scaled(&squares, pull);
            wide_pull.add_scaled(&narrow_weights[stage][unit], pull);
        }
        let wide_pull =
            Row(std::array::from_fn(|unit| 2.0 * seen.wide.0[unit] * wide_pull.0[unit]));
        for &input in &features.inputs {
            gradient.wide[usize::from(input)].add(&wide_pull);
        }
    }
    for (transposed, head) in narrow_gradients.iter().zip(&mut gradient.heads) {
        for (from, row) in head.narrow.iter_mut().enumerate() {
            row.0 = std::array::from_fn(|unit| transposed[unit].0[from]);
        }
    }
    errors
}

/// Also clears the gradient.
#[multiversion(targets("x86_64+avx512f+avx512vl", "x86_64+avx2"))]
fn descend(learner: &mut Learner, rate: f32) {
    let Learner { network, momentum, variance, gradient } = learner;
    let averages = momentum.rows_mut().zip(variance.rows_mut());
    for ((weights, gradients), (momenta, variances)) in
        network.rows_mut().zip(gradient.rows_mut()).zip(averages)
    {
        let rate = if weights.len() == WIDE { rate } else { rate * HEAD_RATE };
        let keep = 1.0 - rate * DECAY;
        let averages = momenta.iter_mut().zip(variances);
        for ((weight, gradient), (momentum, variance)) in
            weights.iter_mut().zip(gradients).zip(averages)
        {
            let slope = std::mem::take(gradient);
            let square = slope * slope + LEAST_GRADIENT * LEAST_GRADIENT;
            *momentum += (1.0 - MOMENTUM) * (slope + LEAST_MOMENTUM - *momentum);
            *variance += (1.0 - VARIANCE_MEMORY) * (square - *variance);
            *weight = *weight * keep - rate * *momentum / variance.sqrt();
        }
    }
}
