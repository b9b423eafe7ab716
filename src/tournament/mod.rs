//! A tournament from its entries to its podium. Pure: the time and the games' results are arguments.
//!
//! After each change, in the same write, call [`Tournament::advance`], and open a game for each of
//! [`Tournament::unopened`]. Both do nothing the second time, so a round starts exactly once.

mod details;
mod entry;
mod formats;
mod progress;
mod refusal;
mod round;
mod schedule;
mod snapshot;
mod standings;
mod state;
#[cfg(test)]
mod tests;

pub use details::TournamentDetails;
pub use entry::Caller;
pub use progress::{Next, Voided};
pub use refusal::Refusal;
pub use round::{Pairing, PairingResult, Round};
pub use schedule::Schedule;
pub use standings::{Placing, TieBreak};
pub use state::{Format, Plan, Presence, State, Tournament, Venue};
