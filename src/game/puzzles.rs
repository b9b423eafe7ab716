//! The daily puzzles, and a player's record at them.

use super::Time;
use crate::engine::Ranked;
use crate::rules::{Place, RuleSet, Step, Turn};

/// A line to a puzzle: position, throw, and each play with its exact win chance, best first.
/// `senet engine puzzles` makes it.
const BANK: &str = include_str!("puzzles.tsv");

pub const PER_DAY: usize = 3;

/// Counts from 1970, in UTC.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(pub u32);

impl Day {
    const SECONDS: i64 = 24 * 60 * 60;

    pub fn of(time: Time) -> Day {
        Day((time.0 / Day::SECONDS) as u32)
    }

    pub fn start(self) -> Time {
        Time(i64::from(self.0) * Day::SECONDS)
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
    /// The days in a row with a puzzle solved, up to `solved_on`.
    pub streak: u32,
    pub best: u32,
    pub solved_on: Day,
}

impl PuzzleRecord {
    pub fn results_on(&self, day: Day) -> &[bool] {
        if self.day == day { &self.results } else { &[] }
    }

    /// A streak lasts until a whole day has passed without a puzzle solved.
    pub fn streak_on(&self, day: Day) -> u32 {
        if self.solved_on.next() >= day { self.streak } else { 0 }
    }

    /// Counts a try at the next puzzle of the day. Any other changes nothing, and gives `false`.
    pub fn count(&mut self, day: Day, number: usize, solved: bool) -> bool {
        if day < self.day || number != self.results_on(day).len() || number >= PER_DAY {
            return false;
        }
        self.results.truncate(number);
        self.results.push(solved);
        self.day = day;
        if solved && self.solved_on != day {
            (self.streak, self.solved_on) = (self.streak_on(day) + 1, day);
            self.best = self.best.max(self.streak);
        }
        true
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
