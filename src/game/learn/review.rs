//! Judges a finished game: how well each side chose, and how kind the sticks were.
//!
//! Luck is the win chance after the actual throw, less its mean over all throws. A choice costs
//! the win chance after the best play, less that after the play that was made.

use super::score::Score;
use crate::engine::{AS_GOOD, Engine, Played, Ranked, Verdict};
use crate::game::play::event::Event;
use crate::game::player::{BySeat, Seat};
use crate::game::{Game, Opposition};
use crate::rules::{Position, RuleSet, Step, Turn};

/// Of each player's mistakes, the costliest are asked again, and more are marked in the replay.
const MISTAKES_ASKED: usize = 3;
const MISTAKES_MARKED: usize = 10;
/// A smaller lead in luck is not worth naming. It is a sum of win chances, which can pass 1, and so is
/// never shown as a figure.
const CLEARLY_LUCKIER: f32 = 0.1;
/// The search for a whole game, in decisions of Pharaoh's. A longer game gets less for each throw.
const BUDGET: usize = 300;

#[derive(Default)]
pub struct Review {
    pub players: BySeat<Performance>,
    /// For each round, at its start and after each throw: the page of the replay, and the
    /// challenger's win chance.
    pub chances: Vec<Vec<(u32, f32)>>,
    /// For each round, whom the throws favoured.
    pub luckier: Vec<Option<Seat>>,
}

#[derive(Default)]
pub struct Performance {
    /// For a seat of which the game has kept no count, such as the computer's.
    score: Score,
    /// The costliest first.
    pub mistakes: Vec<Decision>,
    /// The best play that they found, by its lead over the next best.
    pub finest: Option<Decision>,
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

    /// A review looks deeper than a verdict. It names a play only where the two agree, so that it
    /// never contradicts the score.
    fn add(&mut self, decision: Decision, score: Score) {
        self.score = Score::total(&[self.score, score]);
        match (decision.cost >= AS_GOOD, score.found < score.choices) {
            (true, true) => {
                let place = self.mistakes.partition_point(|other| other.cost >= decision.cost);
                self.mistakes.insert(place, decision);
                self.mistakes.truncate(MISTAKES_MARKED);
            }
            (false, false)
                if score.found > 0
                    && self.finest.as_ref().is_none_or(|it| it.lead() < decision.lead()) =>
            {
                self.finest = Some(decision);
            }
            _ => {}
        }
    }
}

impl Review {
    /// The figure that the game's last board has, wherever it has one.
    pub fn score(&self, game: &Game, seat: Seat) -> Score {
        let counted = game.score(seat);
        let had_hints =
            seat == Seat::Challenger && matches!(game.opposition(), Opposition::Hinted(_));
        if counted.choices > 0 || had_hints { counted } else { self.players[seat].score }
    }

    /// The mistake or the finest play on a page of the replay.
    pub fn decision_on(&self, page: u32) -> Option<&Decision> {
        let mut named = self.players.0.iter().flat_map(|it| it.mistakes.iter().chain(&it.finest));
        named.find(|decision| decision.page == page)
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
        let mut luck: BySeat<f32> = BySeat::default();
        for ((judged, throw), (events, page)) in
            engine.review_within(rules, &throws, budget).into_iter().zip(throws).zip(entries)
        {
            let seat = events[0].seat;
            if chances.is_empty() {
                chances.push((first_page, seen_by(seat, judged.mean)));
            }
            chances.push((page, seen_by(seat, judged.played)));
            luck[seat] += judged.best - judged.mean;
            let turn = Turn::begin(rules, throw.before, throw.throw);
            if let Some(turn) = turn.filter(|_| judged.ranked.len() > 1) {
                let played: Vec<Step> = events.iter().filter_map(Event::step).collect();
                let score = score_of(engine, turn, &played);
                let (cost, ranked) = (judged.best - judged.played, judged.ranked);
                self.players[seat].add(Decision { page, turn, played, cost, ranked }, score);
            }
        }
        self.chances.push(chances);
        self.luckier
            .push(Seat::BOTH.into_iter().find(|&it| luck[it] - luck[!it] >= CLEARLY_LUCKIER));
    }
}

fn score_of(engine: &Engine, mut turn: Turn, played: &[Step]) -> Score {
    let mut verdicts: Vec<Verdict> = Vec::new();
    for &step in played {
        verdicts.extend(engine.verdict(&turn, step));
        turn = turn.after(step);
    }
    Score::of(&verdicts)
}

/// The throw on a page of the replay, if there was a choice of how to play it.
pub fn choice_on(rules: RuleSet, log: &[Event], page: u32) -> Option<Turn> {
    let mut entries = Event::by_throw(log).skip((page as usize).checked_sub(1)?);
    let (before, entry) = (entries.next()?.last()?.position, entries.next()?);
    Turn::begin(rules, before, entry[0].throw()?).filter(|turn| turn.plays().len() > 1)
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
