//! Reads a time as people type it: `in 2 hours`, `90m`, `19:30`, `fri 7:30pm`, `2027-01-08 19:30`.
//!
//! Every word must have a meaning, and what has two is refused. `docs/tournaments.md` has the grammar.

mod day;
mod phrase;
#[cfg(test)]
mod tests;
mod time_of_day;

use jiff::Span;
use unicode_normalization::UnicodeNormalization;

use self::phrase::Phrase;
use super::calendar::Zone;
use super::clock::Time;

pub const MOST_DAYS_AHEAD: i64 = 60;
const LONGEST_TEXT: usize = 100;

/// Why a text names no time that can be used.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadTime {
    Unreadable,
    /// Each reading, spelled so that it has no other.
    TwoWays([String; 2]),
    /// Such as `3/4`, which is March in some countries and April in others.
    AmbiguousDate,
    /// Such as `19:30-21:00`.
    TwoTimes,
    NoTimeOfDay,
    NoSuchDate,
    /// The clocks skip it as summer time begins.
    NoSuchTime,
    NoZone,
    UnknownZone,
    /// It stands for several zones or none, or is not in force on that date.
    UnclearAbbreviation,
    Past,
    TooFarAhead,
}

/// The zone that was typed, or else the server's.
pub fn read_zone(typed: Option<String>, usual: Option<Zone>) -> Result<Option<Zone>, BadTime> {
    typed.map_or(Ok(usual), |name| Zone::typed(&name).map(Some).ok_or(BadTime::UnknownZone))
}

pub fn read_time(text: &str, zone: Option<&Zone>, now: Time) -> Result<Time, BadTime> {
    // A suggestion's label goes on after a dot, to say how the time is read.
    let text = text.split('·').next().filter(|it| it.len() <= LONGEST_TEXT);
    let text = text.ok_or(BadTime::Unreadable)?.nfkc().collect::<String>().to_lowercase();
    let text = text.split_whitespace().collect::<Vec<&str>>().join(" ");
    let at = match timestamp(&text) {
        Some(at) => at,
        None => match span(&text)? {
            Some(span) => {
                let later = now.in_zone(&Zone::rules(zone)).checked_add(span);
                Time(later.map_err(|_| BadTime::TooFarAhead)?.timestamp().as_second())
            }
            None => Phrase::read(&text)?.next_after(now, zone)?,
        },
    };
    match at - now {
        ..=0 => Err(BadTime::Past),
        ahead if ahead > MOST_DAYS_AHEAD * 24 * 60 * 60 => Err(BadTime::TooFarAhead),
        _ => Ok(at),
    }
}

/// Discord's `<t:1799436600>` or `<t:1799436600:F>`.
fn timestamp(text: &str) -> Option<Time> {
    let inner = text.strip_prefix("<t:")?.strip_suffix('>')?;
    let seconds = inner.split_once(':').filter(|(_, style)| style.len() == 1);
    seconds.map_or(inner, |(seconds, _)| seconds).parse().ok().map(Time)
}

/// A time from now, if the text is one.
fn span(text: &str) -> Result<Option<Span>, BadTime> {
    let marked = text.strip_prefix("in ").or(text.strip_suffix(" from now"));
    let length = marked.unwrap_or(text).replace("half an hour", "30m").replace(" and ", " ");
    let words = length.split(' ').map(|word| if ["a", "an"].contains(&word) { "1" } else { word });
    let length = words.collect::<Vec<&str>>().join(" ");
    // With a colon it is a time of day, though it would read as hours and minutes too.
    let Some(span) = length.parse::<Span>().ok().filter(|_| !length.contains(':')) else {
        return Ok(None);
    };
    // Much of Europe writes 20:00 as `20h`, and Brazil writes 19:30 as `19h30min`.
    let (hour, minute) = (span.get_hours(), span.get_minutes());
    let as_clock = length.replace(' ', "").trim_start_matches('0').replace("min", "m");
    let is_clock = as_clock == format!("{hour}h")
        || hour >= 10 && as_clock == format!("{hour}h{minute:02}m") && minute < 60;
    if marked.is_none() && is_clock && (1..24).contains(&hour) {
        return Err(BadTime::TwoWays([format!("{hour:02}:{minute:02}"), format!("in {length}")]));
    }
    Ok(Some(span))
}
