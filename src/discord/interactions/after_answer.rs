//! Delivers notices: the follow-ups and the tidying that come after an answer or a post.

use std::collections::VecDeque;

use serenity::http::{LightMethod, Request as HttpRequest, Route};

use super::responder::Responder;
use crate::app::AfterAnswer;
use crate::discord::bot::Bot;
use crate::discord::rest::client::{Failure, retry_three_times};
use crate::discord::rest::message::snowflake;
use crate::game::{MessageAt, Time};

impl Bot {
    /// Delivers each in order, with any that it leads to. A refusal is never tried again.
    pub async fn deliver(&self, afterwards: Vec<AfterAnswer>, responder: Option<&Responder<'_>>) {
        let mut queue: VecDeque<AfterAnswer> = afterwards.into();
        while let Some(next) = queue.pop_front() {
            match self.deliver_one(next, responder).await {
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
        next: AfterAnswer,
        responder: Option<&Responder<'_>>,
    ) -> Result<Vec<AfterAnswer>, Failure> {
        match next {
            AfterAnswer::FollowUp(screen) => {
                let Some(responder) = responder else { return Ok(Vec::new()) };
                let at = responder.follow_up(&screen).await?;
                if let Some(shown) = screen.shows {
                    return Ok(self.app.board_posted(shown, at).await);
                }
            }
            AfterAnswer::Delete(at) => {
                let delete =
                    || self.api.bot.request(HttpRequest::new(route_to(at), LightMethod::Delete));
                retry_three_times("delete a board", delete).await?;
            }
            AfterAnswer::Release(game) => self.app.release(game).await,
            AfterAnswer::Recheck(shown, at) => self.app.recheck(shown, at, Time::now()).await,
        }
        Ok(Vec::new())
    }
}

pub fn route_to(at: MessageAt) -> Route<'static> {
    Route::ChannelMessage { channel_id: snowflake(at.channel.0), message_id: snowflake(at.id.0) }
}
