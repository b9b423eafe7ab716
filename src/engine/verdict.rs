//! A verdict on one choice, quick enough to be given at every press.

use super::evaluator::chance_of;
use super::search::Judge;
use crate::rules::{Step, Turn};

/// A step that costs less win chance is as good as the best.
pub const AS_GOOD: f32 = 0.005;
const COSTLY: f32 = 0.03;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The best step, or one as good.
    Best,
    SmallCost,
    LargeCost,
}

impl Verdict {
    /// `None` if the choice did not matter, since every step was as good as the best.
    ///
    /// A step is worth what the best way to finish the throw after it is.
    pub(super) fn on(judge: Judge, turn: &Turn, chosen: Step, effort: f32) -> Option<Verdict> {
        let steps = Some(turn.steps()).filter(|steps| steps.len() > 1)?;
        let (mut best, mut worst, mut made) = (0f32, 1f32, 0f32);
        for &step in &steps {
            let finished = judge.best_at_a_glance(&turn.after(step));
            let worth = chance_of(turn.mover, judge.deepen(finished, effort / steps.len() as f32));
            (best, worst) = (best.max(worth), worst.min(worth));
            if step == chosen {
                made = worth;
            }
        }
        (best - worst >= AS_GOOD).then_some(match best - made {
            ..AS_GOOD => Verdict::Best,
            AS_GOOD..COSTLY => Verdict::SmallCost,
            _ => Verdict::LargeCost,
        })
    }
}
