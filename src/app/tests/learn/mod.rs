//! Lessons, puzzles and looking back.

mod history;
pub mod ladder;
mod lessons;
pub mod puzzles;
mod reviews;
mod skill;
