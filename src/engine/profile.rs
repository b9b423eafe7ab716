//! All that the engine knows of each rule set: its one entry.

use crate::rules::RuleSet;

pub struct Profile {
    pub network: Source,
    /// Of one of `pharaoh`'s decisions, as a search counts it. It is less where a position has
    /// more plays, or a turn more throws.
    pub effort: f32,
    /// Of the verdict on a player's choice. It is made within their press, so it gets about 50 µs.
    pub verdict_effort: f32,
    /// Plays differ more under some rules than others, so these are set by `senet engine duel`
    /// to keep the levels evenly apart.
    pub novice: Habits,
    pub scribe: Habits,
    /// A round of casual play and one of careful play, from `senet engine length`.
    pub minutes: (u32, u32),
}

/// How a level plays without searching.
#[derive(Clone, Copy)]
pub struct Habits {
    /// By how much win chance it may overrate a play.
    pub blur: f32,
    /// How much of that is for hurrying a leading piece; the rest is at random.
    pub haste: f32,
    /// The win chance that it must see in a drowning which it could avoid. The best play often
    /// drowns for a small gain, which draws a game out for hours and looks like a fault.
    pub gain_to_drown: f32,
}

/// Where a rule set's network and tables come from.
pub enum Source {
    Own {
        weights: &'static [u8],
        /// Whether training draws positions from the table, besides those of its own games.
        studies_endgames: bool,
    },
    /// Those of a rule set that has its own, and that differs only in how it starts.
    SharedWith(RuleSet),
}

const NEVER: f32 = f32::INFINITY;

pub fn profile(rules: RuleSet) -> Profile {
    let own = |weights, studies_endgames| Source::Own { weights, studies_endgames };
    match rules {
        RuleSet::Classic => Profile {
            network: own(include_bytes!("network/weights/classic.bin"), true),
            effort: 3000.0,
            verdict_effort: 10.0,
            novice: Habits { blur: 0.2, haste: 0.7, gain_to_drown: NEVER },
            scribe: Habits { blur: 0.04, haste: 0.7, gain_to_drown: 0.12 },
            minutes: (16, 58),
        },
        RuleSet::ClassicDie => Profile {
            network: own(include_bytes!("network/weights/classic-die.bin"), true),
            effort: 1500.0,
            verdict_effort: 6.0,
            novice: Habits { blur: 0.2, haste: 0.7, gain_to_drown: NEVER },
            scribe: Habits { blur: 0.06, haste: 0.7, gain_to_drown: 0.12 },
            minutes: (11, 16),
        },
        RuleSet::Valentino => Profile {
            network: own(include_bytes!("network/weights/valentino.bin"), false),
            effort: 800.0,
            verdict_effort: 4.0,
            novice: Habits { blur: 0.2, haste: 0.7, gain_to_drown: NEVER },
            scribe: Habits { blur: 0.04, haste: 0.7, gain_to_drown: 0.2 },
            minutes: (16, 50),
        },
        RuleSet::ValentinoEqual => Profile {
            network: own(include_bytes!("network/weights/valentino-equal.bin"), false),
            effort: 2500.0,
            verdict_effort: 8.0,
            novice: Habits { blur: 0.2, haste: 0.7, gain_to_drown: NEVER },
            scribe: Habits { blur: 0.06, haste: 0.7, gain_to_drown: 0.12 },
            minutes: (14, 23),
        },
        RuleSet::Kendall => Profile {
            network: own(include_bytes!("network/weights/kendall.bin"), false),
            effort: 2500.0,
            verdict_effort: 10.0,
            novice: Habits { blur: 3.0, haste: 0.1, gain_to_drown: NEVER },
            scribe: Habits { blur: 0.057, haste: 0.7, gain_to_drown: 0.12 },
            minutes: (19, 21),
        },
        RuleSet::Quick => Profile {
            network: Source::SharedWith(RuleSet::Classic),
            effort: 3000.0,
            verdict_effort: 20.0,
            novice: Habits { blur: 1.0, haste: 0.4, gain_to_drown: NEVER },
            scribe: Habits { blur: 0.11, haste: 0.7, gain_to_drown: 0.12 },
            minutes: (6, 7),
        },
    }
}

/// The rule set whose network and tables judge this one's positions: mostly itself.
pub fn judged_as(rules: RuleSet) -> RuleSet {
    match profile(rules).network {
        Source::Own { .. } => rules,
        Source::SharedWith(owner) => owner,
    }
}

/// How long one round takes, from casual to careful play, at four seconds a press.
pub fn minutes(rules: RuleSet) -> (u32, u32) {
    profile(rules).minutes
}
