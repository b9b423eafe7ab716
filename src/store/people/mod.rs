//! People: their names, settings and limits, and forgetting them.

mod bans;
pub mod forget;
pub mod names;
pub mod pairs;
pub mod players;
pub mod profile;
pub mod pseudonyms;
mod puzzles;
mod reminders;
pub mod sanctions;
pub mod volunteers;
