//! The daily post of the puzzles. It pings nobody.

use crate::game::Time;
use crate::game::puzzles::{Day, Solver};
use crate::language::{Joint, say};
use crate::view::{Button, Press, Reader, Screen};

const MOST_NAMED: usize = 12;

pub fn post(reader: Reader<'_>, day: Day, solvers: &[Solver]) -> Screen {
    let mut lines = vec![
        reader.bold(&say!(reader, "daily-heading", date = reader.date(day.start()))),
        say!(reader, "daily-task"),
    ];
    lines.extend((!solvers.is_empty()).then(|| say!(reader, "daily-solvers")));
    let (named, others) = solvers.split_at(solvers.len().min(MOST_NAMED));
    let (on_streaks, beginners) = named.split_at(named.partition_point(|it| it.streak > 1));
    lines.extend(on_streaks.iter().map(|it| {
        say!(reader, "daily-solver", name = reader.safe_name(&it.name), days = it.streak)
    }));
    let names = reader.list(Joint::And, beginners.iter().map(|it| reader.safe_name(&it.name)));
    lines.extend((!beginners.is_empty()).then(|| say!(reader, "daily-beginners", names = names)));
    lines.extend((!others.is_empty()).then(|| say!(reader, "daily-others", count = others.len())));
    Screen::public(lines.join("\n"))
        .with_row([Button::main(say!(reader, "button-play"), Press::DailyPuzzle(day))])
}

pub fn stopped(reader: Reader<'_>) -> Screen {
    Screen::public(say!(reader, "daily-stopped", command = reader.code("/senet-admin daily")))
}

/// For the admin. Without a `first` time, the post has been switched off.
pub fn set(reader: Reader<'_>, first: Option<Time>) -> Screen {
    Screen::private(match first {
        Some(first) => say!(
            reader,
            "daily-on",
            time = reader.moment(first),
            undo = reader.option("off", "True")
        ),
        None => say!(reader, "daily-off"),
    })
}
