//! Calls to Discord's REST API: where they go, how fast, how they fail, and when to try again.

mod client;
mod failure;
mod limiter;
pub mod message;
pub mod retry;

pub use self::client::{Access, Rest};
pub use self::failure::{Failure, code};
pub use self::limiter::LONG_WAIT;
