//! A time of day, with perhaps a day and a zone, in any order.

use jiff::civil::Date;
use jiff::tz::{AmbiguousOffset, TimeZone};

use super::BadTime;
use super::day::DayWords;
use super::time_of_day::TimeOfDay;
use crate::game::Time;
use crate::game::calendar::Zone;

/// They belong to the number before them.
const SUFFIXES: [&str; 7] = ["am", "pm", "a.m.", "p.m.", "a.m", "p.m", "h"];
const FILLERS: [&str; 6] = ["at", "@", "on", "this", "the", "of"];

#[derive(Default)]
pub(super) struct Phrase {
    words: Vec<String>,
    day: DayWords,
    is_tonight: bool,
    /// With its place among the words.
    time: Option<(usize, TimeOfDay)>,
    zone: Option<String>,
}

impl Phrase {
    pub fn read(text: &str) -> Result<Phrase, BadTime> {
        let mut words: Vec<String> = Vec::new();
        for word in text.split([' ', ',', '(', ')']).filter(|word| !word.is_empty()) {
            match (words.last_mut(), word.split_once('t')) {
                (Some(number), _) if SUFFIXES.contains(&word) => *number += word,
                (_, Some((date, time))) if date.parse::<Date>().is_ok() => {
                    words.extend([date.into(), time.into()])
                }
                _ => words.push(word.into()),
            }
        }
        let mut phrase = Phrase::default();
        for (place, word) in words.iter().enumerate() {
            let before = place.checked_sub(1).map(|place| words[place].as_str());
            let may_be_bare = matches!(before, Some("at" | "@" | "tonight"))
                || words.get(place + 1).is_some_and(|next| next == "tonight");
            if is_date_without_year_first(word) {
                return Err(BadTime::AmbiguousDate);
            } else if let Some(time) = TimeOfDay::read(word, may_be_bare) {
                phrase.time.replace((place, time)).map_or(Ok(()), |_| Err(BadTime::TwoTimes))?;
            } else if word == "tonight" {
                phrase.is_tonight = true;
            } else if is_range(word) || phrase.time.is_some() && is_to(word) {
                return Err(BadTime::TwoTimes);
            } else if !(FILLERS.contains(&word.as_str()) || phrase.day.take(word)) {
                let is_zone = phrase.time.is_some() && looks_like_zone(word);
                if !is_zone || phrase.zone.replace(word.clone()).is_some() {
                    return Err(BadTime::Unreadable);
                }
            }
        }
        Ok(Phrase { words, ..phrase })
    }

    /// The first time after `now` that fits, unless the phrase names a day that is earlier.
    pub fn next_after(&self, now: Time, usual: Option<&Zone>) -> Result<Time, BadTime> {
        let Some((place, time)) = self.time else {
            let has_day = self.day.is_given() || self.is_tonight;
            return Err(if has_day { BadTime::NoTimeOfDay } else { BadTime::Unreadable });
        };
        let rules = self.zone_rules(usual)?;
        let here = now.in_zone(&rules).datetime();
        let time = time.settled(self.is_tonight, self.day.is_given(), |ways| {
            BadTime::TwoWays(ways.map(|way| self.with_word(place, way)))
        })?;
        let spelled = |date: Date, zone: Option<&str>| {
            let local = date.to_datetime(time).strftime("%a %-d %b %H:%M");
            format!("{local} {}", zone.unwrap_or_default().to_uppercase()).trim_end().to_owned()
        };
        let date = match (self.is_tonight, time.hour()) {
            (true, 12..) if !self.day.is_given() => here.date(),
            (true, 5..) => return Err(BadTime::Unreadable),
            (true, _) if self.day.is_given() => return Err(BadTime::Unreadable),
            _ => self.day.date(
                here.date(),
                |date| date.to_datetime(time) > here,
                |dates| BadTime::TwoWays(dates.map(|date| spelled(date, self.zone.as_deref()))),
            )?,
        };
        let local = rules.to_ambiguous_timestamp(date.to_datetime(time));
        let at = match local.offset() {
            AmbiguousOffset::Gap { .. } => return Err(BadTime::NoSuchTime),
            AmbiguousOffset::Fold { before, after } => {
                let with = |offset| spelled(date, Some(Zone::at_offset(offset).name()));
                return Err(BadTime::TwoWays([before, after].map(with)));
            }
            _ => local.unambiguous().map_err(|_| BadTime::TooFarAhead)?,
        };
        let abbreviation = self.zone.as_ref().filter(|word| is_abbreviation(word, usual));
        let in_force = rules.to_offset_info(at);
        match abbreviation.is_none_or(|word| in_force.abbreviation().eq_ignore_ascii_case(word)) {
            true => Ok(Time(at.as_second())),
            false => Err(BadTime::UnclearAbbreviation),
        }
    }

    fn zone_rules(&self, usual: Option<&Zone>) -> Result<TimeZone, BadTime> {
        let zone = match &self.zone {
            None => usual.cloned().ok_or(BadTime::NoZone)?,
            Some(word) if usual.is_some_and(|zone| zone.is_known_as(word)) => {
                return Ok(Zone::rules(usual));
            }
            Some(word) => Zone::typed(word).ok_or(BadTime::UnclearAbbreviation)?,
        };
        Ok(Zone::rules(Some(&zone)))
    }

    fn with_word(&self, place: usize, word: String) -> String {
        let mut words = self.words.clone();
        words[place] = word;
        // The small hours are tonight's, and the afternoon is not.
        words.retain(|word| word != "tonight");
        words.join(" ")
    }
}

fn is_abbreviation(word: &str, usual: Option<&Zone>) -> bool {
    usual.is_some_and(|zone| zone.is_known_as(word)) || !Zone::all_known_as(word).is_empty()
}

fn looks_like_zone(word: &str) -> bool {
    let is_short = (2..=4).contains(&word.len()) && word.bytes().all(|it| it.is_ascii_alphabetic());
    is_short && word.ends_with('t')
        || word.starts_with("utc")
        || word.starts_with("gmt")
        || word.contains('/') && Zone::named(word).is_some()
}

fn is_to(word: &str) -> bool {
    ["-", "–", "to", "until", "till"].contains(&word)
}

fn is_range(word: &str) -> bool {
    word.split_once(['-', '–']).is_some_and(|(from, to)| {
        TimeOfDay::read(from, true).is_some() && TimeOfDay::read(to, true).is_some()
    })
}

/// With a dot, two numbers are a time of day unless the second could be a month.
fn is_date_without_year_first(word: &str) -> bool {
    let parts = word.trim_end_matches('.').split(['/', '.', '-']);
    let Ok(numbers) = parts.map(str::parse).collect::<Result<Vec<u16>, _>>() else { return false };
    match numbers[..] {
        [day, month] if word.contains('.') => day > 0 && (1..=12).contains(&month),
        [first, _, ..] => first < 100,
        _ => false,
    }
}
