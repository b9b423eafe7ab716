//! Classic's endgames as lessons, less some that are kept back to grade with.
//!
//! They swing more than any others, and games alone meet too few of the odd ones.

use rand::RngExt;

use super::self_play::Sample;
use crate::engine::profile::{Source, profile};
use crate::engine::table::Table;
use crate::engine::tools::chance::Random;
use crate::rules::Position;

/// The share of a round that is drawn evenly from the table, in tenths.
const TENTHS: usize = 4;
/// One in so many of the table's boards is kept back.
const KEPT_BACK: u32 = 8;

/// Whether training on this table draws from it, and keeps some of it back.
pub fn applies_to(table: &Table) -> bool {
    matches!(profile(table.index.rules).network, Source::Own { studies_endgames: true, .. })
}

/// Whether a position is one that training never sees, whoever throws and whichever the colours.
pub fn is_kept_back(table: &Table, position: Position) -> bool {
    let [dark, light] = position.pieces.0;
    // A multiplicative hash, so that the boards kept back have nothing else in common.
    let board = u64::from(dark.max(light)) << 32 | u64::from(dark.min(light));
    let hash = (board.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 32) as u32;
    applies_to(table) && table.index.reaches(position) && hash < u32::MAX / KEPT_BACK
}

/// The table's share of a round of so many positions.
pub fn draw(table: &Table, round: usize, random: &mut Random) -> Vec<Sample> {
    let count = if applies_to(table) { round * TENTHS / 10 } else { 0 };
    let samples = (0..count).filter_map(|_| {
        let position = table.index.position_in(random.random_range(0..table.index.slots()));
        Some(Sample { position, target: table.dark_chance(position)? })
    });
    samples.collect()
}
