//! What the bot tells Discord when it starts.

mod commands;
pub mod registration;
