//! The five rule sets, and the three families that they belong to.

use super::{Play, Position, Throw, Turn, classic, kendall, valentino};

/// A way to play. It displays as its key, and parses from it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum RuleSet {
    /// `classic`: the rules of many boxed sets.
    #[default]
    Classic,
    /// `classic-die`: Classic, thrown with a die.
    ClassicDie,
    /// `valentino`: Anthony Valentino's version, with two sizes of stick.
    Valentino,
    /// `valentino-equal`: Valentino's version without the split throw.
    ValentinoEqual,
    /// `kendall`: the five-piece form of Timothy Kendall's reconstruction.
    Kendall,
}

/// Rule sets of one family move alike, and differ only in how they throw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Family {
    Classic,
    Valentino,
    Kendall,
}

impl RuleSet {
    /// Every rule set.
    pub const ALL: &[RuleSet] = &[
        RuleSet::Classic,
        RuleSet::ClassicDie,
        RuleSet::Valentino,
        RuleSet::ValentinoEqual,
        RuleSet::Kendall,
    ];

    pub(crate) fn key(self) -> &'static str {
        match self {
            RuleSet::Classic => "classic",
            RuleSet::ClassicDie => "classic-die",
            RuleSet::Valentino => "valentino",
            RuleSet::ValentinoEqual => "valentino-equal",
            RuleSet::Kendall => "kendall",
        }
    }

    pub(crate) fn family(self) -> Family {
        match self {
            RuleSet::Classic | RuleSet::ClassicDie => Family::Classic,
            RuleSet::Valentino | RuleSet::ValentinoEqual => Family::Valentino,
            RuleSet::Kendall => Family::Kendall,
        }
    }

    /// The position in which a round's first throw is made; in Classic, after the throw-off.
    pub fn start(self) -> Position {
        match self.family() {
            Family::Classic => classic::START,
            Family::Valentino => valentino::START,
            Family::Kendall => kendall::START,
        }
    }

    /// Whether the players throw for Dark before a round, rather than toss a coin.
    pub(crate) fn has_throw_off(self) -> bool {
        self.family() == Family::Classic
    }

    /// Whether a throw earns another, provided that it can be played.
    pub(crate) fn throws_again(self, throw: Throw) -> bool {
        match self.family() {
            Family::Classic => classic::throws_again(throw.total()),
            Family::Kendall => kendall::throws_again(throw.total()),
            Family::Valentino => false,
        }
    }

    /// The squares on which even a lone piece cannot be attacked.
    pub(crate) fn safe_squares(self) -> u32 {
        match self.family() {
            Family::Classic => classic::SAFE,
            Family::Valentino => valentino::MARKED,
            Family::Kendall => 0,
        }
    }

    /// The plays that a throw allows, one for each position that it can lead to.
    ///
    /// A throw that cannot be played has one play, without steps. There are no plays once the
    /// game is won, or for a throw that is not among these rules' [`odds`](Self::odds).
    pub fn plays(self, position: Position, throw: Throw) -> Vec<Play> {
        let possible = self.odds().iter().any(|&(known, _)| known == throw);
        let turn = Turn::begin(self, self.tidy(position), throw).filter(|_| possible);
        turn.map_or_else(Vec::new, |turn| turn.plays())
    }

    /// Packs Valentino's home row, where a pawn's exact square means nothing.
    pub(super) fn tidy(self, mut position: Position) -> Position {
        if self.family() == Family::Valentino {
            for side in super::Side::BOTH {
                position.set_home(side, position.in_first_row(side));
            }
        }
        position
    }
}
