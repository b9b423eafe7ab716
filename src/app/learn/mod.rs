//! Learning: the rules, the lessons, puzzles, reviews and replays.

mod guide;
pub mod puzzles;
mod reminders;
mod replay;
pub mod review;
