//! Answers an interaction within Discord's three seconds, however long the handling takes.

use std::pin::pin;
use std::time::Duration;

use tokio::time::timeout_at;

use super::capacity::Place;
use super::responder::{Answered, Responder};
use crate::app::{AfterAnswer, Answer, Content, Request, Status, commands};
use crate::discord::bot::Bot;
use crate::discord::rest::client::Failure;
use crate::view::{self, Reader, Screen};

/// Leaves time for the acknowledgement to be tried twice.
const ACKNOWLEDGE_AFTER: Duration = Duration::from_millis(1500);

impl Bot {
    /// `is_doubtful` if the interaction may be past its three seconds already.
    pub(super) async fn respond(
        &self,
        responder: Responder<'_>,
        request: &Request,
        is_doubtful: bool,
        place: Place,
    ) {
        let mut handling = pin!(self.app.handle(request));
        let (answer, answered) = if is_doubtful || responder.made.elapsed() > ACKNOWLEDGE_AFTER {
            Box::pin(self.acknowledge_first(&responder, request, handling, is_doubtful, place))
                .await
        } else if !commands::is_slow(request)
            && let Ok(answer) = timeout_at(responder.made + ACKNOWLEDGE_AFTER, &mut handling).await
        {
            let answered = responder.answer(&answer.content).await;
            drop(place);
            (answer, answered)
        } else {
            Box::pin(self.acknowledge_meanwhile(&responder, request, handling, place)).await
        };
        self.monitor.answered(answer.status.into(), answered.is_ok(), responder.made.elapsed());
        if !matches!(answered, Ok(None)) || !answer.afterwards.is_empty() {
            Box::pin(self.follow_through(&responder, request, answer, answered)).await;
        }
    }

    /// Plays nothing until Discord has shown that it will take the answer.
    async fn acknowledge_first(
        &self,
        responder: &Responder<'_>,
        request: &Request,
        handling: impl Future<Output = Answer>,
        is_doubtful: bool,
        place: Place,
    ) -> (Answer, Answered) {
        let deferred = responder.defer(responder.deferral_for(request)).await;
        if is_doubtful && deferred.is_ok() {
            self.discord_clock.reset(responder.ticket.id, responder.made);
        }
        let answer = match deferred {
            Ok(()) => self.unless_stopping(request, handling).await,
            Err(_) => unhandled(view::trouble::busy(Reader::plain(request.language))),
        };
        drop(place);
        complete(responder, request, deferred, answer).await
    }

    async fn acknowledge_meanwhile(
        &self,
        responder: &Responder<'_>,
        request: &Request,
        handling: impl Future<Output = Answer>,
        place: Place,
    ) -> (Answer, Answered) {
        let deferring = responder.defer(responder.deferral_for(request));
        let (answer, deferred) = tokio::join!(self.unless_stopping(request, handling), deferring);
        drop(place);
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

    /// Records a new board, and delivers the notices.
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
                // The change is stored. The old board stays, and its next press shows the true one.
                tracing::warn!("could not answer: {failure}");
                afterwards.retain(|next| matches!(next, AfterAnswer::Release(_)));
                return self.deliver(afterwards, None).await;
            }
        };
        let made = sent.as_ref().map(|sent| sent.at());
        if let (Some(sent), Some(at), Content::New(screen) | Content::Update(screen)) =
            (sent, made, content)
            && let Some(shown) = screen.shows
        {
            if screen.private || !sent.is_private() {
                afterwards.splice(..0, self.app.board_posted(shown, at).await);
            } else if let Some(refusal) = self.app.shown_privately(request.language, shown).await {
                afterwards.clear();
                responder.replace(&refusal).await.ok();
            }
        }
        self.deliver(afterwards, Some(responder)).await;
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
