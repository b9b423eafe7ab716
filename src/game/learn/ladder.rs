//! The way up against the computer: its three levels in one rule set after another.

use crate::engine::Level;
use crate::game::{Cause, Game, Opposition, Score, Seat};
use crate::rules::RuleSet;

/// Every rule set, in the order in which they are offered.
pub fn rule_sets() -> impl Iterator<Item = RuleSet> {
    const FIRST: [RuleSet; 3] = [RuleSet::Quick, RuleSet::Classic, RuleSet::Valentino];
    FIRST.into_iter().chain(RuleSet::ALL.iter().copied().filter(|rules| !FIRST.contains(rules)))
}

pub fn level_above(level: Level) -> Option<Level> {
    Level::ALL.into_iter().skip_while(|&it| it != level).nth(1)
}

/// What to take up once the strongest level is beaten. Another way to throw is no new game.
pub fn rules_after(rules: RuleSet) -> Option<RuleSet> {
    match rules {
        RuleSet::Quick => Some(RuleSet::Classic),
        RuleSet::Classic | RuleSet::ClassicDie => Some(RuleSet::Valentino),
        RuleSet::Valentino | RuleSet::ValentinoEqual => Some(RuleSet::Kendall),
        _ => None,
    }
}

/// How far one player has come, in all servers together.
#[derive(Default)]
pub struct Ladder {
    /// Without hints.
    pub beaten: Vec<(RuleSet, Level)>,
    /// The best percentage of best moves in a game that [earns stars](Game::earns_stars).
    pub best_shares: Vec<(RuleSet, Level, u32)>,
    /// The rules of their latest game against the computer.
    pub latest: Option<RuleSet>,
}

/// Whether a rung has its star for a win, and those for the two shares of best moves.
pub type Stars = [bool; 3];

fn stars(has_won: bool, percent: Option<u32>) -> Stars {
    let [good, better] = Score::STARS_FROM.map(|least| percent >= Some(least));
    [has_won, good, better]
}

impl Game {
    /// Whether its share of best moves counts on the ladder. It must have been played to the end,
    /// or one could resign after a few good moves.
    pub fn earns_stars(&self) -> bool {
        matches!(self.opposition(), Opposition::Computer(_))
            && self.ending().is_some_and(|ending| ending.cause == Cause::BorneOff)
            && self.score(Seat::Challenger).choices >= Score::CHOICES_FOR_STARS
    }

    /// `None` unless it was against the computer, without hints, and has a result.
    pub fn stars(&self) -> Option<Stars> {
        let Opposition::Computer(_) = self.opposition() else { return None };
        let percent = self.score(Seat::Challenger).percent().filter(|_| self.earns_stars());
        Some(stars(self.ending()?.winner? == Seat::Challenger, percent))
    }
}

impl Ladder {
    pub fn stars(&self, rules: RuleSet, level: Level) -> Stars {
        let best = self.best_shares.iter().find(|it| (it.0, it.1) == (rules, level));
        stars(self.beaten.contains(&(rules, level)), best.map(|it| it.2))
    }
    pub fn highest_beaten(&self, rules: RuleSet) -> Option<Level> {
        Level::ALL.into_iter().rfind(|&level| self.beaten.contains(&(rules, level)))
    }

    /// The level to play next. At the top, that is the strongest again.
    pub fn level_in(&self, rules: RuleSet) -> Level {
        self.highest_beaten(rules)
            .map_or(Level::Novice, |level| level_above(level).unwrap_or(level))
    }

    /// The rules that they last played or, if those are mastered, the next that are not.
    pub fn rules(&self) -> RuleSet {
        let latest = self.latest.unwrap_or(RuleSet::Quick);
        let mut onward = std::iter::successors(Some(latest), |&rules| rules_after(rules));
        onward.find(|&rules| self.highest_beaten(rules) != Some(Level::Pharaoh)).unwrap_or(latest)
    }
}
