//! Time zones, and what comes again at the same local time.

use std::sync::LazyLock;

use jiff::ToSpan;
use jiff::tz::{Offset, TimeZone, TimeZoneDatabase};
use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::clock::Time;

/// The bundled zones, so that every machine reads a time alike.
static ZONES: LazyLock<TimeZoneDatabase> = LazyLock::new(TimeZoneDatabase::bundled);

/// The places whose abbreviations are understood anywhere. One that two of them share is unclear.
const WELL_KNOWN: [&str; 14] = [
    "America/New_York",
    "America/Chicago",
    "America/Denver",
    "America/Phoenix",
    "America/Los_Angeles",
    "Europe/Berlin",
    "Europe/Athens",
    "Europe/Lisbon",
    "Europe/London",
    "Asia/Shanghai",
    "Asia/Tokyo",
    "Asia/Seoul",
    "Australia/Brisbane",
    "Australia/Sydney",
];
/// A day of January and one of July, in 2026.
const SEASONS: [Time; 2] = [Time(1_768_435_200), Time(1_784_073_600)];

/// An IANA name, such as `Europe/Berlin`, or a fixed offset, such as `UTC+2`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Zone(String);

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Repeat {
    Daily,
    Weekly,
}

impl Zone {
    /// What an admin types to unset the server's.
    pub const NONE: &str = "none";

    /// Takes the name in any case, and with spaces for its underscores.
    pub fn named(name: &str) -> Option<Zone> {
        let iana = || Some(ZONES.get(&name.trim().replace(' ', "_")).ok()?.iana_name()?.into());
        offset_in(name).map(Zone::at_offset).or_else(|| iana().map(Zone))
    }

    /// An abbreviation stands for a place's clocks, though IANA keeps `EST` in winter all year.
    pub fn typed(name: &str) -> Option<Zone> {
        match &Zone::all_known_as(name.trim())[..] {
            [] => Zone::named(name),
            [only] => Some(only.clone()),
            _ => None,
        }
    }

    pub fn at_offset(offset: Offset) -> Zone {
        let (sign, minutes) =
            (if offset.is_negative() { '-' } else { '+' }, offset.seconds().abs() / 60);
        Zone(match (minutes / 60, minutes % 60) {
            (0, 0) => "UTC".into(),
            (hours, 0) => format!("UTC{sign}{hours}"),
            (hours, minutes) => format!("UTC{sign}{hours}:{minutes:02}"),
        })
    }

    /// Whether this is its abbreviation in winter or in summer.
    pub fn is_known_as(&self, abbreviation: &str) -> bool {
        let rules = Zone::rules(Some(self));
        let is_it = |at: &Time| {
            let season = rules.to_offset_info(at.in_zone(&rules).timestamp());
            season.abbreviation().eq_ignore_ascii_case(abbreviation)
        };
        SEASONS.iter().any(is_it)
    }

    /// Outside Britain, `GMT` means UTC.
    pub fn all_known_as(abbreviation: &str) -> Vec<Zone> {
        let zones = WELL_KNOWN.iter().filter(|_| !abbreviation.eq_ignore_ascii_case("gmt"));
        zones.map(|&name| Zone(name.into())).filter(|zone| zone.is_known_as(abbreviation)).collect()
    }

    /// What has been typed may stand for these. Of IANA's names, only those of places are among
    /// them: its `Etc/GMT+2` is two hours behind.
    pub fn matching(typed: &str) -> Vec<Zone> {
        let part = typed.trim().to_lowercase().replace(' ', "_");
        let places = ZONES.available().map(|name| Zone(name.to_string())).filter(|Zone(name)| {
            name.contains('/') && !name.starts_with("Etc/") && name.to_lowercase().contains(&part)
        });
        let mut zones = Zone::all_known_as(typed.trim());
        zones.extend(offset_in(typed).map(Zone::at_offset));
        if zones.is_empty() { places.collect() } else { zones }
    }

    pub fn name(&self) -> &str {
        &self.0
    }

    /// UTC stands for no zone.
    pub fn rules(zone: Option<&Zone>) -> TimeZone {
        let of = |Zone(name): &Zone| offset_in(name).map(TimeZone::fixed).or(ZONES.get(name).ok());
        zone.and_then(of).unwrap_or(TimeZone::UTC)
    }
}

/// Reads `UTC`, `GMT+2`, `utc -03:30` or `+2`.
fn offset_in(name: &str) -> Option<Offset> {
    let name = name.to_lowercase().replace(' ', "").replace('−', "-");
    let signed = match name.strip_prefix("utc").or(name.strip_prefix("gmt")) {
        Some("") => return Some(Offset::UTC),
        rest => rest.unwrap_or(&name),
    };
    let (sign, size) = signed.split_at_checked(1)?;
    let padding = if size.split(':').next()?.len() == 1 { "0" } else { "" };
    let offset = jiff::fmt::temporal::DateTimeParser::new()
        .parse_time_zone_with(&ZONES, format!("{sign}{padding}{size}"));
    let offset = offset.ok().filter(|_| "+-".contains(sign))?.to_fixed_offset().ok()?;
    Some(offset).filter(|it| it.seconds().abs() <= 14 * 60 * 60)
}

impl Repeat {
    /// The earliest repeat of `first` that is later than `after`.
    ///
    /// Each is counted from the first, so one that summer time displaces does not displace the next.
    pub fn next(self, first: Time, zone: Option<&Zone>, after: Time) -> Time {
        let days: i64 = if self == Repeat::Daily { 1 } else { 7 };
        let (local, passed) =
            (first.in_zone(&Zone::rules(zone)), (after - first).max(0) / (days * 24 * 60 * 60));
        let nth =
            |n: i64| Some(Time(local.checked_add((n * days).days()).ok()?.timestamp().as_second()));
        (passed..).map_while(nth).find(|&at| at > after).unwrap_or(Time(i64::MAX))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_zone_is_typed_and_suggested_as_people_mean_it() {
        for (typed, meant) in [
            ("GMT+2", "UTC+2"),
            ("utc -03:30", "UTC-3:30"),
            ("+0530", "UTC+5:30"),
            ("gmt", "UTC"),
            ("EST", "America/New_York"),
            ("america/new york", "America/New_York"),
        ] {
            assert_eq!(Zone::typed(typed).unwrap().name(), meant);
            assert_eq!(Zone::matching(typed), [Zone::named(meant).unwrap()]);
        }
        assert_eq!(Time(0).in_zone(&Zone::rules(Zone::typed("GMT+2").as_ref())).hour(), 2);
        assert_eq!(["MST", "UTC+15", "2", ""].map(Zone::typed), [None, None, None, None]);
    }

    #[test]
    fn a_repeat_keeps_its_local_time_through_summer_time() {
        let berlin = Zone::named("europe/berlin");
        let at = |text: &str| Time(text.parse::<jiff::Timestamp>().unwrap().as_second());
        for (repeat, first, after, next) in [
            (Repeat::Weekly, "2027-03-26T19:30+01", "2027-03-26T21:00+01", "2027-04-02T19:30+02"),
            (Repeat::Weekly, "2027-03-26T19:30+01", "2027-10-29T19:30+02", "2027-11-05T19:30+01"),
            (Repeat::Daily, "2027-03-27T02:30+01", "2027-03-27T02:30+01", "2027-03-28T03:30+02"),
            (Repeat::Daily, "2027-03-27T02:30+01", "2027-03-28T03:30+02", "2027-03-29T02:30+02"),
        ] {
            assert_eq!(
                repeat.next(at(first), berlin.as_ref(), at(after)),
                at(next),
                "after {after}"
            );
        }
    }
}
