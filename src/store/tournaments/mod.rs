//! Tournaments.

pub mod creators;
pub mod entries;
mod find;
pub mod organising;
pub mod rounds;
pub mod row;
pub mod waking;
