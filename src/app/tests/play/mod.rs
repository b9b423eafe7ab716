//! Challenges and moves.

mod challenges;
pub mod computer;
mod fairness;
mod moves;
mod races;
mod story;
mod terms;
mod truth;
