//! Time zones, and what comes again at the same local time.

use std::sync::LazyLock;

use jiff::ToSpan;
use jiff::tz::{TimeZone, TimeZoneDatabase};
use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::clock::Time;

/// The bundled zones, so that every machine reads a time alike.
static ZONES: LazyLock<TimeZoneDatabase> = LazyLock::new(TimeZoneDatabase::bundled);

/// An IANA name, such as `Europe/Berlin`.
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
        Some(Zone(ZONES.get(&name.trim().replace(' ', "_")).ok()?.iana_name()?.into()))
    }

    /// The names that hold what has been typed, in order.
    pub fn matching(typed: &str) -> impl Iterator<Item = String> {
        let typed = typed.trim().to_lowercase().replace(' ', "_");
        ZONES
            .available()
            .map(|name| name.to_string())
            .filter(move |name| name.to_lowercase().contains(&typed))
    }

    pub fn name(&self) -> &str {
        &self.0
    }

    /// UTC stands for no zone.
    pub fn rules(zone: Option<&Zone>) -> TimeZone {
        zone.and_then(|zone| ZONES.get(&zone.0).ok()).unwrap_or(TimeZone::UTC)
    }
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
