//! The commands that solve, train and measure. Nothing that plays depends on them.

mod chance;
mod error;
mod iteration;
mod measuring;
mod progress;
mod puzzles;
mod solve;
#[cfg(test)]
mod tests;
mod training;

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::{Args, Subcommand, value_parser};

pub use self::error::ToolError;
use self::measuring::player::Player;
use self::measuring::{duel, grade, length, openings, speed, verdicts};
use self::training::train;
use super::network::{self, Network};
use super::profile::judged_as;
use super::search::Judge;
use super::table::Table;
use super::{Effort, Engine};
use crate::rules::RuleSet;

/// The engine's commands.
#[derive(Debug, Subcommand)]
pub enum Tool {
    /// Work out exact win chances into a table, on all cores; run it again to resume
    Solve {
        #[arg(help = rules_help())]
        rules: RuleSet,
        /// The most pieces a side [default: 5 in Valentino, else 3]
        #[arg(long, value_name = "N")]
        pieces: Option<u8>,
        /// The table to write, for the folder that SENET_TABLES names
        file: PathBuf,
    },
    /// Train and measure the computer player
    #[command(subcommand)]
    Engine(EngineTool),
}

/// The commands under `senet engine`.
#[derive(Debug, Subcommand)]
pub enum EngineTool {
    /// Train a network, on one core; run it again to resume
    Train {
        #[arg(help = rules_help())]
        rules: RuleSet,
        /// The weights to write
        file: PathBuf,
        /// How many rounds of 100,000 positions to learn from
        #[arg(long, value_name = "N", default_value_t = 1000, value_parser = value_parser!(u32).range(1..=10_000_000))]
        rounds: u32,
        /// Take exact targets from the tables in this folder, as far as they reach
        #[arg(long, value_name = "FOLDER")]
        tables: Option<PathBuf>,
        /// The same seed gives the same weights
        #[arg(long, value_name = "N", default_value_t = 1)]
        seed: u64,
    },
    /// Measure the win chance that pharaoh gives away without tables
    Grade {
        #[arg(help = rules_help())]
        rules: RuleSet,
        /// The exact values: a folder of tables, or a file of decisions
        exact: PathBuf,
        /// Grade these weights, and not the embedded ones
        #[arg(long, value_name = "FILE")]
        weights: Option<PathBuf>,
        #[command(flatten)]
        sample: Sample,
    },
    /// Play two players against each other, in pairs of games on the same throws
    Duel {
        #[arg(help = rules_help())]
        rules: RuleSet,
        /// The player whose wins are counted
        first: Player,
        /// Its opponent
        second: Player,
        #[command(flatten)]
        sample: Sample,
    },
    /// Measure how long a round takes two people, in casual play and in careful play
    Length {
        #[arg(help = rules_help())]
        rules: RuleSet,
        #[command(flatten)]
        sample: Sample,
    },
    /// Time evaluations, pharaoh's turns and reviews
    Speed {
        #[arg(help = rules_help())]
        rules: RuleSet,
        #[command(flatten)]
        sample: Sample,
    },
    /// Show the first player's win chance and the best openings, for rules that are solved whole
    Openings {
        #[arg(help = rules_help())]
        rules: RuleSet,
        /// The folder of tables
        tables: PathBuf,
        #[command(flatten)]
        sample: Sample,
    },
    /// Compare the verdicts on players' choices with a table's, for rules that are solved whole
    Verdicts {
        #[arg(help = rules_help())]
        rules: RuleSet,
        /// The folder of tables
        tables: PathBuf,
        #[command(flatten)]
        sample: Sample,
    },
    /// Print a bank of daily Quick puzzles, mined from the lower levels' mistakes
    Puzzles {
        /// The folder of tables
        tables: PathBuf,
        /// How many days of three puzzles
        #[arg(long, value_name = "N", default_value_t = 366, value_parser = value_parser!(u16).range(1..=3660))]
        days: u16,
        /// The same seed and table give the same bank
        #[arg(long, value_name = "N", default_value_t = 0)]
        seed: u64,
    },
}

