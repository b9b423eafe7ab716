//! The list of rule sets, and what may be asked of one.

use std::sync::LazyLock;

use super::squares::{LAST, WATER, span};
use super::variant::Variant;
use super::variants::{classic, kendall, quick, valentino};
use super::{BySide, Fall, Position, Side, Throw};

/// Makes everything that names each rule set from one list.
macro_rules! rule_sets {
    ($($(#[$attribute:meta])* $name:ident => $variant:expr,)+) => {
        /// A way to play. It displays as its key, and parses from it.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum RuleSet {
            $($(#[$attribute])* $name,)+
        }

        impl RuleSet {
            /// Every rule set.
            pub const ALL: &[RuleSet] = &[$(RuleSet::$name),+];

            #[inline(always)]
            pub(super) fn variant(self) -> &'static Variant {
                match self {
                    $(RuleSet::$name => &$variant,)+
                }
            }

            /// Calls `work` with this rule set. Inlined, it is compiled once for each, with that
            /// one's [`Variant`] folded in.
            #[inline(always)]
            pub(crate) fn as_constant<T>(self, work: impl FnOnce(RuleSet) -> T) -> T {
                match self {
                    $(RuleSet::$name => work(RuleSet::$name),)+
                }
            }
        }
    };
}

// A new one goes last: callers can see a rule set's place in the list.
rule_sets! {
    /// `classic`: the rules of many boxed sets.
    #[default]
    Classic => classic::CLASSIC,
    /// `classic-die`: Classic, thrown with a die.
    ClassicDie => classic::WITH_A_DIE,
    /// `valentino`: Anthony Valentino's version, with two sizes of stick.
    Valentino => valentino::VALENTINO,
    /// `valentino-equal`: Valentino's version without the split throw.
    ValentinoEqual => valentino::EQUAL_STICKS,
    /// `kendall`: the five-piece form of Timothy Kendall's reconstruction.
    Kendall => kendall::KENDALL,
    /// `quick`: Classic with three pieces a side, which start in the middle row.
    Quick => quick::QUICK,
}

impl RuleSet {
    pub(crate) fn key(self) -> &'static str {
        self.variant().key
    }

    /// The position in which a round's first throw is made; in Classic, after the throw-off.
    pub fn start(self) -> Position {
        self.variant().start
    }

    /// How many pieces each side begins with.
    #[inline(always)]
    pub(crate) fn pieces(self) -> u8 {
        self.variant().start.began_with
    }

    /// Whether the players throw for Dark before a round, rather than toss a coin.
    pub(crate) fn has_throw_off(self) -> bool {
        self.variant().throw_off
    }

    /// Whether 1-10 only hold the pieces that wait to enter.
    #[inline(always)]
    pub(crate) fn has_home_row(self) -> bool {
        self.variant().moves.home_row
    }

    /// Whether a throw earns another, provided that it can be played.
    #[inline(always)]
    pub(crate) fn throws_again(self, throw: Throw) -> bool {
        let counts = self.variant().throws_again.iter();
        counts.fold(false, |again, &count| again | (count == throw.total()))
    }

    /// The squares on which even a lone piece cannot be attacked.
    #[inline(always)]
    pub(crate) fn safe_squares(self) -> u32 {
        self.variant().safe
    }

    /// The last squares of the track, as far as nothing can send a piece back from them.
    pub(crate) fn squares_of_no_return(self) -> u32 {
        let beyond_water = span(WATER + 1, LAST);
        let all_safe = self.safe_squares() & beyond_water == beyond_water;
        if all_safe && !self.variant().moves.backward { beyond_water } else { 0 }
    }

    /// How many sticks are thrown; `None` for the die.
    pub(crate) fn sticks(self) -> Option<u8> {
        self.variant().throwing.sticks()
    }

    /// The number of equally likely ways for a throw to fall.
    pub fn falls(self) -> u8 {
        self.variant().throwing.falls()
    }

    pub(crate) fn throw(self, fall: Fall) -> Throw {
        self.variant().throwing.count(fall)
    }

    /// Every possible throw in order, with how many of the [`falls`](Self::falls) give it.
    pub fn odds(self) -> &'static [(Throw, u8)] {
        static ODDS: LazyLock<Vec<Vec<(Throw, u8)>>> = LazyLock::new(|| {
            RuleSet::ALL.iter().map(|rules| rules.variant().throwing.odds()).collect()
        });
        &ODDS[self as usize]
    }

    /// A position under these rules, with the pieces just where they are given.
    #[inline(always)]
    pub(crate) fn position(self, pieces: BySide<u32>, to_throw: Option<Side>) -> Position {
        Position { pieces, to_throw, began_with: self.pieces() }
    }

    /// Packs a home row, where a piece's exact square means nothing.
    pub(crate) fn tidy(self, mut position: Position) -> Position {
        if self.has_home_row() {
            for side in Side::BOTH {
                position.set_home(side, position.in_first_row(side));
            }
        }
        position
    }
}
