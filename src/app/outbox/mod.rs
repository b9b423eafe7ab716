//! What the bot sends unprompted.

pub mod games;
mod tournaments;
