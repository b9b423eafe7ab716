//! The built binary, driven from outside: through a stand-in for Discord, and at the command line.

#![cfg(unix)]

#[path = "../stand_in/mod.rs"]
mod stand_in;

mod answers;
mod backups;
mod clicks;
mod clocks;
mod command_line;
mod company;
mod connection;
mod crashes;
mod delivery;
mod environment;
mod fairness;
mod fallbacks;
mod first_run;
mod games;
mod gateway;
mod lost_channels;
mod monitoring;
mod outages;
mod overload;
mod places;
mod rate_limits;
mod registration;
mod storage;
mod strictness;
mod terminal;
mod tournaments;

/// The exit status for what a restart cannot fix, which the service files do not restart.
const MISCONFIGURED: Option<i32> = Some(78);
