//! How hard the engine thinks.

use super::profile::profile;
use crate::rules::RuleSet;

/// The work that goes into a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effort {
    Full,
    /// A 400th of that, which plays worse. It is for whole games in an unoptimised build, which
    /// is hundreds of times slower.
    Light,
}

impl Effort {
    /// The work of the verdict on a player's choice.
    pub(super) fn of_verdict(self, rules: RuleSet) -> f32 {
        profile(rules).verdict_effort / self.divisor()
    }

    /// The work of one decision, as a search counts it.
    pub(super) fn of_decision(self, rules: RuleSet) -> f32 {
        profile(rules).effort / self.divisor()
    }

    fn divisor(self) -> f32 {
        match self {
            Effort::Full => 1.0,
            Effort::Light => 400.0,
        }
    }
}
