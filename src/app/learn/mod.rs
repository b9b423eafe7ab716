//! Learning: the rules, the lessons, puzzles, reviews and replays.

mod guide;
pub mod puzzles;
mod replay;
pub mod review;
