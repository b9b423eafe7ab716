//! `senet engine duel`: two players, on the same throws with the seats exchanged.

use std::fmt::{self, Display, Formatter};

use rayon::prelude::*;

use super::player::Player;
use super::tally::{Tally, percentile};
use crate::engine::Engine;
use crate::engine::evaluator::chance_of;
use crate::engine::tools::chance::{next_turn, stream};
use crate::rules::{BySide, RuleSet, Side};

pub struct DuelResult {
    /// The first player's share of the wins, by pair of games.
    pub won: Tally,
    /// Less the luck of every throw. Luck averages zero, so this has the same mean, and a much
    /// narrower interval.
    pub without_luck: Tally,
    /// Of each game.
    pub throws: Vec<u32>,
    /// By the first player and the second, in the average game.
    pub chosen_drownings: [f32; 2],
}

/// What one game came to.
#[derive(Default)]
pub struct Record {
    /// 1 or 0.
    pub dark_won: f32,
    pub dark_luck: f32,
    pub throws: u32,
    /// Plays that drowned more pieces than another would have.
    pub chosen_drownings: BySide<u32>,
}

pub fn duel(
    engine: &Engine,
    rules: RuleSet,
    players: [Player; 2],
    pairs: u64,
    seed: u64,
) -> DuelResult {
    let [first, second] = players;
    let seatings = [BySide([first, second]), BySide([second, first])];
    let games: Vec<[Record; 2]> = (0..pairs)
        .into_par_iter()
        .map(|pair| seatings.map(|players| play(engine, rules, players, seed, pair)))
        .collect();
    let share = |[one, other]: &[Record; 2]| (one.dark_won + 1.0 - other.dark_won) / 2.0;
    let luck = |[one, other]: &[Record; 2]| (one.dark_luck - other.dark_luck) / 2.0;
    let drownings = |side: Side| {
        let pairs = games.iter();
        let each =
            pairs.map(|[one, other]| one.chosen_drownings[side] + other.chosen_drownings[!side]);
        each.map(u64::from).sum::<u64>() as f32 / (2 * games.len()) as f32
    };
    DuelResult {
        won: games.iter().map(share).collect(),
        without_luck: games.iter().map(|pair| share(pair) - luck(pair)).collect(),
        throws: games.iter().flatten().map(|game| game.throws).collect(),
        chosen_drownings: Side::BOTH.map(drownings),
    }
}

pub fn play(
    engine: &Engine,
    rules: RuleSet,
    players: BySide<Player>,
    seed: u64,
    pair: u64,
) -> Record {
    let judge = engine.judge(rules);
    // Each seat has its own throws, so that they stay the same when the games part ways.
    let mut throws = BySide([stream(seed, 3 * pair), stream(seed, 3 * pair + 1)]);
    let mut mistakes = stream(seed, 3 * pair + 2);
    let (mut position, mut record) = (rules.start(), Record::default());
    while let Some(turn) =
        position.to_throw.and_then(|side| next_turn(rules, position, &mut throws[side]))
    {
        record.throws += 1;
        record.dark_luck += judge.best_at_a_glance(&turn).1 - judge.before_throw(position, 0.0);
        let play = players[turn.mover].choose(engine, &turn, &mut mistakes);
        let chose_to_drown = turn.plays().iter().any(|other| other.drownings() < play.drownings());
        record.chosen_drownings[turn.mover] += u32::from(chose_to_drown);
        position = play.after();
    }
    Record { dark_won: chance_of(position.winner().unwrap_or(Side::Dark), 1.0), ..record }
}

impl Display for DuelResult {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let DuelResult { won, without_luck, throws, chosen_drownings: [first, second] } = self;
        let [median, p99, most] = [50, 99, 100].map(|percent| percentile(throws, percent));
        write!(
            f,
            "{} games: won {won:.1}%, or {without_luck:.1}% without luck\n\
             throws a game: median {median}, p99 {p99}, most {most}\n\
             drownings by choice a game: {first:.2} by the first player, {second:.2} by the second",
            throws.len()
        )
    }
}
