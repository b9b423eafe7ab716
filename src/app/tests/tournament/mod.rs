//! Tournaments.

mod calendar;
mod entries;
mod fairness;
mod formats;
mod nights;
mod organising;
mod random;
mod rounds;
mod screens;
