//! The daily puzzles, and a player's record at them.

use std::ops::Range;

use crate::engine::Ranked;
use crate::game::Time;
use crate::game::ids::ChannelId;
use crate::rules::{Place, RuleSet, Step, Turn};

/// A line to a puzzle: position, throw, and each play with its exact win chance, best first.
/// `senet engine puzzles` makes it.
const BANK: &str = include_str!("puzzles.tsv");

pub const PER_DAY: usize = 3;
/// How many days before the open ones can be practised. The bank is longer, so none of them is open too.
const PRACTICE_DAYS: u32 = 300;
/// The results that one person can share in the two open days.
const MOST_SHARES: usize = 20;

/// Counts from 1970, in UTC.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    serde::Serialize,
    serde::Deserialize,
)]
pub struct Day(pub u32);

impl Day {
    pub const SECONDS: i64 = 24 * 60 * 60;

    pub fn of(time: Time) -> Day {
        Day((time.0 / Day::SECONDS) as u32)
    }

    pub fn start(self) -> Time {
        Time(i64::from(self.0) * Day::SECONDS)
    }

    /// A day's puzzles stay open through the next, since midnight UTC is the evening for many.
    pub fn is_open_on(self, today: Day) -> bool {
        self == today || self.next() == today
    }

    pub fn previous(self) -> Day {
        Day(self.0.saturating_sub(1))
    }

    pub fn next(self) -> Day {
        Day(self.0.saturating_add(1))
    }
}

pub struct Puzzle {
    pub turn: Turn,
    /// Every play, best first. Each is one step.
    pub ranked: Vec<Ranked>,
}

impl Puzzle {
    /// A day's puzzles count from 0, the easiest. When the bank runs out it starts again.
    pub fn of(day: Day, number: usize) -> Puzzle {
        let days = BANK.lines().count() / PER_DAY;
        let line = BANK.lines().nth(day.0 as usize % days * PER_DAY + number % PER_DAY);
        line.and_then(Puzzle::read).expect("a test reads the whole bank")
    }

    /// The days whose puzzles can be practised.
    pub fn practice_days(today: Day) -> Range<Day> {
        Day(today.0.saturating_sub(PRACTICE_DAYS + 1))..today.previous()
    }

    /// The puzzle to practise that comes so many after the first. Past the last, they start again.
    pub fn to_practise(today: Day, place: u64) -> (Day, u8) {
        let day = (place / PER_DAY as u64 % u64::from(PRACTICE_DAYS)) as u32;
        (Day(Puzzle::practice_days(today).start.0 + day), (place % PER_DAY as u64) as u8)
    }

    fn read(line: &str) -> Option<Puzzle> {
        let rules = RuleSet::Quick;
        let [position, throw, plays] = line.split('\t').collect::<Vec<&str>>()[..] else {
            return None;
        };
        let (position, throw) = (rules.parse_position(position), rules.parse_throw(throw));
        let turn = Turn::begin(rules, position.ok()?, throw.ok()?)?;
        let ranked = plays.split(' ').map(|entry| {
            let (notation, chance) = entry.split_once('=')?;
            let play = turn.plays().into_iter().find(|play| play.to_string() == notation)?;
            Some(Ranked { play, win_chance: chance.parse().ok()? })
        });
        Some(Puzzle { turn, ranked: ranked.collect::<Option<_>>()? })
    }

