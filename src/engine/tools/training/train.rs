//! `senet engine train`: rounds of playing, then fitting what was played.

use std::fs;
use std::io::Write;
use std::path::Path;

use rand::seq::SliceRandom;

use super::endgames;
use super::learner::Learner;
use super::self_play::{self, Sample};
use crate::engine::network::file::{self, seal, unseal};
use crate::engine::search::Judge;
use crate::engine::table::{CHECKPOINT, Table};
use crate::engine::tools::chance::{Random, stream};
use crate::engine::tools::error::ToolError;
use crate::engine::tools::progress::{self, Progress};
use crate::rules::RuleSet;

/// The positions that a round of the command plays.
pub const ROUND: usize = 100_000;
const BATCH: usize = 1024;
/// Divided by the cube root of the rounds, since a longer run does better with smaller steps.
const TOP_RATE: f32 = 0.009;
/// How often a round's positions are fitted when they had to be searched, which costs more.
const PASSES: usize = 2;

/// All that the weights depend on.
#[derive(Clone, Copy)]
pub struct Plan<'a> {
    pub rules: RuleSet,
    pub table: Option<&'a Table>,
    pub seed: u64,
    pub rounds: u32,
    pub positions_a_round: usize,
}

/// A training run in progress. It uses one core, so that its result is the same on every run.
pub struct Trainer<'a> {
    plan: Plan<'a>,
    pub learner: Learner,
    rounds_done: u32,
}

pub fn run(plan: Plan, path: &Path) -> Result<String, ToolError> {
    progress::check_output(path, file::MAGIC)?;
    let checkpoint = path.with_added_extension(CHECKPOINT);
    let mut trainer = Trainer::new(plan);
    if checkpoint.exists() {
        trainer.resume(&checkpoint)?;
        progress::log(format_args!("resuming from {}", checkpoint.display()));
    }
    let mut progress = Progress::new(trainer.rounds_done.into(), plan.rounds.into());
    let mut message = String::new();
    while trainer.rounds_done < plan.rounds {
        let error = 100.0 * trainer.round();
        message = format!("round {}: mean error {error:.4} points", trainer.rounds_done);
        progress.show(trainer.rounds_done.into(), message.clone());
        progress.checkpoint(|| trainer.save(&checkpoint))?;
    }
    progress::replace(path, |out| out.write_all(&file::pack(&trainer.learner.network)))?;
    progress::discard(&checkpoint)?;
    Ok(format!("{}, {message}", plan.rules))
}

impl<'a> Trainer<'a> {
    pub fn new(plan: Plan<'a>) -> Trainer<'a> {
        let learner = Learner::new(plan.rules, &mut stream(plan.seed, 0));
        Trainer { plan, learner, rounds_done: 0 }
    }

    /// Plays and fits one round, and returns the mean error on its positions when first seen.
    pub fn round(&mut self) -> f32 {
        let Plan { rules, table, seed, rounds, positions_a_round } = self.plan;
        self.rounds_done += 1;
        let mut random = stream(seed, self.rounds_done.into());
        let judge = Judge { rules, evaluator: &self.learner.network, table };
        let passes = if judge.exact(rules.start()).is_some() { 1 } else { PASSES };
        let mut samples = lessons(judge, positions_a_round, &mut random);

        // The rate warms up over a few rounds, then falls in a line to nothing.
        let warm = (self.rounds_done as f32 / 4.0).min(1.0);
        let left = (rounds + 1 - self.rounds_done) as f32 / rounds as f32;
        let rate = TOP_RATE / (rounds as f32).cbrt() * warm * left;
        let mut first_errors = None;
        for _ in 0..passes {
            samples.shuffle(&mut random);
            let batches = samples[..positions_a_round].chunks(BATCH);
            let errors: f32 = batches.map(|batch| self.learner.learn(batch, rate)).sum();
            first_errors.get_or_insert(errors);
        }
        first_errors.unwrap_or_default() / positions_a_round as f32
    }

    /// A checkpoint is this line, the rounds done, the learner's `f32`s, and a checksum.
    fn title(&self) -> String {
        let Plan { rules, table, seed, rounds, positions_a_round } = self.plan;
        let pieces = table.map_or(0, |table| table.index.pieces());
        format!("SENETRUN 1 {rules} {pieces} {seed} {rounds} {positions_a_round}\n")
    }

    pub fn save(&self, path: &Path) -> Result<(), ToolError> {
        let Learner { network, momentum, variance, .. } = &self.learner;
        let numbers =
            [network, momentum, variance].into_iter().flat_map(|set| set.rows()).flatten();
        let mut bytes = self.title().into_bytes();
        bytes.extend(self.rounds_done.to_le_bytes());
        bytes.extend(numbers.flat_map(|number| number.to_le_bytes()));
        progress::replace(path, |out| out.write_all(&seal(bytes)))
    }

    pub fn resume(&mut self, path: &Path) -> Result<(), ToolError> {
        let bytes =
            fs::read(path).map_err(|source| ToolError::Read { path: path.into(), source })?;
        self.restore(&bytes).ok_or_else(|| ToolError::OtherCheckpoint(path.into()))
    }

    fn restore(&mut self, bytes: &[u8]) -> Option<()> {
        let content = unseal(bytes)?.strip_prefix(self.title().as_bytes())?;
        let mut words = content.as_chunks().0.iter().copied();
        self.rounds_done = u32::from_le_bytes(words.next()?);
        let Learner { network, momentum, variance, .. } = &mut self.learner;
        for set in [network, momentum, variance] {
            for number in set.rows_mut().flatten() {
                *number = f32::from_le_bytes(words.next()?);
            }
        }
        words.next().is_none().then_some(())
    }
}

/// At least `count` positions to learn from.
pub fn lessons(judge: Judge, count: usize, random: &mut Random) -> Vec<Sample> {
    let mut drawn = judge.table.map_or_else(Vec::new, |table| endgames::draw(table, count, random));
    let kept_back = |at| judge.table.is_some_and(|table| endgames::is_kept_back(table, at));
    let mut samples = Vec::new();
    while samples.len() < count {
        self_play::play(judge, random, &mut drawn);
        samples.extend(drawn.drain(..).filter(|sample| !kept_back(sample.position)));
    }
    samples
}
