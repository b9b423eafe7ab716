//! What the bot sends unprompted.

mod delivery;
mod failures;
mod timeliness;
