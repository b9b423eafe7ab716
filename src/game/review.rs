//! Judges a finished game: how well each side chose, and how kind the sticks were.
//!
//! Luck is the win chance after the actual throw, less its mean over all throws. A choice costs
//! the win chance after the best play, less that after the play that was made.

use super::{BySeat, Event, Seat};
use crate::engine::{Engine, Played};
use crate::rules::{Play, Position, RuleSet, Step, Throw};

/// Giving away this much win chance in the average choice halves the accuracy.
const HALVING_COST: f32 = 0.01;
/// Smaller differences are within the evaluator's own error.
const NOTICEABLE_COST: f32 = 0.0005;
const MISTAKES_SHOWN: usize = 3;
/// The leads in accuracy, and in luck, that are worth a verdict.
const CLEARLY_BETTER: f32 = 0.05;
const CLEARLY_LUCKIER: f32 = 0.1;
/// The search for a whole game, in decisions of Pharaoh's. A longer game gets less for each throw.
const BUDGET: usize = 300;

#[derive(Default)]
pub struct Review {
    pub players: BySeat<Performance>,
    /// The costliest first.
    pub mistakes: Vec<Mistake>,
    /// For each round, the challenger's win chance at the start and after each throw.
    pub chances: Vec<Vec<f32>>,
}

/// Sums of win chance, where 1 is a whole game.
#[derive(Default)]
pub struct Performance {
    pub choices: u32,
    pub luck: f32,
    pub cost: f32,
}

impl Performance {
    /// From 0 to 1; `None` without a choice to judge.
    pub fn accuracy(&self) -> Option<f32> {
        (self.choices > 0).then(|| (-self.cost / self.choices as f32 / HALVING_COST).exp2())
    }
}

pub struct Mistake {
    pub seat: Seat,
    /// Both count from 1, the throw within its round.
    pub round: usize,
    pub throw_number: usize,
    /// Its page in the replay: its index in [`Event::by_throw`] of the whole log.
    pub entry: u32,
    pub before: Position,
    pub throw: Throw,
    pub played: Vec<Step>,
    pub better: Play,
    pub cost: f32,
}

/// The events of one page of the replay, and its index.
type Entry<'a> = (&'a [Event], u32);

impl Review {
    /// Whose accuracy was clearly higher.
    pub fn better_player(&self) -> Option<Seat> {
        let [challenger, opponent] = &self.players.0;
        clear_leader(challenger.accuracy()? - opponent.accuracy()?, CLEARLY_BETTER)
    }

    pub fn luckier_player(&self) -> Option<Seat> {
        let [challenger, opponent] = &self.players.0;
        clear_leader(challenger.luck - opponent.luck, CLEARLY_LUCKIER)
    }

    pub fn of(rules: RuleSet, log: &[Event], engine: &Engine) -> Review {
        let mut review = Review::default();
        let mut first_entry = 0;
        for round in Event::by_round(log) {
            let budget = BUDGET * round.len() / log.len();
            review.add_round(rules, round, first_entry, engine, budget);
            first_entry += Event::by_throw(round).count() as u32;
        }
        review.mistakes.sort_by(|one, other| other.cost.total_cmp(&one.cost));
        review.mistakes.truncate(MISTAKES_SHOWN);
        review
    }

    fn add_round(
        &mut self,
        rules: RuleSet,
        round: &[Event],
        first_entry: u32,
        engine: &Engine,
        budget: usize,
    ) {
        let (throws, entries): (Vec<Played>, Vec<Entry<'_>>) =
            whole_throws(rules, Event::by_throw(round).zip(first_entry..)).unzip();
        let mut chances: Vec<f32> = Vec::new();
        for ((judged, throw), (events, entry)) in
            engine.review_within(rules, &throws, budget).into_iter().zip(throws).zip(entries)
        {
            let seat = events[0].seat;
            let for_challenger =
                |chance: f32| if seat == Seat::Challenger { chance } else { 1.0 - chance };
            if chances.is_empty() {
                chances.push(for_challenger(judged.mean));
            }
            chances.push(for_challenger(judged.played));

            let cost = judged.best - judged.played;
            let performance = &mut self.players[seat];
            performance.luck += judged.best - judged.mean;
            if judged.choices > 1 {
                performance.choices += 1;
                performance.cost += cost;
            }
            if cost >= NOTICEABLE_COST {
                self.mistakes.push(Mistake {
                    seat,
                    round: self.chances.len() + 1,
                    throw_number: chances.len() - 1,
                    entry,
                    before: throw.before,
                    throw: throw.throw,
                    played: events.iter().filter_map(Event::step).collect(),
                    better: judged.best_play,
                    cost,
                });
            }
        }
        self.chances.push(chances);
    }
}

fn clear_leader(challengers_lead: f32, margin: f32) -> Option<Seat> {
    let leader = if challengers_lead > 0.0 { Seat::Challenger } else { Seat::Opponent };
    (challengers_lead.abs() >= margin).then_some(leader)
}

/// A round's throws, less one that a resignation cut in half or that today's rules would not allow.
fn whole_throws<'a>(
    rules: RuleSet,
    round: impl Iterator<Item = Entry<'a>>,
) -> impl Iterator<Item = (Played, Entry<'a>)> {
    let mut position: Option<Position> = None;
    round.filter_map(move |entry @ (events, _)| {
        let after = events.last()?.position;
        let played = Played { before: position.replace(after)?, throw: events[0].throw()?, after };
        let plays = rules.plays(played.before, played.throw);
        plays.iter().any(|play| play.after() == after).then_some((played, entry))
    })
}
