//! Learning by playing: an opening page, then a move to find on each.

use crate::game::lessons::{Attempt, Lesson, course};
use crate::game::{Game, ladder};
use crate::language::say;
use crate::rules::{RuleSet, Side, Step};
use crate::view::board::grid::{self, Grid};
use crate::view::board::{controls, obstacle, steps, sticks};
use crate::view::learn::help;
use crate::view::play::challenge;
use crate::view::screen::words;
use crate::view::{Button, Press, Reader, Screen};

pub fn opening(reader: Reader<'_>, rules: RuleSet) -> Screen {
    let mut lines = vec![
        reader.bold(&say!(reader, "lessons-title")),
        say!(reader, "lessons-history"),
        say!(reader, "lessons-reconstructed", rules = words::rules(reader, rules)),
    ];
    lines.extend(what_differs(reader, rules));
    lines.push(say!(reader, "lessons-length", count = course(rules).len()));
    Screen::private(lines.join("\n")).with_row([
        Button::main(say!(reader, "button-begin-lessons"), Press::Lesson(rules, 0, None)),
        Button::quiet(say!(reader, "button-other-rules"), Press::Courses),
    ])
}

/// For the rules that the ladder leads to, beside those that come before them.
pub(in crate::view) fn what_differs(reader: Reader<'_>, rules: RuleSet) -> Option<String> {
    let is_led_to = ladder::rule_sets().any(|earlier| ladder::rules_after(earlier) == Some(rules));
    is_led_to.then(|| reader.keyed("differs", rules.key()))
}

pub(in crate::view) fn button(reader: Reader<'_>, rules: RuleSet) -> Button {
    let label = say!(reader, "button-learn-rules", rules = words::rules(reader, rules));
    Button::main(label, Press::Learn(Some(rules)))
}

/// For someone whom the ladder has just taken to new rules.
pub fn introduction(reader: Reader<'_>, rules: RuleSet) -> Option<Screen> {
    Some(Screen::private(what_differs(reader, rules)?).with_row([button(reader, rules)]))
}

/// The lesson that has this place in the rules' course, after the learner's attempt if they made one.
/// The last leads back to the challenge that is `waiting` for them, if there is one.
pub fn lesson(
    reader: Reader<'_>,
    rules: RuleSet,
    place: u8,
    lesson: &Lesson,
    attempt: Option<Attempt>,
    waiting: Option<&Game>,
) -> Screen {
    let say = |part: &str| reader.keyed("lesson", &format!("{}-{part}", lesson.key));
    let count = course(rules).len();
    let (turn, offered) = (lesson.turn(), lesson.offered());
    let (number, title) = (place + 1, reader.keyed("lesson", lesson.key));
    let heading = say!(reader, "lesson-heading", number = number, count = count, title = title);
    let mut lines = vec![reader.bold(&heading)];
    let grid = Grid::of(turn.rules, turn.position);

    if let Some(Attempt::Right(step)) = attempt {
        let after = Grid { position: turn.after(step).position, marked: &[step], ..grid };
        lines.extend([after.draw(reader), say("right")]);
        if usize::from(number) < count {
            let next =
                Button::main(say!(reader, "button-next"), Press::Lesson(rules, number, None));
            return Screen::private(lines.join("\n")).with_row([next]);
        }
        lines.push(say!(reader, "lessons-done"));
        let (label, practise) = (
            say!(reader, "button-play-rules", rules = words::rules(reader, rules)),
            Press::Practise(Some(rules)),
        );
        let Some(waiting) = waiting else {
            return Screen::private(lines.join("\n")).with_row([Button::main(label, practise)]);
        };
        let practise = Button { press: practise, ..help::play_computer(reader) };
        return challenge::invitation(reader, waiting, &lines.join("\n")).with_row([practise]);
    }

    lines.push(Grid { offered: &offered, ..grid }.draw(reader));
    let [you, them] = Side::BOTH.map(|side| grid::side_icon(reader, side));
    lines.push(match reader.wants_words() {
        true => say!(reader, "lesson-sides-in-words", you = you),
        false => say!(reader, "lesson-sides", you = you, them = them),
    });
    lines.push(sticks::fallen(reader, turn.rules, sticks::fall_of(&turn)));
    lines.extend((place == 0).then(|| reader.keyed("lesson-counting", rules.key())));
    lines.push(say("task"));
    let why: Option<String> = attempt.map(|attempt| match attempt {
        Attempt::Illegal(illegal) => obstacle::broken_rule(reader, illegal, &turn),
        Attempt::Right(_) | Attempt::Wrong => say("wrong"),
    });
    lines.extend(why.map(|why| reader.bold(&say!(reader, "lesson-try-again", why = why))));
    let button = |&step: &Step| {
        let press = Press::Lesson(rules, place, Some((step.from, step.to)));
        steps::button(reader, &turn, &offered, step, press)
    };
    let rows = controls::rows(reader, &offered, offered.iter().map(button).collect());
    rows.into_iter().fold(Screen::private(lines.join("\n")), Screen::with_row)
}
