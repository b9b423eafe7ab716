//! The lessons: real positions and set throws, each with one step to find. The learner is Dark.

use crate::game::play::typed::read_places;
use crate::rules::{Effect, Illegal, Place, RuleSet, Step, Throw, Turn};

#[derive(Clone, Copy)]
pub struct Lesson {
    pub rules: RuleSet,
    /// Names its messages in the catalogue.
    pub key: &'static str,
    position: &'static str,
    /// Short and long sticks, where the rules tell them apart.
    throw: (u8, u8),
    answer: &'static str,
    /// A step that is offered although it breaks the rule being taught.
    temptation: Option<&'static str>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attempt {
    Right(Step),
    /// Legal, but not what was asked.
    Wrong,
    Illegal(Illegal),
}

const TRACK: Lesson = Lesson::new("track", "L..D.L..D./.....D..../..L.......:D", 3, "9-12");
const AGAIN: Lesson = Lesson::new("again", "....L...../.D.L..D.../.D.L......:D", 4, "12-16");
const SWAP: Lesson = Lesson::new("swap", "..L......./D......D.L/.D......L.:D", 2, "18-20");
const PAIR: Lesson =
    Lesson::new("pair", "...D....../D.LL....D./.L........:D", 3, "19-22").tempting("11-14");
const BLOCK: Lesson =
    Lesson::new("block", "....L...D./DD...DLLL./..........:D", 4, "9-13").tempting("16-20");
const BACKWARD: Lesson =
    Lesson::new("backward", "........../...D.DLLL./..........:D", 3, "16-13").tempting("14-17");
const WATER: Lesson = Lesson::new("water", "........../.L.......D/..L.D.....:D", 2, "20-22");
const OFF: Lesson = Lesson::new("off", "........../.......L../.D..L...D.:D", 2, "29-off");

const KENDALL_AGAIN: Lesson = Lesson { key: "kendall-again", ..AGAIN };
const KENDALL_STOP: Lesson =
    Lesson::new("kendall-stop", ".....L..../...D....L./..D.D.....:D", 3, "23-26").tempting("25-28");

const ENTER: Lesson = Lesson::new("enter", "DDDD..LLLL/L......D../..........:D", 3, "home-13");
const STOP: Lesson =
    Lesson::new("stop", "DDD...LLLL/.D.D....L./..........:D", 3, "12-15").tempting("14-17");
const CAPTURE: Lesson =
    Lesson::new("capture", "DDD.....LL/.....D.LL./.D.L......:D", 2, "22-24").tempting("16-18");
const SPLIT: Lesson = Lesson {
    throw: (2, 1),
    ..Lesson::new("split", "........LL/.....D..../..D.L.....:D", 0, "23-25")
};
const DROWN: Lesson = Lesson::new("drown", "........LL/.L.......D/....D.....:D", 2, "20-22");
const EXACT: Lesson =
    Lesson::new("exact", "........../L.L......./.D.....DD.:D", 3, "28-off").tempting("29-off");

/// The lessons of a rule set, in order. Each is true under it.
pub fn course(rules: RuleSet) -> Vec<Lesson> {
    let lessons: &[Lesson] = match rules {
        RuleSet::Valentino => &[ENTER, STOP, CAPTURE, SPLIT, DROWN, EXACT],
        RuleSet::ValentinoEqual => &[ENTER, STOP, CAPTURE, DROWN, EXACT],
        RuleSet::Kendall => {
            &[TRACK, KENDALL_AGAIN, SWAP, PAIR, BLOCK, BACKWARD, KENDALL_STOP, EXACT]
        }
        _ => &[TRACK, AGAIN, SWAP, PAIR, BLOCK, BACKWARD, WATER, OFF],
    };
    // Quick moves as Classic does, but has too few pieces to show a block beside a piece that is blocked.
    let rules = if rules == RuleSet::Quick { RuleSet::Classic } else { rules };
    lessons.iter().map(|&lesson| Lesson { rules, ..lesson }).collect()
}

impl Lesson {
    const fn new(
        key: &'static str,
        position: &'static str,
        count: u8,
        answer: &'static str,
    ) -> Lesson {
        Lesson {
            rules: RuleSet::Classic,
            key,
            position,
            throw: (count, 0),
            answer,
            temptation: None,
        }
    }

    const fn tempting(self, step: &'static str) -> Lesson {
        Lesson { temptation: Some(step), ..self }
    }

    pub fn turn(&self) -> Turn {
        let (rules, (short, long)) = (self.rules, self.throw);
        let split = Throw::Split { short, long };
        let throw = if rules.odds().iter().any(|&(throw, _)| throw == split) {
            split
        } else {
            Throw::Count(short + long)
        };
        let position = rules.parse_position(self.position).ok();
        position
            .and_then(|position| Turn::begin(rules, position, throw))
            .expect("a lesson is a game under way")
    }

    /// The legal steps and the temptation, in track order.
    pub fn offered(&self) -> Vec<Step> {
        let tempting = self.temptation.and_then(|step| match read_places(step)?[..] {
            [from, to] => Some(Step { from, to, effect: Effect::Plain }),
            _ => None,
        });
        let mut steps: Vec<Step> = self.turn().steps().into_iter().chain(tempting).collect();
        steps.sort_by_key(|step| (step.from, step.to));
        steps
    }

    pub fn judge(&self, from: Place, to: Place) -> Attempt {
        let turn = self.turn();
        match turn.steps().into_iter().find(|step| (step.from, step.to) == (from, to)) {
            Some(step) if step.to_string() == self.answer => Attempt::Right(step),
            Some(_) => Attempt::Wrong,
            None => Attempt::Illegal(turn.why_not(from, Some(to))),
        }
    }
}
