//! What happens with nobody present: reminders, lost clocks, and credit for our own downtime.

use std::sync::{Mutex, MutexGuard, PoisonError};

use futures_util::future::join_all;

use super::boards::logged;
use super::{App, Notice};
use crate::game::{Due, Game, Time};
use crate::store::Result;
use crate::view;

/// A longer silence than this between two pulses is downtime.
const TOLERANCE_SECONDS: i64 = 15;
const MOST_PER_SWEEP: u32 = 200;

pub(super) struct Pulse(Mutex<PulseState>);

#[derive(Clone, Copy)]
struct PulseState {
    recorded_at: Time,
    /// Downtime that is known of, and has yet to be credited, began no later than this.
    cut_off_at: Option<Time>,
}

impl Default for Pulse {
    /// A bot that has just started was down since its last pulse, however short a time ago.
    fn default() -> Pulse {
        Pulse(Mutex::new(PulseState { recorded_at: Time(0), cut_off_at: Some(Time(i64::MAX)) }))
    }
}

impl Pulse {
    fn state(&self) -> MutexGuard<'_, PulseState> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl App {
    /// Notes that players could not reach the bot from `since`. The next pulse credits that.
    pub fn cut_off(&self, since: Time) {
        let mut state = self.pulse.state();
        state.cut_off_at = Some(state.cut_off_at.map_or(since, |earlier| earlier.min(since)));
        state.recorded_at = Time(0);
    }

    /// Records that the bot is alive, first extending every deadline by any downtime.
    /// Call it every few seconds while connected.
    pub async fn keep_alive(&self, now: Time) -> Result<()> {
        self.limiter.retain_recent();
        self.limiter.shrink_to_fit();
        let cut_off_at = self.pulse.state().cut_off_at.take();
        match self.store.pulse(now, TOLERANCE_SECONDS, cut_off_at).await {
            Ok(gap) => {
                if gap > 0 {
                    tracing::info!("extended every deadline by the {gap} s that the bot was away");
                }
                self.pulse.state().recorded_at = now;
                Ok(())
            }
            Err(error) => {
                cut_off_at.into_iter().for_each(|since| self.cut_off(since));
                Err(error)
            }
        }
    }

    /// Comes before anything that sets or judges a deadline.
    pub(super) async fn catch_up(&self, now: Time) -> Result<()> {
        let is_current = now - self.pulse.state().recorded_at <= TOLERANCE_SECONDS;
        if is_current { Ok(()) } else { self.keep_alive(now).await }
    }

    pub async fn is_anything_due(&self, now: Time) -> Result<bool> {
        Ok(!self.store.due_games(now, 1).await?.is_empty())
    }

    /// Deals with the games that are due, and returns what to tell their players.
    pub async fn sweep(&self, now: Time) -> Result<Vec<Notice>> {
        self.catch_up(now).await?;
        let due = self.store.due_games(now, MOST_PER_SWEEP).await?;
        let notices = join_all(due.into_iter().map(|game| logged(self.wake(game, now)))).await;
        Ok(notices.into_iter().flatten().collect())
    }

    async fn wake(&self, before: Game, now: Time) -> Result<Option<Notice>> {
        let mut game = before.clone();
        match game.due(now) {
            Some(Due::Deadline) => {
                game.run_out(now);
                let game = self.store.save(before, game, now).await?;
                Ok(match game.ending() {
                    Some(_) if game.can_post() => Some(Notice::Post(
                        game.site.channel,
                        view::board::announcement(&self.look, &game),
                    )),
                    _ => self.edit_board(&game),
                })
            }
            Some(Due::Reminder(reminder)) => {
                // Marked before it is sent: a crash may lose a ping, but never repeats one.
                game.mark_reminded(reminder);
                self.store.reschedule(&game).await?;
                Ok(Some(Notice::Post(
                    game.site.channel,
                    view::board::reminder(&self.look, &game, reminder),
                )))
            }
            // The player has turned pings off since the reminder was planned.
            None => self.store.reschedule(&game).await.map(|()| None),
        }
    }
}
