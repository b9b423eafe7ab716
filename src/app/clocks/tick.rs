//! All that happens unprompted. It is the only judge of a deadline.

use std::collections::HashMap;

use futures_util::future::join_all;

use super::health::{Dependency, Trouble};
use super::reach::{Ask, Place, Question, Reach};
use crate::app::{App, Result, logged};
use crate::game::{Due, Game, Time, TournamentId};
use crate::store::NewEntry;

const MOST_PER_TICK: u32 = 200;
/// Traffic this recent has shown a dependency to work, if it also came no earlier than the deadline.
const JUST_SHOWN_SECONDS: i64 = 2;

impl App {
    /// Lets time pass: credits downtime, deletes what has expired, queues reminders, judges
    /// deadlines, and starts what is scheduled. It is to be called every second.
    pub async fn tick(&self, now: Time, ask: &Ask<'_>) -> Result<()> {
        self.health.look_at_clock(now);
        self.check_health(self.health.to_ask_again(now), now, ask).await;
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
        let overdue = || games.iter().filter(|game| game.is_overdue(now));
        // The tournaments in which something is about to be decided, and where they are held.
        let mut venues: HashMap<TournamentId, Place> = HashMap::new();
        for id in tournaments.iter().copied().chain(overdue().filter_map(|game| game.tournament)) {
            if let Some(details) = self.store.tournament_details(id).await?
                && (details.tournament.has_deadline_by(now)
                    || overdue().any(|game| game.tournament == Some(id)))
            {
                let venue = details.tournament.venue;
                venues.insert(id, (venue.server, venue.location().place()));
            }
        }
        let closes = tournaments.iter().any(|id| venues.contains_key(id));
        if let Some(latest) =
            overdue().filter_map(|game| game.deadline).chain(closes.then_some(now)).max()
        {
            let unsure = self.health.not_shown_since(latest.max(now + -JUST_SHOWN_SECONDS));
            self.check_health(unsure, now, ask).await;
        }
        if !self.are_deadlines_true(now) {
            return Ok(());
        }
        let places = venues.values().copied().chain(overdue().flat_map(places_at_stake));
        let reach = self.reach_of(places.collect(), now, ask).await;
        for (&id, venue) in &venues {
            if let Some(&lost) = reach.get(venue).filter(|&&reach| reach != Reach::Open) {
                self.store.call_off_tournament(id, lost == Reach::BotRemoved, now).await?;
            }
        }
        let is_asked = |id: &TournamentId| venues.get(id).is_none_or(|it| reach.contains_key(it));
        let games = games.iter().filter(|game| game.tournament.as_ref().is_none_or(is_asked));
        join_all(games.map(|game| logged(self.wake(game, &reach, now))).collect::<Vec<_>>()).await;
        for id in tournaments.into_iter().filter(is_asked) {
            logged(async { Ok(self.store.wake_tournament(id, now).await?) }).await;
        }
        self.store.queue_daily_posts(now, MOST_PER_TICK).await?;
        self.store.queue_puzzle_reminders(now, MOST_PER_TICK).await?;
        self.check_an_install(now, ask).await
    }

    /// After a step back, the `now` of a tick that began before it is no judge of them.
    fn are_deadlines_true(&self, now: Time) -> bool {
        let is_present = self.health.seconds_lost().1.is_some_and(|seen_at| seen_at >= now);
        is_present && self.health.trouble().is_none() && self.uncredited() == 0
    }

    async fn check_health(&self, dependencies: Vec<Dependency>, now: Time, ask: &Ask<'_>) {
        let check = |dependency: Dependency| async move {
            let found = match dependency {
                Dependency::Gateway => ask(Question::Gateway).await.map(drop),
                Dependency::Rest => ask(Question::Rest).await.map(drop),
                Dependency::Database => self.store.rehearse_move().await.map_err(Trouble::because),
                // Nobody has been turned away for a while, or it would not be asked.
                Dependency::Capacity => Ok(()),
            };
            self.health.asked(dependency, now, found);
        };
        join_all(dependencies.into_iter().map(check)).await;
    }

    /// Reminds a game's player, or ends the game. It looks again inside the write, since a move may
    /// have come first.
    async fn wake(&self, game: &Game, reach: &HashMap<Place, Reach>, now: Time) -> Result<()> {
        let places = if game.is_overdue(now) { places_at_stake(game) } else { Vec::new() };
        let found: Option<Vec<Reach>> =
            places.iter().map(|place| reach.get(place).copied()).collect();
        let Some(found) = found else { return Ok(()) };
        let is_unreachable = !found.is_empty() && !found.contains(&Reach::Open);
        let is_uncalled = game.awaits_arrival() && self.store.is_call_pending(game.id).await?;
        let wake = move |game: &mut Game| {
            match game.due(now) {
                Some(Due::Deadline) if is_unreachable => game.void_as_unreachable(now),
                // Nobody misses a game that they have not been told of.
                Some(_) if is_uncalled && game.awaits_arrival() => game.restart_clock(now),
                Some(Due::Deadline) => {
                    game.run_out(now);
                    // A reserve has begun to run, which changes the board but none of its buttons.
                    if game.is_unfinished() {
                        return NewEntry::refresh_all(game);
                    }
                }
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

/// Where a game is played, if someone could lose it on time and the bot should be able to reach them.
fn places_at_stake(game: &Game) -> Vec<Place> {
    let can_be_lost = game.to_act().is_some() && game.computer().is_none();
    let server = game.server.filter(|_| can_be_lost && game.relies_on_install());
    game.board_channels().filter_map(|channel| Some((server?, channel.place()))).collect()
}
