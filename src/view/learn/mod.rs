//! The help, rules, lessons, puzzles, reviews and replays.

mod chart;
pub mod help;
pub mod lessons;
pub mod mistakes;
pub mod puzzles;
pub mod replay;
pub mod review;
pub mod rules;
