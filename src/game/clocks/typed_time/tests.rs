use proptest::prelude::*;

use super::*;

fn at(text: &str) -> Time {
    Time(text.parse::<jiff::Timestamp>().unwrap().as_second())
}

/// A Friday evening in Berlin.
const NOW: &str = "2026-12-25T20:00+01";

fn in_berlin(typed: &str, now: &str) -> Result<Time, BadTime> {
    read_time(typed, Zone::named("Europe/Berlin").as_ref(), at(now))
}

#[test]
fn a_time_is_read_however_it_is_typed() {
    for (spellings, meant) in [
        ("in 2 hours|in 2h|2 hours from now|120m", "2026-12-25T22:00+01"),
        ("90m| In 1h  30m |1h30m|in 1.5 hours|in an hour and 30 minutes", "2026-12-25T21:30+01"),
        ("in half an hour|20:30|tonight at 8:30|8:30 tonight|２０：３０", "2026-12-25T20:30+01"),
        ("19:30|19.30|19:30h|19:30 h|19h30|7:30p|7:30\u{202f}PM|19:30:00", "2026-12-26T19:30+01"),
        ("Friday 21:00|tonight 9pm|9 tonight|fri 21h|20:00 (UTC)|3pm EST", "2026-12-25T21:00+01"),
        ("12pm PST|22:00 GMT+2|9pm CET|20:00 Europe/London|20:00 GMT", "2026-12-25T21:00+01"),
        ("tonight 10:30", "2026-12-25T22:30+01"),
        ("tonight 1am|01:00|tomorrow 1 a.m.", "2026-12-26T01:00+01"),
        ("midnight|12am|0:00|tonight at 12|midnight tonight", "2026-12-26T00:00+01"),
        ("Friday 19:30|fri 7:30pm|next Friday 19:30|this fri. 19:30", "2027-01-01T19:30+01"),
        ("on Monday, at 8pm|8 p.m. mon|Mon 28 Dec 20:00", "2026-12-28T20:00+01"),
        ("tomorrow 8 PM|in a day", "2026-12-26T20:00+01"),
        ("Tues at noon|tue 12:00|tue 12pm", "2026-12-29T12:00+01"),
        ("8 Jan 19:30|January 8th, 2027 at 7:30 pm|19:30 on the 8th of Jan", "2027-01-08T19:30+01"),
        ("2027-01-08 19:30|2027/1/8 19:30|2027-01-08T19:30", "2027-01-08T19:30+01"),
        ("<t:1799436600:F>|<t:1799436600>|2027-01-08 19:30 UTC", "2027-01-08T19:30Z"),
    ] {
        for typed in spellings.split('|') {
            assert_eq!(in_berlin(typed, NOW), Ok(at(meant)), "{typed}");
        }
    }
    assert_eq!(in_berlin("monday 19:30", "2027-03-26T12:00Z"), Ok(at("2027-03-29T19:30+02")));
    assert_eq!(in_berlin("8pm PST", "2027-01-05T17:00-08"), Ok(at("2027-01-05T20:00-08")));
    assert_eq!(read_time("19:30 UTC", None, at(NOW)), Ok(at("2026-12-25T19:30Z")));
}

#[test]
fn what_has_two_readings_is_refused_with_both_and_each_can_be_typed() {
    for (typed, now, ways) in [
        ("Friday 7:30", NOW, ["friday 7:30am", "friday 7:30pm"]),
        ("sat at 11", NOW, ["sat at 11:00am", "sat at 11:00pm"]),
        ("tonight at 2", NOW, ["at 2:00am", "at 2:00pm"]),
        ("20h", NOW, ["20:00", "in 20h"]),
        ("19h30min", NOW, ["19:30", "in 19h30min"]),
        ("Sunday midnight", NOW, ["sunday 00:00", "sunday 23:59"]),
        ("Friday 16 Jan 19:30", NOW, ["Fri 15 Jan 19:30", "Sat 16 Jan 19:30"]),
        ("next Monday 8pm EST", NOW, ["Mon 28 Dec 20:00 EST", "Mon 4 Jan 20:00 EST"]),
        ("sun 02:30", "2027-10-30T12:00Z", ["Sun 31 Oct 02:30 UTC+2", "Sun 31 Oct 02:30 UTC+1"]),
    ] {
        assert_eq!(in_berlin(typed, now), Err(BadTime::TwoWays(ways.map(String::from))));
        let [one, other] = ways.map(|way| in_berlin(way, now).unwrap());
        assert_ne!(one, other, "{typed}");
    }
}

#[test]
fn a_time_that_cannot_be_used_is_refused_with_its_cause() {
    for (spellings, cause) in [
        ("|soon|25:00|19:30 sharp|19:30 x|in 15|fri sat 19:30|last fri 19:30", BadTime::Unreadable),
        ("8 19:30|jan 19:30|next 19:30|19:3|<t:1799436600:F> <t:5>", BadTime::Unreadable),
        ("3/4|3.4.2027 19:30|Friday 15.01", BadTime::AmbiguousDate),
        ("19:30-21:00|7-9pm|19:30 to 21:00|19:30 21:00", BadTime::TwoTimes),
        ("friday|2027-01-08|tonight", BadTime::NoTimeOfDay),
        ("30 Feb 19:30|2027-13-01 19:30", BadTime::NoSuchDate),
        ("8pm EDT|8pm CEST|8pm CST|8pm IST|8pm ET", BadTime::UnclearAbbreviation),
        ("today 19:30|2 hours ago|2026-12-01 19:30|1 Dec 19:30|<t:5>", BadTime::Past),
        ("in 61 days|15 March 19:30|in 9999 years", BadTime::TooFarAhead),
    ] {
        for typed in spellings.split('|') {
            assert_eq!(in_berlin(typed, NOW), Err(cause.clone()), "{typed}");
        }
    }
    assert_eq!(read_time("19:30", None, at(NOW)), Err(BadTime::NoZone));
    assert_eq!(in_berlin("sunday 02:30", "2027-03-26T12:00Z"), Err(BadTime::NoSuchTime));
    assert_eq!(in_berlin("8pm EST", "2027-07-06T12:00Z"), Err(BadTime::UnclearAbbreviation));
    let in_london =
        read_time("8pm GMT", Zone::named("Europe/London").as_ref(), at("2027-07-06T12Z"));
    assert_eq!(in_london, Err(BadTime::UnclearAbbreviation));
}

proptest! {
    #![proptest_config(crate::seeded_cases(2000))]

    #[test]
    fn any_text_is_refused_or_is_a_time_ahead(text in prop_oneof![
        ".*",
        "((in|at|fri|next|tonight|jan|pm|h|t|est|utc|days|-|\\+|\\.|<t:|>|:|[0-9]{1,2}|[0-9]{1,19}) ?){1,6}",
        "(9999|0000|2027)-(12|01)-(31|01) (mon |sun )?(23:59|00:00)( utc[-+]1[0-9])?",
    ]) {
        if let Ok(time) = read_time(&text, Zone::named("Asia/Tokyo").as_ref(), at(NOW)) {
            prop_assert!(time > at(NOW) && time - at(NOW) <= MOST_DAYS_AHEAD * 86_400);
        }
    }
}
