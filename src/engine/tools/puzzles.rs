//! `senet engine puzzles`: Quick decisions that the lower levels got wrong, proved by the table.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use rand::seq::SliceRandom;

use super::chance::{Random, next_turn, stream};
use crate::engine::search::{Judge, Ranked};
use crate::engine::{Engine, Level};
use crate::rules::{Play, RuleSet, Side, Turn};

pub const RULES: RuleSet = RuleSet::Quick;
/// Easy, middling and hard.
const A_DAY: usize = 3;
const FEWEST_PLAYS: usize = 3;
/// Of the best play: a game that is neither won nor lost already.
const OPEN: RangeInclusive<f32> = 0.15..=0.85;
/// A hair over three points, so that it is still three between the chances as they are written.
const LEAST_LEAD: f32 = 0.03001;
/// Mining gives up after so many games in a row without a new puzzle.
const PATIENCE: usize = 10_000;

struct Puzzle {
    turn: Turn,
    /// Best first.
    plays: Vec<Ranked>,
}

impl Puzzle {
    /// `None` unless the answer is clear, is not to drown, and takes one press like every other.
    fn of(exact: Judge, turn: Turn) -> Option<Puzzle> {
        let plays = exact.rank(&turn, 0.0);
        let puzzle = (plays.len() >= FEWEST_PLAYS).then_some(Puzzle { turn, plays })?;
        let best = &puzzle.plays[0];
        let one_press = puzzle.plays.iter().all(|ranked| ranked.play.steps().len() == 1)
            && turn.steps().len() == puzzle.plays.len();
        let clear = OPEN.contains(&best.win_chance) && puzzle.lead() >= LEAST_LEAD;
        (one_press && clear && best.play.drownings() == 0).then_some(puzzle)
    }

    fn lead(&self) -> f32 {
        self.plays[0].win_chance - self.plays[1].win_chance
    }

    fn is_solved_by(&self, play: &Play) -> bool {
        play.after() == self.plays[0].play.after()
    }

    /// The same for any throw and either colour, so that no board comes twice.
    fn board(&self) -> (u32, u32) {
        let pieces = self.turn.position.pieces;
        (pieces[self.turn.mover], pieces[!self.turn.mover])
    }

    /// As `senet engine grade` reads a decision.
    fn line(&self) -> String {
        let plays = self.plays.iter().map(|it| format!("{}={:.5}", it.play, it.win_chance));
        let plays = plays.collect::<Vec<String>>().join(" ");
        format!("{}\t{}\t{plays}", self.turn.position, self.turn.left)
    }
}

/// Three lines a day, from easy to hard; `None` if the games stop giving puzzles.
///
/// The further the answer is ahead, the easier the puzzle: each day has one from each third. The
/// chances are exact if the engine has a table that reaches the start.
pub fn bank(engine: &Engine, days: usize, seed: u64) -> Option<String> {
    let mut puzzles = mine(engine, A_DAY * days, seed)?;
    puzzles.sort_by(|one, other| other.lead().total_cmp(&one.lead()));
    let mut random = stream(seed, 0);
    puzzles.chunks_mut(days).for_each(|third| third.shuffle(&mut random));
    let places = (0..days).flat_map(|day| (0..A_DAY).map(move |third| third * days + day));
    Some(places.map(|place| puzzles[place].line()).collect::<Vec<String>>().join("\n"))
}

/// At most one from a game, since its next mistake is often nearly the same.
fn mine(engine: &Engine, count: usize, seed: u64) -> Option<Vec<Puzzle>> {
    let (mut puzzles, mut boards) = (Vec::new(), HashSet::new());
    let mut games = (1..).map(|game| mistakes(engine, &mut stream(seed, game)));
    while puzzles.len() < count {
        let mut found = games.by_ref().take(PATIENCE).flatten();
        puzzles.push(found.find(|puzzle| boards.insert(puzzle.board()))?);
    }
    Some(puzzles)
}

/// The puzzles that Novice or Scribe failed in a game between them, in a random order.
fn mistakes(engine: &Engine, random: &mut Random) -> Vec<Puzzle> {
    let mut levels = [Level::Novice, Level::Scribe];
    levels.shuffle(random);
    let (mut position, mut failed) = (RULES.start(), Vec::new());
    while let Some(turn) = next_turn(RULES, position, random) {
        let play = engine.choose(levels[usize::from(turn.mover == Side::Light)], &turn, random);
        failed.extend(Puzzle::of(engine.judge(RULES), turn).filter(|it| !it.is_solved_by(&play)));
        position = play.after();
    }
    failed.shuffle(random);
    failed
}
