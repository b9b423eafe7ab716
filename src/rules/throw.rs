//! How the sticks fall, and what that counts.

use std::sync::LazyLock;

use super::RuleSet;

/// What a throw counts. It displays as its notation: `3`, or `2+1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Throw {
    /// One count.
    Count(u8),
    /// Valentino's two sizes of stick, which may move two pawns.
    Split {
        /// The white faces among the three short sticks.
        short: u8,
        /// The white faces among the two long sticks.
        long: u8,
    },
}

impl Throw {
    pub(crate) fn total(self) -> u8 {
        match self {
            Throw::Count(count) => count,
            Throw::Split { short, long } => short.saturating_add(long),
        }
    }
}

/// One of [`RuleSet::falls`] equally likely outcomes: a bit for each stick, or a face of the die.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Fall(pub u8);

impl Fall {
    /// Valentino's short sticks come first.
    pub const SHORT_STICKS: u8 = 3;

    pub fn is_up(self, stick: u8) -> bool {
        self.0 >> stick & 1 == 1
    }
}

const DIE_FACES: [u8; 5] = [1, 2, 3, 4, 6];

impl RuleSet {
    /// How many sticks are thrown; `None` for the die.
    pub(crate) fn sticks(self) -> Option<u8> {
        match self {
            RuleSet::Classic | RuleSet::Kendall => Some(4),
            RuleSet::Valentino | RuleSet::ValentinoEqual => Some(5),
            RuleSet::ClassicDie => None,
        }
    }

    /// The number of equally likely ways for a throw to fall.
    pub fn falls(self) -> u8 {
        self.sticks().map_or(DIE_FACES.len() as u8, |sticks| 1 << sticks)
    }

    pub(crate) fn throw(self, fall: Fall) -> Throw {
        let up = fall.0.count_ones() as u8;
        match self {
            RuleSet::Classic => Throw::Count(if up == 0 { 6 } else { up }),
            RuleSet::ClassicDie => Throw::Count(DIE_FACES[usize::from(fall.0) % DIE_FACES.len()]),
            RuleSet::Kendall => Throw::Count(if up == 0 { 5 } else { up }),
            RuleSet::ValentinoEqual => Throw::Count(up),
            RuleSet::Valentino => {
                let long = (fall.0 >> Fall::SHORT_STICKS).count_ones() as u8;
                Throw::Split { short: up - long, long }
            }
        }
    }

    /// Every possible throw in order, with how many of the [`falls`](Self::falls) give it.
    pub fn odds(self) -> &'static [(Throw, u8)] {
        static ODDS: LazyLock<Vec<Vec<(Throw, u8)>>> =
            LazyLock::new(|| RuleSet::ALL.iter().map(|rules| rules.count_odds()).collect());
        &ODDS[self as usize]
    }

    fn count_odds(self) -> Vec<(Throw, u8)> {
        let mut throws: Vec<Throw> = (0..self.falls()).map(|fall| self.throw(Fall(fall))).collect();
        throws.sort();
        throws.chunk_by(Throw::eq).map(|same| (same[0], same.len() as u8)).collect()
    }
}
