//! Positions to learn from, and their targets, along the network's own games.

use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::engine::odds::{alike, chances};
use crate::engine::search::Judge;
use crate::engine::tools::chance::{Random, next_turn, scattered};
use crate::rules::{Position, Turn};

/// How much of the next position's correction passes back to a position: TD(λ)'s λ.
const TRACE: f32 = 0.7;
/// Each game has one of these chances of a random play, so that bad positions are learned too.
const EXPLORATION: [f64; 4] = [0.02, 0.05, 0.15, 0.4];
const SCATTERED_STARTS: f64 = 0.5;
const LONGEST_GAME: usize = 1000;

/// A position, and the win chance to learn for Dark.
#[derive(Clone, Copy)]
pub struct Sample {
    pub position: Position,
    pub target: f32,
}

/// A position of a game, and how it stands to the next one.
struct Visit {
    /// The target is the mean over all throws of the best play.
    sample: Sample,
    /// The next position's value at a glance, unless a random play led to it.
    next_glance: Option<f32>,
}

/// Plays one game, and adds its positions to `samples`.
///
/// Where a table reaches, the target is exact. Elsewhere it is a one-throw backup, plus what the
/// backups later in the game corrected. That looks as far ahead as a rollout, without its luck.
pub fn play(judge: Judge, random: &mut Random, samples: &mut Vec<Sample>) {
    let exploration = EXPLORATION[random.random_range(0..EXPLORATION.len())];
    let mut position = start(judge, random);
    let mut visits: Vec<Visit> = Vec::new();
    while let Some(turn) = next_turn(judge.rules, position, random) {
        let exact = judge.exact(position);
        let (target, (best, glance)) = match exact {
            Some(target) => (target, judge.best_at_a_glance(&turn)),
            None => back_up(judge, &turn),
        };
        let explore = random.random_bool(exploration);
        let other = if explore || exact.is_some() { any_outcome(&turn, random) } else { best };
        if let Some(target) = exact.and(judge.exact(other)).filter(|_| other != best) {
            samples.push(Sample { position: other, target });
        }
        let next = if explore { other } else { best };
        let next_glance = (next == best).then_some(glance);
        visits.push(Visit { sample: Sample { position, target }, next_glance });
        position = next;
        if visits.len() == LONGEST_GAME {
            break;
        }
    }
    let mut next_target = None;
    for Visit { mut sample, next_glance } in visits.into_iter().rev() {
        if let (Some(target), Some(glance)) = (next_target, next_glance) {
            sample.target += TRACE * (target - glance);
        }
        next_target = Some(sample.target);
        samples.push(sample);
    }
}

fn start(judge: Judge, random: &mut Random) -> Position {
    if !random.random_bool(SCATTERED_STARTS) {
        return judge.rules.start();
    }
    let most = random.random_range(judge.rules.pieces().min(3)..=judge.rules.pieces());
    let mut count = || random.random_range(1..=most).max(random.random_range(1..=most));
    let counts = [count(), count()];
    let first = *[1, 1, 6, 11, 16].choose(random).unwrap_or(&1);
    scattered(judge.rules, counts, first, random)
}

/// The mean over all throws of the best play, and the best play of the turn's own throw.
fn back_up(judge: Judge, turn: &Turn) -> (f32, (Position, f32)) {
    let own = judge.best_at_a_glance(turn);
    let values = chances(judge.rules).iter().filter_map(|&(throw, chance)| {
        let other = Turn::begin(judge.rules, turn.position, throw)?;
        Some(
            chance * if alike(throw, turn.left) { own.1 } else { judge.best_at_a_glance(&other).1 },
        )
    });
    (values.sum(), own)
}

fn any_outcome(turn: &Turn, random: &mut Random) -> Position {
    let (mut chosen, mut seen) = (turn.end(), 0);
    turn.each_outcome(|after| {
        seen += 1;
        if random.random_range(0..seen) == 0 {
            chosen = after;
        }
    });
    chosen
}
