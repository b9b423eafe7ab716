//! Why a tool stops.

use std::io;
use std::path::PathBuf;

use crate::engine::table::TableError;
use crate::rules::RuleSet;

/// It displays as a message for whoever ran the tool.
#[derive(Debug, thiserror::Error)]
pub enum ToolError {
    #[error(transparent)]
    Table(#[from] TableError),
    #[error("cannot read {}: {source}", path.display())]
    Read { path: PathBuf, source: io::Error },
    #[error("cannot write {}: {source}", path.display())]
    Write { path: PathBuf, source: io::Error },
    #[error("{} already exists, and is not a file that this command wrote", .0.display())]
    InTheWay(PathBuf),
    #[error("{} is named for other rules than {rules}", path.display())]
    Misnamed { path: PathBuf, rules: RuleSet },
    #[error("{} is not a checkpoint of this job; delete it to start afresh", .0.display())]
    OtherCheckpoint(PathBuf),
    #[error("--pieces must be from 1 to {most} for {rules}")]
    Pieces { rules: RuleSet, most: u8 },
    #[error("not enough memory: the table takes {} MB", .0 / 1_000_000)]
    Memory(usize),
    #[error("{} has no table for {rules}; make one with senet solve", folder.display())]
    NoTable { folder: PathBuf, rules: RuleSet },
    #[error("{} has no table that reaches the start of {rules}", folder.display())]
    NotSolvedWhole { folder: PathBuf, rules: RuleSet },
    #[error("{} is not an intact network for {rules} in this version's format", path.display())]
    Weights { path: PathBuf, rules: RuleSet },
    #[error("{}, line {line}: {reason}", path.display())]
    Decision { path: PathBuf, line: usize, reason: String },
    #[error("{} has no decisions", .0.display())]
    NoDecisions(PathBuf),
    #[error("the games give too few different puzzles; ask for fewer days")]
    TooFewPuzzles,
    #[error("cannot print the result: {0}")]
    Print(io::Error),
}
