//! Learning: lessons, puzzles, reviews, and the ladder of computer opponents.

pub mod ladder;
pub mod lessons;
pub mod puzzles;
pub mod reason;
pub mod review;
pub mod score;
