//! Delivers notices: the posts, edits and deletions that follow from a request or a sweep.

use std::collections::VecDeque;

use serde_json::json;
use serenity::http::{LightMethod, Request as Call, Route};
use serenity::model::id;

use super::Bot;
use super::api::{Failure, briefly};
use super::exchange::Exchange;
use super::message::{self, Body, Made, locate, snowflake};
use crate::app::Notice;
use crate::game::{ChannelId, GameId, MessageAt};
use crate::view::Screen;

/// The interaction that the notices follow from, and the public message that answered it.
type Prompt<'a> = (&'a Exchange<'a>, Option<MessageAt>);

impl Bot {
    /// Delivers each in order, with any that it leads to. A refusal is never tried again.
    pub(super) async fn deliver(&self, notices: Vec<Notice>, prompt: Option<Prompt<'_>>) {
        let mut queue: VecDeque<Notice> = notices.into();
        while let Some(notice) = queue.pop_front() {
            match self.deliver_one(notice, prompt).await {
                Ok(further) => queue.extend(further),
                // Messages and channels come and go, and permissions change.
                Err(failure @ Failure::Refused { .. }) => {
                    tracing::info!("a notice was refused: {failure}")
                }
                Err(failure) => tracing::warn!("a notice was lost: {failure}"),
            }
        }
    }

    async fn deliver_one(
        &self,
        notice: Notice,
        prompt: Option<Prompt<'_>>,
    ) -> Result<Vec<Notice>, Failure> {
        match (notice, prompt) {
            (Notice::Post(channel, screen), _) => return self.post(channel, &screen).await,
            (Notice::Edit(at, screen), _) => {
                let body = Body::edit(&screen);
                let edit = || {
                    message::send(&self.api.bot, route_to(at), LightMethod::Patch, &body, &screen)
                };
                briefly("edit a board", edit).await?;
            }
            (Notice::Delete(at), _) => {
                briefly("delete a board", || {
                    self.api.bot.request(Call::new(route_to(at), LightMethod::Delete))
                })
                .await?;
            }
            (Notice::FollowUp(screen), Some((exchange, _))) => {
                let at = exchange.follow_up(&screen).await?;
                if let Some(shown) = screen.shows {
                    return Ok(self.app.board_posted(shown, at).await);
                }
            }
            (Notice::OpenThread(game, name), Some((_, Some(starter)))) => {
                return self.open_thread(game, &name, starter).await;
            }
            (Notice::FollowUp(_) | Notice::OpenThread(..), _) => {}
        }
        Ok(Vec::new())
    }

    async fn post(&self, channel: ChannelId, screen: &Screen) -> Result<Vec<Notice>, Failure> {
        let route = Route::ChannelMessages { channel_id: snowflake(channel.0) };
        let body = Body::post(screen);
        let posted = briefly("post a board", || {
            message::send(&self.api.bot, route, LightMethod::Post, &body, screen)
        })
        .await;
        match (posted, screen.shows) {
            (Ok(id), Some(shown)) => {
                let mut further = self.app.board_posted(shown, locate(channel, id)).await;
                further.extend(self.app.refresh_if_outdated(shown).await);
                Ok(further)
            }
            (Err(failure @ Failure::Refused { .. }), Some(shown)) => {
                tracing::info!(game = shown.game.0, "cannot post in the game's channel: {failure}");
                Ok(self.app.post_refused(shown).await)
            }
            (posted, _) => posted.map(|_| Vec::new()),
        }
    }

    /// If this fails, the game simply stays where it is.
    async fn open_thread(
        &self,
        game: GameId,
        name: &str,
        starter: MessageAt,
    ) -> Result<Vec<Notice>, Failure> {
        let route = Route::ChannelMessageThreads {
            channel_id: snowflake(starter.channel.0),
            message_id: snowflake(starter.id.0),
        };
        let call = message::call(route, LightMethod::Post, &json!({ "name": name }), None)?;
        let thread: Made<id::ChannelId> = self.api.bot.fire(call).await?;
        Ok(self.app.thread_opened(game, starter, ChannelId(thread.id.into())).await)
    }
}

fn route_to(at: MessageAt) -> Route<'static> {
    Route::ChannelMessage { channel_id: snowflake(at.channel.0), message_id: snowflake(at.id.0) }
}
