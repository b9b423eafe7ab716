//! Tournaments.

pub mod entries;
mod find;
pub mod rounds;
pub mod row;
