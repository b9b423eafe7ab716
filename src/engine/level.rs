//! How well the computer plays.

use std::fmt::{self, Display, Formatter};
use std::str::FromStr;

use super::profile::{Habits, profile};
use crate::rules::RuleSet;

/// A strength of play. It displays as its key, and parses from it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    Novice,
    Scribe,
    Pharaoh,
}

/// Text that names no level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the levels are novice, scribe and pharaoh")]
pub struct UnknownLevel;

impl Level {
    /// From the weakest.
    pub const ALL: [Level; 3] = [Level::Novice, Level::Scribe, Level::Pharaoh];

    pub fn key(self) -> &'static str {
        match self {
            Level::Novice => "novice",
            Level::Scribe => "scribe",
            Level::Pharaoh => "pharaoh",
        }
    }

    /// `None` for the level that searches.
    pub(super) fn habits(self, rules: RuleSet) -> Option<Habits> {
        match self {
            Level::Novice => Some(profile(rules).novice),
            Level::Scribe => Some(profile(rules).scribe),
            Level::Pharaoh => None,
        }
    }
}

impl Display for Level {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(self.key())
    }
}

impl FromStr for Level {
    type Err = UnknownLevel;

    fn from_str(key: &str) -> Result<Level, UnknownLevel> {
        Level::ALL.into_iter().find(|level| level.key() == key).ok_or(UnknownLevel)
    }
}
