//! Expectimax over the throws to come. It averages over every throw, and is never told one.

use arrayvec::ArrayVec;

use super::odds::chances;
use super::table::Table;
use super::{Ranked, chance_of};
use crate::rules::{Play, Position, RuleSet, Side, Turn};

/// A guess at who wins, without looking ahead.
pub trait Evaluator: Sync {
    /// Dark's win chance in an unfinished game.
    fn dark_chance(&self, position: Position, thrower: Side) -> f32;
}

/// The plays that get the deep search: at most so many, and no further behind the best than this.
const CONTENDERS: usize = 3;
const CONTENDING_GAP: f32 = 0.005;
/// The share of the effort that goes to the first look at all the plays.
const FIRST_LOOK: f32 = 0.2;

/// Judges positions: exactly where a table reaches, and elsewhere by an evaluator.
///
/// A search's *effort* bounds its work in place of a depth or a clock. It is shared out between
/// the throws by their chances, and a line is followed while its share is 1 or more. So likely
/// lines go deeper, and the result depends on nothing but the position.
#[derive(Clone, Copy)]
pub struct Judge<'a> {
    pub rules: RuleSet,
    pub evaluator: &'a dyn Evaluator,
    pub table: Option<&'a Table>,
}

impl Judge<'_> {
    /// Dark's win chance, if the game is over or a table has it.
    pub fn exact(&self, position: Position) -> Option<f32> {
        match position.winner() {
            Some(winner) => Some(f32::from(winner == Side::Dark)),
            None => self.table?.dark_chance(position),
        }
    }

    /// Dark's win chance, without looking ahead.
    pub fn glance(&self, position: Position) -> f32 {
        let thrower = position.to_throw.unwrap_or(Side::Dark);
        self.exact(position).unwrap_or_else(|| self.evaluator.dark_chance(position, thrower))
    }

    /// The position that the best play leaves at a glance, and Dark's win chance there.
    pub fn best_at_a_glance(&self, turn: &Turn) -> (Position, f32) {
        let mut seen: ArrayVec<Position, 32> = ArrayVec::new();
        turn.each_outcome(|after| {
            if !seen.contains(&after) {
                seen.push(after);
            }
        });
        let judged = seen.into_iter().map(|after| (after, self.glance(after)));
        let for_mover = |&(_, dark): &(Position, f32)| chance_of(turn.mover, dark);
        let best = judged
            .reduce(|best, next| if for_mover(&next) > for_mover(&best) { next } else { best });
        best.unwrap_or_else(|| (turn.end(), self.glance(turn.end())))
    }

    /// Dark's win chance after a search.
    pub fn search(&self, position: Position, effort: f32) -> f32 {
        self.deepen(position, self.glance(position), effort)
    }

    /// Only the play that looks best is followed. Nearly all of a search's worth is that the
    /// evaluator's errors average out, so the effort is better spent on more throws.
    fn deepen(&self, position: Position, glance: f32, effort: f32) -> f32 {
        if effort < 1.0 || self.exact(position).is_some() {
            return glance;
        }
        let outcomes = chances(self.rules).iter().filter_map(|&(throw, chance)| {
            let (after, glance) = self.best_at_a_glance(&Turn::begin(self.rules, position, throw)?);
            Some(chance * self.deepen(after, glance, effort * chance))
        });
        outcomes.sum::<f32>().min(1.0)
    }

    /// The plays of a turn, best first.
    pub fn rank(&self, turn: &Turn, effort: f32) -> Vec<Ranked> {
        let judge = |ranked: &mut [Ranked], effort: f32| {
            let share = effort / ranked.len() as f32;
            for Ranked { play, win_chance } in ranked {
                *win_chance = chance_of(turn.mover, self.search(play.after(), share));
            }
        };
        let best_first = |one: &Ranked, other: &Ranked| other.win_chance.total_cmp(&one.win_chance);
        let mut ranked: Vec<Ranked> =
            turn.plays().into_iter().map(|play| Ranked { play, win_chance: 0.0 }).collect();
        judge(&mut ranked, effort * FIRST_LOOK);
        ranked.sort_by(best_first);
        let close =
            ranked.partition_point(|play| play.win_chance >= ranked[0].win_chance - CONTENDING_GAP);
        if close > 1 {
            judge(&mut ranked[..close.min(CONTENDERS)], effort * (1.0 - FIRST_LOOK));
            ranked.sort_by(best_first);
        }
        ranked
    }

    /// The play that [`rank`](Self::rank) puts first, without searching one that is forced.
    pub fn best(&self, turn: &Turn, effort: f32) -> Play {
        let mut plays = turn.plays();
        if plays.len() == 1 { plays.remove(0) } else { self.rank(turn, effort).swap_remove(0).play }
    }
}
