//! `senet engine openings`: what a whole solution says of the start.

use rayon::prelude::*;

use super::duel::{self, Record};
use super::player::Player;
use super::tally::Tally;
use crate::engine::evaluator::chance_of;
use crate::engine::{Engine, Ranked};
use crate::rules::{BySide, RuleSet, Side, Turn};

/// A small residual can add up over a long game, so the table's figure is checked by playing.
pub fn run(engine: &Engine, rules: RuleSet, games: u64, seed: u64) -> String {
    let start = rules.start();
    let (side, dark_chance) =
        (start.to_throw.unwrap_or(Side::Dark), engine.judge(rules).glance(start));
    let play = |game| duel::play(engine, rules, BySide([Player::Pharaoh; 2]), seed, game);
    let results: Vec<Record> = (0..games).into_par_iter().map(play).collect();
    let won: Tally = results.iter().map(|game| chance_of(side, game.dark_won)).collect();
    let without_luck: Tally =
        results.iter().map(|game| chance_of(side, game.dark_won - game.dark_luck)).collect();
    let mut lines = vec![
        format!("the first player wins {:.3}%", 100.0 * chance_of(side, dark_chance)),
        format!("{games} games by the table: won {won:.1}%, or {without_luck:.3}% without luck"),
    ];
    for &(throw, _) in rules.odds() {
        let turn = Turn::begin(rules, start, throw);
        let ranked = turn.iter().flat_map(|turn| engine.rank(turn));
        let plays = ranked
            .map(|Ranked { play, win_chance }| format!("\t{play} {:.2}%", 100.0 * win_chance));
        lines.push(format!("{throw}{}", plays.collect::<String>()));
    }
    lines.join("\n")
}
