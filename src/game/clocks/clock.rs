//! Time, and how much of it the players have.

use std::ops::{Add, Sub};
use std::time::{SystemTime, UNIX_EPOCH};

use jiff::civil::Date;
use jiff::tz::TimeZone;
use jiff::{Timestamp, ZonedDateTime};
use strum::{EnumString, IntoStaticStr, VariantArray};

pub(in crate::game) const MINUTE: i64 = 60;
pub(in crate::game) const HOUR: i64 = 60 * MINUTE;
const DAY: i64 = 24 * HOUR;

/// Seconds since 1970, in UTC.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize,
)]
pub struct Time(pub i64);

impl Time {
    pub fn now() -> Time {
        let elapsed = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
        Time(elapsed.as_secs() as i64)
    }

    pub fn start_of_day(self) -> Time {
        Time(self.0 - self.0.rem_euclid(DAY))
    }

    pub fn date(self) -> Date {
        self.in_zone(&TimeZone::UTC).date()
    }

    pub fn in_zone(self, zone: &TimeZone) -> ZonedDateTime {
        Timestamp::from_second(self.0).unwrap_or(Timestamp::MAX).to_zoned_datetime(zone.clone())
    }
}

impl Add<i64> for Time {
    type Output = Time;

    fn add(self, seconds: i64) -> Time {
        Time(self.0.saturating_add(seconds))
    }
}

impl Sub for Time {
    type Output = i64;

    fn sub(self, earlier: Time) -> i64 {
        self.0.saturating_sub(earlier.0)
    }
}

/// The time allowed for each decision or, where there is an increment, for a whole round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
pub enum Clock {
    #[strum(serialize = "5m+3s")]
    FiveMinutesPlusThree,
    #[strum(serialize = "15m+5s")]
    FifteenMinutesPlusFive,
    #[strum(serialize = "2m")]
    TwoMinutes,
    #[strum(serialize = "10m")]
    TenMinutes,
    #[strum(serialize = "1h")]
    OneHour,
    #[strum(serialize = "1d")]
    OneDay,
    #[strum(serialize = "3d")]
    ThreeDays,
}

impl Clock {
    pub fn seconds(self) -> i64 {
        match self {
            Clock::FiveMinutesPlusThree => 5 * MINUTE,
            Clock::FifteenMinutesPlusFive => 15 * MINUTE,
            Clock::OneHour => HOUR,
            Clock::TwoMinutes => 2 * MINUTE,
            Clock::TenMinutes => 10 * MINUTE,
            Clock::OneDay => DAY,
            Clock::ThreeDays => 3 * DAY,
        }
    }

    /// The seconds that each press earns, on a clock for the whole round.
    pub fn increment(self) -> Option<i64> {
        match self {
            Clock::FiveMinutesPlusThree => Some(3),
            Clock::FifteenMinutesPlusFive => Some(5),
            _ => None,
        }
    }

    /// Whether the players are expected to stay.
    pub fn is_minutes(self) -> bool {
        self.seconds() < HOUR
    }

    pub fn is_days(self) -> bool {
        self.seconds() >= DAY
    }

    /// How long a challenge on this clock stays open. In a quiet server, it takes days for somebody
    /// to come by.
    pub(in crate::game) fn challenge_seconds(self, is_to_anyone: bool) -> i64 {
        match self.is_days() {
            true if is_to_anyone => 7 * DAY,
            true => DAY,
            false if self.is_minutes() => 10 * MINUTE,
            false => self.seconds(),
        }
    }
}
