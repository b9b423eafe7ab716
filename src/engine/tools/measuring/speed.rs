//! `senet engine speed`: how long the engine takes, on one core and without tables.

use std::hint::black_box;
use std::time::{Duration, Instant};

use super::tally::percentile;
use crate::engine::tools::chance::{next_turn, stream};
use crate::engine::{Engine, Level, Played};
use crate::rules::RuleSet;

/// Times `pharaoh` against itself, then the review of the first game.
pub fn run(engine: &Engine, rules: RuleSet, games: u64, seed: u64) -> String {
    let (mut decisions, mut turns, mut records) = (Vec::new(), Vec::new(), Vec::new());
    for game in 0..games {
        let mut random = stream(seed, game);
        let (mut before, mut thinking, mut record) = (rules.start(), Duration::ZERO, Vec::new());
        while let Some(turn) = next_turn(rules, before, &mut random) {
            let start = Instant::now();
            let after = engine.choose(Level::Pharaoh, &turn, &mut random).after();
            let taken = start.elapsed();
            thinking += taken;
            if turn.plays().len() > 1 {
                decisions.push(taken);
            }
            if after.to_throw != Some(turn.mover) {
                turns.push(std::mem::take(&mut thinking));
            }
            record.push(Played { before, throw: turn.left, after });
            before = after;
        }
        records.push(record);
    }

    let judge = engine.judge(rules);
    let positions = records.iter().flatten().map(|made| made.before).cycle();
    let throws: usize = records.iter().map(Vec::len).sum();
    let evaluations = 100 * throws;
    let start = Instant::now();
    black_box(positions.take(evaluations).map(|position| judge.glance(position)).sum::<f32>());
    let millions = evaluations as f64 / start.elapsed().as_secs_f64() / 1e6;

    let start = Instant::now();
    let reviewed = engine.review_within(rules, &records[0], usize::MAX).len();
    let review = 200.0 * start.elapsed().as_secs_f64() / reviewed as f64;
    format!(
        "{games} games of {} throws on average\n\
         {millions:.2} million positions evaluated a second\n\
         a decision: {}\n\
         a whole turn: {}\n\
         a review: {review:.2} s for 200 throws, over {reviewed}",
        throws / records.len(),
        spread(decisions),
        spread(turns),
    )
}

fn spread(times: Vec<Duration>) -> String {
    let at = |percent: usize| 1e3 * percentile(&times, percent).as_secs_f64();
    let (median, p99, most, count) = (at(50), at(99), at(100), times.len());
    format!("median {median:.1} ms, p99 {p99:.1} ms, most {most:.1} ms, over {count}")
}
