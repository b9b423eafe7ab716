//! Deadlines and reminders. Nothing here waits: a game only says what is due, and when.

use super::clock::{HOUR, MINUTE};
use crate::game::{
    BySeat, Cause, Clock, Closing, Game, Reserve, Seat, Snapshot, State, Time, limits,
};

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
            Some(_) if self.is_on_reserve() => self.reserve_left().unwrap_or_default(),
            Some(_) if clock.is_minutes() && self.awaits_arrival() => limits::FIRST_MOVE_SECONDS,
            Some(seat) => self.time_left(seat).unwrap_or(clock.seconds()),
            None => clock.challenge_seconds(self.is_open_to_anyone()),
        }
    }

    pub fn give_reserve(&mut self, seconds: i64) {
        if let State::Playing(snapshot) = &mut self.state {
            snapshot.reserve = Some(Reserve { seconds: BySeat([seconds; 2]), is_running: false });
        }
    }

    /// The reserve of the player to act, as their decision began.
    pub fn reserve_left(&self) -> Option<i64> {
        Some(self.snapshot()?.reserve?.seconds[self.to_act()?])
    }

    pub fn is_on_reserve(&self) -> bool {
        self.snapshot().and_then(|it| it.reserve).is_some_and(|reserve| reserve.is_running)
    }

    /// The reserve that will start to run at the deadline, which then costs nobody the game.
    pub fn reserve_to_come(&self) -> Option<i64> {
        self.reserve_left().filter(|&seconds| seconds > 0 && !self.is_on_reserve())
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
        if let Some(reserve) = snapshot.reserve.as_mut().filter(|reserve| reserve.is_running) {
            (reserve.seconds[seat], reserve.is_running) = (allowance - taken, false);
        }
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
            let is_long = self.allowance(clock) >= 2 * LAST_WARNING_SECONDS;
            let last_warning = (
                Reminder::LastWarning,
                LAST_WARNING_SECONDS,
                is_long && self.reserve_to_come().is_none(),
            );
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

    /// Whether its time is up for good.
    pub fn is_overdue(&self, now: Time) -> bool {
        self.deadline.is_some_and(|deadline| deadline <= now) && self.reserve_to_come().is_none()
    }

    pub fn mark_reminded(&mut self, reminder: Reminder) {
        self.reminders = reminder as u8 + 1;
    }

    /// Whether this is the latest reminder to have come due.
    pub fn was_last(&self, reminder: Reminder) -> bool {
        self.reminders == reminder as u8 + 1
    }

    /// Lapses the challenge, starts the reserve of the player to act, or ends the game against them.
    pub fn run_out(&mut self, now: Time) {
        if let Some(seconds) = self.reserve_to_come()
            && let State::Playing(Snapshot { reserve: Some(reserve), .. }) = &mut self.state
        {
            reserve.is_running = true;
            (self.deadline, self.reminders) = (self.deadline.map(|at| at + seconds), 0);
            return;
        }
        match (&self.state, self.to_act()) {
            (State::Open, _) => self.close(Closing::Lapsed),
            (_, loser) => self.end(Cause::Time, loser, now),
        }
    }
}
