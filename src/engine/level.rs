//! How well the computer plays.

use std::fmt::{self, Display, Formatter};
use std::str::FromStr;

use rand::{Rng, RngExt};

use super::evaluator::chance_of;
use super::profile::profile;
use super::search::Judge;
use crate::rules::squares::span;
use crate::rules::{Place, Play, RuleSet, Turn};

/// A strength of play. It displays as its key, and parses from it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    Novice,
    Scribe,
    Pharaoh,
}

/// Text that names no level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the levels are novice, scribe and pharaoh")]
pub struct UnknownLevel;

impl Level {
    /// From the weakest.
    pub const ALL: [Level; 3] = [Level::Novice, Level::Scribe, Level::Pharaoh];

    pub fn key(self) -> &'static str {
        match self {
            Level::Novice => "novice",
            Level::Scribe => "scribe",
            Level::Pharaoh => "pharaoh",
        }
    }

    /// By how much win chance the level may misjudge a play.
    pub(super) fn blur(self, rules: RuleSet) -> f32 {
        let [novice, scribe] = profile(rules).blur;
        match self {
            Level::Novice => novice,
            Level::Scribe => scribe,
            Level::Pharaoh => 0.0,
        }
    }
}

/// How much of a misjudgement is habit; the rest is chance.
const HABIT: f32 = 0.7;

/// The play that looks best at a glance, when each is overrated by up to `blur`.
///
/// Like a beginner, this likes to hurry its leading pieces and often confuses plays that are
/// close, but never takes one that is plainly far worse.
pub fn blurred_choice(judge: Judge, turn: &Turn, blur: f32, rng: &mut impl Rng) -> Play {
    let mut plays = turn.plays();
    let looks = plays.iter().map(|play| {
        let liking = HABIT * haste(turn, play) + (1.0 - HABIT) * rng.random::<f32>();
        chance_of(turn.mover, judge.glance(play.after())) + blur * liking
    });
    let best = looks.enumerate().max_by(|(_, one), (_, other)| one.total_cmp(other));
    plays.swap_remove(best.map_or(0, |(place, _)| place))
}

/// From 0 for a play that moves only the mover's last piece to 1 for one that moves its first.
fn haste(turn: &Turn, play: &Play) -> f32 {
    let own = turn.position.pieces[turn.mover];
    let behind = match play.steps().iter().map(|step| step.from).max() {
        Some(Place::Square(square)) => (own & span(1, square - 1)).count_ones(),
        _ => 0,
    };
    behind as f32 / (own.count_ones().max(2) - 1) as f32
}

impl Display for Level {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(self.key())
    }
}

impl FromStr for Level {
    type Err = UnknownLevel;

    fn from_str(key: &str) -> Result<Level, UnknownLevel> {
        Level::ALL.into_iter().find(|level| level.key() == key).ok_or(UnknownLevel)
    }
}
