//! Answers an interaction within Discord's three seconds, however long the handling takes.

use std::pin::pin;
use std::time::Duration;

use tokio::time::timeout_at;

use super::responder::{Answered, Responder};
use crate::app::{Admission, AfterAnswer, Answer, Content, Request, Status, commands};
use crate::discord::background::calls;
use crate::discord::bot::Bot;
use crate::discord::rest::Failure;
use crate::game::Time;
use crate::view::{self, Reader, Screen};

/// Leaves time for the acknowledgement to be tried twice.
const ACKNOWLEDGE_AFTER: Duration = Duration::from_millis(1500);

impl Bot {
    /// `is_replayed` if the gateway kept the interaction for a while, so that it may be past its time.
    pub(super) async fn respond(
        &self,
        responder: Responder<'_>,
        request: &Request,
        is_replayed: bool,
        admission: Admission,
    ) {
        let Some((answer, answered)) =
            self.answer(&responder, request, is_replayed, &admission).await
        else {
            return self.monitor.turned_away("late");
        };
        drop(admission);
        self.monitor.answered(answer.status.into(), answered.is_ok(), responder.arrived.elapsed());
        if !matches!(answered, Ok(None)) || !answer.afterwards.is_empty() {
            Box::pin(self.follow_through(&responder, request, answer, answered)).await;
        }
    }

    /// `None` if it is too late, and nothing was done.
    async fn answer(
        &self,
        responder: &Responder<'_>,
        request: &Request,
        is_replayed: bool,
        admission: &Admission,
    ) -> Option<(Answer, Answered)> {
        let mut handling = pin!(self.handle(request, admission));
        Some(if is_replayed || responder.arrived.elapsed() > ACKNOWLEDGE_AFTER {
            // Nothing is played until Discord has shown that it will take the answer.
            let deferred = Box::pin(responder.defer(responder.deferral_for(request))).await;
            if let Err(failure @ (Failure::Refused { .. } | Failure::NotDone { .. })) = deferred {
                tracing::warn!("dropped an interaction that could not be acknowledged: {failure}");
                return None;
            }
            let answer = match deferred {
                Ok(()) => self.unless_stopping(request, handling).await,
                Err(_) => unhandled(view::trouble::busy(Reader::plain(request.language))),
            };
            Box::pin(complete(responder, request, deferred, answer)).await
        } else if !commands::is_slow(request)
            && let Ok(answer) =
                timeout_at(responder.arrived + ACKNOWLEDGE_AFTER, &mut handling).await
        {
            let answered = responder.answer(&answer.content).await;
            (answer, answered)
        } else {
            Box::pin(self.acknowledge_meanwhile(responder, request, handling)).await
        })
    }

    async fn handle(&self, request: &Request, admission: &Admission) -> Answer {
        let mut answer = self.app.handle(request, admission).await;
        let Some((user, screen)) = request.caller.user.zip(answer.direct_message.take()) else {
            return answer;
        };
        let result = Box::pin(calls::write_to(&self.rest, user, &screen)).await;
        Box::pin(self.app.direct_message_tried(request, answer, result)).await
    }

    async fn acknowledge_meanwhile(
        &self,
        responder: &Responder<'_>,
        request: &Request,
        handling: impl Future<Output = Answer>,
    ) -> (Answer, Answered) {
        let deferring = responder.defer(responder.deferral_for(request));
        let (answer, deferred) = tokio::join!(self.unless_stopping(request, handling), deferring);
        complete(responder, request, deferred, answer).await
    }

    async fn unless_stopping(
        &self,
        request: &Request,
        handling: impl Future<Output = Answer>,
    ) -> Answer {
        let handled = self.out_of_time.run_until_cancelled(handling).await;
        handled
            .unwrap_or_else(|| unhandled(view::trouble::stopping(Reader::plain(request.language))))
    }

    /// Records a new board, and does what comes after the answer.
    async fn follow_through(
        &self,
        responder: &Responder<'_>,
        request: &Request,
        answer: Answer,
        answered: Answered,
    ) {
        let Answer { content, mut afterwards, .. } = answer;
        let sent = match answered {
            Ok(sent) => sent,
            Err(failure) => {
                tracing::warn!("could not answer: {failure}");
                // The change is stored, and a clock may be running on it.
                if let Content::New(screen) | Content::Update(screen) = &content
                    && let Some(shown) = screen.shows
                {
                    self.app.bring_up_to_date(shown.game, Time::now()).await;
                }
                afterwards.retain(|next| matches!(next, AfterAnswer::Release(_)));
                return self.follow_up(afterwards, None).await;
            }
        };

        if let (Some(sent), Content::New(screen) | Content::Update(screen)) = (sent, content)
            && let Some(shown) = screen.shows
        {
            if screen.private || !sent.is_private() {
                afterwards.splice(..0, self.app.board_posted(shown, sent.at(), Time::now()).await);
            } else if let Some(refusal) = self.app.shown_privately(request.language, shown).await {
                afterwards.clear();
                responder.replace(&refusal).await.ok();
            }
        }
        self.follow_up(afterwards, Some(responder)).await;
    }
}

async fn complete(
    responder: &Responder<'_>,
    request: &Request,
    deferred: Result<(), Failure>,
    answer: Answer,
) -> (Answer, Answered) {
    let answered = match deferred {
        // An acknowledgement that seemed to fail may have arrived, and be showing "Thinking…".
        Ok(()) | Err(Failure::MaybeDone(_)) => {
            responder.complete(responder.deferral_for(request), &answer.content).await
        }
        Err(failure) => Err(failure),
    };
    (answer, answered)
}

fn unhandled(screen: Screen) -> Answer {
    Answer { status: Status::Refused, ..Content::New(screen).into() }
}
