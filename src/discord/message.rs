//! Turns a screen into a message. One body serves answers, follow-ups, posts and edits.

use std::num::NonZeroU64;

use serde::{Deserialize, Serialize};
use serenity::builder::{CreateActionRow, CreateAllowedMentions, CreateAttachment, CreateButton};
use serenity::http::{Http, LightMethod, Multipart, MultipartUpload, Request, Route};
use serenity::model::application::ButtonStyle;
use serenity::model::channel::{MessageFlags, ReactionType};
use serenity::model::id;

use super::api::Failure;
use crate::game::{ChannelId, MessageAt, MessageId};
use crate::view::{Button, Emphasis, Icon, Screen};

#[derive(Serialize)]
pub(super) struct Body<'a> {
    content: &'a str,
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
}

/// Makes Discord ignore a repeat of a post.
#[derive(Serialize)]
struct Once {
    nonce: String,
    enforce_nonce: bool,
}

/// All that we read of a message or a channel that Discord has made.
#[derive(Deserialize)]
pub(super) struct Made<Id> {
    pub id: Id,
}

impl Body<'_> {
    /// For an edit, which cannot change who sees the message.
    pub fn edit(screen: &Screen) -> Body<'_> {
        let row =
            |buttons: &Vec<Button>| CreateActionRow::Buttons(buttons.iter().map(button).collect());
        Body {
            content: &screen.text,
            components: screen.rows.iter().map(row).collect(),
            allowed_mentions: CreateAllowedMentions::new()
                .users(screen.pings.iter().map(|user| snowflake::<id::UserId>(user.0))),
            attachments: screen
                .files
                .iter()
                .enumerate()
                .map(|(id, file)| Attached { id, filename: &file.name })
                .collect(),
            flags: None,
            once: None,
        }
    }

    pub fn new(screen: &Screen) -> Body<'_> {
        Body { flags: screen.private.then_some(MessageFlags::EPHEMERAL), ..Body::edit(screen) }
    }

    /// For a channel message that is safe to send again.
    pub fn post(screen: &Screen) -> Body<'_> {
        let once = Once { nonce: rand::random::<u64>().to_string(), enforce_nonce: true };
        Body { once: Some(once), ..Body::edit(screen) }
    }
}

fn button(button: &Button) -> CreateButton {
    let style = match button.emphasis {
        Emphasis::Main => ButtonStyle::Primary,
        Emphasis::Quiet => ButtonStyle::Secondary,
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
pub(super) fn call<'a>(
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

/// Makes or edits a message, and returns its id.
pub(super) async fn send(
    http: &Http,
    route: Route<'_>,
    method: LightMethod,
    body: &Body<'_>,
    screen: &Screen,
) -> Result<id::MessageId, Failure> {
    let made: Made<id::MessageId> = http.fire(call(route, method, body, Some(screen))?).await?;
    Ok(made.id)
}

/// A stored id as serenity's, which panics on 0. A 0 becomes an id that names nothing.
pub(super) fn snowflake<Id: From<NonZeroU64>>(stored: i64) -> Id {
    NonZeroU64::new(stored as u64).unwrap_or(NonZeroU64::MIN).into()
}

pub(super) fn locate(channel: ChannelId, message: id::MessageId) -> MessageAt {
    MessageAt { channel, id: MessageId(message.into()) }
}
