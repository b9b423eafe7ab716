//! The way up against the computer: its three levels in one rule set after another.

use crate::engine::Level;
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
    /// The rules of their latest game against the computer.
    pub latest: Option<RuleSet>,
}

impl Ladder {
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
