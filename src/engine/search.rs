//! Expectimax over the throws to come. It averages over every throw, and is never told one.

use arrayvec::ArrayVec;

use super::evaluator::{Evaluator, chance_of};
use super::odds::chances;
use super::table::Table;
use crate::rules::{Play, Position, RuleSet, Side, Turn};

/// A play, and what it is worth.
#[derive(Clone, Debug, PartialEq)]
pub struct Ranked {
    pub play: Play,
    /// The mover's, from 0 to 1.
    pub win_chance: f32,
}

/// A play is looked at again if it is among so many best, and no further behind than the gap.
const CONTENDERS: usize = 3;
const CONTENDING_GAP: f32 = 0.015;
/// The share of the effort that goes to finding the plays that are worth the rest.
const FIRST_LOOK: f32 = 0.3;
/// The same for the turns inside a search, where it finds the one play to follow.
const INNER_LOOK: f32 = 0.5;
/// What [`Judge::best`] must gain to drown a piece. In Valentino a side that holds 15 can send its
/// other pieces round for tens of thousands of throws, for a hundredth of a point.
const IMPATIENCE: f32 = 0.0001;

/// A position that a play leaves, and Dark's win chance there.
type Valued = (Position, f32);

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

    /// What a turn can leave, at a glance.
    fn outcomes(&self, turn: &Turn) -> ArrayVec<Valued, 32> {
        let mut outcomes: ArrayVec<Valued, 32> = ArrayVec::new();
        let mut note = |after| {
            if outcomes.iter().all(|&(known, _)| known != after) {
                outcomes.push((after, 0.0));
            }
        };
        turn.rules.as_constant(
            #[inline(always)]
            |rules| Turn { rules, ..*turn }.each_outcome(&mut note),
        );
        for (after, chance) in &mut outcomes {
            *chance = self.glance(*after);
        }
        outcomes
    }

    /// What the best play leaves, at a glance.
    pub fn best_at_a_glance(&self, turn: &Turn) -> Valued {
        let outcomes = self.outcomes(turn);
        outcomes[best_place(turn.mover, &outcomes)]
    }

    /// Dark's win chance after a search.
    pub fn search(&self, position: Position, effort: f32) -> f32 {
        self.deepen((position, self.glance(position)), effort)
    }

    /// The same, for a position whose glance is known.
    pub fn deepen(&self, (position, chance): Valued, effort: f32) -> f32 {
        if effort < 1.0 || self.exact(position).is_some() {
            return chance;
        }
        self.before_throw(position, effort)
    }

    /// The mean over all throws of Dark's win chance after the best play.
    pub fn before_throw(&self, position: Position, effort: f32) -> f32 {
        let outcomes = chances(self.rules).iter().filter_map(|&(throw, chance)| {
            let turn = Turn::begin(self.rules, position, throw)?;
            Some(chance * self.after_throw(&turn, effort * chance))
        });
        outcomes.sum::<f32>().min(1.0)
    }

    /// Only one play is followed far. Most of a search's worth is that the evaluator's errors
    /// average out, so the effort is better spent on more throws than on more plays.
    fn after_throw(&self, turn: &Turn, mut effort: f32) -> f32 {
        let mut outcomes = self.outcomes(turn);
        let best = outcomes[best_place(turn.mover, &outcomes)];
        outcomes.retain(|(_, chance)| (*chance - best.1).abs() <= CONTENDING_GAP);
        let look = effort * INNER_LOOK / outcomes.len() as f32;
        if outcomes.len() == 1 || look < 1.0 {
            return self.deepen(best, effort);
        }
        for outcome in &mut outcomes {
            outcome.1 = self.deepen(*outcome, look);
        }
        effort *= 1.0 - INNER_LOOK;
        self.deepen(outcomes[best_place(turn.mover, &outcomes)], effort)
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

    /// The play that [`rank`](Self::rank) puts first, but for [`IMPATIENCE`]. A forced play is
    /// not searched.
    pub fn best(&self, turn: &Turn, effort: f32) -> Play {
        let mut plays = turn.plays();
        if plays.len() == 1 {
            return plays.remove(0);
        }
        let worth =
            |ranked: &Ranked| ranked.win_chance - IMPATIENCE * ranked.play.drownings() as f32;
        let mut ranked = self.rank(turn, effort);
        ranked.sort_by(|one, other| worth(other).total_cmp(&worth(one)));
        ranked.swap_remove(0).play
    }
}

/// Where the first of the outcomes that are best for the mover is.
fn best_place(mover: Side, outcomes: &[Valued]) -> usize {
    let worth = |place: usize| chance_of(mover, outcomes[place].1);
    (1..outcomes.len()).fold(0, |best, place| if worth(place) > worth(best) { place } else { best })
}
