//! Discord's limits on what a bot sends.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use serde_json::Value;

use super::message::embed_texts;
use super::rest::{Refusal, require};
use super::world::{items, text};
use super::{Message, World};

type Verdict = Result<(), Refusal>;

const USER_COMMAND: u64 = 2;

fn count(what: &str, found: usize, allowed: RangeInclusive<usize>) -> Verdict {
    require(allowed.contains(&found), || format!("{what}: {found} is outside {allowed:?}"))
}

fn length(what: &str, value: &Value, allowed: RangeInclusive<usize>) -> Verdict {
    count(what, text(value).chars().count(), allowed)
}

fn distinct<'a>(what: &str, mut names: impl Iterator<Item = &'a str>) -> Verdict {
    let mut seen = HashSet::new();
    names.try_for_each(|name| require(seen.insert(name), || format!("{what} {name} comes twice")))
}

pub(super) fn message(message: &Message, world: &World) -> Verdict {
    let (embeds, rows) = (items(&message.embeds), items(&message.rows));
    require(!message.is_blank(), || "an empty message".into())?;
    count("content", message.content.chars().count(), 0..=2000)?;
    let embedded = embeds.iter().flat_map(embed_texts).map(|text| text.chars().count());
    count("all embeds", embedded.sum(), 0..=6000)?;
    embeds.iter().try_for_each(|embed| length("an embed", &embed["description"], 0..=4096))?;
    count("rows", rows.len(), 0..=5)?;
    rows.iter().try_for_each(|row| count("a row", items(&row["components"]).len(), 1..=5))?;
    distinct("button", message.components().filter_map(|button| button["custom_id"].as_str()))?;
    for button in message.components().filter(|it| it["type"] != super::people::USER_SELECT) {
        length("a label", &button["label"], usize::from(button["emoji"].is_null())..=80)?;
        length("a button id", &button["custom_id"], usize::from(button["url"].is_null())..=100)?;
        if let Some(id) = button["emoji"]["id"].as_str() {
            if world.deleted_emojis.iter().any(|deleted| id.parse() == Ok(*deleted)) {
                return Err(Refusal::new(400, 50035).naming(["components.0.components.0.emoji.id"]));
            }
            let known = world.emojis.values().any(|known| id.parse() == Ok(*known));
            require(known, || format!("a button with the unknown emoji {id}"))?;
        }
    }
    Ok(())
}

/// Stricter than Discord, which would take such a message and let its text ping whom it likes.
pub(super) fn allowed_mentions(body: &Value) -> Verdict {
    let allowed = &body["allowed_mentions"];
    require(allowed.is_object(), || "no allowed_mentions".into())?;
    require(items(&allowed["parse"]).is_empty(), || format!("mentions are left on: {allowed}"))
}

pub(super) fn choices(choices: &[Value]) -> Verdict {
    count("choices", choices.len(), 0..=25)?;
    choices.iter().try_for_each(|choice| length("a choice", &choice["name"], 1..=100))
}

/// Checks a command, a subcommand or an option, with all that is under it.
pub(super) fn command(node: &Value) -> Verdict {
    let (name, options) = (text(&node["name"]), items(&node["options"]));
    if node["type"] == USER_COMMAND && node.get("contexts").is_some() {
        length("a name", &node["name"], 1..=32)?;
        return length(name, &node["description"], 0..=0);
    }
    let plain = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || "-_".contains(c);
    require(name.chars().all(plain), || format!("a command or option named {name}"))?;
    length("a name", &node["name"], 1..=32)?;
    length(name, &node["description"], 1..=100)?;
    count("options", options.len(), 0..=25)?;
    distinct("option", options.iter().map(|option| text(&option["name"])))?;
    let required_first = options.is_sorted_by_key(|option| option["required"] != true);
    require(required_first, || format!("{name} has a required option after an optional one"))?;
    choices(items(&node["choices"]))?;
    options.iter().try_for_each(command)
}

pub(super) fn emoji(body: &Value, world: &World) -> Verdict {
    let name = text(&body["name"]);
    length("an emoji's name", &body["name"], 2..=32)?;
    let plain = name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
    require(plain && !world.emojis.contains_key(name), || format!("{name} is bad or taken"))?;
    let encoded = text(&body["image"]).strip_prefix("data:image/png;base64,").unwrap_or_default();
    // The signature that starts every PNG, in base 64.
    require(encoded.starts_with("iVBORw0KGg"), || format!("{name} is no PNG"))?;
    count("an emoji's bytes", encoded.len() / 4 * 3, 0..=256 * 1024)
}
