//! Ratings, records and standings.

mod progress;
pub mod record;
mod standings;
pub mod undo;
