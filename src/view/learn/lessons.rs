//! Learning by playing: an opening page, then a move to find on each.

use crate::game::lessons::{Attempt, LESSONS, Lesson};
use crate::language::say;
use crate::rules::{Side, Step};
use crate::view::board::grid::{self, Grid};
use crate::view::board::{obstacle, steps, sticks};
use crate::view::{Button, Press, Reader, Screen};

pub fn opening(reader: Reader<'_>) -> Screen {
    let lines = [
        reader.bold(&say!(reader, "lessons-title")),
        say!(reader, "lessons-history"),
        say!(reader, "lessons-reconstructed"),
        say!(reader, "lessons-length", count = LESSONS.len()),
    ];
    Screen::private(lines.join("\n"))
        .with_row([Button::main(say!(reader, "button-begin-lessons"), Press::Lesson(0, None))])
}

/// The lesson that has this place in [`LESSONS`], after the learner's attempt if they made one.
pub fn lesson(reader: Reader<'_>, place: u8, lesson: &Lesson, attempt: Option<Attempt>) -> Screen {
    let say = |part: &str| reader.keyed("lesson", &format!("{}-{part}", lesson.key));
    let (turn, offered) = (lesson.turn(), lesson.offered());
    let (number, title) = (place + 1, reader.keyed("lesson", lesson.key));
    let heading =
        say!(reader, "lesson-heading", number = number, count = LESSONS.len(), title = title);
    let mut lines = vec![reader.bold(&heading)];
    let grid = Grid::of(turn.rules, turn.position);

    if let Some(Attempt::Right(step)) = attempt {
        let after = Grid { position: turn.after(step).position, marked: &[step], ..grid };
        lines.extend([after.draw(reader), say("right")]);
        if usize::from(number) < LESSONS.len() {
            let next = Button::main(say!(reader, "button-next"), Press::Lesson(number, None));
            return Screen::private(lines.join("\n")).with_row([next]);
        }
        lines.push(say!(reader, "lessons-done"));
        return Screen::private(lines.join("\n"))
            .with_row([Button::main(say!(reader, "button-play-quick"), Press::Practise)]);
    }

    lines.push(Grid { offered: &offered, ..grid }.draw(reader));
    let [you, them] = Side::BOTH.map(|side| grid::side_icon(reader, side));
    lines.push(match reader.wants_words() {
        true => say!(reader, "lesson-sides-in-words", you = you),
        false => say!(reader, "lesson-sides", you = you, them = them),
    });
    lines.extend([sticks::fallen(reader, turn.rules, lesson.fall), say("task")]);
    let why: Option<String> = attempt.map(|attempt| match attempt {
        Attempt::Illegal(illegal) => obstacle::broken_rule(reader, illegal, &turn),
        Attempt::Right(_) | Attempt::Wrong => say("wrong"),
    });
    lines.extend(why.map(|why| reader.bold(&say!(reader, "lesson-try-again", why = why))));
    let button = |&step: &Step| {
        let press = Press::Lesson(place, Some((step.from, step.to)));
        steps::button(reader, &turn, &offered, step, press)
    };
    Screen::private(lines.join("\n")).with_row(offered.iter().map(button))
}
