//! All that happens unprompted. It is the only judge of a deadline.

use futures_util::future::join_all;

use super::health::{Dependency, Trouble};
use crate::app::{App, Result, logged};
use crate::game::{Due, Game, Time};
use crate::store::NewEntry;

const MOST_PER_TICK: u32 = 200;
/// Traffic this recent has shown a dependency to work, if it also came no earlier than the deadline.
const JUST_SHOWN_SECONDS: i64 = 2;

impl App {
    /// Lets time pass: credits downtime, deletes what has expired, queues reminders, judges
    /// deadlines, and starts what is scheduled. It is to be called every second.
    ///
    /// `ask_discord` finds out whether the gateway, or the REST API, works just now.
    pub async fn tick<F>(&self, now: Time, ask_discord: impl Fn(Dependency) -> F) -> Result<()>
    where
        F: Future<Output = std::result::Result<(), Trouble>>,
    {
        self.check_health(self.health.to_ask_again(now), now, &ask_discord).await;
        if self.health.is_down(Dependency::Database) {
            return Ok(());
        }
        let credited = self.credit_downtime(now).await;
        credited.inspect_err(|_| self.health.doubt(Dependency::Database, now))?;
        self.store.drop_expired(now).await?;
        if !self.are_deadlines_true(now) {
            return Ok(());
        }

        let games = self.store.due_games(now, MOST_PER_TICK).await?;
        let tournaments = self.store.due_tournaments(now, MOST_PER_TICK).await?;
        let deadlines =
            games.iter().filter_map(|game| game.deadline.filter(|_| game.is_overdue(now)));
        let mut closes = false;
        for &id in &tournaments {
            let details = self.store.tournament_details(id).await?;
            closes |= details.is_some_and(|details| details.tournament.has_deadline_by(now));
        }
        if let Some(latest) = deadlines.chain(closes.then_some(now)).max() {
            let unsure = self.health.not_shown_since(latest.max(now + -JUST_SHOWN_SECONDS));
            self.check_health(unsure, now, &ask_discord).await;
        }
        if !self.are_deadlines_true(now) {
            return Ok(());
        }
        join_all(games.iter().map(|game| logged(self.wake(game, now)))).await;
        for id in tournaments {
            logged(async { Ok(self.store.wake_tournament(id, now).await?) }).await;
        }
        Ok(self.store.queue_daily_posts(now, MOST_PER_TICK).await?)
    }

    fn are_deadlines_true(&self, now: Time) -> bool {
        self.health.trouble().is_none() && self.uncredited(now) == 0
    }

    async fn check_health<F>(
        &self,
        dependencies: Vec<Dependency>,
        now: Time,
        ask_discord: &impl Fn(Dependency) -> F,
    ) where
        F: Future<Output = std::result::Result<(), Trouble>>,
    {
        let check = |dependency: Dependency| async move {
            let found = match dependency {
                Dependency::Gateway | Dependency::Rest => ask_discord(dependency).await,
                Dependency::Database => self.store.rehearse_move().await.map_err(Trouble::because),
                // Nobody has been turned away for a while, or it would not be asked.
                Dependency::Capacity => Ok(()),
            };
            self.health.asked(dependency, now, found);
        };
        join_all(dependencies.into_iter().map(check)).await;
    }

    /// Looks again inside the write, since a move may have come first.
    async fn wake(&self, game: &Game, now: Time) -> Result<()> {
        let is_uncalled = game.awaits_arrival() && self.store.is_call_pending(game.id).await?;

        let wake = move |game: &mut Game| {
            match game.due(now) {
                // Nobody misses a game that they have not been told of.
                Some(_) if is_uncalled && game.awaits_arrival() => game.restart_clock(now),
                Some(Due::Deadline) => game.run_out(now),
                Some(Due::Reminder(reminder)) => {
                    game.mark_reminded(reminder);
                    return NewEntry::reminder(game, reminder).into_iter().collect();
                }
                None => {}
            }
            Vec::new()
        };
        self.store.change_unprompted(game.id, now, None, wake).await?;
        Ok(())
    }
}
