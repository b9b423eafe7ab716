//! The tasks that run for as long as the bot does.

pub mod calls;
pub mod emoji;
pub mod sender;
pub mod timer;
