//! All that the stand-in knows: people, channels, messages, and what the bot has done so far.

use std::collections::{BTreeMap, HashMap};
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use serde_json::{Value, json};

use super::Message;
use super::buckets::Buckets;
use super::gateway::Gateway;
use super::interactions::Interaction;
use super::rest::{Planned, Visit};

/// The application's id, which is also that of its bot user.
pub const APPLICATION: u64 = 100_000_000_000_000_001;
pub const TOKEN: &str = "MTAwMDAwMDAwMDAwMDAwMDAx.StandI.good-for-the-stand-in-and-nothing-else";

const DISCORD_EPOCH: Duration = Duration::from_secs(1_420_070_400);
/// An id's bits below its timestamp.
pub(super) const SERIAL_BITS: u32 = 22;

pub mod permission {
    pub const MANAGE_SERVER: u64 = 1 << 5;
    pub const VIEW: u64 = 1 << 10;
    pub const SEND: u64 = 1 << 11;
    pub const START_THREADS: u64 = 1 << 35;
    pub const SEND_IN_THREADS: u64 = 1 << 38;
    pub const EXTERNAL_APPS: u64 = 1 << 50;
    pub const USUAL: u64 = VIEW | SEND | START_THREADS | SEND_IN_THREADS;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
pub struct User(pub u64);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Channel(pub u64);

pub struct Account {
    pub name: String,
    /// In every server.
    pub nickname: Option<String>,
    pub is_bot: bool,
    pub permissions: u64,
}

#[derive(Clone)]
pub struct Room {
    /// `None` for a direct message.
    pub server: Option<u64>,
    /// The channel that a thread is in.
    pub parent: Option<Channel>,
    pub is_private_thread: bool,
    /// It is a private thread that the bot is not in, which its permissions do not show.
    pub hides_bot: bool,
    /// Without the bot, people use it as an app of their own.
    pub has_bot: bool,
    /// The bot's.
    pub permissions: u64,
    pub condition: Condition,
    /// Who has joined a thread.
    pub members: Vec<User>,
    /// Every answer comes out private, with no sign of that beforehand.
    pub forces_private: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Condition {
    Open,
    Archived,
    Locked,
    Deleted,
}

#[derive(Default)]
pub struct World {
    pub gateway: Gateway,
    /// Whether the portal lets people install the app for themselves.
    pub user_installs: bool,
    /// What the portal's Add App button installs in a server.
    pub add_app_scopes: Vec<&'static str>,
    pub lacks_privacy_policy: bool,
    pub commands: Vec<Value>,
    pub refuses_direct_messages: bool,
    /// The application's emoji, by name.
    pub emojis: BTreeMap<String, u64>,
    /// What the bot did that Discord would refuse, or that would harm its users.
    pub violations: Vec<String>,
    /// As if the bot's clock were this far ahead of Discord's.
    pub interactions_seem_older_by: Duration,
    pub buckets: Buckets,
    /// Changes the next interaction before it is sent.
    pub garble: Option<fn(&mut Value)>,
    pub visits: Vec<Visit>,
    pub(super) deleted_emojis: Vec<u64>,
    pub(super) accounts: HashMap<User, Account>,
    pub(super) rooms: HashMap<Channel, Room>,
    pub(super) messages: BTreeMap<u64, Message>,
    pub(super) interactions: HashMap<u64, Interaction>,
    pub(super) faults: Vec<Planned>,
    last_id: u64,
    servers: u64,
}

impl World {
    pub(super) fn new(gateway_url: String) -> World {
        let mut world =
            World { gateway: Gateway::new(gateway_url), user_installs: true, ..World::default() };
        world.add_app_scopes = vec!["applications.commands", "bot"];
        let bot = Account {
            name: "Senet".into(),
            nickname: None,
            is_bot: true,
            permissions: permission::USUAL,
        };
        world.accounts.insert(User(APPLICATION), bot);
        world
    }

    pub(super) fn next_id(&mut self) -> u64 {
        let now = SystemTime::now().duration_since(UNIX_EPOCH + DISCORD_EPOCH).unwrap();
        self.last_id = (self.last_id + 1).max((now.as_millis() as u64) << SERIAL_BITS);
        self.last_id
    }

