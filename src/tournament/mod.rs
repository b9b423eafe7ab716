//! A tournament from its entries to its podium. Pure: the time and the games' results are arguments.
//!
//! After each change, in the same write, call [`Tournament::advance`], and open a game for each of
//! [`Tournament::unopened`]. Both do nothing the second time, so a round starts exactly once.

mod details;
mod entry;
mod knockout;
mod progress;
mod refusal;
mod round;
mod snapshot;
mod standings;
mod state;
mod swiss;
#[cfg(test)]
mod tests;

pub use details::TournamentDetails;
pub use entry::Caller;
pub use progress::Next;
pub use refusal::Refusal;
pub use round::{Pairing, PairingResult, Round};
pub use standings::Placing;
pub use state::{Entrant, Format, Plan, Presence, State, Tournament, Venue};
