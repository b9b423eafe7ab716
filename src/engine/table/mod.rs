//! Exact win chances, from the tables that `senet solve` writes.

pub mod file;
pub mod index;

use std::cmp::Reverse;
use std::fs::{self, File};
use std::path::{Path, PathBuf};

use memmap2::Mmap;

use self::file::{Flaw, HEADER_BYTES};
use self::index::Index;
use super::evaluator::chance_of;
use super::profile::judged_as;
use crate::rules::{Position, RuleSet};

/// The endings of the files that a solve keeps beside its table while it runs.
pub const CHECKPOINT: &str = "checkpoint";
pub const HALF_WRITTEN: &str = "part";

/// A table, or a folder of them, that cannot be used. It displays with the file's name.
#[derive(Debug, thiserror::Error)]
#[error("{} {flaw}", path.display())]
pub struct TableError {
    pub path: PathBuf,
    pub flaw: Flaw,
}

/// A solved table, mapped from its file so that only the pages in use take memory.
pub struct Table {
    pub index: Index,
    bytes: Mmap,
}

impl Table {
    /// Opens every table in a folder, and puts those that reach furthest first.
    pub fn open_all(folder: &Path) -> Result<Vec<Table>, TableError> {
        let listed = fs::read_dir(folder).and_then(|entries| {
            entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<PathBuf>, _>>()
        });
        let mut paths =
            listed.map_err(|error| TableError { path: folder.into(), flaw: error.into() })?;
        paths.retain(|path| {
            let hidden = path.file_name().is_some_and(|name| name.as_encoded_bytes()[0] == b'.');
            let working =
                path.extension().is_some_and(|end| end == CHECKPOINT || end == HALF_WRITTEN);
            !(hidden || working || path.is_dir())
        });
        paths.sort();
        let open = |path: PathBuf| Table::open(&path).map_err(|flaw| TableError { path, flaw });
        let mut tables = paths.into_iter().map(open).collect::<Result<Vec<Table>, TableError>>()?;
        tables.sort_by_key(|table| Reverse(table.index.pieces()));
        Ok(tables)
    }

    fn open(path: &Path) -> Result<Table, Flaw> {
        if !fs::metadata(path)?.is_file() {
            return Err(Flaw::NotATable);
        }
        let mut file = File::open(path)?;
        let (header, index) = file::read(&mut file, |_| {})?;
        if header.parts_left > 0 {
            return Err(Flaw::Unfinished);
        }
        check_name(path, header.rules)?;
        // SAFETY: the map is only read, and `senet solve` replaces a table by renaming a new file
        // over it, never by writing into it.
        #[allow(unsafe_code)]
        let table = Table { index, bytes: unsafe { Mmap::map(&file)? } };
        if !table.agrees_with_rules(header.residual) {
            return Err(Flaw::OtherRules(header.rules));
        }
        Ok(table)
    }

    pub fn serves(&self, rules: RuleSet) -> bool {
        self.index.rules == judged_as(rules)
    }

    /// Dark's win chance, if the game is unfinished and the table reaches it.
    pub fn dark_chance(&self, position: Position) -> Option<f32> {
        let thrower = position.to_throw.filter(|_| self.index.reaches(position))?;
        let slot = self.index.slot(self.index.rules, position, thrower);
        let chance = f32::from_le_bytes(self.bytes[HEADER_BYTES..].as_chunks().0[slot]);
        Some(chance_of(thrower, chance))
    }

    /// How far Dark's chance is from the mean over all throws of its best play's, where Dark throws.
    pub fn residual(&self, position: Position) -> f32 {
        let rules = self.index.rules;
        // Within reach, only Dark's win has no entry.
        let chance = |position| self.dark_chance(position).unwrap_or(1.0);
        let sum = rules.odds().iter().map(|&(throw, ways)| {
            let plays = rules.plays(position, throw);
            f32::from(ways) * plays.iter().map(|play| chance(play.after())).fold(0.0, f32::max)
        });
        (sum.sum::<f32>() / f32::from(rules.falls()) - chance(position)).abs()
    }

    /// Catches a table that is intact, but was solved before a change to the rules.
    fn agrees_with_rules(&self, residual: f32) -> bool {
        const SAMPLES: usize = 200;
        const ROUNDING: f32 = 1e-5;
        let slots = (0..SAMPLES).map(|sample| self.index.slots() * sample / SAMPLES);
        slots
            .map(|slot| self.index.position_in(slot))
            .all(|at| self.residual(at) <= residual + ROUNDING)
    }
}

/// Refuses a name such as `classic-3.table` for a table of other rules.
pub fn check_name(path: &Path, held: RuleSet) -> Result<(), Flaw> {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    match stem.trim_end_matches(|letter: char| !letter.is_alphabetic()).parse() {
        Ok(named) if judged_as(named) != held => Err(Flaw::Misnamed { named, held }),
        _ => Ok(()),
    }
}
