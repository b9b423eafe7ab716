//! Senet, the ancient Egyptian race game, for Discord.
//!
//! The library offers the [`rules`] and the program's entry point, [`run`], and nothing else.

// These macros panic when nobody reads the output.
#![cfg_attr(not(test), deny(clippy::print_stdout, clippy::print_stderr))]

mod app;
mod cli;
mod discord;
mod engine;
mod game;
mod language;
mod monitor;
pub mod rules;
mod store;
mod terminal;
mod tournament;
mod view;

pub use cli::run;

/// Property tests try the same cases on every run.
#[cfg(test)]
fn seeded_cases(cases: u32) -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(1);
    proptest::test_runner::Config {
        cases,
        rng_seed,
        failure_persistence: None,
        ..Default::default()
    }
}
