//! A tournament's screens. Each public one takes its reader from `Reader::of_tournament`.

pub mod answers;
mod cross_table;
pub mod heading;
pub mod list;
mod live_message;
pub mod posts;
pub mod results;
mod round;
mod standings;

pub use self::live_message::{live, page};
