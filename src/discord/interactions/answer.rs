//! Answers an interaction within Discord's three seconds, however long the handling takes.

use std::pin::pin;
use std::time::Duration;

use tokio::time::timeout_at;

use super::capacity::Place;
use super::responder::{Answered, Exchange};
use crate::app::{Answer, Notice, Outcome, Reply, Request, commands};
use crate::discord::bot::Bot;
use crate::discord::rest::client::Failure;
use crate::discord::rest::message::locate;
use crate::view::{self, Reader, Screen};

/// Leaves time for the acknowledgement to be tried twice.
const ACKNOWLEDGE_AFTER: Duration = Duration::from_millis(1500);

impl Bot {
    /// `is_doubtful` if the interaction may be past its three seconds already.
    pub(super) async fn respond(
        &self,
        exchange: Exchange<'_>,
        request: &Request,
        is_doubtful: bool,
        place: Place,
    ) {
        let mut handling = pin!(self.app.handle(request));
        let (reply, answered) = if is_doubtful || exchange.made.elapsed() > ACKNOWLEDGE_AFTER {
            Box::pin(self.acknowledge_first(&exchange, request, handling, is_doubtful, place)).await
        } else if !commands::is_slow(request)
            && let Ok(reply) = timeout_at(exchange.made + ACKNOWLEDGE_AFTER, &mut handling).await
        {
            let answered = exchange.answer(&reply.answer).await;
            drop(place);
            (reply, answered)
        } else {
            Box::pin(self.acknowledge_meanwhile(&exchange, request, handling, place)).await
        };
        self.monitor.answered(reply.outcome.into(), answered.is_ok(), exchange.made.elapsed());
        if !matches!(answered, Ok(None)) || !reply.notices.is_empty() {
            Box::pin(self.follow_through(&exchange, request, reply, answered)).await;
        }
    }

    /// Plays nothing until Discord has shown that it will take the answer.
    async fn acknowledge_first(
        &self,
        exchange: &Exchange<'_>,
        request: &Request,
        handling: impl Future<Output = Reply>,
        is_doubtful: bool,
        place: Place,
    ) -> (Reply, Answered) {
        let deferred = exchange.defer(exchange.deferral_for(request)).await;
        if is_doubtful && deferred.is_ok() {
            self.discord_clock.reset(exchange.ticket.id, exchange.made);
        }
        let reply = match deferred {
            Ok(()) => self.unless_stopping(request, handling).await,
            Err(_) => unhandled(view::trouble::busy(Reader::plain(request.language))),
        };
        drop(place);
        complete(exchange, request, deferred, reply).await
    }

    async fn acknowledge_meanwhile(
        &self,
        exchange: &Exchange<'_>,
        request: &Request,
        handling: impl Future<Output = Reply>,
        place: Place,
    ) -> (Reply, Answered) {
        let deferring = exchange.defer(exchange.deferral_for(request));
        let (reply, deferred) = tokio::join!(self.unless_stopping(request, handling), deferring);
        drop(place);
        complete(exchange, request, deferred, reply).await
    }

    async fn unless_stopping(
        &self,
        request: &Request,
        handling: impl Future<Output = Reply>,
    ) -> Reply {
        let handled = self.out_of_time.run_until_cancelled(handling).await;
        handled
            .unwrap_or_else(|| unhandled(view::trouble::stopping(Reader::plain(request.language))))
    }

    /// Records a new board, and delivers the notices.
    async fn follow_through(
        &self,
        exchange: &Exchange<'_>,
        request: &Request,
        reply: Reply,
        answered: Answered,
    ) {
        let Reply { answer, mut notices, .. } = reply;
        let sent = match answered {
            Ok(sent) => sent,
            Err(failure) => {
                // The change is stored. The old board stays, and its next press shows the true one.
                tracing::warn!("could not answer: {failure}");
                notices.retain(|notice| matches!(notice, Notice::Owed(_)));
                return self.deliver(notices, None).await;
            }
        };
        let made = sent.as_ref().map(|sent| locate(request.site.channel, sent.id));
        if let (Some(sent), Some(at), Answer::New(screen) | Answer::Update(screen)) =
            (sent, made, answer)
            && let Some(shown) = screen.shows
        {
            if screen.private || !sent.is_private() {
                notices.splice(..0, self.app.board_posted(shown, at).await);
            } else if let Some(refusal) = self.app.shown_privately(request.language, shown).await {
                notices.clear();
                exchange.replace(&refusal).await.ok();
            }
        }
        self.deliver(notices, Some(exchange)).await;
    }
}

async fn complete(
    exchange: &Exchange<'_>,
    request: &Request,
    deferred: Result<(), Failure>,
    reply: Reply,
) -> (Reply, Answered) {
    let answered = match deferred {
        // An acknowledgement that seemed to fail may have arrived, and be showing "Thinking…".
        Ok(()) | Err(Failure::Passing(_)) => {
            exchange.complete(exchange.deferral_for(request), &reply.answer).await
        }
        Err(failure) => Err(failure),
    };
    (reply, answered)
}

fn unhandled(screen: Screen) -> Reply {
    Reply { outcome: Outcome::Refused, ..Answer::New(screen).into() }
}
