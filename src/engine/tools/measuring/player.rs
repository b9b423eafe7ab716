//! Who plays in the tools' games.

use rand::seq::IndexedRandom;

use super::handwritten::Handwritten;
use crate::engine::search::Judge;
use crate::engine::tools::chance::Random;
use crate::engine::{Engine, Level};
use crate::rules::{Play, Turn};

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Player {
    Novice,
    Scribe,
    Pharaoh,
    /// A hand-written evaluator under pharaoh's search
    Handwritten,
    /// Any play, but one into the water only if it must
    Casual,
}

impl Player {
    pub fn choose(self, engine: &Engine, turn: &Turn, random: &mut Random) -> Play {
        let level = match self {
            Player::Novice => Level::Novice,
            Player::Scribe => Level::Scribe,
            Player::Pharaoh => Level::Pharaoh,
            Player::Handwritten => {
                let rules = turn.rules;
                let judge = Judge { rules, evaluator: &Handwritten(rules), table: None };
                return judge.best(turn, engine.effort.of_decision(rules));
            }
            Player::Casual => {
                let mut plays = turn.plays();
                let fewest = plays.iter().map(Play::drownings).min();
                plays.retain(|play| Some(play.drownings()) == fewest);
                return plays.choose(random).expect("a turn has a play").clone();
            }
        };
        engine.choose(level, turn, random)
    }
}
