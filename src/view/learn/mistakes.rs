//! A costly move, first as a question and then with its answer.

use super::review::onward;
use crate::engine::AS_GOOD;
use crate::game::review::{Decision, Review};
use crate::game::{Game, Reason, Seat, keycap};
use crate::language::say;
use crate::rules::{Step, Turn};
use crate::view::board::grid::{self, Grid};
use crate::view::board::{controls, steps, sticks};
use crate::view::play::hint;
use crate::view::screen::words;
use crate::view::{Button, Press, Reader, Screen, Tried};

/// One of a seat's costliest moves, counted from 0.
#[derive(Clone, Copy)]
pub struct Page<'a> {
    pub reader: Reader<'a>,
    pub game: &'a Game,
    pub review: &'a Review,
    pub seat: Seat,
    /// The reader had the seat.
    pub is_own: bool,
    pub number: u32,
}

impl Page<'_> {
    pub fn draw(self, tried: Tried) -> Screen {
        let questions = self.review.players[self.seat].questions();
        let page =
            Page { number: self.number.min(questions.len().saturating_sub(1) as u32), ..self };
        let Some(mistake) = questions.get(page.number as usize) else {
            return Screen::private(say!(self.reader, "review-flawless")).with_row(onward(
                self.reader,
                self.game,
                self.is_own,
            ));
        };
        let (turn, made) = after(mistake.turn, tried);
        match tried {
            Tried::GaveUp => page.answer(mistake, None),
            _ if turn.steps().is_empty() => page.answer(mistake, Some((&turn, &made))),
            _ => page.question(mistake, &turn, &made),
        }
    }

    fn count(self) -> u32 {
        self.review.players[self.seat].questions().len() as u32
    }

    fn heading(self) -> String {
        let (number, count) = (self.number + 1, self.count());
        self.reader.bold(&say!(self.reader, "mistake-heading", number = number, count = count))
    }

    fn press(self, number: u32, tried: Tried) -> Press {
        Press::Mistake { game: self.game.id, seat: self.seat, number, tried }
    }

    /// `turn` is what the reader's steps so far have left.
    fn question(self, mistake: &Decision, turn: &Turn, made: &[Step]) -> Screen {
        let (reader, legal) = (self.reader, turn.steps());
        let (side, play) =
            (grid::side_icon(reader, turn.mover), steps::play(reader, &mistake.played));
        let throw = mistake.turn.left.to_string();
        let lines = [
            self.heading(),
            Grid { offered: &legal, marked: made, ..Grid::of(turn.rules, turn.position) }
                .draw(reader),
            sticks::in_hand(reader, sticks::fall_of(&mistake.turn), turn),
            match self.is_own {
                true => say!(reader, "mistake-own", side = side, throw = throw, play = play),
                false => say!(
                    reader,
                    "mistake-theirs",
                    name = reader.name(&self.game.seats[self.seat]),
                    side = side,
                    throw = throw,
                    play = play
                ),
            },
            say!(reader, "mistake-task"),
        ];
        let button = |&step: &Step| {
            let tried = Tried::of(made.iter().chain([&step]).map(|step| (step.from, step.to)));
            steps::button(reader, turn, &legal, step, self.press(self.number, tried))
        };
        let mut rows = controls::rows(reader, &legal, legal.iter().map(button).collect());
        let give_up = Button::quiet(
            say!(reader, "button-show-answer"),
            self.press(self.number, Tried::GaveUp),
        );
        match &mut rows[..] {
            [_, _, _, _, last] => last.push(give_up),
            _ => rows.push(vec![give_up]),
        }
        rows.into_iter().fold(Screen::private(lines.join("\n")), Screen::with_row)
    }

    /// The board before the throw, with the pieces of both plays numbered and their squares marked.
    fn answer(self, mistake: &Decision, tried: Option<(&Turn, &[Step])>) -> Screen {
        let (reader, turn, best) = (self.reader, &mistake.turn, &mistake.ranked[0].play);
        let mut both: Vec<Step> = [&mistake.played, best.steps()].concat();
        both.sort_by_key(|step| (step.from, step.to));
        let with_piece = |&step: &Step| match keycap(&both, step.from) {
            Some(number) if !reader.wants_words() => format!(
                "{} {}",
                grid::piece_icon(reader, turn.mover, number),
                steps::squares(reader, step)
            ),
            _ => steps::squares(reader, step),
        };
        let described = |play: &[Step]| steps::in_order(reader, play.iter().map(with_piece));
        let verdict = tried.map(|(finished, made)| {
            let play = steps::play(reader, made);
            reader.bold(&match mistake.cost_of(finished).unwrap_or(1.0) {
                cost if cost < AS_GOOD => say!(reader, "mistake-solved", play = play),
                cost if cost + AS_GOOD <= mistake.cost => {
                    say!(reader, "mistake-improved", play = play)
                }
                _ => say!(reader, "mistake-missed", play = play),
            })
        });
        let mut lines = vec![
            self.heading(),
            Grid { offered: &both, marked: &both, ..Grid::of(turn.rules, turn.position) }
                .draw(reader),
        ];
        lines.extend(verdict.into_iter().chain([
            say!(reader, "mistake-best", play = described(best.steps())),
            hint::reason(reader, Reason::over(turn, best, &mistake.played)),
            say!(
                reader,
                "mistake-cost",
                play = described(&mistake.played),
                cost = words::percent(reader, mistake.cost)
            ),
        ]));
        let next = match self.number + 1 {
            next if next < self.count() => {
                vec![Button::main(say!(reader, "button-next"), self.press(next, Tried::NOTHING))]
            }
            _ => onward(reader, self.game, self.is_own),
        };
        let replay = Button::quiet(
            say!(reader, "button-see-in-replay"),
            Press::OpenReplay(self.game.id, mistake.page),
        );
        Screen::private(lines.join("\n")).with_row(next).with_row([replay])
    }
}

/// The turn after those of the tried steps that are legal, and any that these force.
fn after(mut turn: Turn, tried: Tried) -> (Turn, Vec<Step>) {
    let mut made: Vec<Step> = Vec::new();
    let mut tried = tried.steps().into_iter();
    loop {
        let legal = turn.steps();
        let chosen = tried
            .next()
            .and_then(|places| legal.iter().find(|step| (step.from, step.to) == places));
        let Some(&step) = chosen.or(legal.first().filter(|_| legal.len() == 1)) else {
            return (turn, made);
        };
        made.push(step);
        turn = turn.after(step);
    }
}
