//! Telling luck from choice, a throw at a time.

use super::evaluator::chance_of;
use super::odds::{alike, chances};
use super::search::{Judge, Ranked};
use crate::rules::{Position, Throw, Turn};

/// One throw of a game, and what was made of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Played {
    pub before: Position,
    pub throw: Throw,
    pub after: Position,
}

/// The mover's win chance at three moments of a throw. The luck is `best - mean`, and the cost of
/// the choice is `best - played`.
#[derive(Clone, Debug, PartialEq)]
pub struct Judged {
    /// Before the throw: the mean over all throws of the best play.
    pub mean: f32,
    /// After the throw, with the best play.
    pub best: f32,
    /// After the play that was made; never more than `best`.
    pub played: f32,
    /// Every distinct play that the throw allowed, best first.
    pub ranked: Vec<Ranked>,
}

/// Each throw gets the `effort` of one decision, or an equal part of `budget` times that.
pub fn judge_throws(judge: Judge, throws: &[Played], effort: f32, budget: usize) -> Vec<Judged> {
    let part = (budget as f32 / throws.len().max(1) as f32).min(1.0);
    let effort = effort * part / chances(judge.rules).len() as f32;
    throws.iter().map_while(|made| judge_throw(judge, made, effort)).collect()
}

/// Gives each throw that could have come the same `effort`, so that luck averages zero.
///
/// `None` if the game was over before the throw.
fn judge_throw(judge: Judge, made: &Played, effort: f32) -> Option<Judged> {
    let turn = Turn::begin(judge.rules, made.before, made.throw)?;
    let ranked = judge.rank(&turn, effort);
    let best = ranked.first()?;
    let mut mean = 0.0;
    for &(throw, chance) in chances(judge.rules) {
        let value = if alike(throw, made.throw) {
            best.win_chance
        } else {
            judge.rank(&Turn::begin(judge.rules, made.before, throw)?, effort).first()?.win_chance
        };
        mean += chance * value;
    }
    let played = match ranked.iter().find(|ranked| ranked.play.after() == made.after) {
        Some(ranked) => ranked.win_chance,
        // A game stored before a fix to the rules may hold a play that is no longer legal.
        None => chance_of(turn.mover, judge.glance(made.after)).min(best.win_chance),
    };
    Some(Judged { mean: mean.min(1.0), best: best.win_chance, played, ranked })
}