    pub fn add_user(&mut self, name: &str) -> User {
        let user = User(self.next_id());
        let permissions = permission::USUAL | permission::EXTERNAL_APPS;
        let account = Account { name: name.into(), nickname: None, is_bot: false, permissions };
        self.accounts.insert(user, account);
        user
    }

    /// Returns the new server's first channel. Servers added in turn fall to the shards in turn.
    pub fn add_server(&mut self) -> Channel {
        self.servers += 1;
        self.add_room(Some(((1 << 36) + self.servers) << SERIAL_BITS), true)
    }

    pub fn add_channel_beside(&mut self, channel: Channel) -> Channel {
        self.add_room(self.rooms[&channel].server, true)
    }

    /// Two people's own conversation, which the bot is not in.
    pub fn add_direct_message(&mut self) -> Channel {
        self.add_room(None, false)
    }

    /// Someone's conversation with the bot.
    pub fn add_bot_dm(&mut self) -> Channel {
        self.add_room(None, true)
    }

    fn add_room(&mut self, server: Option<u64>, has_bot: bool) -> Channel {
        let channel = Channel(self.next_id());
        let permissions = if has_bot { permission::USUAL } else { 0 };
        let room = Room {
            server,
            parent: None,
            is_private_thread: false,
            hides_bot: false,
            has_bot,
            permissions,
            condition: Condition::Open,
            members: Vec::new(),
            forces_private: false,
        };
        self.rooms.insert(channel, room);
        channel
    }

    pub fn add_private_thread(&mut self, parent: Channel) -> Channel {
        let thread = self.add_channel_beside(parent);
        let room = self.room(thread);
        (room.parent, room.is_private_thread) = (Some(parent), true);
        thread
    }

    /// From the server that has this channel.
    pub fn remove_bot(&mut self, channel: Channel) {
        let server = self.rooms[&channel].server;
        self.rooms.values_mut().for_each(|room| room.has_bot &= room.server != server);
    }

    pub(super) fn servers_with_bot(&self) -> impl Iterator<Item = u64> {
        self.rooms.values().filter(|room| room.has_bot).filter_map(|room| room.server)
    }

    pub fn account(&mut self, user: User) -> &mut Account {
        self.accounts.get_mut(&user).unwrap()
    }

    pub fn room(&mut self, channel: Channel) -> &mut Room {
        self.rooms.get_mut(&channel).unwrap()
    }

    pub fn message(&self, id: u64) -> Option<Message> {
        self.messages.get(&id).cloned()
    }

    pub fn delete_message(&mut self, id: u64) {
        self.messages.remove(&id);
    }

    pub fn delete_emojis(&mut self) {
        self.deleted_emojis.extend(std::mem::take(&mut self.emojis).into_values());
    }

    /// Every message that still stands, oldest first.
    pub fn messages(&self) -> impl DoubleEndedIterator<Item = &Message> {
        self.messages.values()
    }

    pub(super) fn user_json(&self, user: User) -> Value {
        let account = &self.accounts[&user];
        json!({
            "id": user.0.to_string(),
            "username": account.name,
            "global_name": account.name,
            "discriminator": "0",
            "avatar": null,
            "bot": account.is_bot,
        })
    }

    pub(super) fn channel_json(&self, channel: Channel) -> Value {
        let room = &self.rooms[&channel];
        let id = channel.0.to_string();
        let Some(server) = room.server else { return json!({ "id": id, "type": 1 }) };
        json!({
            "id": id,
            "type": room.parent.map_or(0, |_| 11 + u8::from(room.is_private_thread)),
            "thread_metadata": (room.parent.is_some() || room.condition == Condition::Locked).then(|| json!({
                "archived": room.condition == Condition::Archived,
                "locked": room.condition == Condition::Locked,
                "auto_archive_duration": 60,
            })),
            "name": "games",
            "guild_id": server.to_string(),
            "parent_id": room.parent.map(|parent| parent.0.to_string()),
        })
    }
}

/// The items of a JSON array; none if it is absent.
pub(super) fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// A JSON string; empty if it is absent.
pub(super) fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}
