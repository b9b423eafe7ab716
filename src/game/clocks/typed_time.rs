//! Reads a time as people type it: `in 2 hours`, `90m`, `19:30`, `fri 7:30pm`, `2027-01-08 19:30`.

use jiff::tz::{self, TimeZone};
use jiff::{Span, ToSpan, ZonedDateTime};

use super::calendar::Zone;
use super::clock::Time;

pub const MOST_DAYS_AHEAD: i64 = 60;
const LONGEST_TEXT: usize = 100;

/// Why a text names no time that can be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadTime {
    Unreadable,
    /// Such as `3/4`, which is March in some countries and April in others.
    AmbiguousDate,
    NoTimeOfDay,
    NoZone,
    UnknownZone,
    Past,
    TooFarAhead,
}

/// The zone that was typed, or else the server's.
pub fn read_zone(typed: Option<String>, usual: Option<Zone>) -> Result<Option<Zone>, BadTime> {
    typed.map_or(Ok(usual), |name| Zone::named(&name).map(Some).ok_or(BadTime::UnknownZone))
}

pub fn read_time(text: &str, zone: Option<&Zone>, now: Time) -> Result<Time, BadTime> {
    if text.len() > LONGEST_TEXT {
        return Err(BadTime::Unreadable);
    }
    let text = text.trim().to_lowercase();
    let at = match timestamp(&text).or_else(|| from_now(&text, now.in_zone(&Zone::rules(zone)))) {
        Some(at) => at,
        None => on_the_calendar(&text, zone, now)?,
    };
    match at - now {
        ..=0 => Err(BadTime::Past),
        ahead if ahead > MOST_DAYS_AHEAD * 24 * 60 * 60 => Err(BadTime::TooFarAhead),
        _ => Ok(at),
    }
}

/// Discord's `<t:1799436600>` or `<t:1799436600:F>`.
fn timestamp(text: &str) -> Option<Time> {
    text.strip_prefix("<t:")?.strip_suffix('>')?.split(':').next()?.parse().ok().map(Time)
}

fn from_now(text: &str, now: ZonedDateTime) -> Option<Time> {
    // With a colon it is a time of day, though it would read as hours and minutes too.
    let span: Span =
        Some(text.trim_start_matches("in ").trim()).filter(|it| !it.contains(':'))?.parse().ok()?;
    Some(Time(now.checked_add(span).ok()?.timestamp().as_second()))
}

fn on_the_calendar(text: &str, zone: Option<&Zone>, now: Time) -> Result<Time, BadTime> {
    let words: Vec<&str> =
        text.split([' ', ',']).filter(|word| !["", "at", "on"].contains(word)).collect();
    if words.iter().any(|word| is_date_without_year_first(word)) {
        return Err(BadTime::AmbiguousDate);
    }
    let text = words.join(" ").replace("tonight", "today");
    let from = |base: ZonedDateTime| {
        Some(Time(parse_datetime::parse_datetime_at_date(base, &text).ok()?.unix_epoch_second()))
    };
    let here = now.in_zone(&Zone::rules(zone));
    let at = from(here.clone()).filter(|_| !words.is_empty()).ok_or(BadTime::Unreadable)?;
    if !(text.contains(':')
        || words.iter().any(|word| word.ends_with("am") || word.ends_with("pm")))
    {
        return Err(if at < now + -(24 * 60 * 60) { BadTime::Past } else { BadTime::NoTimeOfDay });
    }
    // A text that names its own offset reads alike in every zone.
    if zone.is_none() && from(now.in_zone(&TimeZone::fixed(tz::offset(1)))) != Some(at) {
        return Err(BadTime::NoZone);
    }
    if at > now || ["today", "yesterday", "last", "ago"].iter().any(|word| text.contains(word)) {
        return Ok(at);
    }
    // A time, a weekday or a date that has passed means its next coming.
    let later =
        [1.day(), 1.year()].into_iter().filter_map(|span| from(here.checked_add(span).ok()?));
    Ok(later
        .into_iter()
        .find(|&at| (1..=MOST_DAYS_AHEAD * 24 * 60 * 60).contains(&(at - now)))
        .unwrap_or(at))
}

