//! Keeps Discord supplied with the tiles. Old ones stay, since old messages still show them.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use serde::Deserialize;
use serde_json::json;
use serenity::builder::CreateAttachment;
use serenity::http::{LightMethod, Request, Route};
use serenity::model::id::EmojiId;
use tokio::time::{sleep, timeout};

use crate::discord::bot::Bot;
use crate::discord::rest::retry::backoff;
use crate::discord::rest::{Failure, message};
use crate::view::board::tiles::{self, TileSet};

/// Discord refuses a deleted tile only on a button. In a text it just shows the name.
const CHECK_EVERY: Duration = Duration::from_secs(600);
const BETWEEN_CHECKS: Duration = Duration::from_secs(2);
const REPORT_EVERY: usize = 25;

#[derive(Deserialize)]
struct Listing {
    items: Vec<Emoji>,
}

#[derive(Deserialize)]
struct Emoji {
    id: EmojiId,
    name: String,
}

/// Every try begins with a listing, since an upload that failed may have arrived all the same.
pub async fn keep_uploaded(bot: Arc<Bot>) {
    let mut failures: u32 = 0;
    loop {
        match upload_missing(&bot, &mut failures).await {
            Ok(()) => {
                failures = 0;
                sleep(BETWEEN_CHECKS).await;
                timeout(CHECK_EVERY, bot.rest.tile_refused.notified()).await.ok();
            }
            Err(failure) => {
                let wait = failure.retry_after().unwrap_or(backoff(failures, CHECK_EVERY));
                failures += 1;
                tracing::warn!(
                    "could not bring the tiles up to date: {failure}; trying again in {} s",
                    wait.as_secs()
                );
                sleep(wait).await;
            }
        }
    }
}

/// Boards are in Unicode from when a tile is found missing until none is.
async fn upload_missing(bot: &Bot, failures: &mut u32) -> Result<(), Failure> {
    let (rest, markup) = (&bot.rest, &bot.app.markup);
    let route = Route::Emojis { application_id: bot.rest.application() };
    let listing: Listing = rest.fire(Request::new(route, LightMethod::Get)).await?;
    let mut ids: HashMap<String, u64> =
        listing.items.into_iter().map(|emoji| (emoji.name, emoji.id.get())).collect();
    let (present, missing): (Vec<_>, Vec<_>) =
        tiles::all().partition(|tile| ids.contains_key(&tile.name));
    if !missing.is_empty() {
        markup.set_tiles(None);
    }
    let all = present.len() + missing.len();
    for (sent, tile) in missing.into_iter().enumerate() {
        if sent % REPORT_EVERY == 0 {
            let done = present.len() + sent;
            tracing::info!("{done} of {all} tiles are uploaded; boards are in Unicode meanwhile");
        }
        let image = CreateAttachment::bytes(tile.png, "tile.png").to_base64();
        let body = json!({ "name": tile.name, "image": image });
        let emoji: Emoji = rest.fire(message::call(route, LightMethod::Post, &body, None)?).await?;
        ids.insert(tile.name, emoji.id.get());
        *failures = 0;
    }
    if markup.set_tiles(TileSet::complete(&ids)).is_none() {
        tracing::info!("all {all} tiles are uploaded, and boards are drawn with them");
    }
    Ok(())
}
