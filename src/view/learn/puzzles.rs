//! The daily puzzles: the question, the answer, the day's result, and practice.

use crate::game::limits;
use crate::game::puzzles::{Day, PER_DAY, Puzzle, PuzzleRecord};
use crate::game::{Person, Reason};
use crate::language::say;
use crate::rules::{Place, Side, Step, Turn};
use crate::view::board::grid::{self, Grid};
use crate::view::board::{steps, sticks};
use crate::view::learn::help;
use crate::view::play::hint;
use crate::view::screen::words;
use crate::view::{Button, Press, Reader, Screen};

fn heading(reader: Reader<'_>, day: Day, place: usize) -> String {
    let (number, date) = (place + 1, reader.date(day.start()));
    reader.bold(&say!(reader, "puzzle-heading", number = number, count = PER_DAY, date = date))
}

/// Puzzles count from 0.
pub fn question(
    reader: Reader<'_>,
    day: Day,
    number: usize,
    today: Day,
    record: &PuzzleRecord,
) -> Screen {
    let turn = Puzzle::of(day, number).turn;
    let task = say!(reader, "puzzle-task", side = grid::side_icon(reader, turn.mover));
    let press = |step: (Place, Place)| Press::TryPuzzle(day, number as u8, step);
    let is_begun = (1..PER_DAY).contains(&record.results_on(day.previous()).len());
    let is_wanted = day == today && (is_begun || record.needs_yesterday(today));
    let yesterday = Button::quiet(
        say!(reader, "button-yesterdays-puzzles"),
        Press::Puzzle(Some(day.previous())),
    );
    asked(reader, heading(reader, day, number), &turn, task, press)
        .with_row(is_wanted.then_some(yesterday))
}

fn asked(
    reader: Reader<'_>,
    heading: String,
    turn: &Turn,
    task: String,
    press: impl Fn((Place, Place)) -> Press,
) -> Screen {
    let legal = turn.steps();
    let mut lines =
        vec![heading, Grid { offered: &legal, ..Grid::of(turn.rules, turn.position) }.draw(reader)];
    if !reader.wants_words() {
        lines.push(words::dotted(Side::BOTH.map(|side| {
            let (name, off) = (grid::side_icon(reader, side), turn.position.borne_off(side));
            Some(say!(reader, "board-off", name = name, off = off))
        })));
    }
    lines.extend([sticks::in_hand(reader, sticks::fall_of(turn), turn), task]);
    let button =
        |&step: &Step| steps::button(reader, turn, &legal, step, press((step.from, step.to)));
    Screen::private(lines.join("\n")).with_row(legal.iter().map(button))
}

/// `rank` is that of the play that was tried, which the record has just counted.
pub fn answer(
    reader: Reader<'_>,
    day: Day,
    rank: usize,
    today: Day,
    record: &PuzzleRecord,
) -> Screen {
    let number = record.results_on(day).len() - 1;
    let text = format!(
        "{}\n{}",
        heading(reader, day, number),
        explained(reader, &Puzzle::of(day, number), rank)
    );
    if number + 1 < PER_DAY {
        return Screen::private(text)
            .with_row([Button::main(say!(reader, "button-next"), Press::Puzzle(Some(day)))]);
    }
    let summary = summary(reader, day, today, record);
    Screen { text: format!("{text}\n{}", summary.text), ..summary }
}

fn explained(reader: Reader<'_>, puzzle: &Puzzle, rank: usize) -> String {
    let (turn, best) = (&puzzle.turn, &puzzle.ranked[0].play);
    let play = steps::play(reader, best.steps());
    let (verdict, reason) = match rank {
        0 => (say!(reader, "puzzle-solved", play = play), Reason::of(turn, best)),
        _ => (
            say!(reader, "puzzle-missed", play = play),
            Reason::over(turn, best, puzzle.ranked[rank].play.steps()),
        ),
    };
    let grid =
        Grid { offered: best.steps(), marked: best.steps(), ..Grid::of(turn.rules, turn.position) };
    let mut lines = vec![
        grid.draw(reader),
        reader.bold(&verdict),
        hint::reason(reader, reason),
        reader.small(&say!(reader, "hint-chances")),
    ];
    lines.extend(puzzle.ranked.iter().enumerate().map(|(place, ranked)| {
        let yours = (place == rank).then(|| say!(reader, "puzzle-yours"));
        words::dotted([Some(hint::chance(reader, ranked)), yours])
    }));
    lines.join("\n")
}

