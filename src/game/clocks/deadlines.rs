//! Deadlines and reminders. Nothing here waits: a game only says what is due, and when.

use super::clock::{HOUR, MINUTE};
use crate::game::{Cause, Clock, Closing, Game, Seat, State, Time, limits};

/// Someone who has not acted for this long is taken to be away.
pub(in crate::game) const AWAY_SECONDS: i64 = MINUTE;
const LAST_WARNING_SECONDS: i64 = 2 * HOUR;

/// A decision's reminders, in the order in which they come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reminder {
    YourTurn,
    LastWarning,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Due {
    Reminder(Reminder),
    Deadline,
}

impl<Id> Game<Id> {
    /// Allows the whole time for the challenge or the decision in hand.
    pub fn restart_clock(&mut self, now: Time) {
        self.deadline = self.terms.clock.map(|clock| now + self.allowance(clock));
        self.reminders = 0;
    }

    /// The seconds with which the challenge or the decision in hand began.
    fn allowance(&self, clock: Clock) -> i64 {
        match self.to_act() {
            Some(_) if clock.is_minutes() && self.awaits_arrival() => limits::FIRST_MOVE_SECONDS,
            Some(seat) => self.time_left(seat).unwrap_or(clock.seconds()),
            None => clock.challenge_seconds(self.is_open_to_anyone()),
        }
    }

    /// Whether a tournament's game waits for someone who has yet to make a move in it.
    pub fn awaits_arrival(&self) -> bool {
        let mover = self.tournament.and(self.to_act()).zip(self.snapshot());
        mover.is_some_and(|(seat, snapshot)| !snapshot.acted[seat])
    }

    /// On a clock for the whole round, a seat's seconds as its latest decision began.
    pub fn time_left(&self, seat: Seat) -> Option<i64> {
        let clock = self.terms.clock.filter(|clock| clock.increment().is_some())?;
        Some(clock.seconds() - self.snapshot()?.time_used[seat])
    }

    /// Charges a seat for the decision that it is making, less the increment.
    ///
    /// The time taken is read off the deadline, so what an outage added to that is not charged.
    pub(in crate::game) fn charge(&mut self, seat: Seat, now: Time) {
        let (Some(clock), Some(deadline)) = (self.terms.clock, self.deadline) else { return };
        let (allowance, is_free) = (self.allowance(clock), self.awaits_arrival());
        let State::Playing(snapshot) = &mut self.state else { return };
        let taken = (allowance - (deadline - now)).clamp(0, allowance);
        snapshot.turn_seconds += taken;
        if let Some(increment) = clock.increment().filter(|_| !is_free) {
            snapshot.time_used[seat] += taken - increment;
        }
    }

    /// After a seat's press: if that has ended the game in a long turn, the other has looked away.
    pub(in crate::game) fn note_wait(&mut self, seat: Seat) {
        let other = &self.seats[!seat];
        let wants_ping = other.person().is_some() && other.settings().pings;
        match &mut self.state {
            State::Playing(snapshot) if snapshot.to_act() != Some(seat) => {
                snapshot.turn_seconds = 0
            }
            State::Finished(snapshot, _) => {
                self.to_tell[!seat] = wants_ping && snapshot.turn_seconds >= AWAY_SECONDS
            }
            _ => {}
        }
    }

    /// What is still to come if nobody acts, earliest first.
    ///
    /// Reminders count back from the deadline, so that extending it moves them too. Whether
    /// one is wanted, and can be sent, is asked only when it is due: that changes without a move.
    fn schedule(&self) -> impl Iterator<Item = (Time, Due)> {
        let reminders = self.deadline.zip(self.terms.clock).filter(|_| self.to_act().is_some());
        let reminders = reminders.into_iter().flat_map(|(deadline, clock)| {
            // The computer answers at once, so its opponent already knows whose turn it is.
            let your_turn = (
                Reminder::YourTurn,
                self.allowance(clock) - AWAY_SECONDS,
                self.computer().is_none(),
            );
            let last_warning = (Reminder::LastWarning, LAST_WARNING_SECONDS, clock.is_days());
            [your_turn, last_warning]
                .into_iter()
                .skip(self.reminders.into())
                .filter(|&(_, ahead, applies)| applies && ahead > 0)
                .map(move |(reminder, ahead, _)| (deadline + -ahead, Due::Reminder(reminder)))
        });
        reminders.chain(self.deadline.map(|deadline| (deadline, Due::Deadline)))
    }

    /// When a tick must next look at the game.
    pub fn wake_at(&self) -> Option<Time> {
        self.schedule().next().map(|(at, _)| at)
    }

    /// The most pressing thing that has come due.
    pub fn due(&self, now: Time) -> Option<Due> {
        self.schedule().take_while(|&(at, _)| at <= now).last().map(|(_, due)| due)
    }

    pub fn is_overdue(&self, now: Time) -> bool {
        self.deadline.is_some_and(|deadline| deadline <= now)
    }

    pub fn mark_reminded(&mut self, reminder: Reminder) {
        self.reminders = reminder as u8 + 1;
    }

    /// Whether this is the latest reminder to have come due.
    pub fn was_last(&self, reminder: Reminder) -> bool {
        self.reminders == reminder as u8 + 1
    }

    /// Lapses the challenge, or ends the game against the player to act.
    pub fn run_out(&mut self, now: Time) {
        match (&self.state, self.to_act()) {
            (State::Open, _) => self.close(Closing::Lapsed),
            (_, loser) => self.end(Cause::Time, loser, now),
        }
    }
}
