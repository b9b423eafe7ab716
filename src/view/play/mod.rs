//! A game's screens, from its challenge to its result.

pub mod challenge;
pub mod hint;
pub mod menu;
pub mod message;
pub mod resigning;
pub mod result;
pub mod skill;
