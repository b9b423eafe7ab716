//! The computer's judgement: a small network for each rule set under a search, exact tables where
//! there are any, and the tools that make and grade both. `docs/engine.md` has the figures.

mod level;
mod network;
mod odds;
mod review;
mod search;
mod table;
#[cfg(test)]
mod tests;
mod tools;

use std::path::Path;

use rand::Rng;

pub use self::level::Level;
use self::network::Network;
pub use self::review::{Judged, Played};
use self::search::Judge;
use self::table::Table;
pub use self::table::TableError;
pub use self::tools::{Tool, ToolError};
use crate::rules::{Play, RuleSet, Side, Turn};

/// Plays, ranks and reviews. Making one costs nothing: a network is unpacked when first used.
#[derive(Default)]
pub struct Engine {
    tables: Vec<Table>,
}

/// A play, and what it is worth.
#[derive(Clone, Debug, PartialEq)]
pub struct Ranked {
    pub play: Play,
    /// The mover's, from 0 to 1.
    pub win_chance: f32,
}

impl Engine {
    /// An engine that is exact wherever one of the tables in a folder reaches.
    pub fn with_tables(folder: &Path) -> Result<Engine, TableError> {
        Ok(Engine { tables: Table::open_all(folder)? })
    }

    /// The computer's play. Only the weaker levels use `rng`.
    pub fn choose(&self, level: Level, turn: &Turn, rng: &mut impl Rng) -> Play {
        let judge = self.judge(turn.rules);
        if level == Level::Pharaoh {
            return judge.best(turn, effort(turn.rules));
        }
        level::blurred_choice(Judge { table: None, ..judge }, turn, level.blur(turn.rules), rng)
    }

    /// The ways to finish a turn as `pharaoh` judges them, best first. A pass is one entry.
    pub fn rank(&self, turn: &Turn) -> Vec<Ranked> {
        self.judge(turn.rules).rank(turn, effort(turn.rules))
    }

    /// Judges each throw of a round, in order, and stops at any that follows its end.
    pub fn review(&self, rules: RuleSet, throws: &[Played]) -> Vec<Judged> {
        let effort = effort(rules) / odds::chances(rules).len() as f32;
        let judge = self.judge(rules);
        throws.iter().map_while(|made| review::judge_throw(judge, made, effort)).collect()
    }

    fn judge(&self, rules: RuleSet) -> Judge<'_> {
        let table = self.tables.iter().find(|table| table.index.rules == rules);
        Judge { rules, evaluator: Network::embedded(rules), table }
    }
}

/// The effort of one of `pharaoh`'s decisions, as [`Judge`] counts it. It is less where a position
/// has more plays, or a turn more throws.
fn effort(rules: RuleSet) -> f32 {
    let effort = match rules {
        RuleSet::Valentino => 800.0,
        RuleSet::ClassicDie => 1500.0,
        RuleSet::ValentinoEqual | RuleSet::Kendall => 2500.0,
        RuleSet::Classic => 3000.0,
    };
    // An unoptimised build is hundreds of times slower, and would take minutes over a game.
    if cfg!(debug_assertions) { effort / 400.0 } else { effort }
}

/// Turns Dark's win chance into a side's, or back.
fn chance_of(side: Side, chance: f32) -> f32 {
    if side == Side::Dark { chance } else { 1.0 - chance }
}
