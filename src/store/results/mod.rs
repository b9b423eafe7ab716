//! Ratings, records and standings.

pub mod record;
mod standings;
pub mod undo;
