//! Judges a finished game: how well each side chose, and how kind the sticks were.
//!
//! Luck is the win chance after the actual throw, less its mean over all throws. A choice costs
//! the win chance after the best play, less that after the play that was made.

use crate::engine::{Engine, Played, Ranked};
use crate::game::play::event::Event;
use crate::game::player::{BySeat, Seat};
use crate::rules::{Position, RuleSet, Step, Turn};

/// A play that costs less is as good as the best, and a throw whose plays all do is no real choice.
pub const AS_GOOD: f32 = 0.005;
/// Of each player's mistakes, the costliest are asked again, and more are marked in the replay.
const MISTAKES_ASKED: usize = 3;
const MISTAKES_MARKED: usize = 10;
/// A smaller lead in luck is not worth naming.
const CLEARLY_LUCKIER: f32 = 0.05;
/// The search for a whole game, in decisions of Pharaoh's. A longer game gets less for each throw.
const BUDGET: usize = 300;

#[derive(Default)]
pub struct Review {
    pub players: BySeat<Performance>,
    /// For each round, at its start and after each throw: the page of the replay, and the
    /// challenger's win chance.
    pub chances: Vec<Vec<(u32, f32)>>,
}

#[derive(Default)]
pub struct Performance {
    pub score: Score,
    /// A sum of win chances, where 1 is a whole game.
    pub luck: f32,
    /// The costliest first.
    pub mistakes: Vec<Decision>,
    /// The best play that they found, by its lead over the next best.
    pub finest: Option<Decision>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub choices: u32,
    /// The choices in which they played the best, or one as good.
    pub found: u32,
}

/// A real choice, and what was made of it.
pub struct Decision {
    /// Its page in the replay: its index in [`Event::by_throw`] of the whole log.
    pub page: u32,
    pub turn: Turn,
    pub played: Vec<Step>,
    pub cost: f32,
    /// Every play, best first. There are at least two.
    pub ranked: Vec<Ranked>,
}

/// The events of one page of the replay, and its index.
type Entry<'a> = (&'a [Event], u32);

impl Score {
    /// From 0 to 1, over several games; `None` without a choice.
    pub fn share_found(games: &[Score]) -> Option<f32> {
        let (choices, found) =
            games.iter().fold((0, 0), |(all, found), it| (all + it.choices, found + it.found));
        (choices > 0).then(|| found as f32 / choices as f32)
    }
}

impl Decision {
    /// What the best play gains over the next best.
    pub fn lead(&self) -> f32 {
        self.ranked[0].win_chance - self.ranked[1].win_chance
    }

    /// What it would have cost to finish the turn so.
    pub fn cost_of(&self, finished: &Turn) -> Option<f32> {
        let play = self.ranked.iter().find(|it| it.play.after() == finished.end())?;
        Some(self.ranked[0].win_chance - play.win_chance)
    }
}

impl Performance {
    pub fn questions(&self) -> &[Decision] {
        &self.mistakes[..self.mistakes.len().min(MISTAKES_ASKED)]
    }

    fn add(&mut self, decision: Decision) {
        self.score.choices += 1;
        if decision.cost >= AS_GOOD {
            let place = self.mistakes.partition_point(|other| other.cost >= decision.cost);
            self.mistakes.insert(place, decision);
            self.mistakes.truncate(MISTAKES_MARKED);
            return;
        }
        self.score.found += 1;
        if self.finest.as_ref().is_none_or(|finest| finest.lead() < decision.lead()) {
            self.finest = Some(decision);
        }
    }
}

impl Review {
    /// Whom the sticks favoured, and by how much.
    pub fn luckier(&self) -> Option<(Seat, f32)> {
        let lead = self.players[Seat::Challenger].luck - self.players[Seat::Opponent].luck;
        let seat = if lead > 0.0 { Seat::Challenger } else { Seat::Opponent };
        (lead.abs() >= CLEARLY_LUCKIER).then_some((seat, lead.abs()))
    }

    /// A seat's win chance after a page of the replay.
    pub fn chance_at(&self, seat: Seat, page: u32) -> Option<f32> {
        let &(_, chance) = self.chances.iter().flatten().rfind(|&&(at, _)| at <= page)?;
        Some(seen_by(seat, chance))
    }

    pub fn of(rules: RuleSet, log: &[Event], engine: &Engine) -> Review {
        let mut review = Review::default();
        let mut first_page = 0;
        for round in Event::by_round(log) {
            let budget = BUDGET * round.len() / log.len();
            review.add_round(rules, round, first_page, engine, budget);
            first_page += Event::by_throw(round).count() as u32;
        }
        review
    }

    fn add_round(
        &mut self,
        rules: RuleSet,
        round: &[Event],
        first_page: u32,
        engine: &Engine,
        budget: usize,
    ) {
        let (throws, entries): (Vec<Played>, Vec<Entry<'_>>) =
            whole_throws(rules, Event::by_throw(round).zip(first_page..)).unzip();
        let mut chances: Vec<(u32, f32)> = Vec::new();
        for ((judged, throw), (events, page)) in
            engine.review_within(rules, &throws, budget).into_iter().zip(throws).zip(entries)
        {
            let seat = events[0].seat;
            if chances.is_empty() {
                chances.push((first_page, seen_by(seat, judged.mean)));
            }
            chances.push((page, seen_by(seat, judged.played)));
            self.players[seat].luck += judged.best - judged.mean;
            let matters =
                judged.ranked.last().is_some_and(|worst| judged.best - worst.win_chance >= AS_GOOD);
            if let Some(turn) = Turn::begin(rules, throw.before, throw.throw).filter(|_| matters) {
                let (played, cost) =
                    (events.iter().filter_map(Event::step).collect(), judged.best - judged.played);
                self.players[seat].add(Decision {
                    page,
                    turn,
                    played,
                    cost,
                    ranked: judged.ranked,
                });
            }
        }
        self.chances.push(chances);
    }
}

/// Turns the challenger's win chance into a seat's, or back.
pub fn seen_by(seat: Seat, chance: f32) -> f32 {
    if seat == Seat::Challenger { chance } else { 1.0 - chance }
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
