//! Ratings, records and standings.

mod leaderboards;
pub mod progress;
pub mod ratings;
pub mod record;
mod stats;
pub mod undo;