/// An earlier day's puzzle, after the play of this rank if one was tried.
pub fn practice(
    reader: Reader<'_>,
    which: (Day, u8),
    tried: Option<usize>,
    next: (Day, u8),
) -> Screen {
    let puzzle = Puzzle::of(which.0, which.1.into());
    let heading =
        reader.bold(&say!(reader, "puzzle-practice", date = reader.date(which.0.start())));
    let mut task =
        say!(reader, "puzzle-practice-task", side = grid::side_icon(reader, puzzle.turn.mover));
    match tried {
        Some(0) => {
            return Screen::private(format!("{heading}\n{}", explained(reader, &puzzle, 0)))
                .with_row([
                    Button::main(say!(reader, "button-next"), Press::OldPuzzle(Some(next), None)),
                    help::play_computer(reader),
                ]);
        }
        Some(rank) => {
            let play = steps::play(reader, puzzle.ranked[rank].play.steps());
            task += &format!("\n{}", reader.bold(&say!(reader, "puzzle-try-again", play = play)));
        }
        None => {}
    }
    asked(reader, heading, &puzzle.turn, task, |step| Press::OldPuzzle(Some(which), Some(step)))
}

/// Its first button leads to whichever open puzzles matter most, and then to practice.
pub fn summary(reader: Reader<'_>, day: Day, today: Day, record: &PuzzleRecord) -> Screen {
    let mut lines = result(reader, day, today, record);
    let first = if record.needs_yesterday(today) {
        lines.push(say!(reader, "puzzle-mend-streak"));
        Button::main(
            say!(reader, "button-yesterdays-puzzles"),
            Press::Puzzle(Some(today.previous())),
        )
    } else if record.results_on(today).len() < PER_DAY {
        Button::main(say!(reader, "button-try-puzzles"), Press::Puzzle(None))
    } else {
        Button::main(say!(reader, "button-practice"), Press::OldPuzzle(None, None))
    };
    let remind = (!record.is_reminded).then(|| reminder_switch(reader, false));
    lines.push(say!(reader, "puzzle-next", when = reader.relative(today.next().start())));
    Screen::private(lines.join("\n"))
        .with_row([first, Button::quiet(say!(reader, "button-share"), Press::SharePuzzles(day))])
        .with_row(remind.into_iter().chain([help::play_computer(reader)]))
}

/// The day's direct message, for someone who has asked for it.
pub fn reminder(reader: Reader<'_>, today: Day, record: &PuzzleRecord, is_last: bool) -> Screen {
    let mut lines = vec![say!(reader, "reminder")];
    let days = record.streak_on(today);
    lines.extend((days > 0).then(|| say!(reader, "reminder-streak", days = days)));
    lines.extend(is_last.then(|| say!(reader, "reminder-last")));
    Screen::public(lines.join("\n")).with_row([
        Button::main(say!(reader, "button-play"), Press::Puzzle(None)),
        reminder_switch(reader, true),
    ])
}

/// The direct message by which the bot learns whether it can send reminders.
pub fn reminders_begin(reader: Reader<'_>) -> Screen {
    Screen::public(say!(reader, "reminders-begin")).with_row([reminder_switch(reader, true)])
}

pub fn reminders_switched(reader: Reader<'_>, is_on: bool) -> Screen {
    let text = match is_on {
        true => say!(reader, "reminders-on", limit = limits::REMINDERS_IGNORED),
        false => say!(reader, "reminders-off"),
    };
    Screen::private(text).with_row([help::play_computer(reader), reminder_switch(reader, is_on)])
}

pub(in crate::view) fn reminder_switch(reader: Reader<'_>, is_on: bool) -> Button {
    let label = match is_on {
        true => say!(reader, "button-stop-reminders"),
        false => say!(reader, "button-remind-me"),
    };
    Button::quiet(label, Press::RemindMe(!is_on))
}

pub fn shared(
    reader: Reader<'_>,
    person: &Person,
    day: Day,
    today: Day,
    record: &PuzzleRecord,
) -> Screen {
    let (name, date) = (reader.safe_name(&person.name), reader.date(day.start()));
    let mut lines = vec![reader.bold(&say!(reader, "puzzle-shared", name = name, date = date))];
    lines.extend(result(reader, day, today, record));
    Screen::public(lines.join("\n"))
        .with_row([Button::main(say!(reader, "button-try-puzzles"), Press::Puzzle(None))])
}

fn result(reader: Reader<'_>, day: Day, today: Day, record: &PuzzleRecord) -> Vec<String> {
    let results = record.results_on(day);
    let solved = results.iter().filter(|&&solved| solved).count();
    let mut score = say!(reader, "puzzle-score", solved = solved, count = PER_DAY);
    if !reader.wants_words() && !reader.is_terminal() {
        let marks = results.iter().map(|&solved| if solved { "✅" } else { "❌" });
        score = format!("{} {score}", marks.collect::<String>());
    }
    [score].into_iter().chain(streak(reader, record, today)).collect()
}

/// `None` for someone who has never solved one.
pub(in crate::view) fn streak(
    reader: Reader<'_>,
    record: &PuzzleRecord,
    today: Day,
) -> Option<String> {
    let (days, best) = (record.streak_on(today), record.best);
    (best > 0).then(|| say!(reader, "puzzle-streak", days = days, best = best))
}
