//! Drives the release binary through the stand-in for Discord, and prints what it measures.
//!
//! `cargo bench --bench load -- --help` lists the scenarios. `SENET_BINARY` names another binary.

// Most of the stand-in's faults are for the tests.
#[allow(dead_code, unused_imports)]
#[path = "../../tests/stand_in/mod.rs"]
mod stand_in;

mod clicking;
mod crowd;
mod figures;
mod flood;
mod large;
mod memory;
mod morning;
mod scale;
mod throughput;
mod tournament;

use std::num::NonZero;

use clap::{Parser, ValueEnum, value_parser};

#[derive(Parser)]
struct Arguments {
    /// All of them, if none is named.
    scenarios: Vec<Scenario>,
    /// A tenth of the size, or one part in N, to see that it works.
    #[arg(long, value_name = "N", require_equals = true, num_args = 0..=1)]
    #[arg(default_value = "1", default_missing_value = "10", hide_default_value = true)]
    quick: NonZero<usize>,
    /// The clicks a second that the machine holds, in place of a search for them.
    #[arg(long, value_parser = value_parser!(u32).range(2..=1_000_000))]
    rate: Option<u32>,
    /// Passed by `cargo bench`, and not by `cargo test`.
    #[arg(long, hide = true)]
    bench: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum Scenario {
    /// Clicks over many unfinished games, at the rate that the machine holds.
    Throughput,
    /// The same at twice that rate, and a second afterwards.
    Overload,
    /// Other people's clicks, while one person floods each costly command in turn.
    Flood,
    /// Clicks, pages and ticks on a large database.
    Scale,
    /// Resident memory in ordinary play and over a long run.
    Memory,
    /// A reminder on a fast clock, while 8,000 servers' daily posts are due.
    Morning,
    /// Pairing 64 players, and their clicks beside ordinary ones.
    Tournament,
}

// One thread, to leave the bot as much of the machine as possible.
#[tokio::main(flavor = "current_thread")]
async fn main() {
    if !std::env::args().any(|argument| argument == "--bench") {
        return;
    }
    let Arguments { scenarios, quick, rate, .. } = Arguments::parse();
    let shrink = quick.get();
    for scenario in if scenarios.is_empty() { Scenario::value_variants() } else { &scenarios } {
        match scenario {
            Scenario::Throughput => throughput::steady(shrink, rate).await,
            Scenario::Overload => throughput::overload(shrink, rate).await,
            Scenario::Flood => flood::run(shrink).await,
            Scenario::Scale => scale::run(shrink).await,
            Scenario::Memory => memory::run(shrink).await,
            Scenario::Morning => morning::run(shrink).await,
            Scenario::Tournament => tournament::run(shrink).await,
        }
    }
}
