//! The names of things that many screens share.

use crate::engine;
use crate::game::{Clock, Stakes, Style, limits};
use crate::language::{Language, say};
use crate::rules::{RuleSet, Side};
use crate::view::Reader;

pub const HOUSES: [u8; 6] = [15, 26, 27, 28, 29, 30];

pub fn rules(reader: Reader<'_>, rules: RuleSet) -> String {
    reader.keyed("rules", rules.key())
}

/// For wherever a rule set is chosen or offered.
pub fn rules_with_length(reader: Reader<'_>, rules: RuleSet) -> String {
    let (name, (shortest, longest)) = (self::rules(reader, rules), engine::minutes(rules));
    say!(reader, "rules-with-length", rules = name, shortest = shortest, longest = longest)
}

pub fn clock(reader: Reader<'_>, clock: Clock) -> String {
    reader.keyed("clock", &<&str>::from(clock).replace('+', "-"))
}

/// Rounded down, to days or else hours or minutes.
pub(in crate::view) fn duration(reader: Reader<'_>, seconds: i64) -> String {
    match seconds / 3600 {
        hours @ 48.. => say!(reader, "duration-days", count = hours / 24),
        hours @ 1.. => say!(reader, "duration-hours", count = hours),
        _ => say!(reader, "duration-minutes", count = seconds / 60),
    }
}

pub fn style(reader: Reader<'_>, style: Style) -> String {
    reader.keyed("style", style.into())
}

/// The name of one of an option's values.
pub fn choice(reader: Reader<'_>, value: &str) -> String {
    reader.keyed("choice", value)
}

/// A language in itself, or the choice to choose none.
pub fn language(reader: Reader<'_>, language: Option<Language>) -> String {
    language.map_or_else(|| say!(reader, "choice-automatic"), |language| language.name().into())
}

pub(in crate::view) fn side(reader: Reader<'_>, side: Side) -> String {
    match side {
        Side::Dark => say!(reader, "side-dark"),
        Side::Light => say!(reader, "side-light"),
    }
}

pub(in crate::view) fn house(reader: Reader<'_>, square: u8) -> Option<String> {
    HOUSES.contains(&square).then(|| reader.keyed("house", &square.to_string()))
}

pub(in crate::view) fn stakes(reader: Reader<'_>, stakes: Stakes) -> String {
    match stakes {
        Stakes::Rated => say!(reader, "rated"),
        Stakes::Unrated => say!(reader, "unrated"),
        Stakes::NoServer => say!(reader, "unrated-no-server"),
        Stakes::DailyLimit => say!(reader, "unrated-daily-limit", limit = limits::RATED_PER_DAY),
    }
}

/// What marks a place on a podium.
pub(in crate::view) fn medal(reader: Reader<'_>, place: usize) -> String {
    let medal = ["🥇", "🥈", "🥉"].get(place - 1).filter(|_| !reader.wants_words());
    medal.map_or_else(|| format!("({place})"), |&medal| medal.into())
}

/// A chance from 0 to 1, to a tenth of a percent.
pub(in crate::view) fn percent(reader: Reader<'_>, chance: f32) -> String {
    let tenths = (chance * 1000.0).round() as u32;
    let (whole, tenth) = (tenths / 10, tenths % 10);
    say!(reader, "percent", whole = whole, tenth = tenth)
}

/// Counts from 0.
pub(in crate::view) fn page_of(reader: Reader<'_>, page: u32, pages: u32) -> String {
    let page = page + 1;
    say!(reader, "page-of", page = page, pages = pages)
}

/// Short phrases side by side.
pub(in crate::view) fn dotted(phrases: impl IntoIterator<Item = Option<String>>) -> String {
    phrases.into_iter().flatten().collect::<Vec<String>>().join(" · ")
}
