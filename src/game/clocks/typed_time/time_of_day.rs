//! The word that gives a time of day: `19:30`, `19.30`, `19h30`, `20h`, `7:30pm`, `8p`, `noon`.

use jiff::civil;

use super::BadTime;

#[derive(Clone, Copy)]
pub(super) enum TimeOfDay {
    /// It says which half of the day it means, with am, pm or a word.
    Plain(civil::Time),
    /// The same with a leading zero, or an hour from 10 on.
    TwentyFourHour(civil::Time),
    /// Or twelve hours later.
    EitherHalf(civil::Time),
    /// The start of a day, or its end.
    Midnight,
}

impl TimeOfDay {
    /// A number by itself is one only if it `may_be_bare`.
    pub fn read(word: &str, may_be_bare: bool) -> Option<TimeOfDay> {
        match word {
            "noon" | "midday" => return Some(TimeOfDay::Plain(civil::time(12, 0, 0, 0))),
            "midnight" => return Some(TimeOfDay::Midnight),
            _ => {}
        }
        let (digits, suffix) = word.split_at(word.find(['a', 'p']).unwrap_or(word.len()));
        let parts: Vec<&str> = digits.trim_end_matches('h').split([':', '.', 'h']).collect();
        let (hour, minute) = match parts[..] {
            [hour] if may_be_bare || hour != word => (hour, "00"),
            [hour, minute] | [hour, minute, "00"] if minute.len() == 2 => (hour, minute),
            _ => return None,
        };
        if !format!("{hour}{minute}").bytes().all(|it| it.is_ascii_digit()) {
            return None;
        }
        let on_twelve_hours = |half: &str| {
            let time = civil::Time::strptime("%I:%M%p", format!("{hour}:{minute}{half}"));
            time.ok().map(TimeOfDay::Plain)
        };
        let time = civil::Time::strptime("%H:%M", format!("{hour}:{minute}")).ok()?;
        match suffix.replace('.', "").as_str() {
            "a" | "am" => on_twelve_hours("am"),
            "p" | "pm" if time.hour() > 12 => Some(TimeOfDay::Plain(time)),
            "p" | "pm" => on_twelve_hours("pm"),
            "" if hour.len() == 1 && time.hour() > 0 => Some(TimeOfDay::EitherHalf(time)),
            "" if hour == word && (10..=12).contains(&time.hour()) => {
                Some(TimeOfDay::EitherHalf(time.with().hour(time.hour() % 12).build().ok()?))
            }
            "" => Some(TimeOfDay::TwentyFourHour(time)),
            _ => None,
        }
    }

    /// `two_ways` refuses the phrase, given the two words that could stand in this one's place.
    pub fn settled(
        self,
        is_tonight: bool,
        has_day: bool,
        two_ways: impl Fn([String; 2]) -> BadTime,
    ) -> Result<civil::Time, BadTime> {
        let later = |time: civil::Time| time.wrapping_add(jiff::SignedDuration::from_hours(12));
        let halves = |time: civil::Time| {
            two_ways([time, later(time)].map(|it| it.strftime("%-I:%M%P").to_string()))
        };
        match self {
            TimeOfDay::EitherHalf(time) | TimeOfDay::TwentyFourHour(time)
                if is_tonight && (5..=12).contains(&time.hour()) =>
            {
                Ok(later(time))
            }
            TimeOfDay::EitherHalf(time) if is_tonight && time.hour() == 0 => Ok(time),
            TimeOfDay::EitherHalf(time) => Err(halves(time)),
            TimeOfDay::Midnight if has_day => Err(two_ways(["00:00", "23:59"].map(String::from))),
            TimeOfDay::Midnight => Ok(civil::Time::midnight()),
            TimeOfDay::Plain(time) | TimeOfDay::TwentyFourHour(time) => Ok(time),
        }
    }
}
