//! Passes of value iteration over one part of a table, in place and on all cores.
//!
//! Positions are taken from the most advanced to the least, so a forward step always finds a value
//! from the same pass. A *full* pass generates every play, and notes the best two of each throw.
//! A *quick* pass looks only at those, which is many times faster.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;

use multiversion::multiversion;
use rayon::iter::{ParallelBridge, ParallelIterator};

use crate::engine::odds::chances;
use crate::engine::table::index::{Index, Layer};
use crate::rules::{Position, RuleSet, Side, Turn};

/// The thrower's win chance for each slot of an index, shared between threads. One more slot
/// stands for a lost game.
pub struct Values(Vec<AtomicU32>);

/// Where a play leads: twice the slot, plus one if the opponent throws there.
type Link = u32;

/// The best two plays of a throw.
pub type Shortlist = [Link; 2];

impl Values {
    /// An even chance everywhere; `None` if there is not the memory.
    pub fn even(slots: usize) -> Option<Values> {
        let mut values = Vec::new();
        values.try_reserve_exact(slots + 1).ok()?;
        values.resize_with(slots, || AtomicU32::new(0.5f32.to_bits()));
        values.push(AtomicU32::new(0f32.to_bits()));
        Some(Values(values))
    }

    #[inline(always)]
    pub fn get(&self, slot: usize) -> f32 {
        f32::from_bits(self.0[slot].load(Relaxed))
    }

    /// Stores a value, and tells by how much that changed it.
    #[inline(always)]
    pub fn set(&self, slot: usize, value: f32) -> f32 {
        let change = (value - self.get(slot)).abs();
        self.0[slot].store(value.to_bits(), Relaxed);
        change
    }

    /// The mover's win chance after a play.
    #[inline(always)]
    fn follow(&self, link: Link) -> f32 {
        ((link & 1) as f32 - self.get(link as usize >> 1)).abs()
    }
}

/// Positions that depend only on each other and on the parts before them.
pub struct Part {
    layer: Layer,
    /// Rows, each with some of its columns, from the most advanced.
    strips: Vec<(usize, Range<usize>)>,
    pub slots: usize,
}

impl Part {
    /// Splits a table into its layers and, in Valentino, by who is on 28, 29 and 30: a piece there
    /// is never sent back.
    pub fn all(index: &Index) -> Vec<Part> {
        let secure = index.rules.squares_of_no_return();
        let mut parts = Vec::new();
        for &layer in index.layers() {
            let mut by_houses = BTreeMap::<(u32, u32), Vec<(usize, Range<usize>)>>::new();
            for row in (0..index.rows(layer)).rev() {
                let (major, minors) = index.row(layer, row);
                let mut end = minors.len();
                while end > 0 {
                    let houses = minors.get(end - 1).squares & secure;
                    let start = minors.count_while(|minor| minor.squares & secure < houses);
                    let strips = by_houses.entry((major.squares & secure, houses)).or_default();
                    strips.push((row, start..end));
                    end = start;
                }
            }
            for strips in by_houses.into_values().rev() {
                let slots = strips.iter().map(|(_, columns)| 2 * columns.len()).sum();
                parts.push(Part { layer, strips, slots });
            }
        }
        parts
    }
}

/// Value iteration over one part.
pub struct Iteration<'a> {
    pub index: &'a Index,
    pub values: &'a Values,
    pub part: &'a Part,
    /// One for each slot and throw, in the order of a pass; or none, and no quick passes.
    pub shortlists: &'a mut [Shortlist],
}

/// One row's share of a pass.
struct Strip<'a> {
    index: &'a Index,
    values: &'a Values,
    layer: Layer,
    row: usize,
    columns: Range<usize>,
    shortlists: &'a mut [Shortlist],
}

impl Iteration<'_> {
    /// Returns the greatest change, which bounds the Bellman residual that the pass leaves.
    pub fn full(&mut self) -> f32 {
        self.each_strip(full_strip)
    }

    /// Returns the greatest change.
    pub fn quick(&mut self) -> f32 {
        self.each_strip(quick_strip)
    }

    fn each_strip(&mut self, update: fn(Strip) -> f32) -> f32 {
        let Iteration { index, values, part, .. } = *self;
        let mut rest = &mut *self.shortlists;
        let strips = part.strips.iter().cloned().map(|(row, columns)| {
            let share = 2 * columns.len() * chances(index.rules).len();
            let shortlists = rest.split_off_mut(..share).unwrap_or_default();
            Strip { index, values, layer: part.layer, row, columns, shortlists }
        });
        // The bridge hands out rows one at a time; splitting the range would spoil the order.
        strips.par_bridge().map(update).reduce(|| 0.0, f32::max)
    }
}

fn quick_strip(strip: Strip) -> f32 {
    let Strip { index, values, columns, .. } = strip;
    let chances = chances(index.rules);
    let first = index.first_slot(strip.layer, strip.row);
    let slots = (first + 2 * columns.start..first + 2 * columns.end).rev();
    let mut change = 0f32;
    for (slot, shortlists) in slots.zip(strip.shortlists.chunks_exact(chances.len())) {
        let mut mean = 0.0;
        for (&[best, second], (_, chance)) in shortlists.iter().zip(chances) {
            let (best, second) = (values.follow(best), values.follow(second));
            mean += chance * if second > best { second } else { best };
        }
        change = change.max(values.set(slot, mean.min(1.0)));
    }
    change
}

#[multiversion(targets("x86_64+bmi1+bmi2+lzcnt+popcnt"))]
fn full_strip(strip: Strip) -> f32 {
    strip.index.rules.as_constant(
        #[inline(always)]
        |rules| full_strip_of(rules, strip),
    )
}

#[inline(always)]
fn full_strip_of(rules: RuleSet, strip: Strip) -> f32 {
    let Strip { index, values, columns, .. } = strip;
    let chances = chances(index.rules);
    let first = index.first_slot(strip.layer, strip.row);
    let (major, minors) = index.row(strip.layer, strip.row);
    let mut shortlists = strip.shortlists.iter_mut();
    let mut change = 0f32;
    for column in columns.rev() {
        let minor = minors.get(column);
        for (offset, thrower, other) in [(1, minor, major), (0, major, minor)] {
            let position = Index::position(rules, thrower, other);
            let mut mean = 0.0;
            for &(throw, chance) in chances {
                let Some(turn) = Turn::begin(rules, position, throw) else { continue };
                let (value, shortlist) = best_two(index, values, turn);
                mean += chance * value;
                if let Some(noted) = shortlists.next() {
                    *noted = shortlist;
                }
            }
            change = change.max(values.set(first + 2 * column + offset, mean.min(1.0)));
        }
    }
    change
}

/// Dark's best two plays, and the value of the best.
#[inline(always)]
fn best_two(index: &Index, values: &Values, turn: Turn) -> (f32, Shortlist) {
    let lost = values.0.len() - 1;
    // A chance is never negative, so its bits sort as it does, and the link can ride below them.
    let (mut best, mut second) = (0u64, 0u64);
    turn.each_outcome(
        #[inline(always)]
        |after: Position| {
            let slot = match after.to_throw {
                Some(next) => index.slot(turn.rules, after, next),
                None => lost,
            };
            let link = (2 * slot) as Link + Link::from(after.to_throw != Some(Side::Dark));
            let play = u64::from(values.follow(link).to_bits()) << 32 | u64::from(link);
            second = second.max(best.min(play));
            best = best.max(play);
        },
    );
    let second = if second == 0 { best } else { second };
    (f32::from_bits((best >> 32) as u32), [best as Link, second as Link])
}
