//! Asking for a direct message about each day's puzzles.

use crate::app::{Answer, App, CallResult, Request, Result};
use crate::game::Refusal;
use crate::view::learn::puzzles;
use crate::view::{self, Reader};

impl App {
    /// Only a direct message can show whether the bot may send one, so the first goes at once.
    pub(in crate::app) async fn remind_me(&self, request: &Request, is_on: bool) -> Result<Answer> {
        if let Some(player) = self.store.player(&request.caller).await?.filter(|_| !is_on) {
            self.store.stop_reminders(player.id).await?;
        }
        let reader = self.reader(request).await?;
        let direct_message = is_on.then(|| Box::new(puzzles::reminders_begin(reader)));
        Ok(Answer {
            direct_message,
            ..request.privately(puzzles::reminders_switched(reader, is_on))
        })
    }

    /// The answer to give, now that its [direct message](Answer::direct_message) has been tried.
    pub async fn direct_message_tried(
        &self,
        request: &Request,
        answer: Answer,
        result: CallResult,
    ) -> Answer {
        let settled = match result {
            CallResult::Posted(at) => {
                let started = self.store.start_reminders(&request.caller, at.channel, request.now);
                started.await.map(|()| answer).map_err(Into::into)
            }
            CallResult::Failed { .. } => {
                Ok(Answer::new(view::refusal::apology(Reader::plain(request.language))))
            }
            _ => Err(Refusal::CannotWriteToCaller.into()),
        };
        self.answer(request, settled).await
    }
}
