//! Answers the interactions that never reach the application.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use serenity::model::application::InteractionType;
use tokio::sync::Semaphore;
use tokio::time::{Instant, sleep, timeout_at};

use super::read::{Head, InteractionToken};
use super::responder::Responder;
use crate::app::{Content, Full};
use crate::discord::bot::Bot;
use crate::discord::rest::Failure;
use crate::language::Language;
use crate::view::{self, Reader, Screen};

/// A refusal is a call to Discord too, so sending more at once would take the time of real answers.
const SENT_AT_ONCE: usize = 16;
/// One that has waited longer for its turn might arrive too late.
const REFUSE_WITHIN: Duration = Duration::from_secs(2);
const LOG_EVERY: Duration = Duration::from_secs(1);

pub(super) struct Refusals {
    being_sent: Semaphore,
    /// Those that the log has yet to count.
    dropped: AtomicUsize,
}

impl Default for Refusals {
    fn default() -> Refusals {
        Refusals { being_sent: Semaphore::new(SENT_AT_ONCE), dropped: AtomicUsize::new(0) }
    }
}

impl Refusals {
    pub async fn refuse_as_busy(
        self: Arc<Self>,
        bot: Arc<Bot>,
        head: Head,
        arrived: Instant,
        full: Full,
    ) {
        let draw = match full {
            Full::ForEveryone => view::trouble::busy,
            Full::ForThem => view::trouble::still_busy,
        };
        let deadline = arrived + REFUSE_WITHIN;
        let turn = timeout_at(deadline, self.being_sent.acquire()).await;
        if turn.is_ok()
            && Instant::now() < deadline
            && Box::pin(refuse(&bot, head, arrived, draw)).await.is_ok()
        {
            return;
        }
        drop(turn);
        // A flood drops thousands, so the first of each second logs them all.
        if self.dropped.fetch_add(1, Ordering::Relaxed) == 0 {
            sleep(LOG_EVERY).await;
            let dropped = self.dropped.swap(0, Ordering::Relaxed);
            tracing::warn!("dropped {dropped} interactions that could not even be refused in time");
        }
    }
}

pub(super) async fn refuse(
    bot: &Bot,
    head: Head,
    arrived: Instant,
    draw: fn(Reader<'_>) -> Screen,
) -> Result<(), Failure> {
    let content = match head.kind {
        InteractionType::Autocomplete => Content::Choices(Vec::new()),
        _ => Content::New(draw(Reader::plain(Language::for_locale(&head.locale)))),
    };
    let is_press = head.kind == InteractionType::Component;
    let interaction = InteractionToken { id: head.id, token: head.token, is_press };
    Responder::new(bot, interaction, arrived, None).answer(&content).await.map(drop)
}
