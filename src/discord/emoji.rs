//! Uploads the tiles that Discord lacks. Old ones stay, since old messages still show them.

use std::collections::HashMap;
use std::sync::Arc;

use serde_json::json;
use serenity::builder::CreateAttachment;

use super::Bot;
use super::api::{Api, Failure, patiently};
use crate::view::tiles::{self, TileSet};

pub(super) async fn upload(bot: Arc<Bot>) {
    match upload_missing(&bot.api).await.map(|uploaded| TileSet::complete(&uploaded)) {
        Ok(Some(tiles)) => {
            bot.app.look.tiles.get_or_init(|| tiles);
            tracing::info!("boards are drawn with tiles");
        }
        Ok(None) => tracing::warn!("boards stay in Unicode: Discord renamed a tile"),
        Err(failure) => {
            tracing::warn!("boards stay in Unicode, as the tiles could not be uploaded: {failure}")
        }
    }
}

/// Returns the id of every emoji of the application, by name.
async fn upload_missing(api: &Api) -> Result<HashMap<String, u64>, Failure> {
    let known = patiently("list the tiles", || api.bot.get_application_emojis()).await?;
    let mut uploaded: HashMap<String, u64> =
        known.into_iter().map(|emoji| (emoji.name, emoji.id.get())).collect();
    for tile in tiles::all() {
        if !uploaded.contains_key(&tile.name) {
            let body = json!({ "name": tile.name, "image": CreateAttachment::bytes(tile.png, "tile.png").to_base64() });
            let emoji =
                patiently("upload a tile", || api.bot.create_application_emoji(&body)).await?;
            uploaded.insert(emoji.name, emoji.id.get());
        }
    }
    Ok(uploaded)
}
