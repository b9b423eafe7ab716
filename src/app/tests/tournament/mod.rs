//! Tournaments.

mod entries;
mod rounds;
mod screens;