/// The games that a measurement plays.
#[derive(Debug, Args)]
pub struct Sample {
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = value_parser!(u64).range(1..=10_000_000))]
    games: u64,
    /// The same seed gives the same games
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
}

impl Tool {
    /// Runs the command, with its progress on standard error and its result on standard output.
    pub fn run(self) -> Result<(), ToolError> {
        writeln!(io::stdout(), "{}", self.report(Effort::Full)?).map_err(ToolError::Print)
    }

    fn report(self, effort: Effort) -> Result<String, ToolError> {
        let tool = match self {
            Tool::Solve { rules, pieces, file } => return solve::run(rules, pieces, &file),
            Tool::Engine(tool) => tool,
        };
        let engine = Engine::new(effort);
        match tool {
            EngineTool::Train { rules, file, rounds, tables, seed } => {
                let rules = judged_as(rules);
                let table = tables.map(|folder| open_table(rules, &folder)).transpose()?;
                let (table, positions_a_round) = (table.as_ref(), train::ROUND);
                train::run(train::Plan { rules, table, seed, rounds, positions_a_round }, &file)
            }
            EngineTool::Grade { rules, exact, weights, sample: Sample { games, seed } } => {
                let network =
                    weights.map(|path| open_network(judged_as(rules), path)).transpose()?;
                let evaluator = network.as_ref().unwrap_or_else(|| Network::embedded(rules));
                let pupil = Judge { rules, evaluator, table: None };
                if exact.is_dir() {
                    Ok(grade::on_table(pupil, effort, &open_table(rules, &exact)?, games, seed))
                } else {
                    grade::on_file(pupil, effort, &exact)
                }
            }
            EngineTool::Duel { rules, first, second, sample: Sample { games, seed } } => {
                Ok(duel::duel(&engine, rules, [first, second], games.div_ceil(2), seed).to_string())
            }
            EngineTool::Length { rules, sample: Sample { games, seed } } => {
                Ok(length::run(&engine, rules, games, seed))
            }
            EngineTool::Puzzles { tables, days, seed } => {
                let engine = with_whole_table(engine, puzzles::RULES, tables)?;
                puzzles::bank(&engine, days.into(), seed).ok_or(ToolError::TooFewPuzzles)
            }
            EngineTool::Verdicts { rules, tables, sample: Sample { games, seed } } => {
                Ok(verdicts::run(&with_whole_table(engine, rules, tables)?, rules, games, seed))
            }
            EngineTool::Speed { rules, sample } => {
                Ok(speed::run(&engine, rules, sample.games, sample.seed))
            }
            EngineTool::Openings { rules, tables, sample: Sample { games, seed } } => {
                Ok(openings::run(&with_whole_table(engine, rules, tables)?, rules, games, seed))
            }
        }
    }
}

fn rules_help() -> String {
    format!("The rule set: {}", RuleSet::keys())
}

fn with_whole_table(engine: Engine, rules: RuleSet, folder: PathBuf) -> Result<Engine, ToolError> {
    let engine = engine.open_tables(&folder)?;
    let is_whole = engine.judge(rules).exact(rules.start()).is_some();
    is_whole.then_some(engine).ok_or(ToolError::NotSolvedWhole { folder, rules })
}

fn open_table(rules: RuleSet, folder: &Path) -> Result<Table, ToolError> {
    let table = Table::open_all(folder)?.into_iter().find(|table| table.serves(rules));
    table.ok_or_else(|| ToolError::NoTable { folder: folder.into(), rules })
}

fn open_network(rules: RuleSet, path: PathBuf) -> Result<Network, ToolError> {
    match fs::read(&path) {
        Ok(bytes) => network::file::unpack(rules, &bytes).ok_or(ToolError::Weights { path, rules }),
        Err(source) => Err(ToolError::Read { path, source }),
    }
}
