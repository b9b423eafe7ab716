//! The formats. Each has its state and its [rules](FormatRules) in a file of its own.

mod arena;
mod knockout;
mod league;
mod lookahead;
mod round_robin;
pub(super) mod rules;
mod swiss;

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

pub use self::arena::Arena;
use self::knockout::Knockout;
use self::league::League;
use self::round_robin::RoundRobin;
use self::rules::FormatRules;
use self::swiss::Swiss;
use super::refusal::Refusal;

/// A value of the `format` option.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum FormatChoice {
    #[default]
    Swiss,
    Knockout,
    Arena,
    RoundRobin,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Format {
    Swiss(Swiss),
    Knockout(Knockout),
    Arena(Arena),
    RoundRobin(RoundRobin),
    League(League),
}

impl Format {
    /// Each format takes the options that are its own, and any that are left are refused.
    pub fn new(
        choice: FormatChoice,
        mut rounds: Option<u8>,
        mut minutes: Option<u8>,
        is_in_one_sitting: bool,
    ) -> Result<Format, Refusal> {
        let format = match choice {
            FormatChoice::Swiss => Format::Swiss(Swiss::new(rounds.take())),
            FormatChoice::Knockout => Format::Knockout(Knockout),
            FormatChoice::Arena if is_in_one_sitting => Format::Arena(Arena::new(minutes.take())),
            FormatChoice::Arena => return Err(Refusal::SlowArena),
            FormatChoice::RoundRobin if is_in_one_sitting => Format::RoundRobin(RoundRobin),
            FormatChoice::RoundRobin => Format::League(League),
        };
        match (rounds, minutes) {
            (Some(_), _) => Err(Refusal::RoundsOutsideSwiss),
            (_, Some(_)) => Err(Refusal::MinutesOutsideArena),
            (None, None) => Ok(format),
        }
    }

    pub fn choice(&self) -> FormatChoice {
        match self {
            Format::Swiss(_) => FormatChoice::Swiss,
            Format::Knockout(_) => FormatChoice::Knockout,
            Format::Arena(_) => FormatChoice::Arena,
            Format::RoundRobin(_) | Format::League(_) => FormatChoice::RoundRobin,
        }
    }

    /// As it was before it began, for the next in its series.
    pub(super) fn afresh(&self) -> Format {
        match self {
            Format::Swiss(swiss) => Format::Swiss(Swiss::new(swiss.rounds)),
            Format::Arena(arena) => Format::Arena(Arena::new(Some(arena.minutes))),
            Format::Knockout(_) | Format::RoundRobin(_) | Format::League(_) => self.clone(),
        }
    }

    pub(super) fn rules(&self) -> &dyn FormatRules {
        match self {
            Format::Swiss(it) => it,
            Format::Knockout(it) => it,
            Format::Arena(it) => it,
            Format::RoundRobin(it) => it,
            Format::League(it) => it,
        }
    }

    pub(super) fn rules_mut(&mut self) -> &mut dyn FormatRules {
        match self {
            Format::Swiss(it) => it,
            Format::Knockout(it) => it,
            Format::Arena(it) => it,
            Format::RoundRobin(it) => it,
            Format::League(it) => it,
        }
    }
}
