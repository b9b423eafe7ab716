//! What happens with nobody present: reminders and lost clocks.

use futures_util::future::join_all;

use super::App;
use super::boards::logged;
use super::error::Result;
use crate::game::{Due, Game, GameId, Time};
use crate::store::Debt;

const MOST_PER_SWEEP: u32 = 200;

impl App {
    pub async fn is_anything_due(&self, now: Time) -> Result<bool> {
        Ok(!self.store.due_games(now, 1).await?.is_empty())
    }

    /// Deals with the games that are due. What their players must be told goes to the outbox.
    pub async fn sweep(&self, now: Time) -> Result<()> {
        self.catch_up(now).await?;
        self.store.drop_expired(now).await?;
        let due = self.store.due_games(now, MOST_PER_SWEEP).await?;
        join_all(due.iter().map(|game| logged(self.wake(game.id, now)))).await;
        Ok(())
    }

    /// Looks again inside the write, since a move may have come first.
    async fn wake(&self, id: GameId, now: Time) -> Result<()> {
        let wake = move |game: &mut Game| match game.due(now) {
            Some(Due::Deadline) => {
                game.run_out(now);
                Vec::new()
            }
            Some(Due::Reminder(reminder)) => {
                game.mark_reminded(reminder);
                Debt::reminder(game, reminder).into_iter().collect()
            }
            None => Vec::new(),
        };
        if self.store.change(id, now, wake).await?.owes {
            self.release(id).await;
        }
        Ok(())
    }
}
