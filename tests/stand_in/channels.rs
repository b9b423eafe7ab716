//! Writing to channels, and what the bot needs to do so unprompted.

use serde_json::Value;

use super::message::{SILENT, mentions};
use super::permission::{SEND, SEND_IN_THREADS, START_THREADS, VIEW};
use super::rest::{Refusal, Served, require};
use super::upload::Upload;
use super::world::{Room, items, text};
use super::{Channel, Condition, Message, User, World, limits};

impl World {
    pub(super) fn post(
        &mut self,
        channel: Channel,
        upload: Upload,
        private: bool,
    ) -> Result<Message, Refusal> {
        match self.rooms[&channel].condition {
            Condition::Deleted => return Err(Refusal::new(404, 10003)),
            Condition::Locked => return Err(Refusal::new(403, 160005)),
            Condition::Open | Condition::Archived => self.room(channel).condition = Condition::Open,
        }
        let mut message = Message::blank(self.next_id(), channel, private);
        let allowed = items(&upload.body["allowed_mentions"]["users"]);
        message.pinged = mentions(text(&upload.body["content"]))
            .filter(|user| allowed.iter().any(|id| text(id).parse() == Ok(user.0)))
            .collect();
        message.pinged.dedup();
        message.is_silent = upload.body["flags"].as_u64().unwrap_or_default() & SILENT != 0;
        message.nonce = upload.body["nonce"].clone();
        self.write(message, upload)
    }

    pub(super) fn edit(&mut self, id: u64, upload: Upload) -> Result<Message, Refusal> {
        let message = self.standing(id)?.clone();
        if self.rooms[&message.channel].condition != Condition::Open {
            return Err(Refusal::new(400, 50083));
        }
        self.write(message, upload)
    }

    fn write(&mut self, mut message: Message, upload: Upload) -> Result<Message, Refusal> {
        limits::allowed_mentions(&upload.body)?;
        message.apply(upload);
        limits::message(&message, self)?;
        self.messages.insert(message.id, message.clone());
        Ok(message)
    }

    pub(super) fn standing(&self, id: u64) -> Result<&Message, Refusal> {
        self.messages.get(&id).ok_or(Refusal::new(404, 10008))
    }

    fn access(&self, channel: Channel, needed: u64) -> Result<&Room, Refusal> {
        let room = self.rooms.get(&channel).filter(|room| room.condition != Condition::Deleted);
        match room.ok_or(Refusal::new(404, 10003))? {
            room if !room.has_bot || room.hides_bot || room.permissions & VIEW == 0 => {
                Err(Refusal::new(403, 50001))
            }
            room if room.permissions & needed != needed => Err(Refusal::new(403, 50013)),
            room => Ok(room),
        }
    }

    /// Channel routes reach neither private messages nor those of another channel.
    fn reach(&self, channel: Channel, id: u64) -> Result<(), Refusal> {
        self.access(channel, VIEW)?;
        let message = self.standing(id)?;
        if message.private || message.channel != channel {
            return Err(Refusal::new(404, 10008).blaming("that channel has no such public message"));
        }
        Ok(())
    }

    pub(super) fn post_as_bot(&mut self, channel: Channel, upload: Upload) -> Served {
        let in_thread = self.access(channel, VIEW)?.parent.is_some();
        self.access(channel, if in_thread { SEND_IN_THREADS } else { SEND })?;
        if self.refuses_direct_messages && self.rooms[&channel].server.is_none() {
            return Err(Refusal::new(403, 50007));
        }
        let nonce = &upload.body["nonce"];
        require(text(nonce).len() <= 25, || format!("the nonce {nonce} is too long"))?;
        if upload.body["enforce_nonce"] == true
            && let Some(first) = self.messages().find(|message| message.nonce == *nonce)
        {
            return Ok(first.json(self));
        }
        Ok(self.post(channel, upload, false)?.json(self))
    }

    pub(super) fn edit_as_bot(&mut self, channel: Channel, id: u64, upload: Upload) -> Served {
        self.reach(channel, id)?;
        Ok(self.edit(id, upload)?.json(self))
    }

    pub(super) fn delete_as_bot(&mut self, channel: Channel, id: u64) -> Served {
        self.reach(channel, id)?;
        self.delete_message(id);
        Ok(Value::Null)
    }

    pub(super) fn add_thread_member(&mut self, thread: Channel, user: User) -> Served {
        let room = self.access(thread, SEND_IN_THREADS)?;
        require(room.parent.is_some(), || "that channel is no thread".into())?;
        if room.condition != Condition::Open {
            return Err(Refusal::new(400, 50083));
        }
        if !room.members.contains(&user) {
            self.room(thread).members.push(user);
        }
        Ok(Value::Null)
    }

    pub(super) fn open_direct_message(&mut self, body: &Value) -> Served {
        let user = User(text(&body["recipient_id"]).parse().unwrap_or_default());
        require(self.accounts.contains_key(&user), || format!("{body} names nobody"))?;
        let channel = self.add_bot_dm();
        Ok(self.channel_json(channel))
    }

    pub(super) fn read_channel(&self, channel: Channel) -> Served {
        self.access(channel, VIEW).map(|_| self.channel_json(channel))
    }

    pub(super) fn read_server(&self, server: u64) -> Served {
        let has_bot = self.servers_with_bot().any(|id| id == server);
        has_bot
            .then(|| serde_json::json!({ "id": server.to_string() }))
            .ok_or(Refusal::new(404, 10004))
    }

    pub(super) fn edit_thread(&mut self, thread: Channel, body: &Value) -> Served {
        let room = self.access(thread, VIEW)?;
        let is_duration =
            [60, 1440, 4320, 10080].iter().any(|&minutes| body["auto_archive_duration"] == minutes);
        require(room.parent.is_some() && is_duration, || format!("{body} for {thread:?}"))?;
        Ok(self.channel_json(thread))
    }

    /// A thread takes the id of the message that it grows from.
    pub(super) fn start_thread(&mut self, channel: Channel, id: u64, body: &Value) -> Served {
        self.reach(channel, id)?;
        let room = self.access(channel, START_THREADS)?.clone();
        let name = text(&body["name"]);
        require((1..=100).contains(&name.chars().count()), || format!("a thread named {name:?}"))?;
        if room.parent.is_some() {
            return Err(Refusal::new(400, 50024));
        }
        if self.rooms.contains_key(&Channel(id)) {
            return Err(Refusal::new(400, 160004));
        }
        self.rooms.insert(Channel(id), Room { parent: Some(channel), ..room });
        Ok(self.channel_json(Channel(id)))
    }
}
