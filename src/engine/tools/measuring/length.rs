//! `senet engine length`: how long a round takes two people.

use std::fmt::{self, Display, Formatter};

use rayon::prelude::*;

use super::player::Player;
use super::tally::percentile;
use crate::engine::tools::chance::{Random, next_turn, stream};
use crate::engine::{Engine, minutes};
use crate::rules::RuleSet;

const SECONDS_A_PRESS: f32 = 4.0;
/// Casual rounds cost next to nothing to play.
const CASUAL_PER_CAREFUL: u64 = 100;

/// The medians of some rounds, for both sides together.
pub struct Length {
    rounds: u64,
    throws: u32,
    presses: u32,
}

pub fn run(engine: &Engine, rules: RuleSet, games: u64, seed: u64) -> String {
    let casual = Length::of(Player::Casual, engine, rules, CASUAL_PER_CAREFUL * games, seed);
    let careful = Length::of(Player::Pharaoh, engine, rules, games, seed);
    let (least, most) = minutes(rules);
    format!(
        "casual: {casual}\n\
         careful: {careful}\n\
         players are told {least} to {most} minutes"
    )
}

impl Length {
    /// With `player` on both sides.
    pub fn of(player: Player, engine: &Engine, rules: RuleSet, games: u64, seed: u64) -> Length {
        let (throws, presses): (Vec<u32>, Vec<u32>) = (0..games)
            .into_par_iter()
            .map(|game| throws_and_presses(player, engine, rules, &mut stream(seed, game)))
            .unzip();
        Length { rounds: games, throws: percentile(&throws, 50), presses: percentile(&presses, 50) }
    }

    pub fn minutes(&self) -> f32 {
        self.presses as f32 * SECONDS_A_PRESS / 60.0
    }
}

/// A throw takes a press unless its side is stuck, and a step takes one unless it is forced.
fn throws_and_presses(
    player: Player,
    engine: &Engine,
    rules: RuleSet,
    random: &mut Random,
) -> (u32, u32) {
    let (mut position, mut throws, mut presses) = (rules.start(), 0, 0);
    while let Some(mut turn) = next_turn(rules, position, random) {
        throws += 1;
        presses += u32::from(!rules.is_stuck(position));
        let play = player.choose(engine, &turn, random);
        for &step in play.steps() {
            presses += u32::from(turn.steps().len() > 1);
            turn = turn.after(step);
        }
        position = play.after();
    }
    (throws, presses)
}

impl Display for Length {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Length { rounds, throws, presses } = self;
        let minutes = self.minutes();
        write!(f, "{throws} throws, {presses} presses, {minutes:.1} minutes (medians of {rounds})")
    }
}
