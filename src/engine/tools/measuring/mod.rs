//! How strong and how fast the engine is, and how long games take.

pub mod duel;
pub mod grade;
pub mod handwritten;
pub mod length;
pub mod openings;
pub mod player;
pub mod speed;
pub mod tally;
pub mod verdicts;
