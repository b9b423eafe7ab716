//! `senet engine verdicts`: how often the verdict on a player's choice is that of an exact table.

use std::time::{Duration, Instant};

use super::player::Player;
use crate::engine::tools::chance::{next_turn, stream};
use crate::engine::{Engine, Verdict};
use crate::rules::{RuleSet, Side};

/// `novice` plays `scribe`, since people make mistakes of both kinds. The engine's tables must
/// reach the whole game.
pub fn run(engine: &Engine, rules: RuleSet, games: u64, seed: u64) -> String {
    let mut pairs: Vec<[Option<Verdict>; 2]> = Vec::new();
    let mut taken = Duration::ZERO;
    for game in 0..games {
        let (mut position, random) = (rules.start(), &mut stream(seed, game));
        while let Some(mut turn) = next_turn(rules, position, random) {
            let player = if turn.mover == Side::Dark { Player::Novice } else { Player::Scribe };
            let play = player.choose(engine, &turn, random);
            for &step in play.steps() {
                if turn.steps().len() > 1 {
                    let began = Instant::now();
                    let given = engine.verdict(&turn, step);
                    taken += began.elapsed();
                    pairs.push([given, Verdict::on(engine.judge(rules), &turn, step, 0.0)]);
                }
                turn = turn.after(step);
            }
            position = play.after();
        }
    }
    let percent = |pairs: &[[Option<Verdict>; 2]], alike: fn(&&[Option<Verdict>; 2]) -> bool| {
        100.0 * pairs.iter().filter(alike).count() as f64 / pairs.len().max(1) as f64
    };
    let mattered: Vec<[Option<Verdict>; 2]> =
        pairs.iter().copied().filter(|[_, exact]| exact.is_some()).collect();
    let is_found_alike = |pair: &&[Option<Verdict>; 2]| {
        let [given, exact] = pair.map(|it| it.is_none_or(|it| it == Verdict::Best));
        given == exact
    };
    format!(
        "{} choices, at {:.0} µs each: {:.1}% get the table's verdict, with its colour and whether it mattered\n\
         {} that mattered by the table: {:.1}% agree on whether the best move was found",
        pairs.len(),
        taken.as_secs_f64() * 1e6 / pairs.len().max(1) as f64,
        percent(&pairs, |[given, exact]| given == exact),
        mattered.len(),
        percent(&mattered, is_found_alike),
    )
}
