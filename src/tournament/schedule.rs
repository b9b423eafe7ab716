//! A set time to start: its warning, its being moved, and its repeats.

use serde::{Deserialize, Serialize};

use crate::game::calendar::{Repeat, Zone};
use crate::game::{PlayerId, Time};

const WARNING_SECONDS: i64 = 10 * 60;
/// An organiser who keeps moving it must not keep pinging its entrants.
const SECONDS_BETWEEN_NOTICES: i64 = 10 * 60;
/// A series stops when so many in a row have had too few players.
const TOO_FEW_IN_A_ROW: u8 = 2;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Schedule {
    pub starts: Time,
    pub repeat: Option<Repeat>,
    pub zone: Option<Zone>,
    /// The start whose local time the rest of its series keeps.
    first: Time,
    /// How many just before this one had too few players.
    pub(super) too_few: u8,
    is_warning_due: bool,
    /// Those who played the last one that was held, whom the warning calls too.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub regulars: Vec<PlayerId>,
    /// When its entrants were last told of a new time, and when they are next to be.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    told_at: Option<Time>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    tell_at: Option<Time>,
}

/// What is posted before the start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    StartsSoon,
    NewTime,
}

impl Schedule {
    pub fn new(starts: Time, zone: Option<Zone>, repeat: Option<Repeat>, now: Time) -> Schedule {
        let is_warning_due = starts - now > WARNING_SECONDS;
        Schedule {
            starts,
            repeat,
            zone,
            first: starts,
            too_few: 0,
            is_warning_due,
            regulars: Vec::new(),
            told_at: None,
            tell_at: None,
        }
    }

    /// Its series follows the new time.
    pub(super) fn move_to(&mut self, starts: Time, now: Time) {
        (self.starts, self.first) = (starts, starts);
        // A start that is now close still calls the regulars, unless they have had their warning.
        self.is_warning_due |= starts - now > WARNING_SECONDS;
    }

    pub(super) fn tell_of_new_time(&mut self, now: Time) {
        self.tell_at = Some(self.told_at.map_or(now, |at| now.max(at + SECONDS_BETWEEN_NOTICES)));
    }

    fn warn_at(&self) -> Option<Time> {
        self.is_warning_due.then(|| self.starts + -WARNING_SECONDS)
    }

    pub(super) fn wake_at(&self) -> Time {
        self.warn_at().into_iter().chain(self.tell_at).fold(self.starts, Time::min)
    }

    /// What has come due. A warning gives the time, and so stands for the news of a new one.
    pub(super) fn take_notice(&mut self, now: Time) -> Option<Notice> {
        if self.warn_at().is_some_and(|at| at <= now) {
            self.is_warning_due = false;
            self.told_at = self.tell_at.take().map(|_| now).or(self.told_at);
            return Some(Notice::StartsSoon);
        }
        self.tell_at.take_if(|at| *at <= now)?;
        self.told_at = Some(now);
        Some(Notice::NewTime)
    }

    /// That of the next in its series, after `too_few` in a row that had too few players.
    pub(super) fn next(&self, too_few: u8, regulars: Vec<PlayerId>, now: Time) -> Option<Schedule> {
        let repeat = self.repeat.filter(|_| too_few < TOO_FEW_IN_A_ROW)?;
        let starts = repeat.next(self.first, self.zone.as_ref(), now.max(self.starts));
        Some(Schedule {
            first: self.first,
            too_few,
            regulars,
            ..Schedule::new(starts, self.zone.clone(), self.repeat, now)
        })
    }
}
