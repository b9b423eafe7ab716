//! What a challenge proposes.

use std::ops::RangeInclusive;

use strum::{EnumString, IntoStaticStr};

use super::Clock;
use super::clocks::calendar::Zone;
use crate::language::Language;
use crate::rules::RuleSet;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terms {
    pub rules: RuleSet,
    /// The points that win a match; `None` for one round.
    pub points: Option<u8>,
    /// `None` at the terminal.
    pub clock: Option<Clock>,
    pub stakes: Stakes,
    /// Whether the game gets a thread of its own.
    pub thread: bool,
    /// Only its player sees this game against the computer.
    pub private: bool,
    /// Nobody chose the rules, so the challenge may also be accepted as a Quick game.
    pub either_rules: bool,
}

impl Terms {
    pub const MATCH_POINTS: RangeInclusive<u8> = 2..=30;
}

/// Whether a game is rated, or why not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Stakes {
    Rated,
    /// The challenger asked for that, or plays the computer.
    Unrated,
    /// Played outside any server that has added the bot.
    NoServer,
    /// The pair has had its rated games for the day.
    DailyLimit,
}

/// What a server's admins have chosen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ServerSettings {
    /// `None` until an admin has chosen.
    pub rules: Option<RuleSet>,
    pub clock: Clock,
    pub season: u32,
    /// For every public message, if an admin has chosen one.
    pub language: Option<Language>,
    /// In which the times that people type here are read.
    pub zone: Option<Zone>,
}

impl Default for ServerSettings {
    fn default() -> ServerSettings {
        ServerSettings { rules: None, clock: Clock::OneDay, season: 1, language: None, zone: None }
    }
}
