//! A tournament's screens. Each public one takes its reader from `Reader::of_tournament`.

pub mod answers;
pub mod heading;
mod live_message;
pub mod posts;
mod round;
mod standings;

pub use self::live_message::{live, page};
