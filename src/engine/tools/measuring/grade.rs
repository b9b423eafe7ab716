//! `senet engine grade`: how much win chance `pharaoh` gives away, without tables, against values
//! that are exact.

use std::fs;
use std::path::Path;

use rand::RngExt;
use rayon::prelude::*;

use super::tally::Tally;
use crate::engine::effort::Effort;
use crate::engine::evaluator::chance_of;
use crate::engine::search::Judge;
use crate::engine::table::Table;
use crate::engine::tools::chance::{Random, next_turn, stream};
use crate::engine::tools::error::ToolError;
use crate::engine::tools::training::endgames;
use crate::rules::{Position, RuleSet, Side, Turn};

/// So many random decisions are graded for each game.
const SCATTERED_PER_GAME: u64 = 10;

/// A choice, with the mover's exact win chance in each position that it can leave.
pub struct Decision {
    turn: Turn,
    values: Vec<(Position, f32)>,
}

/// What one decision cost.
#[derive(Clone, Copy)]
struct Loss {
    searched: f32,
    glanced: f32,
}

impl Decision {
    /// `None` if there is no choice, the table does not reach it, or training may have seen it.
    fn solved(exact: Judge, turn: Turn) -> Option<Decision> {
        let table = exact.table.filter(|table| table.index.reaches(turn.position))?;
        if endgames::applies_to(table) && !endgames::is_kept_back(table, turn.position) {
            return None;
        }
        let value = |after| (after, chance_of(turn.mover, exact.glance(after)));
        let values: Vec<_> = turn.plays().iter().map(|play| value(play.after())).collect();
        (values.len() > 1).then_some(Decision { turn, values })
    }

    /// Reads `POSITION <tab> THROW <tab> STEP=CHANCE ...`, which must list just the legal plays.
    pub fn parse(rules: RuleSet, line: &str) -> Result<Decision, String> {
        let [position, throw, listed] = line.split('\t').collect::<Vec<&str>>()[..] else {
            return Err("expected a position, a throw and the plays, with tabs between".into());
        };
        let position = rules.parse_position(position).map_err(|error| error.to_string())?;
        let throw = rules.parse_throw(throw).map_err(|error| error.to_string())?;
        let turn = Turn::begin(rules, position, throw).ok_or("the game is over")?;
        let mut unlisted = turn.plays();
        let mut values = Vec::new();
        for entry in listed.split(' ') {
            let (name, chance) = entry.split_once('=').unwrap_or((entry, ""));
            let chance = chance.parse().ok().filter(|chance| (0.0..=1.0).contains(chance));
            let chance = chance.ok_or(format!("{entry:?} is not STEP=CHANCE, from 0 to 1"))?;
            let place = unlisted.iter().position(|play| play.to_string().replace(' ', ",") == name);
            let place = place.ok_or(format!("{name} is not a legal play, or is listed twice"))?;
            values.push((unlisted.swap_remove(place).after(), chance));
        }
        match unlisted.first() {
            Some(play) => Err(format!("the legal play {play} is not listed")),
            None => Ok(Decision { turn, values }),
        }
    }

    /// The position that the pupil leaves, and what that costs.
    fn put_to(&self, pupil: Judge, effort: Effort) -> (Position, Loss) {
        let best = self.values.iter().map(|&(_, value)| value).fold(0.0, f32::max);
        let loss = |chosen| {
            let listed = self.values.iter().find(|&&(after, _)| after == chosen);
            best - listed.map_or(0.0, |&(_, value)| value)
        };
        let chosen = pupil.best(&self.turn, effort.of_decision(pupil.rules)).after();
        let glanced = loss(pupil.best_at_a_glance(&self.turn).0);
        (chosen, Loss { searched: loss(chosen), glanced })
    }
}

fn summary(losses: &[Loss]) -> String {
    let searched: Tally = losses.iter().map(|loss| loss.searched).collect();
    let glanced: Tally = losses.iter().map(|loss| loss.glanced).collect();
    format!("{} decisions: {searched} points a decision ({glanced} without search)", losses.len())
}

/// Grades the decisions in a file.
pub fn on_file(pupil: Judge, effort: Effort, path: &Path) -> Result<String, ToolError> {
    let text = fs::read_to_string(path);
    let text = text.map_err(|source| ToolError::Read { path: path.into(), source })?;
    let lines =
        (1..).zip(text.lines()).filter(|(_, line)| !line.is_empty() && !line.starts_with('#'));
    let decisions = lines.map(|(line, text)| {
        let wrong = |reason| ToolError::Decision { path: path.into(), line, reason };
        Decision::parse(pupil.rules, text).map_err(wrong)
    });
    let decisions = decisions.collect::<Result<Vec<Decision>, ToolError>>()?;
    if decisions.is_empty() {
        return Err(ToolError::NoDecisions(path.into()));
    }
    let losses: Vec<Loss> =
        decisions.par_iter().map(|decision| decision.put_to(pupil, effort).1).collect();
    Ok(summary(&losses))
}

/// Grades games against perfect play, and positions drawn evenly from the whole table.
pub fn on_table(pupil: Judge, effort: Effort, table: &Table, games: u64, seed: u64) -> String {
    let exact = Judge { table: Some(table), ..pupil };
    let played: Vec<Vec<Loss>> = (0..games)
        .into_par_iter()
        .map(|game| {
            play(pupil, effort, exact, Side::BOTH[game as usize % 2], &mut stream(seed, game))
        })
        .collect();
    let by_game: Tally =
        played.iter().map(|losses| losses.iter().map(|loss| loss.searched).sum()).collect();
    let drawn: Vec<(Loss, f32)> = (games..games * (1 + SCATTERED_PER_GAME))
        .into_par_iter()
        .filter_map(|number| {
            let mut random = stream(seed, number);
            // A table of one piece a side has no decisions to find.
            let decision = (0..1000).find_map(|_| {
                let position = table.index.position_in(random.random_range(0..table.index.slots()));
                Decision::solved(exact, next_turn(pupil.rules, position, &mut random)?)
            })?;
            Some((decision.put_to(pupil, effort).1, table.residual(decision.turn.position)))
        })
        .collect();
    let (drawn, residuals): (Vec<Loss>, Vec<f32>) = drawn.into_iter().unzip();
    let pieces = table.index.pieces();
    let heading = if endgames::applies_to(table) {
        format!("endgames of up to {pieces} a side that training keeps back")
    } else {
        format!("with up to {pieces} a side: {by_game:.3} points a game")
    };
    format!(
        "{heading}\n\
         in {games} games, {}\n\
         at random, {}\n\
         the table's greatest Bellman residual among those: {:.1e}",
        summary(&played.concat()),
        summary(&drawn),
        residuals.into_iter().fold(0.0, f32::max),
    )
}

/// The opponent plays by the table. What is not graded is played the same way, or at a glance.
fn play(pupil: Judge, effort: Effort, exact: Judge, seat: Side, random: &mut Random) -> Vec<Loss> {
    let mut position = pupil.rules.start();
    let mut losses = Vec::new();
    while let Some(turn) = next_turn(pupil.rules, position, random) {
        position = match Decision::solved(exact, turn).filter(|_| turn.mover == seat) {
            Some(decision) => {
                let (after, loss) = decision.put_to(pupil, effort);
                losses.push(loss);
                after
            }
            None => exact.best(&turn, 0.0).after(),
        };
    }
    losses
}
