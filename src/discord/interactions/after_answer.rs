//! Delivers notices: the follow-ups and the tidying that come after an answer or a post.

use std::collections::VecDeque;

use serenity::http::{LightMethod, Request as Call, Route};

use super::responder::Exchange;
use crate::app::Notice;
use crate::discord::bot::Bot;
use crate::discord::rest::client::{Failure, briefly};
use crate::discord::rest::message::snowflake;
use crate::game::{MessageAt, Time};

impl Bot {
    /// Delivers each in order, with any that it leads to. A refusal is never tried again.
    pub async fn deliver(&self, notices: Vec<Notice>, exchange: Option<&Exchange<'_>>) {
        let mut queue: VecDeque<Notice> = notices.into();
        while let Some(notice) = queue.pop_front() {
            match self.deliver_one(notice, exchange).await {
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
        exchange: Option<&Exchange<'_>>,
    ) -> Result<Vec<Notice>, Failure> {
        match notice {
            Notice::FollowUp(screen) => {
                let Some(exchange) = exchange else { return Ok(Vec::new()) };
                let at = exchange.follow_up(&screen).await?;
                if let Some(shown) = screen.shows {
                    return Ok(self.app.board_posted(shown, at).await);
                }
            }
            Notice::Delete(at) => {
                let delete = || self.api.bot.request(Call::new(route_to(at), LightMethod::Delete));
                briefly("delete a board", delete).await?;
            }
            Notice::Owed(game) => self.app.release(game).await,
            Notice::Recheck(shown, at) => self.app.recheck(shown, at, Time::now()).await,
        }
        Ok(Vec::new())
    }
}

pub fn route_to(at: MessageAt) -> Route<'static> {
    Route::ChannelMessage { channel_id: snowflake(at.channel.0), message_id: snowflake(at.id.0) }
}
