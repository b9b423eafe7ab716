//! Playing: challenges, moves, boards and the computer.

pub mod boards;
pub mod challenge;
pub mod computer;
mod ladder;
pub mod lookup;
mod menu;
mod moves;
mod resign;
mod sharing;
pub mod upkeep;
