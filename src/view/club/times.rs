//! How a typed time has been read, or why it cannot be.

use crate::game::Time;
use crate::game::calendar::Zone;
use crate::game::typed_time::{BadTime, MOST_DAYS_AHEAD};
use crate::language::say;
use crate::view::{Choice, Reader, shortened};

const LONGEST_CHOICE: usize = 100;

/// A suggestion can hold no timestamp, so it gives the time in the zone in which it was read. It
/// starts with its value, since some clients send the label instead.
pub fn choice(
    reader: Reader<'_>,
    typed: &str,
    read: Result<Time, BadTime>,
    zone: Option<&Zone>,
) -> Choice {
    let meaning = match read {
        Ok(time) => {
            let local = time.in_zone(&Zone::rules(zone));
            say!(
                reader,
                "time-as-read",
                weekday = local.weekday().to_monday_one_offset(),
                date = reader.civil_date(local.date()),
                time = format!("{:02}:{:02}", local.hour(), local.minute()),
                zone = zone.map_or("UTC", Zone::name)
            )
        }
        Err(cause) => refusal(reader, &cause).replace('`', ""),
    };
    let name = shortened(&format!("{typed} · {meaning}"), LONGEST_CHOICE);
    Choice { name, value: shortened(typed, LONGEST_CHOICE) }
}

pub(in crate::view) fn refusal(to: Reader<'_>, cause: &BadTime) -> String {
    let (soon, weekday, date) =
        (to.code("in 2 hours"), to.code("Friday 19:30"), to.code("2027-01-08 19:30"));
    match cause {
        BadTime::Unreadable => {
            say!(to, "refused-time-unreadable", soon = soon, weekday = weekday, date = date)
        }
        BadTime::AmbiguousDate => say!(to, "refused-time-ambiguous", date = date),
        BadTime::TwoWays([one, other]) => {
            say!(to, "refused-time-two-ways", one = to.code(one), other = to.code(other))
        }
        BadTime::TwoTimes => say!(to, "refused-time-range", weekday = weekday),
        BadTime::NoSuchDate => say!(to, "refused-time-no-such-date"),
        BadTime::NoSuchTime => say!(to, "refused-time-skipped"),
        BadTime::UnclearAbbreviation => {
            say!(to, "refused-time-abbreviation", option = to.option("zone", "America/New_York"))
        }
        BadTime::NoTimeOfDay => say!(to, "refused-time-no-hour", weekday = weekday),
        BadTime::NoZone => say!(
            to,
            "refused-time-no-zone",
            option = to.code("zone"),
            command = to.code("/senet-admin defaults")
        ),
        BadTime::UnknownZone => {
            say!(to, "refused-time-unknown-zone", example = to.code("Europe/Berlin"))
        }
        BadTime::Past => say!(to, "refused-time-past"),
        BadTime::TooFarAhead => say!(to, "refused-time-far", days = MOST_DAYS_AHEAD),
    }
}
