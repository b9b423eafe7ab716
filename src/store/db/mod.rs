//! The database as a file: opening it, writing to it, copying it.

pub mod backup;
mod checkpoint;
pub mod copies;
pub mod file;
pub mod lost_ids;
mod open;
pub mod restore;
pub mod writer;
