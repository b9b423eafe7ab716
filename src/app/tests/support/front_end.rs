//! What a front end does for the application: it delivers, and lets time pass.

use super::test_bot::{DAY, Message, TestBot};
use crate::app::tests::screens::limits::assert_discord_would_take;
use crate::app::{
    AfterAnswer, Answer, Call, CallResult, Content, Dependency, Entry, Finding, Question, Request,
    Trouble,
};
use crate::game::*;
use crate::view::Screen;
use std::collections::VecDeque;
use std::future::ready;
use std::sync::atomic::Ordering::Relaxed;

impl TestBot {
    /// Delivers an answer, and then the outbox.
    pub async fn show(
        &mut self,
        request: &Request,
        answer: Answer,
        on: Option<&Message>,
    ) -> Message {
        let answer = match answer.direct_message.clone() {
            Some(screen) => {
                let channel = ChannelId(request.caller.user.unwrap().0);
                let result = self.make_call(&Call::Post(vec![channel], *screen));
                self.app.direct_message_tried(request, answer, result).await
            }
            None => answer,
        };
        let Answer { content, afterwards, .. } = answer;
        let (message, more) = match content {
            Content::New(screen) => self.post(request.location.channel, screen).await,
            Content::Update(screen) => match on {
                Some(pressed) => (self.edit(pressed.at, screen), Vec::new()),
                None => (self.add(request.location.channel, screen), Vec::new()),
            },
            Content::Choices(_) => unreachable!(),
        };
        self.deliver(more.into_iter().chain(afterwards).collect(), Some(message.at)).await;
        self.send_outbox().await;
        message
    }

    fn add(&mut self, channel: ChannelId, screen: Screen) -> Message {
        assert_discord_would_take(&screen);
        self.last_id += 1;
        let message = Message { at: MessageAt { channel, id: MessageId(self.last_id) }, screen };
        self.chat.push(message.clone());
        message
    }

    async fn post(&mut self, channel: ChannelId, screen: Screen) -> (Message, Vec<AfterAnswer>) {
        let message = self.add(channel, screen);
        match message.screen.shows {
            Some(shown) => {
                (message.clone(), self.app.board_posted(shown, message.at, self.now).await)
            }
            None => (message, Vec::new()),
        }
    }

    pub(super) fn edit(&mut self, at: MessageAt, screen: Screen) -> Message {
        assert_discord_would_take(&screen);
        assert!(screen.pings.is_empty(), "an edit cannot ping");
        let message = Message { at, screen };
        self.chat.iter_mut().filter(|old| old.at == at).for_each(|old| *old = message.clone());
        message
    }

    async fn deliver(&mut self, mut queue: VecDeque<AfterAnswer>, answer: Option<MessageAt>) {
        while let Some(next) = queue.pop_front() {
            match next {
                AfterAnswer::FollowUp(screen) => {
                    queue.extend(self.post(answer.unwrap().channel, screen).await.1)
                }
                AfterAnswer::Delete(at) => self.chat.retain(|message| message.at != at),
                AfterAnswer::Release(game) => self.app.release(game).await,
                AfterAnswer::Recheck(shown, at) => self.app.recheck(shown, at, self.now).await,
            }
        }
    }

    async fn send_outbox(&mut self) {
        while let Some(entry) = self.app.due_entries(self.now, &[], 1).await.unwrap().pop() {
            let Some(delivery) = self.app.prepare(entry, self.now).await.unwrap() else { continue };
            self.posts_tried += u32::from(matches!(delivery.call, Call::Post(..)));
            let result = self.make_call(&delivery.call);
            let tidying = self.app.record_delivery(entry, &delivery, result, self.now).await;
            self.deliver(tidying.unwrap().into(), None).await;
        }
    }

    /// All that is in the outbox, whenever it is due.
    pub async fn outbox(&self) -> Vec<Entry> {
        self.app.due_entries(self.now + 365 * DAY, &[], 1000).await.unwrap()
    }

    fn make_call(&mut self, call: &Call) -> CallResult {
        match call {
            _ if self.fails_calls => return CallResult::Failed { retry_after: 0 },
            _ if self.is_removed => return CallResult::Refused { is_hidden: true },
            // A direct message's channel has its person's id.
            Call::Post(channels, _)
                if self.refuses_posts
                    || self.refuses_direct_messages && channels[0].0 >= super::test_bot::ANA =>
            {
                return CallResult::Refused { is_hidden: false };
            }
            Call::Post(channels, screen) => {
                return match channels.iter().find(|channel| !self.gone.contains(&channel.0)) {
                    Some(&channel) => CallResult::Posted(self.add(channel, screen.clone()).at),
                    None => CallResult::Gone,
                };
            }
            Call::Edit(at, _)
                if self.gone.iter().any(|&id| id == at.channel.0 || id == at.id.0) =>
            {
                return CallResult::Gone;
            }
            Call::Edit(at, screen) => drop(self.edit(*at, screen.clone())),
            Call::OpenThread { .. } if self.refuses_threads => {
                return CallResult::Refused { is_hidden: false };
            }
            Call::OpenThread { on, name, is_brief } => {
                self.thread_names.push(name.clone());
                self.archived.extend(is_brief.then(|| on.thread()));
            }
            Call::Delete(at) => self.chat.retain(|message| message.at != *at),
            Call::ArchiveSoon(thread) => self.archived.push(*thread),
            Call::AddToThread(thread, user) => self.members.push((*thread, user.0)),
        }
        CallResult::Done
    }

    /// What the bot's timer does every second.
    pub async fn tick(&self) {
        let found = |question: Question| match question {
            Question::Gateway | Question::Rest => {
                self.times_asked.fetch_add(1, Relaxed);
                let needed =
                    if question == Question::Rest { Dependency::Rest } else { Dependency::Gateway };
                if self.down == Some(needed) {
                    Err(Trouble::because("a test"))
                } else {
                    Ok(Finding::Open)
                }
            }
            Question::Channel(_) if self.is_removed => Ok(Finding::Hidden),
            Question::Channel(id) if self.gone.contains(&id.0) => Ok(Finding::Closed),
            Question::Channel(_) => Ok(Finding::Open),
            Question::Server(_) => {
                self.servers_asked.fetch_add(1, Relaxed);
                Ok(if self.is_removed { Finding::Closed } else { Finding::Open })
            }
        };
        self.app.tick(self.now, &|question| Box::pin(ready(found(question)))).await.unwrap();
    }

    /// Lets time pass with the bot up, until just before a tick.
    pub fn idle(&mut self, seconds: i64) {
        self.now = self.now + seconds;
        self.app.health.keep_running_until(self.now);
    }

    /// Lets time pass with the bot up, ticks, and returns the messages that this posted.
    pub async fn wait(&mut self, seconds: i64) -> Vec<Message> {
        self.idle(seconds);
        let last = self.last_id;
        self.tick().await;
        self.send_outbox().await;
        self.chat.iter().filter(|message| message.at.id.0 > last).cloned().collect()
    }
}
