//! What happens to a tournament with time: its notices, its start or lapse, its bell, and its repeats.

use super::field::Presence;
use super::progress::Next;
use super::state::{Plan, State, Tournament};
use crate::game::{PlayerId, Time};

/// After an outage, a start that is later than this is skipped if its players had to be there.
const LATEST_START_SECONDS: i64 = 30 * 60;

impl Tournament {
    /// When a tick must next [`wake`](Self::wake) it.
    pub fn wake_at(&self) -> Option<Time> {
        match (self.state, &self.plan.schedule) {
            (State::Open { .. }, Some(schedule)) => Some(schedule.wake_at()),
            (State::Open { until }, None) => Some(until),
            (State::Playing, _) => self.resumes_at.or(self.rules().wake_at()),
            _ => None,
        }
    }

    /// Whether waking it now would close its entries or ring its bell, which an outage must not do.
    pub fn has_deadline_by(&self, now: Time) -> bool {
        match self.state {
            State::Open { until } => until <= now,
            _ => self.rules().ends_at().is_some_and(|at| at <= now),
        }
    }

    /// Does whatever has come due.
    pub fn wake(&mut self, now: Time) -> Option<Next> {
        self.wake_at().filter(|&at| at <= now)?;
        let traits = self.plan.traits();
        let can_start = traits.is_drop_in || self.entrants().len() >= *traits.entrants.start();
        let (is_due, must_be_there) = (self.has_deadline_by(now), self.plan.is_in_one_sitting());
        if let (State::Open { .. }, Some(schedule), false) =
            (self.state, &mut self.plan.schedule, is_due)
        {
            return schedule.take_notice(now).map(Next::Notice);
        }
        match (self.state, &self.plan.schedule) {
            (State::Open { .. }, None) => self.close_entries(State::Lapsed),
            (State::Open { until }, _) if must_be_there && now - until > LATEST_START_SECONDS => {
                return Some(self.skip());
            }
            (State::Open { .. }, _) if can_start => self.begin(now),
            _ if is_due && !self.has_games() => {
                self.close_entries(State::TooFew);
                return Some(Next::End { podium: Vec::new() });
            }
            _ if is_due => return Some(self.end()),
            _ => {}
        }
        self.advance(now)
    }

    /// Skips a start that nobody could be told of. A series goes on, in case that changes.
    pub fn skip(&mut self) -> Next {
        self.close_entries(State::Skipped);
        Next::End { podium: Vec::new() }
    }

    /// Gives back time in which nobody could play. A set time to start stays as it is.
    pub fn extend(&mut self, seconds: i64) {
        if let (State::Open { until }, None) = (&mut self.state, &self.plan.schedule) {
            *until = *until + seconds;
        }
        self.resumes_at = self.resumes_at.map(|at| at + seconds);
        self.plan.format.rules_mut().extend(seconds);
    }

    /// The next in its series, once it has ended in any way but by being cancelled.
    pub fn next_in_series(&self, now: Time) -> Option<Tournament> {
        let schedule = self.plan.schedule.as_ref()?;
        let played =
            self.entrants().iter().filter(|it| it.has_moved && it.presence != Presence::Removed);
        let played: Vec<PlayerId> = played.map(|entrant| entrant.player).collect();
        let next = match self.state {
            State::Finished => schedule.next(0, played, now),
            State::Skipped => schedule.next(schedule.too_few, schedule.regulars.clone(), now),
            State::TooFew => schedule.next(schedule.too_few + 1, schedule.regulars.clone(), now),
            _ => None,
        };
        let plan =
            Plan { format: self.plan.format.afresh(), schedule: Some(next?), ..self.plan.clone() };
        Tournament::new(plan, self.creator, self.venue, now).ok()
    }
}
