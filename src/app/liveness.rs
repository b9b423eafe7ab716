//! Whether players can reach the bot, and credit for the time that they could not.

use std::sync::{Mutex, MutexGuard, PoisonError};

use super::App;
use super::error::Result;
use crate::game::Time;

/// A longer silence than this between two pulses is downtime.
const TOLERANCE_SECONDS: i64 = 15;

pub struct Liveness(Mutex<LivenessState>);

#[derive(Clone, Copy)]
struct LivenessState {
    recorded_at: Time,
    /// Downtime that is known of, and has yet to be credited, began no later than this.
    cut_off_at: Option<Time>,
}

impl Default for Liveness {
    /// A bot that has just started was down since its last pulse, however short a time ago.
    fn default() -> Liveness {
        Liveness(Mutex::new(LivenessState {
            recorded_at: Time(0),
            cut_off_at: Some(Time(i64::MAX)),
        }))
    }
}

impl Liveness {
    fn state(&self) -> MutexGuard<'_, LivenessState> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl App {
    /// Notes that players could not reach the bot from `since`. The next pulse credits that.
    pub fn cut_off(&self, since: Time) {
        let mut state = self.liveness.state();
        state.cut_off_at = Some(state.cut_off_at.map_or(since, |earlier| earlier.min(since)));
        state.recorded_at = Time(0);
    }

    /// Records that the bot is alive, first extending every deadline by any downtime.
    /// Call it every few seconds while connected.
    pub async fn keep_alive(&self, now: Time) -> Result<()> {
        self.limiter.retain_recent();
        self.limiter.shrink_to_fit();
        let cut_off_at = self.liveness.state().cut_off_at.take();
        match self.store.pulse(now, TOLERANCE_SECONDS, cut_off_at).await {
            Ok(gap) => {
                if gap > 0 {
                    tracing::info!("extended every deadline by the {gap} s that the bot was away");
                }
                self.liveness.state().recorded_at = now;
                Ok(())
            }
            Err(error) => {
                cut_off_at.into_iter().for_each(|since| self.cut_off(since));
                Err(error.into())
            }
        }
    }

    /// Comes before anything that sets or judges a deadline.
    pub(super) async fn catch_up(&self, now: Time) -> Result<()> {
        let is_current = now - self.liveness.state().recorded_at <= TOLERANCE_SECONDS;
        if is_current { Ok(()) } else { self.keep_alive(now).await }
    }

    pub async fn can_write(&self) -> bool {
        self.store.probe().await.is_ok()
    }
}
