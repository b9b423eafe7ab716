//! What people do in Discord's client, turned into the events that the bot receives.

use serde_json::{Map, Value, json};

use super::interactions::{Kind, TOKEN_PREFIX};
use super::world::{SERIAL_BITS, items};
use super::{APPLICATION, Channel, Condition, Discord, Message, Pending, User, World, permission};

const SUBCOMMAND: u64 = 1;
const SUBCOMMAND_GROUP: u64 = 2;
const TEXT_OPTION: u64 = 3;
const USER_OPTION: u64 = 6;
pub(super) const USER_SELECT: u64 = 5;

pub enum Action<'a> {
    /// A command with its subcommand, such as `senet move`, and an object of its options.
    Command(Channel, &'a str, Value),
    /// A command whose named option is still being typed.
    Typing(Channel, &'a str, Value, &'a str),
    /// A message as the person last saw it, and a button's id.
    Press(&'a Message, &'a str),
    /// Choosing someone in a message's list of people.
    Pick(&'a Message, User),
    /// An entry of the Apps menu on someone's name.
    Menu(Channel, &'a str, User),
}

impl Discord {
    pub fn send(&self, user: User, action: Action<'_>) -> Pending {
        self.world().send(user, action)
    }

    pub async fn slash(&self, user: User, channel: Channel, path: &str, options: Value) -> Message {
        self.send(user, Action::Command(channel, path, options)).message().await
    }

    pub async fn click(&self, user: User, message: &Message, label_start: &str) -> Message {
        let button = message.button(label_start);
        let button = button.unwrap_or_else(|| panic!("no {label_start} button on {message:?}"));
        self.send(user, Action::Press(message, button.id)).message().await
    }
}

impl World {
    fn send(&mut self, user: User, action: Action<'_>) -> Pending {
        let (kind, channel, data, clicked) = match action {
            Action::Command(channel, path, options) => {
                (Kind::Command, channel, self.invocation(channel, path, &options, None), None)
            }
            Action::Typing(channel, path, options, focused) => {
                let data = self.invocation(channel, path, &options, Some(focused));
                (Kind::Autocomplete, channel, data, None)
            }
            Action::Press(message, id) => {
                let data = json!({ "custom_id": id, "component_type": 2 });
                (Kind::Click, message.channel, data, Some(message))
            }
            Action::Pick(message, chosen) => {
                let list =
                    message.components().find(|it| it["type"] == USER_SELECT).expect("a list");
                let data = json!({
                    "custom_id": list["custom_id"], "component_type": USER_SELECT,
                    "values": [chosen.0.to_string()], "resolved": self.resolved(chosen),
                });
                (Kind::Click, message.channel, data, Some(message))
            }
            Action::Menu(channel, name, chosen) => {
                let data = json!({
                    "id": "1", "type": named(&self.commands, name)["type"], "name": name,
                    "target_id": chosen.0.to_string(), "resolved": self.resolved(chosen),
                });
                (Kind::Command, channel, data, None)
            }
        };
        let id =
            self.next_id() - ((self.interactions_seem_older_by.as_millis() as u64) << SERIAL_BITS);
        let room = &self.rooms[&channel];
        assert_eq!(room.condition, Condition::Open, "nobody could act in that channel");
        let server = room.server;
        let owners = match server.filter(|_| room.has_bot) {
            Some(server) => json!({ "0": server.to_string() }),
            None if room.has_bot => json!({ "0": "0" }),
            None => json!({ "1": user.0.to_string() }),
        };
        let mut event = json!({
            "id": id.to_string(),
            "application_id": APPLICATION.to_string(),
            "type": kind as u8,
            "token": format!("{TOKEN_PREFIX}{id}"),
            "version": 1,
            "channel_id": channel.0.to_string(),
            "context": if server.is_some() { 0 } else if room.has_bot { 1 } else { 2 },
            "app_permissions": room.permissions.to_string(),
            "authorizing_integration_owners": owners,
            "locale": "en-GB",
            "entitlements": [],
            "attachment_size_limit": 10 << 20,
        });
        event["data"] = data;
        event["channel"] = self.channel_json(channel);
        if let Some(server) = server {
            event["guild_id"] = server.to_string().into();
            event["member"] = self.member_json(user);
            event["member"]["user"] = self.user_json(user);
        } else {
            event["user"] = self.user_json(user);
        }
        if let Some(message) = clicked {
            event["message"] = message.json(self);
        }
        if let Some(garble) = self.garble.take() {
            garble(&mut event);
        }
        self.gateway.dispatch(server, "INTERACTION_CREATE", &event);
        let private = self.forces_private(user, channel);
        self.await_answer(id, kind, channel, private, clicked.map(|message| message.id))
    }

    fn forces_private(&self, user: User, channel: Channel) -> bool {
        let room = &self.rooms[&channel];
        let may_use_own_apps = self.accounts[&user].permissions & permission::EXTERNAL_APPS != 0;
        room.forces_private || room.server.is_some() && !room.has_bot && !may_use_own_apps
    }

    fn resolved(&self, user: User) -> Value {
        let id = user.0.to_string();
        json!({ "users": { &id: self.user_json(user) }, "members": { &id: self.member_json(user) } })
    }

    fn member_json(&self, user: User) -> Value {
        json!({
            "permissions": self.accounts[&user].permissions.to_string(),
            "nick": self.accounts[&user].nickname,
            "roles": [],
            "joined_at": "2026-01-01T00:00:00+00:00",
            "deaf": false,
            "mute": false,
            "flags": 0,
        })
    }

    /// Panics on what the client would not send, given the commands that the bot registered.
    fn invocation(&self, at: Channel, path: &str, given: &Value, focused: Option<&str>) -> Value {
        let (name, subcommands) = path.split_once(' ').expect("a command and its subcommand");
        let command = named(&self.commands, name);
        let room = &self.rooms[&at];
        let installable = items(&command["integration_types"]).contains(&json!(1));
        assert!(room.has_bot || installable, "/{name} is not offered where the bot is absent");
        let declared = subcommands.split(' ').fold(items(&command["options"]), |options, word| {
            items(&named(options, word)["options"])
        });

        let (mut options, mut users, mut members) = (Vec::new(), Map::new(), Map::new());
        for (key, value) in given.as_object().expect("options by name") {
            let declared = named(declared, key);
            let choices = items(&declared["choices"]);
            let offered = choices.iter().any(|choice| choice["value"] == *value);
            assert!(offered || choices.is_empty(), "{key} does not offer {value}");
            let mut option = json!({ "name": key, "type": declared["type"], "value": value });
            if focused == Some(key) {
                assert_eq!(declared["autocomplete"], true, "{key} does not autocomplete");
                option["focused"] = true.into();
            } else if declared["type"] == TEXT_OPTION && value.is_number() {
                option["value"] = value.to_string().into();
            } else if declared["type"] == USER_OPTION {
                let user = User(value.as_u64().expect("a user"));
                option["value"] = user.0.to_string().into();
                users.insert(user.0.to_string(), self.user_json(user));
                members.extend(room.server.map(|_| (user.0.to_string(), self.member_json(user))));
            }
            options.push(option);
        }
        for (word, kind) in subcommands.rsplit(' ').zip([SUBCOMMAND, SUBCOMMAND_GROUP]) {
            options = vec![json!({ "name": word, "type": kind, "options": options })];
        }
        json!({
            "id": "1",
            "type": 1,
            "name": name,
            "options": options,
            "resolved": { "users": users, "members": members },
        })
    }
}

fn named<'a>(nodes: &'a [Value], name: &str) -> &'a Value {
    let found = nodes.iter().find(|node| node["name"] == name);
    found.unwrap_or_else(|| panic!("{name} is not registered"))
}
