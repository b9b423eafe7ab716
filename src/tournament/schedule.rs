//! What happens to a tournament with time: its warning, its start or lapse, its bell, and its repeats.

use serde::{Deserialize, Serialize};

use super::progress::Next;
use super::state::{Plan, State, Tournament};
use crate::game::Time;
use crate::game::calendar::{Repeat, Zone};

const WARNING_SECONDS: i64 = 10 * 60;
/// After an outage, a start that is later than this is skipped, since its players have gone.
const LATEST_START_SECONDS: i64 = 30 * 60;
/// A series stops when so many in a row have had too few players.
const TOO_FEW_IN_A_ROW: u8 = 2;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Schedule {
    pub starts: Time,
    pub repeat: Option<Repeat>,
    zone: Option<Zone>,
    /// The start of the first in its series, whose local time the others keep.
    first: Time,
    /// How many just before this one had too few players.
    too_few: u8,
    is_warning_due: bool,
}

impl Schedule {
    pub fn new(starts: Time, zone: Option<Zone>, repeat: Option<Repeat>, now: Time) -> Schedule {
        Schedule {
            starts,
            repeat,
            zone,
            first: starts,
            too_few: 0,
            is_warning_due: starts - now > WARNING_SECONDS,
        }
    }
}

impl Tournament {
    /// When a tick must next [`wake`](Self::wake) it.
    pub fn wake_at(&self) -> Option<Time> {
        match (self.state, &self.plan.schedule) {
            (State::Open { until }, Some(schedule)) if schedule.is_warning_due => {
                Some(until + -WARNING_SECONDS)
            }
            (State::Open { until }, _) => Some(until),
            (State::Playing, _) => self.resumes_at.into_iter().chain(self.ends_at).min(),
            _ => None,
        }
    }

    /// Whether waking it now would close its entries or ring its bell, which an outage must not do.
    pub fn has_deadline_by(&self, now: Time) -> bool {
        matches!(self.state, State::Open { until } if until <= now)
            || self.ends_at.is_some_and(|at| at <= now)
    }

    /// Does whatever has come due.
    pub fn wake(&mut self, now: Time) -> Option<Next> {
        self.wake_at().filter(|&at| at <= now)?;
        let has_enough = self.entrants.len() >= *self.plan.format.entrants().start();
        match (self.state, &mut self.plan.schedule) {
            (State::Open { .. }, None) => self.close_entries(State::Lapsed),
            (State::Open { until }, Some(schedule)) if now < until => {
                schedule.is_warning_due = false;
                return Some(Next::Warning);
            }
            (State::Open { until }, _) if now - until > LATEST_START_SECONDS => {
                return Some(self.skip());
            }
            (State::Open { .. }, _) if !has_enough => {
                self.close_entries(State::TooFew);
                return Some(Next::End { podium: Vec::new() });
            }
            (State::Open { .. }, _) => self.begin(now),
            _ if self.ends_at.is_some_and(|bell| bell <= now) => return Some(self.end()),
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
        for time in [&mut self.resumes_at, &mut self.ends_at].into_iter().flatten() {
            *time = *time + seconds;
        }
    }

    /// The next in its series, once it has ended in any way but by being cancelled.
    pub fn next_in_series(&self, now: Time) -> Option<Tournament> {
        let schedule = self.plan.schedule.as_ref()?;
        let too_few = match self.state {
            State::Finished => 0,
            State::Skipped => schedule.too_few,
            State::TooFew => {
                Some(schedule.too_few + 1).filter(|&count| count < TOO_FEW_IN_A_ROW)?
            }
            _ => return None,
        };
        let starts =
            schedule.repeat?.next(schedule.first, schedule.zone.as_ref(), now.max(schedule.starts));
        let next = Schedule {
            first: schedule.first,
            too_few,
            ..Schedule::new(starts, schedule.zone.clone(), schedule.repeat, now)
        };
        Tournament::new(
            Plan { schedule: Some(next), ..self.plan.clone() },
            self.creator,
            self.venue,
            now,
        )
        .ok()
    }
}
