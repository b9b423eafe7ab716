//! The computer's judgement: a small network for each rule set under a search, exact tables where
//! there are any, and the tools that make and grade both. `docs/engine.md` has the figures.

mod effort;
mod evaluator;
mod habits;
mod level;
mod network;
mod odds;
mod profile;
mod review;
mod search;
mod table;
#[cfg(test)]
mod tests;
mod tools;
mod verdict;

use std::path::Path;

use rand::Rng;

pub use self::verdict::{AS_GOOD, Verdict};
use crate::rules::Step;

pub use self::effort::Effort;
pub use self::level::Level;
use self::network::Network;
pub use self::profile::minutes;
pub use self::review::{Judged, Played};
use self::search::Judge;
pub use self::search::Ranked;
use self::table::Table;
pub use self::table::TableError;
pub use self::tools::{Tool, ToolError};
use crate::rules::{Play, RuleSet, Turn};

/// Plays, ranks and reviews. Making one costs nothing: a network is unpacked when first used.
pub struct Engine {
    effort: Effort,
    tables: Vec<Table>,
}

impl Engine {
    pub fn new(effort: Effort) -> Engine {
        Engine { effort, tables: Vec::new() }
    }

    /// Makes the engine exact wherever one of the tables in a folder reaches.
    pub fn open_tables(self, folder: &Path) -> Result<Engine, TableError> {
        Ok(Engine { tables: Table::open_all(folder)?, ..self })
    }

    /// The computer's play. Only the weaker levels use `rng`.
    pub fn choose(&self, level: Level, turn: &Turn, rng: &mut impl Rng) -> Play {
        let judge = self.judge(turn.rules);
        match level.habits(turn.rules) {
            Some(habits) => habits.choose(Judge { table: None, ..judge }, turn, rng),
            None => judge.best(turn, self.effort.of_decision(turn.rules)),
        }
    }

    /// The ways to finish a turn as `pharaoh` judges them, best first. A pass is one entry.
    pub fn rank(&self, turn: &Turn) -> Vec<Ranked> {
        self.judge(turn.rules).rank(turn, self.effort.of_decision(turn.rules))
    }

    /// What a step was worth, if the choice mattered. It reads no table, so that it never waits for
    /// the disk, and is the same on every machine.
    pub fn verdict(&self, turn: &Turn, chosen: Step) -> Option<Verdict> {
        let judge = Judge { table: None, ..self.judge(turn.rules) };
        Verdict::on(judge, turn, chosen, self.effort.of_verdict(turn.rules))
    }

    /// Judges each throw, in order, and stops at any that was made in a finished game.
    ///
    /// It searches no more than for `budget` of `pharaoh`'s decisions: with more throws than that,
    /// each gets an equal part.
    pub fn review_within(&self, rules: RuleSet, throws: &[Played], budget: usize) -> Vec<Judged> {
        review::judge_throws(self.judge(rules), throws, self.effort.of_decision(rules), budget)
    }

    fn judge(&self, rules: RuleSet) -> Judge<'_> {
        let table = self.tables.iter().find(|table| table.serves(rules));
        Judge { rules, evaluator: Network::embedded(rules), table }
    }
}
