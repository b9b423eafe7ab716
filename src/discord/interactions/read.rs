//! Turns an interaction into a request.

use serde::Deserialize;
use serenity::model::Permissions as Flags;
use serenity::model::application::{
    AuthorizingIntegrationOwner as Owner, AuthorizingIntegrationOwners, CommandData,
    CommandDataOption, CommandDataOptionValue as Given, CommandDataResolved as Resolved,
    Interaction, InteractionContext, InteractionType,
};
use serenity::model::channel::{ChannelType, MessageFlags, PartialChannel};
use serenity::model::id::{self, InteractionId};
use serenity::model::user::User;

use crate::app::{Intent, Invocation, Permissions, Request, Value};
use crate::discord::rest::message::{WithId, locate};
use crate::game::{BotAccess, ChannelId, Location, Person, Refusal, ServerId, Time, UserId};
use crate::language::Language;
use crate::view::Press;

/// What it takes to answer an interaction.
pub struct InteractionToken {
    pub id: InteractionId,
    pub token: String,
    pub is_press: bool,
}

/// All that it takes to turn an interaction away.
#[derive(Deserialize)]
pub(super) struct Head {
    pub id: InteractionId,
    pub token: String,
    #[serde(rename = "type")]
    pub kind: InteractionType,
    member: Option<Member>,
    user: Option<WithId<id::UserId>>,
    #[serde(default)]
    pub locale: String,
}

#[derive(Deserialize)]
struct Member {
    user: WithId<id::UserId>,
}

impl Head {
    pub fn user(&self) -> Option<UserId> {
        let user = self.member.as_ref().map(|member| &member.user).or(self.user.as_ref())?;
        Some(UserId(user.id.into()))
    }
}

/// The fields that commands and button presses have alike.
struct Origin<'a> {
    user: &'a User,
    nickname: Option<&'a str>,
    locale: &'a str,
    server_locale: Option<&'a str>,
    server: Option<id::GuildId>,
    channel: id::ChannelId,
    details: Option<&'a PartialChannel>,
    owners: &'a AuthorizingIntegrationOwners,
    context: Option<InteractionContext>,
    bot_may: Flags,
    caller_may: Flags,
}

macro_rules! origin {
    ($interaction:expr) => {
        Origin {
            user: &$interaction.user,
            nickname: $interaction.member.as_ref().and_then(|member| member.nick.as_deref()),
            locale: &$interaction.locale,
            server_locale: $interaction.guild_locale.as_deref(),
            server: $interaction.guild_id,
            channel: $interaction.channel_id,
            details: $interaction.channel.as_ref(),
            owners: &$interaction.authorizing_integration_owners,
            context: $interaction.context,
            bot_may: $interaction.app_permissions.unwrap_or_default(),
            caller_may: $interaction
                .member
                .as_ref()
                .and_then(|member| member.permissions)
                .unwrap_or_default(),
        }
    };
}

/// `None` for the kinds that this bot never causes. `bot` is its own user.
pub fn read(
    interaction: Interaction,
    bot: Option<id::UserId>,
) -> Option<(InteractionToken, Request)> {
    let is_typing = matches!(interaction, Interaction::Autocomplete(_));
    match interaction {
        Interaction::Command(command) | Interaction::Autocomplete(command) => {
            let given = invocation(&command.data, bot);
            let intent = match is_typing {
                true => {
                    let focused = command.data.autocomplete().map(|option| option.name.into());
                    Intent::Suggest(given, focused.unwrap_or_default())
                }
                false => Intent::Command(given),
            };
            let mut request = origin!(command).request(intent);
            request.permissions.names_outsider =
                request.permissions.in_server && names_outsider(&command.data.resolved);
            Some((
                InteractionToken { id: command.id, token: command.token, is_press: false },
                request,
            ))
        }
        Interaction::Component(press) => {
            let resolved = &press.data.resolved;
            let intent = match (Press::parse(&press.data.custom_id), resolved.users.keys().next()) {
                (Some(Press::PickFriend), Some(&friend)) => {
                    Intent::Command(Invocation::challenging(named(friend, resolved, bot)))
                }
                (Some(press), _) => Intent::Press(press),
                (None, _) => Intent::Unreadable(Refusal::UnknownButton),
            };
            let is_private =
                press.message.flags.is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL));
            let mut request = origin!(press).request(intent);
            request.permissions.names_outsider =
                request.permissions.in_server && names_outsider(resolved);
            request.public_message =
                (!is_private).then(|| locate(request.location.channel, press.message.id));
            Some((InteractionToken { id: press.id, token: press.token, is_press: true }, request))
        }
        _ => None,
    }
}

