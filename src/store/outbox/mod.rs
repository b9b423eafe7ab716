//! What the bot has yet to send unprompted.

pub mod causes;
mod queue;

pub(super) use self::queue::{AT_ONCE, owe, owe_in};
pub use self::queue::{Debt, Owed, Parcel};
