//! Senet, the ancient Egyptian race game, for Discord.

pub mod rules;
