//! Drives the release binary through the stand-in for Discord, and prints what it measures.
//!
//! `cargo bench --bench load -- [--quick] [throughput] [scale] [memory]`

// Most of the stand-in's faults are for the tests.
#[allow(dead_code, unused_imports)]
#[path = "../../tests/stand_in/mod.rs"]
mod stand_in;

mod crowd;
mod figures;
mod memory;
mod scale;
mod throughput;

use clap::{Parser, ValueEnum};

#[derive(Parser)]
struct Arguments {
    /// All of them, if none is named.
    scenarios: Vec<Scenario>,
    /// A tenth of the size, to see that it works.
    #[arg(long)]
    quick: bool,
    /// Passed by `cargo bench`, and not by `cargo test`.
    #[arg(long, hide = true)]
    bench: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum Scenario {
    /// Clicks at a fixed rate over many unfinished games.
    Throughput,
    /// Clicks, pages and sweeps on a large database.
    Scale,
    /// Resident memory in ordinary play and over a long run.
    Memory,
}

// One thread, to leave the bot as much of the machine as possible.
#[tokio::main(flavor = "current_thread")]
async fn main() {
    if !std::env::args().any(|argument| argument == "--bench") {
        return;
    }
    let Arguments { scenarios, quick, .. } = Arguments::parse();
    let shrink = if quick { 10 } else { 1 };
    for scenario in if scenarios.is_empty() { Scenario::value_variants() } else { &scenarios } {
        match scenario {
            Scenario::Throughput => throughput::run(shrink).await,
            Scenario::Scale => scale::run(shrink).await,
            Scenario::Memory => memory::run(shrink).await,
        }
    }
}
