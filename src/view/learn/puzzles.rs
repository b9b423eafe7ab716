//! The daily puzzles: the question, the answer, and the day's result.

use crate::game::puzzles::{Day, PER_DAY, Puzzle, PuzzleRecord};
use crate::game::{Person, Reason};
use crate::language::say;
use crate::rules::{Fall, Side, Step};
use crate::view::board::grid::{self, Grid};
use crate::view::board::{steps, sticks};
use crate::view::play::hint;
use crate::view::screen::words;
use crate::view::{Button, Press, Reader, Screen};

fn heading(reader: Reader<'_>, day: Day, place: usize) -> String {
    let (number, date) = (place + 1, reader.date(day.start()));
    reader.bold(&say!(reader, "puzzle-heading", number = number, count = PER_DAY, date = date))
}

/// Puzzles count from 0.
pub fn question(reader: Reader<'_>, day: Day, number: usize) -> Screen {
    let turn = Puzzle::of(day, number).turn;
    let (rules, legal) = (turn.rules, turn.steps());
    let fall = (0..rules.falls()).map(Fall).find(|&fall| rules.throw(fall) == turn.left);
    let mut lines = vec![
        heading(reader, day, number),
        Grid { offered: &legal, ..Grid::of(rules, turn.position) }.draw(reader),
    ];
    if !reader.wants_words() {
        lines.push(words::dotted(Side::BOTH.map(|side| {
            let (name, off) = (grid::side_icon(reader, side), turn.position.borne_off(side));
            Some(say!(reader, "board-off", name = name, off = off))
        })));
    }
    lines.extend(fall.map(|fall| sticks::in_hand(reader, fall, &turn)));
    lines.push(say!(reader, "puzzle-task", side = grid::side_icon(reader, turn.mover)));
    let button = |&step: &Step| {
        let press = Press::TryPuzzle(day, number as u8, (step.from, step.to));
        steps::button(reader, &turn, &legal, step, press)
    };
    Screen::private(lines.join("\n")).with_row(legal.iter().map(button))
}

/// `rank` is that of the play that was tried, which the record has just counted.
pub fn answer(reader: Reader<'_>, puzzle: &Puzzle, rank: usize, record: &PuzzleRecord) -> Screen {
    let (turn, best) = (&puzzle.turn, &puzzle.ranked[0].play);
    let play = steps::play(reader, best.steps());
    let grid =
        Grid { offered: best.steps(), marked: best.steps(), ..Grid::of(turn.rules, turn.position) };
    let mut lines = vec![
        heading(reader, record.day, record.results.len() - 1),
        grid.draw(reader),
        reader.bold(&match rank {
            0 => say!(reader, "puzzle-solved", play = play),
            _ => say!(reader, "puzzle-missed", play = play),
        }),
        hint::reason(
            reader,
            match rank {
                0 => Reason::of(turn, best),
                _ => Reason::over(turn, best, puzzle.ranked[rank].play.steps()),
            },
        ),
        reader.small(&say!(reader, "hint-chances")),
    ];
    lines.extend(puzzle.ranked.iter().enumerate().map(|(place, ranked)| {
        let yours = (place == rank).then(|| say!(reader, "puzzle-yours"));
        words::dotted([Some(hint::chance(reader, ranked)), yours])
    }));
    if record.results.len() < PER_DAY {
        let next = Button::main(say!(reader, "button-next"), Press::Puzzle);
        return Screen::private(lines.join("\n")).with_row([next]);
    }
    let summary = summary(reader, record.day, record);
    Screen { text: format!("{}\n{}", lines.join("\n"), summary.text), ..summary }
}

pub fn summary(reader: Reader<'_>, day: Day, record: &PuzzleRecord) -> Screen {
    let mut lines = result(reader, record);
    lines.push(reader.small(&say!(
        reader,
        "puzzle-next",
        when = reader.relative(day.next().start())
    )));
    Screen::private(lines.join("\n")).with_row([
        Button::main(say!(reader, "button-share"), Press::SharePuzzles(day)),
        Button::quiet(say!(reader, "button-play-computer"), Press::Practise),
    ])
}

pub fn shared(reader: Reader<'_>, person: &Person, record: &PuzzleRecord) -> Screen {
    let (name, date) = (reader.safe_name(&person.name), reader.date(record.day.start()));
    let mut lines = vec![reader.bold(&say!(reader, "puzzle-shared", name = name, date = date))];
    lines.extend(result(reader, record));
    Screen::public(lines.join("\n"))
        .with_row([Button::main(say!(reader, "button-try-puzzles"), Press::Puzzle)])
}

fn result(reader: Reader<'_>, record: &PuzzleRecord) -> Vec<String> {
    let solved = record.results.iter().filter(|&&solved| solved).count();
    let mut score = say!(reader, "puzzle-score", solved = solved, count = PER_DAY);
    if !reader.wants_words() && !reader.is_terminal() {
        let marks = record.results.iter().map(|&solved| if solved { "✅" } else { "❌" });
        score = format!("{} {score}", marks.collect::<String>());
    }
    [score].into_iter().chain(streak(reader, record, record.day)).collect()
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