impl Origin<'_> {
    fn request(&self, intent: Intent) -> Request {
        let is_added = self.owners.0.is_empty()
            || self.owners.0.iter().any(|owner| matches!(owner, Owner::GuildInstall(_)));
        let in_server = self.server.is_some() && is_added;
        let may = |needed: Flags| {
            in_server
                && (self.bot_may.administrator()
                    || self.bot_may.contains(needed | Flags::VIEW_CHANNEL))
        };
        let kind = self.details.map(|channel| channel.kind);
        let sending = match kind {
            Some(
                ChannelType::PublicThread | ChannelType::PrivateThread | ChannelType::NewsThread,
            ) => Flags::SEND_MESSAGES_IN_THREADS,
            _ => Flags::SEND_MESSAGES,
        };
        let is_public_thread =
            matches!(kind, Some(ChannelType::PublicThread | ChannelType::NewsThread));
        let parent =
            self.details.and_then(|channel| channel.parent_id).filter(|_| is_public_thread);
        let access = if self.context == Some(InteractionContext::BotDm) || may(sending) {
            BotAccess::Posts
        } else if may(Flags::empty()) {
            BotAccess::Edits
        } else {
            BotAccess::Answers
        };
        let permissions = Permissions {
            in_server,
            open_threads: matches!(kind, Some(ChannelType::Text | ChannelType::News))
                && may(Flags::CREATE_PUBLIC_THREADS | Flags::SEND_MESSAGES_IN_THREADS),
            manage_server: self.caller_may.intersects(Flags::MANAGE_GUILD | Flags::ADMINISTRATOR),
            alone: self.context == Some(InteractionContext::BotDm),
            forced_private: self.server.is_some()
                && !is_added
                && !self.caller_may.intersects(Flags::USE_EXTERNAL_APPS | Flags::ADMINISTRATOR),
            names_outsider: false,
        };
        let location = Location {
            server: self.server.map(|server| ServerId(server.into())),
            channel: ChannelId(self.channel.into()),
            parent: parent.map(|parent| ChannelId(parent.into())),
            is_private_thread: kind == Some(ChannelType::PrivateThread),
            access,
        };
        Request {
            caller: person(self.user, self.nickname),
            location,
            permissions,
            language: Language::for_locale(self.locale),
            server_language: self.server_locale.map(Language::for_locale).unwrap_or_default(),
            now: Time::now(),
            intent,
            public_message: None,
        }
    }
}

fn person(user: &User, nickname: Option<&str>) -> Person {
    let name = user.global_name.as_ref().unwrap_or(&user.name);
    Person::new(Some(UserId(user.id.into())), name.clone(), nickname.map(Into::into))
}

/// Whether a server's command names someone who is no member, or may not view the channel.
fn names_outsider(resolved: &Resolved) -> bool {
    let sees = |may: Flags| may.view_channel() || may.administrator();
    let is_here = |user: &id::UserId| {
        resolved.members.get(user).is_some_and(|member| member.permissions.is_none_or(sees))
    };
    !resolved.users.keys().all(is_here)
}

fn invocation(data: &CommandData, bot: Option<id::UserId>) -> Invocation {
    if let Some(target) = data.target_id {
        return Invocation::challenging(named(target.to_user_id(), &data.resolved, bot));
    }
    let (path, options) = path_and_options(data);
    let read = |option: &CommandDataOption| {
        Some((option.name.clone(), value(option, &data.resolved, bot)?))
    };
    Invocation { path, values: options.iter().filter_map(read).collect() }
}

fn path_and_options(data: &CommandData) -> (String, &[CommandDataOption]) {
    let (mut path, mut options) = (data.name.clone(), &data.options[..]);
    while let [
        CommandDataOption {
            name,
            value: Given::SubCommand(inner) | Given::SubCommandGroup(inner),
            ..
        },
    ] = options
    {
        (path, options) = (format!("{path} {name}"), inner);
    }
    (path, options)
}

fn named(id: id::UserId, resolved: &Resolved, bot: Option<id::UserId>) -> Value {
    let Some(user) = resolved.users.get(&id) else { return Value::Text(id.to_string()) };
    let person = person(user, resolved.members.get(&id).and_then(|member| member.nick.as_deref()));
    match user.bot {
        _ if Some(id) == bot => Value::ThisBot(person),
        true => Value::OtherBot(person),
        false => Value::Person(person),
    }
}

fn value(
    option: &CommandDataOption,
    resolved: &Resolved,
    bot: Option<id::UserId>,
) -> Option<Value> {
    Some(match &option.value {
        Given::String(text) | Given::Autocomplete { value: text, .. } => Value::Text(text.clone()),
        Given::Integer(number) => Value::Text(number.to_string()),
        Given::Boolean(switch) => Value::Text(switch.to_string()),
        Given::User(id) => named(*id, resolved, bot),
        _ => return None,
    })
}
