//! The words that give a day: `tomorrow`, `fri`, `next Friday`, `8 Jan`, `Jan 8th 2027`, `2027-01-08`.

use jiff::ToSpan;
use jiff::civil::{Date, Weekday};
use jiff::fmt::strtime::{self, BrokenDownTime};

use super::BadTime;

#[derive(Default)]
pub(super) struct DayWords {
    /// Of `today`, `tomorrow` and so on.
    days_on: Option<i64>,
    weekday: Option<Weekday>,
    is_next: bool,
    year: Option<i16>,
    month: Option<i8>,
    day: Option<i8>,
}

fn named(word: &str, formats: [&str; 2]) -> Option<BrokenDownTime> {
    formats.into_iter().find_map(|format| strtime::parse(format, word).ok())
}

/// Whether the slot was free, since nothing may be said twice.
fn fill<T>(slot: &mut Option<T>, value: Option<T>) -> bool {
    value.is_some() && std::mem::replace(slot, value).is_none()
}

impl DayWords {
    /// Whether the word is one of these.
    pub fn take(&mut self, word: &str) -> bool {
        let word = match word.trim_end_matches('.') {
            long @ ("tues" | "weds" | "thur" | "thurs" | "sept") => &long[..3],
            word => word,
        };
        let number = ["st", "nd", "rd", "th"].iter().find_map(|it| word.strip_suffix(it));
        let digits = number.unwrap_or(word);
        let parts: Vec<&str> = word.split(['-', '/', '.']).collect();
        match (word, &parts[..]) {
            ("yesterday", _) => fill(&mut self.days_on, Some(-1)),
            ("today", _) => fill(&mut self.days_on, Some(0)),
            ("tomorrow", _) => fill(&mut self.days_on, Some(1)),
            ("next", _) => !std::mem::replace(&mut self.is_next, true),
            (_, [year, month, day]) if year.len() == 4 => {
                fill(&mut self.year, year.parse().ok())
                    && fill(&mut self.month, month.parse().ok())
                    && fill(&mut self.day, day.parse().ok())
            }
            _ if digits.starts_with(char::is_numeric) => match digits.len() {
                4 => digits.starts_with("20") && fill(&mut self.year, digits.parse().ok()),
                _ => fill(&mut self.day, digits.parse().ok()),
            },
            _ => {
                fill(&mut self.weekday, named(word, ["%A", "%a"]).and_then(|it| it.weekday()))
                    || fill(&mut self.month, named(word, ["%B", "%b"]).and_then(|it| it.month()))
            }
        }
    }

    pub fn is_given(&self) -> bool {
        self.days_on.is_some() || self.weekday.is_some() || self.month.is_some()
    }

    /// The day meant. `is_to_come` tells whether the time of day is still ahead on a date, and
    /// `two_ways` refuses the phrase for having two.
    pub fn date(
        &self,
        today: Date,
        is_to_come: impl Fn(Date) -> bool,
        two_ways: impl Fn([Date; 2]) -> BadTime,
    ) -> Result<Date, BadTime> {
        let plus = |date: Date, days: i64| date.saturating_add(days.days());
        let date = match (self.days_on, self.year, self.month, self.day) {
            (Some(days), None, None, None) => plus(today, days),
            (None, Some(year), Some(month), Some(day)) => {
                Date::new(year, month, day).map_err(|_| BadTime::NoSuchDate)?
            }
            // The nearest, so that last week's is refused as past, and not as too far ahead.
            (None, None, Some(month), Some(day)) => (today.year() - 1..=today.year() + 1)
                .filter_map(|year| Date::new(year, month, day).ok())
                .min_by_key(|date| date.duration_since(today).abs())
                .ok_or(BadTime::NoSuchDate)?,
            (None, None, None, None) => {
                let fits = |date: &Date| self.weekday.is_none_or(|it| it == date.weekday());
                let days = (i64::from(self.is_next)..=7).map(|days| plus(today, days));
                let date = days.filter(fits).find(|&it| is_to_come(it)).ok_or(BadTime::Past)?;
                return match self.weekday {
                    None if self.is_next => Err(BadTime::Unreadable),
                    // To some it is the Friday to come, and to others the one after.
                    Some(weekday) if self.is_next && weekday != today.weekday() => {
                        Err(two_ways([date, plus(date, 7)]))
                    }
                    _ => Ok(date),
                };
            }
            _ => return Err(BadTime::Unreadable),
        };
        match self.weekday.map(|weekday| i64::from(weekday.since(date.weekday()))) {
            None if self.is_next => Err(BadTime::Unreadable),
            None | Some(0) => Ok(date),
            Some(ahead @ ..=3) => Err(two_ways([date, plus(date, ahead)])),
            Some(ahead) => Err(two_ways([plus(date, ahead - 7), date])),
        }
    }
}
