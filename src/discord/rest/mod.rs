//! Calls to Discord's REST API.

pub mod client;
pub mod message;
