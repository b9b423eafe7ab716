//! Playing as people do: at a glance, with mistakes, and to finish.

use rand::{Rng, RngExt};

use super::evaluator::chance_of;
use super::profile::Habits;
use super::search::Judge;
use crate::rules::squares::span;
use crate::rules::{Place, Play, Turn};

impl Habits {
    /// The play that looks best. Close plays are often confused, but one that is plainly far worse
    /// is taken only to keep out of the water.
    pub fn choose(self, judge: Judge, turn: &Turn, rng: &mut impl Rng) -> Play {
        let mut plays = turn.plays();
        let fewest = plays.iter().map(Play::drownings).min();
        let looks = plays.iter().map(|play| {
            let liking = self.haste * lead(turn, play) + (1.0 - self.haste) * rng.random::<f32>();
            let avoidable = Some(play.drownings()) != fewest;
            let bias = if avoidable { -self.gain_to_drown } else { self.blur * liking };
            chance_of(turn.mover, judge.glance(play.after())) + bias
        });
        let best = looks.enumerate().max_by(|(_, one), (_, other)| one.total_cmp(other));
        plays.swap_remove(best.map_or(0, |(place, _)| place))
    }
}

/// From 0 for a play that moves only the mover's last piece to 1 for one that moves its first.
fn lead(turn: &Turn, play: &Play) -> f32 {
    let own = turn.position.pieces[turn.mover];
    let behind = match play.steps().iter().map(|step| step.from).max() {
        Some(Place::Square(square)) => (own & span(1, square - 1)).count_ones(),
        _ => 0,
    };
    behind as f32 / (own.count_ones().max(2) - 1) as f32
}
