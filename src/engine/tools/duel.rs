//! `senet engine duel`: two players, on the same throws with the seats exchanged.

use rayon::prelude::*;

use super::chance::{Random, next_turn, stream};
use super::handwritten::Handwritten;
use super::tally::Tally;
use crate::engine::search::Judge;
use crate::engine::{Engine, Level, chance_of, effort};
use crate::rules::{BySide, Position, RuleSet, Side, Turn};

/// Who may take part in a duel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Player {
    Novice,
    Scribe,
    Pharaoh,
    /// A hand-written evaluator under pharaoh's search
    Handwritten,
}

impl Player {
    fn play(self, engine: &Engine, turn: &Turn, random: &mut Random) -> Position {
        let level = match self {
            Player::Novice => Level::Novice,
            Player::Scribe => Level::Scribe,
            Player::Pharaoh => Level::Pharaoh,
            Player::Handwritten => {
                let rules = turn.rules;
                let judge = Judge { rules, evaluator: &Handwritten(rules), table: None };
                return judge.best(turn, effort(rules)).after();
            }
        };
        engine.choose(level, turn, random).after()
    }
}

/// The first player's share of the wins, by pair of games.
pub struct Outcome {
    pub won: Tally,
    /// Less the luck of every throw. Luck averages zero, so this has the same mean, and a much
    /// narrower interval.
    pub without_luck: Tally,
}

pub fn duel(rules: RuleSet, [first, second]: [Player; 2], pairs: u64, seed: u64) -> Outcome {
    let results: Vec<(f32, f32)> = (0..pairs)
        .into_par_iter()
        .map(|pair| {
            let (won, luck) = play(&Engine::default(), rules, BySide([first, second]), seed, pair);
            let (lost, bad_luck) =
                play(&Engine::default(), rules, BySide([second, first]), seed, pair);
            let share = (won + 1.0 - lost) / 2.0;
            (share, share - (luck - bad_luck) / 2.0)
        })
        .collect();
    Outcome {
        won: results.iter().map(|result| result.0).collect(),
        without_luck: results.iter().map(|result| result.1).collect(),
    }
}

/// 1 if Dark wins, and Dark's luck.
pub fn play(
    engine: &Engine,
    rules: RuleSet,
    players: BySide<Player>,
    seed: u64,
    pair: u64,
) -> (f32, f32) {
    let judge = engine.judge(rules);
    // Each seat has its own throws, so that they stay the same when the games part ways.
    let mut throws = BySide([stream(seed, 3 * pair), stream(seed, 3 * pair + 1)]);
    let mut mistakes = stream(seed, 3 * pair + 2);
    let (mut position, mut luck) = (rules.start(), 0.0);
    while let Some(turn) =
        position.to_throw.and_then(|side| next_turn(rules, position, &mut throws[side]))
    {
        luck += judge.best_at_a_glance(&turn).1 - judge.before_throw(position, 0.0);
        position = players[turn.mover].play(engine, &turn, &mut mistakes);
    }
    (chance_of(position.winner().unwrap_or(Side::Dark), 1.0), luck)
}
