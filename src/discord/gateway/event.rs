//! What the gateway yields.

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serenity::model::id::{GuildId, UserId};
use tokio::time::Instant;

pub enum Event {
    Interaction(Dispatch),
    /// A shard has begun a session, with the list of its servers that have the bot.
    Servers {
        listed: Vec<GuildId>,
        shard: u32,
        shards: u32,
    },
    /// Every shard is connected.
    Connected,
    /// A shard is not.
    Disconnected {
        last_heard: Instant,
        cause: String,
    },
}

pub struct Dispatch {
    /// Unparsed, so that an interaction can be refused cheaply. [`payload`] reads it.
    pub frame: String,
    pub arrived: Instant,
    /// It was kept while the connection was down, for nobody knows how long.
    pub is_replayed: bool,
    /// The bot's.
    pub own_user: Option<UserId>,
}

/// A frame's data.
pub fn payload<T: DeserializeOwned>(frame: &str) -> serde_json::Result<T> {
    #[derive(Deserialize)]
    struct Frame<T> {
        d: T,
    }
    serde_json::from_str(frame).map(|frame: Frame<T>| frame.d)
}
