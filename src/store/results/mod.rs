//! Ratings, records and standings.

mod leaderboards;
mod progress;
pub mod ratings;
pub mod record;
mod stats;
pub mod undo;
