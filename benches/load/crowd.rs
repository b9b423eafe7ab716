//! Many games at once.

use std::mem::replace;
use std::time::Duration;

use futures_util::{StreamExt, stream};
use serde_json::json;
use tokio::time::sleep;

use crate::stand_in::{Channel, Discord, Game, Table, eventually};

const BEGUN_AT_ONCE: usize = 32;
const UPLOADS_OVER_AFTER: Duration = Duration::from_secs(1);

/// A bot whose boards are made of tiles, as they are in use. They are its longest messages.
pub async fn table() -> Table {
    let table = Table::on(Discord::start()).await;
    let mut uploaded = 0;
    eventually("the tiles", async || {
        sleep(UPLOADS_OVER_AFTER).await;
        let before = replace(&mut uploaded, table.discord.world().emojis.len());
        (uploaded > 0 && uploaded == before).then_some(())
    })
    .await;
    table
}

/// A Classic game between newcomers, whose board no reminder will replace while it waits.
pub async fn game(table: &Table, channel: Channel) -> Game {
    let players = ["Ana", "Ben"].map(|name| table.user(name));
    for player in players {
        table.slash(player, "senet settings", json!({ "pings": false })).await;
    }
    Game::between(&table.discord, players, channel, json!({})).await
}

pub async fn games(table: &Table, channels: impl Iterator<Item = Channel>) -> Vec<Game> {
    let beginnings = stream::iter(channels).map(|channel| game(table, channel));
    beginnings.buffer_unordered(BEGUN_AT_ONCE).collect().await
}
