//! `senet solve`: value iteration, one part of the table after another.

use std::fs::File;
use std::path::Path;

use super::error::ToolError;
use super::iteration::{Iteration, Part, Shortlist, Values};
use super::progress::{self, Progress};
use crate::engine::odds::chances;
use crate::engine::profile::judged_as;
use crate::engine::table::file::{self, Header};
use crate::engine::table::index::Index;
use crate::engine::table::{self, CHECKPOINT, TableError};
use crate::rules::RuleSet;

/// A part whose shortlists would take more memory than this is solved by full passes alone.
const SHORTLIST_BYTES: usize = 1 << 30;
/// Quick passes stop once they change values by this fraction of what the full pass did.
const QUICK_GAIN: f32 = 0.01;
const MOST_QUICK_PASSES: u32 = 100;
/// Shortlists could in principle go round in a circle; full passes alone cannot.
const MOST_SHORTLISTS: u32 = 20;

/// A solve in progress.
pub struct Solver {
    index: Index,
    parts: Vec<Part>,
    values: Values,
    header: Header,
}

pub fn run(rules: RuleSet, pieces: Option<u8>, path: &Path) -> Result<String, ToolError> {
    let most = Index::most_pieces(rules);
    let pieces = pieces.unwrap_or(if most == rules.pieces() { most } else { 3 });
    if !(1..=most).contains(&pieces) {
        return Err(ToolError::Pieces { rules, most });
    }
    let misnamed = ToolError::Misnamed { path: path.into(), rules };
    let rules = judged_as(rules);
    table::check_name(path, rules).or(Err(misnamed))?;
    progress::check_output(path, file::MAGIC)?;

    let checkpoint = path.with_added_extension(CHECKPOINT);
    let mut solver = Solver::new(rules, pieces)?;
    if checkpoint.exists() {
        solver.resume(&checkpoint)?;
        progress::log(format_args!("resuming from {}", checkpoint.display()));
    }
    let slots = solver.index.slots();
    let mut progress = Progress::new(solver.slots_solved(), slots as u64);
    while !solver.is_done() {
        solver.solve_part(|solver, message| {
            progress.show(solver.slots_solved(), message);
            progress.checkpoint(|| solver.save(&checkpoint))
        })?;
    }
    solver.save(path)?;
    progress::discard(&checkpoint)?;
    Ok(format!(
        "{rules}, up to {pieces} a side: {} positions, Bellman residual at most {:.1e}",
        solver.index.positions(),
        solver.header.residual
    ))
}

impl Solver {
    pub fn new(rules: RuleSet, pieces: u8) -> Result<Solver, ToolError> {
        let index = Index::new(rules, pieces);
        let parts = Part::all(&index);
        let values = Values::even(index.slots()).ok_or(ToolError::Memory(4 * index.slots()))?;
        let header = Header { rules, pieces, parts_left: parts.len() as u32, residual: 0.0 };
        Ok(Solver { index, parts, values, header })
    }

    pub fn resume(&mut self, path: &Path) -> Result<(), ToolError> {
        let mut slots = 0..self.index.slots();
        let read = File::open(path).map_err(Into::into).and_then(|mut file| {
            file::read(&mut file, |chunk| {
                for (&value, slot) in chunk.iter().zip(&mut slots) {
                    self.values.set(slot, f32::from_le_bytes(value));
                }
            })
        });
        let (header, _) = read.map_err(|flaw| TableError { path: path.into(), flaw })?;
        let same = (header.rules, header.pieces) == (self.header.rules, self.header.pieces);
        if !same || header.parts_left as usize > self.parts.len() {
            return Err(ToolError::OtherCheckpoint(path.into()));
        }
        self.header = header;
        Ok(())
    }

    pub fn save(&self, path: &Path) -> Result<(), ToolError> {
        let values = (0..self.index.slots()).map(|slot| self.values.get(slot));
        progress::replace(path, |file| file::write(file, self.header, values))
    }

    pub fn is_done(&self) -> bool {
        self.header.parts_left == 0
    }

    fn parts_solved(&self) -> usize {
        self.parts.len() - self.header.parts_left as usize
    }

    fn slots_solved(&self) -> u64 {
        self.parts[..self.parts_solved()].iter().map(|part| part.slots as u64).sum()
    }

    /// The residual to reach. A small table can afford to be nearly as exact as an `f32`.
    fn tolerance(&self) -> f32 {
        if self.index.slots() < 50_000_000 { 2e-6 } else { 5e-5 }
    }

    /// Solves the next part, and calls `passed` with a word on its progress after each full pass.
    pub fn solve_part(
        &mut self,
        mut passed: impl FnMut(&Solver, String) -> Result<(), ToolError>,
    ) -> Result<(), ToolError> {
        let (number, tolerance) = (self.parts_solved(), self.tolerance());
        let part = &self.parts[number];
        let wanted = part.slots * chances(self.index.rules).len();
        let mut shortlists: Vec<Shortlist> = Vec::new();
        if wanted * size_of::<Shortlist>() <= SHORTLIST_BYTES
            && shortlists.try_reserve_exact(wanted).is_ok()
        {
            shortlists.resize(wanted, Shortlist::default());
        }
        let mut iteration = Iteration {
            index: &self.index,
            values: &self.values,
            part,
            shortlists: &mut shortlists,
        };
        let mut passes = 0;
        let residual = loop {
            let change = iteration.full();
            passes += 1;
            let parts = self.parts.len();
            passed(self, format!("part {}/{parts}, pass {passes}: {change:.1e}", number + 1))?;
            if change < tolerance {
                break change;
            }
            if !iteration.shortlists.is_empty() && passes <= MOST_SHORTLISTS {
                let enough = (change * QUICK_GAIN).max(tolerance / 5.0);
                for _ in 0..MOST_QUICK_PASSES {
                    if iteration.quick() < enough {
                        break;
                    }
                }
            }
        };
        self.header.residual = self.header.residual.max(residual);
        self.header.parts_left -= 1;
        Ok(())
    }
}
