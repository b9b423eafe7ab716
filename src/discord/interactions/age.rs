//! How old an interaction is, by Discord's clock. Ours may be wrong by any amount.
//!
//! An id holds the time at which Discord made it, so each one that arrives shows that Discord's
//! clock has reached that time. Ages are counted from the best such reading.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use serenity::model::id::InteractionId;
use tokio::time::Instant;

/// Discord's three seconds, less the time that an answer takes to get there.
pub(super) const TOO_LATE: Duration = Duration::from_millis(2800);
/// If everything has seemed late for this long, the reading may be what is wrong.
const DOUBT_AFTER: Duration = Duration::from_secs(2);
/// Our seconds may be this much shorter than Discord's.
const DRIFT: f64 = 0.0001;
const DISCORD_EPOCH: Duration = Duration::from_secs(1_420_070_400);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Age {
    Known(Duration),
    /// It seems too late, but only Discord's taking or refusing an answer can settle that.
    Doubtful,
    TooLate,
}

#[derive(Default)]
pub struct DiscordClock(Mutex<State>);

#[derive(Default)]
struct State {
    /// Discord's time, and when it was no earlier than that.
    reading: Option<(SystemTime, Instant)>,
    all_late_since: Option<Instant>,
}

fn made_at(id: InteractionId) -> SystemTime {
    UNIX_EPOCH + DISCORD_EPOCH + Duration::from_millis(id.get() >> 22)
}

impl DiscordClock {
    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn age(&self, id: InteractionId, now: Instant) -> Age {
        let (made, mut state) = (made_at(id), self.state());
        let discord_now = match state.reading {
            Some((time, at)) => time + (now - at).mul_f64(1.0 - DRIFT),
            None if made.elapsed().is_ok_and(|age| age >= TOO_LATE) => return Age::Doubtful,
            None => made,
        };
        let age = discord_now.duration_since(made).unwrap_or_default();
        if age.is_zero() {
            state.reading = Some((made, now));
        }
        if age < TOO_LATE {
            state.all_late_since = None;
            return Age::Known(age);
        }
        if now - *state.all_late_since.get_or_insert(now) < DOUBT_AFTER {
            return Age::TooLate;
        }
        state.all_late_since = Some(now);
        Age::Doubtful
    }

    /// Starts afresh from a doubtful interaction that proved to be in time.
    pub fn reset(&self, id: InteractionId, arrived: Instant) {
        *self.state() = State { reading: Some((made_at(id), arrived)), all_late_since: None };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const HOUR: i64 = 3600;

    /// An id that Discord makes when its clock is this many seconds ahead of ours at `start`.
    fn id(start: SystemTime, seconds: i64) -> InteractionId {
        let millis = start.duration_since(UNIX_EPOCH + DISCORD_EPOCH).unwrap().as_millis() as i64;
        InteractionId::new(((millis + seconds * 1000) as u64) << 22)
    }

    #[test]
    fn ages_are_the_same_whether_our_clock_is_right_behind_or_ahead() {
        for skew in [0, HOUR, -2, -HOUR] {
            let (clock, wall, start) = (DiscordClock::default(), SystemTime::now(), Instant::now());
            let age = |made: i64, arrives: u64| {
                clock.age(id(wall, skew + made), start + Duration::from_secs(arrives))
            };
            if skew == -HOUR {
                assert_eq!(age(0, 0), Age::Doubtful);
                clock.reset(id(wall, skew), start);
            }
            assert_eq!(age(0, 0), Age::Known(Duration::ZERO));
            assert!(matches!(age(10, 12), Age::Known(age) if age.as_millis() > 1990), "{skew}");
            assert_eq!(age(20, 24), Age::TooLate);
            assert_eq!(age(24, 24), Age::Known(Duration::ZERO));
        }
    }

    #[test]
    fn a_reading_that_makes_everything_late_is_soon_put_to_the_test() {
        let (clock, wall, start) = (DiscordClock::default(), SystemTime::now(), Instant::now());
        clock.age(id(wall, HOUR), start);
        let ages =
            [1, 2, 3, 4].map(|at| clock.age(id(wall, at), start + Duration::from_secs(at as u64)));
        assert_eq!(ages, [Age::TooLate, Age::TooLate, Age::Doubtful, Age::TooLate]);
    }
}
