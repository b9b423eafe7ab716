//! The tools, and the engine with tables.

mod measuring;
mod puzzles;
mod solving;
mod tables;
mod training;

use std::fs;
use std::path::Path;
use std::sync::LazyLock;

use clap::Parser;
use tempfile::TempDir;

use super::{Tool, solve};
use crate::engine::Effort;
use crate::rules::RuleSet;

/// The rules of the one table with choices in it, which is the quickest to solve unoptimised.
const SMALL: RuleSet = RuleSet::ValentinoEqual;

/// A new folder with the table of [`SMALL`] for two pieces a side, as `small.table`.
fn small_table() -> TempDir {
    static BYTES: LazyLock<Vec<u8>> =
        LazyLock::new(|| fs::read(solved(SMALL, 2).path().join("small.table")).unwrap());
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("small.table"), &*BYTES).unwrap();
    folder
}

fn solved(rules: RuleSet, pieces: u8) -> TempDir {
    let folder = TempDir::new().unwrap();
    solve::run(rules, Some(pieces), &folder.path().join("small.table")).unwrap();
    folder
}

/// Runs a command line, in which `@` stands for a folder, and gives its report or its refusal.
fn command(line: &str, folder: &Path) -> Result<String, String> {
    #[derive(Parser)]
    struct Line {
        #[command(subcommand)]
        tool: Tool,
    }
    let folder = folder.to_str().unwrap();
    let words = line.split(' ').map(|word| word.replace('@', folder));
    let parsed = Line::try_parse_from(["senet".into()].into_iter().chain(words));
    let report = parsed.map_err(|error| error.to_string())?.tool.report(Effort::Light);
    report.map_err(|error| error.to_string().replace(folder, "@"))
}
