//! A message, as the bot writes it and as people read it.

use std::sync::Arc;

use serde_json::{Value, json};

use super::upload::{File, Upload};
use super::world::{items, text};
use super::{APPLICATION, Channel, User, World};

pub(super) const PRIVATE: u64 = 1 << 6;
pub(super) const SILENT: u64 = 1 << 12;

#[derive(Clone)]
pub struct Message {
    pub id: u64,
    pub channel: Channel,
    /// Seen only by the person whom it answers.
    pub private: bool,
    /// It was sent so as to notify nobody.
    pub is_silent: bool,
    pub content: String,
    pub embeds: Value,
    pub files: Vec<File>,
    /// Who was notified when it was sent. An edit notifies nobody.
    pub pinged: Vec<User>,
    pub(super) rows: Arc<Value>,
    pub(super) nonce: Value,
}

#[derive(Clone, Copy)]
pub struct Button<'a> {
    pub label: &'a str,
    pub id: &'a str,
}

impl Message {
    pub(super) fn blank(id: u64, channel: Channel, private: bool) -> Message {
        Message {
            id,
            channel,
            private,
            is_silent: false,
            content: String::new(),
            embeds: json!([]),
            files: Vec::new(),
            pinged: Vec::new(),
            rows: Arc::new(json!([])),
            nonce: Value::Null,
        }
    }

    pub(super) fn is_blank(&self) -> bool {
        let nothing_else = items(&self.embeds).is_empty() && items(&self.rows).is_empty();
        self.content.trim().is_empty() && self.files.is_empty() && nothing_else
    }

    /// What the body leaves out stays as it was.
    pub(super) fn apply(&mut self, upload: Upload) {
        let Upload { mut body, files } = upload;
        if let Some(content) = body.get("content") {
            self.content = text(content).into();
        }
        if let Some(embeds) = body.get_mut("embeds") {
            self.embeds = embeds.take();
        }
        if let Some(rows) = body.get_mut("components") {
            self.rows = Arc::new(rows.take());
        }
        if body.get("attachments").is_some() {
            self.files.clear();
        }
        self.files.extend(files);
    }

    /// The content and the embeds together.
    pub fn text(&self) -> String {
        let embedded = items(&self.embeds).iter().flat_map(embed_texts);
        std::iter::once(self.content.as_str()).chain(embedded).collect::<Vec<_>>().join("\n")
    }

    pub(super) fn components(&self) -> impl Iterator<Item = &Value> {
        items(&self.rows).iter().flat_map(|row| items(&row["components"]))
    }

    /// The buttons that can be pressed.
    pub fn buttons(&self) -> impl Iterator<Item = Button<'_>> {
        let enabled = self.components().filter(|button| button["disabled"] != true);
        enabled.filter_map(|button| {
            Some(Button { label: text(&button["label"]), id: button["custom_id"].as_str()? })
        })
    }

    pub fn button(&self, label_start: &str) -> Option<Button<'_>> {
        self.buttons().find(|button| button.label.starts_with(label_start))
    }

    #[track_caller]
    pub fn assert_says(&self, words: &str) {
        assert!(self.text().contains(words), "{words:?} is missing from {self:?}");
    }

    pub(super) fn json(&self, world: &World) -> Value {
        json!({
            "id": self.id.to_string(),
            "channel_id": self.channel.0.to_string(),
            "author": world.user_json(User(APPLICATION)),
            "type": 0,
            "flags": if self.private { PRIVATE } else { 0 },
            "content": self.content,
            "embeds": self.embeds,
            "components": *self.rows,
            "attachments": [],
            "timestamp": "2026-01-01T00:00:00+00:00",
            "edited_timestamp": null,
            "tts": false,
            "pinned": false,
            "mention_everyone": false,
            "mentions": [],
            "mention_roles": [],
        })
    }
}

/// Two messages are equal if they read the same and their buttons do the same.
impl PartialEq for Message {
    fn eq(&self, other: &Message) -> bool {
        (&self.content, &self.embeds, &self.rows) == (&other.content, &other.embeds, &other.rows)
    }
}

impl std::fmt::Debug for Message {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let audience = if self.private { "private" } else { "public" };
        writeln!(f, "a {audience} message:\n{}", self.text())?;
        self.buttons().try_for_each(|button| write!(f, "[{} | {}] ", button.label, button.id))
    }
}

pub(super) fn embed_texts(embed: &Value) -> impl Iterator<Item = &str> {
    let fields = items(&embed["fields"]).iter().flat_map(|field| [&field["name"], &field["value"]]);
    let own = [&embed["title"], &embed["description"], &embed["footer"]["text"]];
    own.into_iter().chain(fields).filter_map(Value::as_str)
}

/// The people whom a text mentions, in order.
pub(super) fn mentions(text: &str) -> impl Iterator<Item = User> {
    text.split("<@").skip(1).filter_map(|rest| rest.split_once('>')?.0.parse().ok().map(User))
}
