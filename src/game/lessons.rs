//! The lessons: real positions and set throws, each with one step to find. The learner is Dark.

use crate::rules::{Effect, Fall, Illegal, Place, RuleSet, Step, Turn};

pub struct Lesson {
    /// Names its messages in the catalogue.
    pub key: &'static str,
    position: &'static str,
    pub fall: Fall,
    /// The square of the piece to move.
    answer: u8,
    /// A step that is offered although it breaks the rule being taught.
    temptation: Option<(u8, u8)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attempt {
    Right(Step),
    /// Legal, but not what was asked.
    Wrong,
    Illegal(Illegal),
}

const TWO: Fall = Fall(0b0101);
const THREE: Fall = Fall(0b1101);
const FOUR: Fall = Fall(0b1111);

pub const LESSONS: [Lesson; 8] = [
    Lesson::new("track", "L..D.L..D./.....D..../..L.......:D", THREE, 9),
    Lesson::new("again", "....L...../.D.L..D.../.D.L......:D", FOUR, 12),
    Lesson::new("swap", "..L......./D......D.L/.D......L.:D", TWO, 18),
    Lesson::new("pair", "...D....../D.LL....D./.L........:D", THREE, 19).tempting(11, 14),
    Lesson::new("block", "........D./DD...DLLL./..........:D", FOUR, 9).tempting(16, 20),
    Lesson::new("backward", "........../...D.DLLL./..........:D", THREE, 16).tempting(14, 17),
    Lesson::new("water", "........../.L.......D/..L.D.....:D", TWO, 20),
    Lesson::new("off", "........../.......L../.D..L...D.:D", TWO, 29),
];

impl Lesson {
    const fn new(key: &'static str, position: &'static str, fall: Fall, answer: u8) -> Lesson {
        Lesson { key, position, fall, answer, temptation: None }
    }

    const fn tempting(self, from: u8, to: u8) -> Lesson {
        Lesson { temptation: Some((from, to)), ..self }
    }

    pub fn turn(&self) -> Turn {
        // Quick moves alike, but has too few pieces to show a block beside a piece that is blocked.
        let rules = RuleSet::Classic;
        let position = rules.parse_position(self.position).ok();
        position
            .and_then(|position| Turn::begin(rules, position, rules.throw(self.fall)))
            .expect("a lesson is a game under way")
    }

    /// The legal steps and the temptation, in track order.
    pub fn offered(&self) -> Vec<Step> {
        let tempting = self.temptation.map(|(from, to)| Step {
            from: Place::Square(from),
            to: Place::Square(to),
            effect: Effect::Plain,
        });
        let mut steps: Vec<Step> = self.turn().steps().into_iter().chain(tempting).collect();
        steps.sort_by_key(|step| (step.from, step.to));
        steps
    }

    pub fn judge(&self, from: Place, to: Place) -> Attempt {
        let turn = self.turn();
        match turn.steps().into_iter().find(|step| (step.from, step.to) == (from, to)) {
            Some(step) if from == Place::Square(self.answer) => Attempt::Right(step),
            Some(_) => Attempt::Wrong,
            None => Attempt::Illegal(turn.why_not(from, Some(to))),
        }
    }
}