    /// Where the play of this step ranks, from 0 for the answer; `None` if it is not legal.
    pub fn rank_of(&self, from: Place, to: Place) -> Option<usize> {
        let is_it = |step: &Step| (step.from, step.to) == (from, to);
        self.ranked.iter().position(|ranked| ranked.play.steps().first().is_some_and(is_it))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PuzzleRecord {
    pub day: Day,
    /// Whether each puzzle tried that day was solved, in order.
    pub results: Vec<bool>,
    /// The same for the day before.
    pub earlier_results: Vec<bool>,
    /// The days in a row with a puzzle solved, up to `solved_on`.
    pub streak: u32,
    pub best: u32,
    pub solved_on: Day,
    /// The streak that ended two days before `solved_on`, which the day between can still mend.
    pub broken_streak: u32,
    /// Where each of the open days' results has been shared.
    pub shares: Vec<(u32, ChannelId)>,
    /// They get a direct message about each day's puzzles.
    pub is_reminded: bool,
}

/// Someone whom a daily post names.
pub struct Solver {
    pub name: String,
    pub streak: u32,
}

impl PuzzleRecord {
    pub fn results_on(&self, day: Day) -> &[bool] {
        match day {
            _ if day == self.day => &self.results,
            _ if day.next() == self.day => &self.earlier_results,
            _ => &[],
        }
    }

    /// A streak lasts until a day's puzzles have closed with none solved.
    pub fn streak_on(&self, today: Day) -> u32 {
        if self.solved_on.next().next() >= today { self.streak } else { 0 }
    }

    /// Whether solving one of yesterday's puzzles, which is still possible, would keep a streak going.
    pub fn needs_yesterday(&self, today: Day) -> bool {
        let is_at_stake = match self.solved_on == today {
            true => self.broken_streak > 0,
            false => self.streak > 0 && self.solved_on.next().next() == today,
        };
        is_at_stake && self.results_on(today.previous()).len() < PER_DAY
    }

    /// Notes that a day's result is being shared in a channel, unless it has been.
    pub fn share(&mut self, day: Day, channel: ChannelId) -> bool {
        self.shares.retain(|&(shared, _)| Day(shared).next() >= self.day);
        let is_new = !self.shares.contains(&(day.0, channel)) && self.shares.len() < MOST_SHARES;
        self.shares.extend(is_new.then_some((day.0, channel)));
        is_new
    }

    /// Counts a try at a day's next puzzle. Any other changes nothing, and gives `false`.
    pub fn count(&mut self, day: Day, number: usize, solved: bool) -> bool {
        if day.next() < self.day || number != self.results_on(day).len() || number >= PER_DAY {
            return false;
        }
        if day > self.day {
            self.earlier_results = self.results_on(day.previous()).to_vec();
            (self.day, self.results) = (day, Vec::new());
        }
        if day == self.day { &mut self.results } else { &mut self.earlier_results }.push(solved);
        if solved {
            self.extend_streak(day);
        }
        true
    }

    fn extend_streak(&mut self, day: Day) {
        (self.streak, self.broken_streak) = match i64::from(day.0) - i64::from(self.solved_on.0) {
            -1 if self.streak == 1 => (self.broken_streak + 2, 0),
            ..=0 => (self.streak, self.broken_streak),
            1 => (self.streak + 1, 0),
            2 => (1, self.streak),
            _ => (1, 0),
        };
        self.solved_on = self.solved_on.max(day);
        self.best = self.best.max(self.streak);
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn the_bank_holds_a_year_of_fair_puzzles() {
        let mut seen = HashSet::new();
        for line in BANK.lines() {
            let Puzzle { turn, ranked } = Puzzle::read(line).expect(line);
            assert!(ranked.len() >= 3 && ranked.len() == turn.plays().len(), "{line}");
            assert!(ranked.iter().all(|it| it.play.steps().len() == 1), "{line}");
            assert!(ranked.is_sorted_by(|one, next| one.win_chance >= next.win_chance), "{line}");
            assert!((0.15..=0.85).contains(&ranked[0].win_chance), "{line}");
            assert!(ranked[0].win_chance - ranked[1].win_chance >= 0.03, "{line}");
            assert!(!ranked[0].play.steps()[0].drowns(), "{line}");
            assert!(seen.insert((turn.position, turn.left)), "{line}");
        }
        assert!(seen.len() >= 366 * PER_DAY && seen.len() % PER_DAY == 0);
    }
}
