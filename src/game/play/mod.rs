//! Playing: from the challenge, through the moves, to the ending.

pub mod challenge;
pub mod dice;
pub mod ending;
pub mod event;
pub mod finishing;
pub mod moves;
pub mod snapshot;
pub mod typed;
