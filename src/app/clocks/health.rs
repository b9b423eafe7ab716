//! Whether people can play, and for how long they could not.
//!
//! Real traffic sets these facts. Nothing here asks anyone: it only says when a tick should.

use std::fmt::Display;
use std::sync::{Mutex, MutexGuard, PoisonError};

use strum::{EnumCount, VariantArray};

use crate::game::Time;

/// An outage whose beginning is unknown is taken to have begun up to this long ago.
const UNKNOWN_BEGINNING_SECONDS: i64 = 60;
const LONGEST_ASKING_WAIT: i64 = 30;
/// The clock is looked at every second. If it has moved by more, it was set or the process was frozen.
const JUMP_SECONDS: i64 = 3;

/// What a move needs. While one is down, the clocks stand still.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumCount, VariantArray)]
pub enum Dependency {
    Gateway,
    Rest,
    Database,
    /// Room for another request.
    Capacity,
}

impl Dependency {
    /// What is so while it is down.
    pub fn trouble(self) -> &'static str {
        match self {
            Dependency::Gateway => "not connected to Discord",
            Dependency::Rest => "Discord's REST API does not take answers",
            Dependency::Database => "cannot write to the database",
            Dependency::Capacity => "overloaded",
        }
    }

    /// How long after real traffic has failed it is asked. Asking can succeed where a player would
    /// fail, so a player's own next try gets the chance to tell first.
    fn seconds_before_asking(self) -> i64 {
        if self == Dependency::Capacity { 2 } else { 15 }
    }
}

/// Why asking a dependency did not show that it works.
#[derive(Debug)]
pub struct Trouble {
    pub cause: String,
    /// The seconds for which it wants to be left alone.
    pub retry_after: i64,
}

impl Trouble {
    pub fn because(cause: impl Display) -> Trouble {
        Trouble { cause: cause.to_string(), retry_after: 0 }
    }
}

pub struct Health(Mutex<State>);

#[derive(Default)]
struct State {
    facts: [Fact; Dependency::COUNT],
    /// What the wall clock last showed, in this run or the one before.
    seen_at: Option<Time>,
    /// By how much the wall clock has gained on the players' clocks. A step back counts against it.
    lost: i64,
    /// The seconds since the last that was lost.
    played_for: i64,
}

#[derive(Clone, Copy, Default)]
struct Fact {
    worked_at: Option<Time>,
    is_down: bool,
    ask_at: Option<Time>,
    /// How often it has been asked in this outage.
    asked: u32,
}

impl State {
    fn fact(&mut self, dependency: Dependency) -> &mut Fact {
        &mut self.facts[dependency as usize]
    }

    fn advance(&mut self, now: Time, may_jump: bool) {
        let passed = self.seen_at.replace(now).map_or(0, |at| now - at);
        let is_down = self.facts.iter().any(|fact| fact.is_down);
        if is_down || may_jump && passed.abs() > JUMP_SECONDS {
            (self.lost, self.played_for) = (self.lost + passed, 0);
        } else {
            self.played_for += passed;
        }
        for fact in self.facts.iter_mut().filter(|_| passed < -JUMP_SECONDS) {
            (fact.worked_at, fact.ask_at) = (None, fact.ask_at.map(|at| at + passed));
        }
    }
}

impl Fact {
    fn likely_beginning(&self, now: Time) -> Time {
        let earliest = now + -UNKNOWN_BEGINNING_SECONDS;
        self.worked_at.map_or(earliest, |at| at.max(earliest))
    }
}

impl Health {
    pub(in crate::app) fn new(stopped_at: Option<Time>) -> Health {
        Health(Mutex::new(State { seen_at: stopped_at, ..State::default() }))
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// `now` must have been read just now. An older time would look like a step back.
    pub fn look_at_clock(&self, now: Time) {
        self.state().advance(now, true);
    }

    pub fn worked(&self, dependency: Dependency, now: Time) {
        *self.state().fact(dependency) = Fact { worked_at: Some(now), ..Fact::default() };
    }

    /// Real traffic has failed, and nothing tells since when it would have.
    pub fn failed(&self, dependency: Dependency, now: Time, cause: impl Display) {
        let since = self.state().fact(dependency).likely_beginning(now);
        self.failed_since(dependency, since, now, cause);
    }

    pub fn failed_since(
        &self,
        dependency: Dependency,
        since: Time,
        now: Time,
        cause: impl Display,
    ) {
        self.go_down(dependency, since, now + dependency.seconds_before_asking(), cause);
    }

    /// It is down by the bot's own doing, as it starts or stops.
    pub fn switched_off(&self, dependency: Dependency) {
        self.state().fact(dependency).is_down = true;
    }

    /// Something has failed that players do not need, so the next tick asks whether they can play.
    pub fn doubt(&self, dependency: Dependency, now: Time) {
        self.state().fact(dependency).ask_at.get_or_insert(now);
    }

    /// Takes in what a tick found by asking.
    pub(super) fn asked(&self, dependency: Dependency, now: Time, found: Result<(), Trouble>) {
        let Err(Trouble { cause, retry_after }) = found else {
            return self.worked(dependency, now);
        };
        let (since, wait) = {
            let mut state = self.state();
            let fact = state.fact(dependency);
            fact.asked += 1;
            (
                fact.likely_beginning(now),
                2i64.saturating_pow(fact.asked - 1).min(LONGEST_ASKING_WAIT),
            )
        };
        self.go_down(dependency, since, now + wait.max(retry_after), cause);
    }

    fn go_down(&self, dependency: Dependency, since: Time, ask_at: Time, cause: impl Display) {
        let mut state = self.state();
        let unnoticed = state.seen_at.map_or(0, |now| now - since).min(state.played_for);
        (state.lost, state.played_for) = (state.lost + unnoticed.max(0), 0);
        let fact = state.fact(dependency);
        let is_news = !std::mem::replace(&mut fact.is_down, true);
        fact.ask_at = fact.ask_at.max(Some(ask_at));
        drop(state);
        if is_news {
            tracing::warn!("the clocks stand still: {} ({cause})", dependency.trouble());
        }
    }

    pub fn is_down(&self, dependency: Dependency) -> bool {
        self.state().fact(dependency).is_down
    }

    /// The first that is known to be down.
    pub fn trouble(&self) -> Option<Dependency> {
        self.those(|fact| fact.is_down).first().copied()
    }

    /// Those that are down or in doubt, and have been left alone for long enough.
    pub(super) fn to_ask_again(&self, now: Time) -> Vec<Dependency> {
        self.those(|fact| fact.ask_at.is_some_and(|at| at <= now))
    }

    /// Those that traffic has not shown to work since then.
    pub(super) fn not_shown_since(&self, since: Time) -> Vec<Dependency> {
        self.those(|fact| fact.worked_at < Some(since))
    }

    fn those(&self, holds: impl Fn(&Fact) -> bool) -> Vec<Dependency> {
        let facts = self.state().facts;
        Dependency::VARIANTS.iter().copied().filter(|&it| holds(&facts[it as usize])).collect()
    }

    /// The seconds in which nobody could play, and the time up to which they are counted.
    pub(super) fn seconds_lost(&self) -> (i64, Option<Time>) {
        let state = self.state();
        (state.lost, state.seen_at)
    }

    /// Stands for a tick in each second until then, none of which found anything to do.
    #[cfg(test)]
    pub fn keep_running_until(&self, now: Time) {
        self.state().advance(now, false);
    }
}
