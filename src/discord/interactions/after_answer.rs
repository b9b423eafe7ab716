//! The follow-ups and the tidying that come after an answer or a post.

use std::collections::VecDeque;
use std::sync::Arc;

use serenity::http::{LightMethod, Request as HttpRequest};

use super::responder::Responder;
use crate::app::AfterAnswer;
use crate::discord::bot::Bot;
use crate::discord::rest::Failure;
use crate::discord::rest::message::route_to;
use crate::discord::rest::retry::retry_three_times;
use crate::game::{MessageAt, Time};

impl Bot {
    /// Does each in order, with any that it leads to. A refusal is never tried again.
    pub async fn follow_up(&self, afterwards: Vec<AfterAnswer>, responder: Option<&Responder<'_>>) {
        let mut queue: VecDeque<AfterAnswer> = afterwards.into();
        while let Some(next) = queue.pop_front() {
            queue.extend(
                self.follow_up_once(next, responder).await.map_err(log_failure).unwrap_or_default(),
            );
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
            AfterAnswer::Delete(at) => self.delete_later(at),
            AfterAnswer::Release(game) => self.app.release(game).await,
            AfterAnswer::Recheck(shown, at) => self.app.recheck(shown, at, Time::now()).await,
        }
        Ok(Vec::new())
    }

    /// In a task of its own, so that waiting for a rate limit does not hold a whole request in memory.
    fn delete_later(&self, at: MessageAt) {
        let Ok(place) = Arc::clone(&self.deletions).try_acquire_owned() else { return };
        if self.deletions.available_permits() == 0 {
            tracing::info!("too many old boards wait to be deleted, so further ones will stay");
        }
        let rest = Arc::clone(&self.rest);
        self.work.spawn(async move {
            let delete = || rest.request(HttpRequest::new(route_to(at), LightMethod::Delete));
            retry_three_times("delete a board", delete).await.map_or_else(log_failure, drop);
            drop(place);
        });
    }
}

fn log_failure(failure: Failure) {
    match failure {
        // Messages and channels come and go, and permissions change.
        Failure::Refused { .. } => {
            tracing::info!("a follow-up or a deletion was refused: {failure}")
        }
        _ => tracing::warn!("a follow-up or a deletion was lost: {failure}"),
    }
}
