//! A tournament from its entries to its podium. Pure: the time and the games' results are arguments.
//!
//! After each change, in the same write, call [`Tournament::advance`], and open a game for each of
//! [`Tournament::unopened`]. Both do nothing the second time, so a round starts exactly once.

mod details;
mod entry;
mod field;
mod formats;
mod progress;
mod refusal;
mod round;
mod schedule;
mod standings;
mod state;
mod stored_terms;
#[cfg(test)]
mod tests;
mod waking;

pub use details::TournamentDetails;
pub use entry::Caller;
pub use field::Presence;
pub use formats::{Arena, Format, FormatChoice};
pub use progress::{Next, Voided};
pub use refusal::Refusal;
pub use round::{Pairing, PairingResult};
pub use schedule::{Notice, Schedule};
pub use standings::{Placing, TieBreak};
pub use state::{Plan, State, Tournament, Venue};
