//! The tasks that run for as long as the bot does.

mod calls;
pub mod emoji;
pub mod sender;
pub mod timer;
