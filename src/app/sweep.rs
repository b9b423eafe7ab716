//! What happens with nobody present: reminders and lost clocks.

use futures_util::future::join_all;

use super::boards::logged;
use super::error::Result;
use super::{App, Notice};
use crate::game::{Due, Game, Time};
use crate::view;

const MOST_PER_SWEEP: u32 = 200;

impl App {
    pub async fn is_anything_due(&self, now: Time) -> Result<bool> {
        Ok(!self.store.due_games(now, 1).await?.is_empty())
    }

    /// Deals with the games that are due, and returns what to tell their players.
    pub async fn sweep(&self, now: Time) -> Result<Vec<Notice>> {
        self.catch_up(now).await?;
        self.store.drop_expired(now).await?;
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
            None => Ok(self.store.reschedule(&game).await.map(|()| None)?),
        }
    }
}
