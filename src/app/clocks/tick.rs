//! What happens with nobody present: reminders, lost clocks and lapses.

use futures_util::future::join_all;

use crate::app::play::boards::logged;
use crate::app::{App, Result};
use crate::game::{Due, Game, Time};
use crate::store::Task;

const MOST_PER_SWEEP: u32 = 200;

impl App {
    pub async fn is_anything_due(&self, now: Time) -> Result<bool> {
        Ok(!self.store.due_games(now, 1).await?.is_empty()
            || !self.store.due_tournaments(now, 1).await?.is_empty())
    }

    /// Deals with the games that are due. What their players must be told goes to the outbox.
    pub async fn sweep(&self, now: Time) -> Result<()> {
        self.credit_downtime(now).await?;
        self.store.drop_expired(now).await?;
        let due = self.store.due_games(now, MOST_PER_SWEEP).await?;
        join_all(due.iter().map(|game| logged(self.wake(game, now)))).await;
        for id in self.store.due_tournaments(now, MOST_PER_SWEEP).await? {
            self.store.lapse_tournament(id, now).await?;
        }
        Ok(())
    }

    /// Looks again inside the write, since a move may have come first.
    async fn wake(&self, game: &Game, now: Time) -> Result<()> {
        let id = game.id;
        let is_uncalled = game.awaits_arrival() && self.store.is_call_pending(id).await?;
        let wake = move |game: &mut Game| match game.due(now) {
            // Nobody misses a game that they have not been told of.
            Some(_) if is_uncalled && game.awaits_arrival() => {
                game.restart_clock(now);
                Vec::new()
            }
            Some(Due::Deadline) => {
                game.run_out(now);
                Vec::new()
            }
            Some(Due::Reminder(reminder)) => {
                game.mark_reminded(reminder);
                Task::reminder(game, reminder).into_iter().collect()
            }
            None => Vec::new(),
        };
        if self.store.change(id, now, wake).await?.has_enqueued {
            self.release(id).await;
        }
        Ok(())
    }
}
