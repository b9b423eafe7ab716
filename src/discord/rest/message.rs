//! Turns a screen into a message. One body serves answers, follow-ups, posts and edits.

use std::borrow::Cow;
use std::num::NonZeroU64;

use serde::{Deserialize, Serialize};
use serenity::builder::{
    CreateActionRow, CreateAllowedMentions, CreateAttachment, CreateButton, CreateSelectMenu,
    CreateSelectMenuKind,
};
use serenity::http::{LightMethod, Multipart, MultipartUpload, Request, Route};
use serenity::model::application::ButtonStyle;
use serenity::model::channel::{MessageFlags, ReactionType};
use serenity::model::id;

use super::Failure;
use super::code::INVALID_FORM;
use crate::discord::Rest;
use crate::game::{ChannelId, MessageAt, MessageId};
use crate::view::board::tiles;
use crate::view::{Button, Emphasis, Icon, Press, Screen, fitted};

#[derive(Serialize)]
pub struct Body<'a> {
    content: Cow<'a, str>,
    /// Sent even when empty, or an edit would keep the old buttons.
    components: Vec<CreateActionRow>,
    /// Sent always, or a channel message would honour @everyone.
    allowed_mentions: CreateAllowedMentions,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    attachments: Vec<Attached<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    flags: Option<MessageFlags>,
    #[serde(flatten)]
    once: Option<Once>,
}

#[derive(Serialize)]
struct Attached<'a> {
    id: usize,
    filename: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    description: Option<&'a str>,
}

/// Makes Discord ignore a repeat of a post.
#[derive(Clone, Serialize)]
struct Once {
    nonce: String,
    enforce_nonce: bool,
}

/// All that we read of a message or a channel that Discord has made.
#[derive(Deserialize)]
pub struct WithId<Id> {
    pub id: Id,
}

/// A message that Discord has made or edited.
#[derive(Deserialize)]
pub struct Sent {
    id: id::MessageId,
    channel_id: id::ChannelId,
    flags: Option<MessageFlags>,
}

impl Sent {
    pub fn at(&self) -> MessageAt {
        locate(ChannelId(self.channel_id.into()), self.id)
    }

    pub fn is_private(&self) -> bool {
        self.flags.is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL))
    }
}

impl Body<'_> {
    /// For an edit, which cannot change who sees the message.
    pub fn edit(screen: &Screen) -> Body<'_> {
        Body {
            content: fitted(&screen.text),
            components: screen.rows.iter().map(|buttons| row(buttons)).collect(),
            allowed_mentions: CreateAllowedMentions::new()
                .users(screen.pings.iter().map(|user| snowflake::<id::UserId>(user.0))),
            attachments: screen
                .files
                .iter()
                .enumerate()
                .map(|(id, file)| Attached {
                    id,
                    filename: &file.name,
                    description: file.description.as_deref(),
                })
                .collect(),
            flags: None,
            once: None,
        }
    }

    pub fn new(screen: &Screen) -> Body<'_> {
        let is_silent = screen.is_quiet && screen.pings.is_empty();
        let flags = screen.private.then_some(MessageFlags::EPHEMERAL);
        Body {
            flags: flags.or(is_silent.then_some(MessageFlags::SUPPRESS_NOTIFICATIONS)),
            ..Body::edit(screen)
        }
    }

    /// Discord takes up to 25 characters, and remembers them for a few minutes.
    pub fn with_nonce(self, nonce: String) -> Self {
        Body { once: Some(Once { nonce, enforce_nonce: true }), ..self }
    }

    /// The same kind of body for another screen.
    pub fn redrawn<'b>(&self, screen: &'b Screen) -> Body<'b> {
        Body { flags: self.flags, once: self.once.clone(), ..Body::edit(screen) }
    }
}

fn row(buttons: &[Button]) -> CreateActionRow {
    match buttons {
        [Button { press: press @ Press::PickFriend, label, .. }] => {
            let people = CreateSelectMenuKind::User { default_users: None };
            CreateActionRow::SelectMenu(
                CreateSelectMenu::new(press.to_string(), people).placeholder(label),
            )
        }
        _ => CreateActionRow::Buttons(buttons.iter().map(button).collect()),
    }
}

fn button(button: &Button) -> CreateButton {
    let style = match button.emphasis {
        Emphasis::Main => ButtonStyle::Primary,
        Emphasis::Quiet => ButtonStyle::Secondary,
        Emphasis::On => ButtonStyle::Success,
        Emphasis::Danger => ButtonStyle::Danger,
    };
    let plain = CreateButton::new(button.press.to_string())
        .label(&button.label)
        .style(style)
        .disabled(!button.enabled);
    match button.icon.clone() {
        None => plain,
        Some(Icon::Text(emoji)) => plain.emoji(ReactionType::Unicode(emoji)),
        Some(Icon::Tile { name, id }) => {
            plain.emoji(ReactionType::Custom { animated: false, id: id.into(), name: Some(name) })
        }
    }
}

/// A call that carries `payload`, and the screen's files if it has any.
pub fn call<'a>(
    route: Route<'a>,
    method: LightMethod,
    payload: &impl Serialize,
    screen: Option<&Screen>,
) -> serenity::Result<Request<'a>> {
    let (request, json) = (Request::new(route, method), serde_json::to_string(payload)?);
    let files = screen.iter().flat_map(|screen| &screen.files);
    let files: Vec<CreateAttachment> =
        files.map(|file| CreateAttachment::bytes(file.bytes.clone(), &file.name)).collect();
    if files.is_empty() {
        return Ok(request.body(Some(json.into_bytes())));
    }
    let upload = MultipartUpload::Attachments(files);
    Ok(request.multipart(Some(Multipart { upload, fields: Vec::new(), payload_json: Some(json) })))
}

/// Makes or edits a message: in Unicode, if Discord refuses its tiles.
pub async fn send(
    rest: &Rest,
    route: Route<'_>,
    method: LightMethod,
    body: &Body<'_>,
    screen: &Screen,
) -> Result<Sent, Failure> {
    let sent = rest.fire(call(route, method, body, Some(screen))?).await;
    match sent.as_ref().err().and_then(|failure| unicode_fallback(rest, failure, screen)) {
        Some(plain) => rest.fire(call(route, method, &body.redrawn(&plain), Some(&plain))?).await,
        None => sent,
    }
}

/// The screen in Unicode, if a tile may be why it was refused. The tiles are then checked.
pub fn unicode_fallback(rest: &Rest, failure: &Failure, screen: &Screen) -> Option<Screen> {
    let Failure::Refused { code: INVALID_FORM, .. } = failure else { return None };
    let plain = tiles::in_unicode(screen)?;
    tracing::warn!("a message with tiles was refused, and goes in Unicode: {failure}");
    rest.tile_refused.notify_one();
    Some(plain)
}

/// A stored id as serenity's, which panics on 0. A 0 becomes an id that names nothing.
pub fn snowflake<Id: From<NonZeroU64>>(stored: i64) -> Id {
    NonZeroU64::new(stored as u64).unwrap_or(NonZeroU64::MIN).into()
}

pub fn locate(channel: ChannelId, message: id::MessageId) -> MessageAt {
    MessageAt { channel, id: MessageId(message.into()) }
}

pub fn route_to(at: MessageAt) -> Route<'static> {
    Route::ChannelMessage { channel_id: snowflake(at.channel.0), message_id: snowflake(at.id.0) }
}
