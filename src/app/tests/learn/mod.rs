//! Lessons, puzzles and looking back.

mod history;
pub mod lessons;
pub mod puzzles;
