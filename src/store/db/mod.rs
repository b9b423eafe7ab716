//! The database as a file: opening it, writing to it, copying it.

pub mod backup;
mod checkpoint;
pub mod file;
mod open;
pub mod restore;
pub mod writer;
