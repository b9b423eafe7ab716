//! The follow-ups and the tidying that come after an answer or a post.

use std::collections::VecDeque;

use serenity::http::{LightMethod, Request as HttpRequest};

use super::responder::Responder;
use crate::app::AfterAnswer;
use crate::discord::bot::Bot;
use crate::discord::rest::Failure;
use crate::discord::rest::message::route_to;
use crate::discord::rest::retry::retry_three_times;
use crate::game::Time;

impl Bot {
    /// Does each in order, with any that it leads to. A refusal is never tried again.
    pub async fn follow_up(&self, afterwards: Vec<AfterAnswer>, responder: Option<&Responder<'_>>) {
        let mut queue: VecDeque<AfterAnswer> = afterwards.into();
        while let Some(next) = queue.pop_front() {
            match self.follow_up_once(next, responder).await {
                Ok(further) => queue.extend(further),
                // Messages and channels come and go, and permissions change.
                Err(failure @ Failure::Refused { .. }) => {
                    tracing::info!("a follow-up or a deletion was refused: {failure}")
                }
                Err(failure) => tracing::warn!("a follow-up or a deletion was lost: {failure}"),
            }
        }
    }

    async fn follow_up_once(
        &self,
        next: AfterAnswer,
        responder: Option<&Responder<'_>>,
    ) -> Result<Vec<AfterAnswer>, Failure> {
        match next {
            AfterAnswer::FollowUp(screen) => {
                let Some(responder) = responder else { return Ok(Vec::new()) };
                let sent = responder.follow_up(&screen).await;
                match (screen.shows, &sent) {
                    (Some(shown), &Ok(at)) => {
                        return Ok(self.app.board_posted(shown, at, Time::now()).await);
                    }
                    (Some(shown), Err(_)) => {
                        self.app.bring_up_to_date(shown.game, Time::now()).await
                    }
                    (None, _) => {}
                }
                sent?;
            }
            AfterAnswer::Delete(at) => {
                let Ok(_place) = self.deletions.try_acquire() else { return Ok(Vec::new()) };
                let delete =
                    || self.rest.request(HttpRequest::new(route_to(at), LightMethod::Delete));
                retry_three_times("delete a board", delete).await?;
            }
            AfterAnswer::Release(game) => self.app.release(game).await,
            AfterAnswer::Recheck(shown, at) => self.app.recheck(shown, at, Time::now()).await,
        }
        Ok(Vec::new())
    }
}