fn is_date_without_year_first(word: &str) -> bool {
    let parts: Vec<&str> = word.trim_end_matches('.').split(['/', '.', '-']).collect();
    parts.len() > 1
        && (1..4).contains(&parts[0].len())
        && parts.iter().all(|part| part.bytes().all(|it| it.is_ascii_digit()))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn at(text: &str) -> Time {
        Time(text.parse::<jiff::Timestamp>().unwrap().as_second())
    }

    /// A Friday evening in Berlin.
    const NOW: &str = "2026-12-25T20:00+01";

    #[test]
    fn a_time_is_read_however_it_is_typed() {
        let berlin = Zone::named("Europe/Berlin");
        for (typed, meant) in [
            ("in 2 hours", "2026-12-25T22:00+01"),
            ("90m", "2026-12-25T21:30+01"),
            (" In 1h 30m ", "2026-12-25T21:30+01"),
            ("20:30", "2026-12-25T20:30+01"),
            ("19:30", "2026-12-26T19:30+01"),
            ("Friday 21:00", "2026-12-25T21:00+01"),
            ("Friday 19:30", "2027-01-01T19:30+01"),
            ("fri 7:30pm", "2027-01-01T19:30+01"),
            ("on Monday, at 8pm", "2026-12-28T20:00+01"),
            ("tomorrow 8 PM", "2026-12-26T20:00+01"),
            ("tonight 9pm", "2026-12-25T21:00+01"),
            ("8 Jan 19:30", "2027-01-08T19:30+01"),
            ("2027-01-08 19:30", "2027-01-08T19:30+01"),
            ("<t:1799436600:F>", "2027-01-08T19:30Z"),
        ] {
            assert_eq!(read_time(typed, berlin.as_ref(), at(NOW)), Ok(at(meant)), "{typed}");
        }
        let summer = read_time("2027-04-02 19:30", berlin.as_ref(), at("2027-03-20T12:00Z"));
        assert_eq!(summer, Ok(at("2027-04-02T19:30+02")));
        let summer = read_time("monday 19:30", berlin.as_ref(), at("2027-03-26T12:00Z"));
        assert_eq!(summer, Ok(at("2027-03-29T19:30+02")));
        assert_eq!(read_time("2027-01-08 19:30 UTC", None, at(NOW)), Ok(at("2027-01-08T19:30Z")));
    }

    #[test]
    fn a_time_that_cannot_be_used_is_refused_with_its_cause() {
        let berlin = Zone::named("Europe/Berlin");
        for (typed, cause) in [
            ("", BadTime::Unreadable),
            ("soon", BadTime::Unreadable),
            ("25:00", BadTime::Unreadable),
            ("3/4", BadTime::AmbiguousDate),
            ("3.4.2027 19:30", BadTime::AmbiguousDate),
            ("friday", BadTime::NoTimeOfDay),
            ("2027-01-08", BadTime::NoTimeOfDay),
            ("today 19:30", BadTime::Past),
            ("2 hours ago", BadTime::Past),
            ("2026-12-01 19:30", BadTime::Past),
            ("<t:5>", BadTime::Past),
            ("in 61 days", BadTime::TooFarAhead),
        ] {
            assert_eq!(read_time(typed, berlin.as_ref(), at(NOW)), Err(cause), "{typed}");
        }
        assert_eq!(read_time("19:30", None, at(NOW)), Err(BadTime::NoZone));
    }

    proptest! {
    #![proptest_config(crate::seeded_cases(2000))]

    #[test]
    fn any_text_is_refused_or_is_a_time_ahead(text in prop_oneof![".*", "((in|fri|next|jan|pm|days|-|@|<t:|>|:|[0-9]{1,19}) ?){1,5}"]) {
    if let Ok(time) = read_time(&text, Zone::named("Asia/Tokyo").as_ref(), at(NOW)) {
    prop_assert!(time > at(NOW) && time - at(NOW) <= MOST_DAYS_AHEAD * 86_400);
    }
    }
    }
}
