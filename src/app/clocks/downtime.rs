//! Gives the time in which nobody could play back to every deadline.

use std::sync::atomic::{AtomicI64, Ordering};
use std::time::Duration;

use tokio::sync::Mutex;
use tokio::time::timeout;

use crate::app::App;
use crate::game::Time;
use crate::store::{self, Credit, Redraw};

/// A crash is taken to have come at the last record, so it can give players this much extra.
const RECORD_EVERY_SECONDS: i64 = 30;
/// A credit rewrites every unfinished game, so a move does not wait for one as small as this.
const SLACK_SECONDS: i64 = 3;
/// Boards are redrawn once they show this much too little time.
const REDRAW_FROM_SECONDS: i64 = 5;
/// No answer is still on its way for longer after its move.
const ANSWER_SECONDS: i64 = 5;
/// Those who wait to credit a locked database would otherwise each take their turn at failing.
const PATIENCE: Duration = Duration::from_secs(2);

#[derive(Default)]
pub(in crate::app) struct Downtime {
    /// How many of the seconds lost have been added to the deadlines.
    credited: AtomicI64,
    /// Held while a credit is written.
    record: Mutex<Record>,
}

#[derive(Default)]
struct Record {
    written_at: Option<Time>,
    /// How many of the seconds credited the boards show.
    shown: i64,
}

impl App {
    pub(super) fn uncredited(&self) -> i64 {
        self.health.seconds_lost().0 - self.downtime.credited.load(Ordering::Relaxed)
    }

    /// For a move that gets in before the tick that would credit an outage, and would be charged it.
    pub(in crate::app) async fn credit_before_move(&self) -> store::Result<()> {
        if self.uncredited().abs() <= SLACK_SECONDS {
            return Ok(());
        }
        Box::pin(self.credit_if(|credit, _| credit.seconds.abs() > SLACK_SECONDS)).await
    }

    /// Credits an outage that has ended, and records now and then that the bot is running.
    pub(super) async fn credit_downtime(&self, now: Time) -> store::Result<()> {
        let is_due = |credit: Credit, record: &Record| {
            record.written_at.is_none_or(|at| now - at > RECORD_EVERY_SECONDS)
                || credit.redraw != Redraw::None
                || credit.seconds != 0 && self.health.trouble().is_none()
        };
        self.credit_if(is_due).await
    }

    /// Records when the bot stops, so that its next start knows how long it was away.
    pub(in crate::app) async fn record_stop(&self, now: Time) -> store::Result<()> {
        self.health.look_at_clock(now);
        self.credit_if(|_, _| true).await
    }

    async fn credit_if(&self, is_due: impl Fn(Credit, &Record) -> bool) -> store::Result<()> {
        let held_up = |_| store::Error::Fault("an outage could not be credited in time".into());
        let mut record = timeout(PATIENCE, self.downtime.record.lock()).await.map_err(held_up)?;
        let (lost, Some(now)) = self.health.seconds_lost() else { return Ok(()) };
        let redraw = match (record.written_at, self.store.last_running) {
            (None, Some(stopped_at)) => Redraw::AlsoMovedSince(stopped_at + -ANSWER_SECONDS),
            _ if (lost - record.shown).abs() >= REDRAW_FROM_SECONDS
                && self.health.trouble().is_none() =>
            {
                Redraw::Countdowns
            }
            _ => Redraw::None,
        };
        let credit =
            Credit { seconds: lost - self.downtime.credited.load(Ordering::Relaxed), redraw };
        if !is_due(credit, &record) {
            return Ok(());
        }
        self.store.record_uptime(now, credit).await?;
        self.downtime.credited.store(lost, Ordering::Relaxed);
        record.written_at = Some(now);
        if redraw != Redraw::None {
            record.shown = lost;
        }
        match credit.seconds {
            0 => {}
            seconds @ 1.. => {
                tracing::info!("extended every deadline by the {seconds} s that nobody could play")
            }
            seconds => {
                tracing::info!("moved every deadline by the {seconds} s that the clock was set")
            }
        }
        Ok(())
    }
}
