//! Leaderboards, a player's statistics and lists of games, as the store hands them to the view.

use strum::{EnumString, IntoStaticStr, VariantArray};

use super::learn::ladder::Ladder;
use super::learn::puzzles::PuzzleRecord;
use super::learn::score::Score;
use super::{Game, PlayerId, ServerId, ThrowCounts, Time};
use crate::engine::Level;
use crate::rules::RuleSet;

/// Rows on a page of a leaderboard.
pub const PAGE: u32 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Ranking {
    Rating,
    /// By their share of best moves in their latest games of one rule set.
    Skill,
    Wins,
    Points,
    /// By their streaks at the daily puzzles, which belong to no season.
    Puzzles,
}

/// Which kind of [`Period`] is asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Span {
    Season,
    Month,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Period {
    Season(u32),
    /// A calendar month in UTC.
    Month {
        year: i32,
        month: u8,
    },
}

impl Period {
    pub fn month_of(time: Time) -> Period {
        let date = time.date();
        Period::Month { year: date.year().into(), month: date.month() as u8 }
    }

    /// Reads what [`Display`](std::fmt::Display) writes: `s3` or `2026-12`.
    pub fn parse(text: &str) -> Option<Period> {
        if let Some(season) = text.strip_prefix('s') {
            return season.parse().ok().map(Period::Season);
        }
        let (year, month) = text.split_once('-')?;
        let month: u8 = month.parse().ok().filter(|month| (1..=12).contains(month))?;
        Some(Period::Month { year: year.parse().ok()?, month })
    }
}

impl std::fmt::Display for Period {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Period::Season(season) => write!(f, "s{season}"),
            Period::Month { year, month } => write!(f, "{year}-{month:02}"),
        }
    }
}

/// Which of a server's tables to show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Selection {
    pub ranking: Ranking,
    pub period: Period,
    pub rules: Option<RuleSet>,
}

impl Selection {
    /// The table of another ranking, with as much of this one's scope as that takes. `season` is
    /// the present one.
    pub fn ranked_by(self, ranking: Ranking, season: u32) -> Selection {
        let present = Period::Season(season);
        let (period, rules) = match (ranking, self.period) {
            (Ranking::Rating, Period::Season(_)) => (self.period, None),
            (Ranking::Rating | Ranking::Puzzles, _) => (present, None),
            (Ranking::Skill, _) => (present, self.rules.or(Some(RuleSet::Quick))),
            (Ranking::Wins | Ranking::Points, _) => {
                (self.period, self.rules.filter(|_| self.ranking != Ranking::Skill))
            }
        };
        Selection { ranking, period, rules }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Standing {
    /// Equal figures share one. `None` for a hidden player, and for one who has yet to play enough.
    pub rank: Option<u32>,
    /// An admin keeps them out of the tables.
    pub hidden: bool,
    pub name: String,
    pub figures: Figures,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Figures {
    /// Only a whole season's table has ratings.
    Results {
        rating: Option<i32>,
        wins: u32,
        losses: u32,
        points: u32,
    },
    Streak {
        days: u32,
        best: u32,
    },
    Skill(Score),
}

impl Standing {
    /// With fewer rated games a rating is a guess, and gives no rank.
    pub const GAMES_FOR_A_RANK: u32 = 3;
}

pub struct Leaderboard {
    pub selection: Selection,
    /// Counts from 0.
    pub page: u32,
    pub players: u32,
    /// How many of the players have a rank. They come first.
    pub ranked: u32,
    pub rows: Vec<Standing>,
    pub own: Option<Standing>,
}

/// The kinds of game that statistics count apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opposition {
    Rated,
    Unrated,
    Computer(Level),
    /// Against the computer, with its hints.
    Hinted(Level),
}

impl Game {
    pub fn opposition(&self) -> Opposition {
        match self.computer() {
            Some(level) if self.snapshot().is_some_and(|snapshot| snapshot.hinted) => {
                Opposition::Hinted(level)
            }
            Some(level) => Opposition::Computer(level),
            None if self.is_rated() => Opposition::Rated,
            None => Opposition::Unrated,
        }
    }
}

pub struct Record {
    pub opposition: Opposition,
    pub rules: RuleSet,
    pub wins: u32,
    pub losses: u32,
    pub throws: ThrowCounts,
}

#[derive(Default)]
pub struct Stats {
    /// In this season's table of ratings.
    pub standing: Option<Standing>,
    pub records: Vec<Record>,
    /// Rated wins in a row; losses when negative.
    pub streak: i32,
    pub best_streak: u32,
    /// Tournaments won, and those ended in the first three places.
    pub titles: u32,
    pub podiums: u32,
    /// Their wins and losses against the caller, who is someone else.
    pub against_caller: Option<(u32, u32)>,
    pub puzzles: PuzzleRecord,
    pub ladder: Ladder,
    /// The latest first.
    pub scores: Vec<Score>,
}

/// One page of a player's games: the unfinished ones, then the finished, latest first.
pub struct GameList {
    pub player: PlayerId,
    /// Where the list is read.
    pub server: Option<ServerId>,
    pub page: u32,
    pub games: Vec<Game>,
    pub has_more: bool,
    /// It is the reader's own list, and a game waits for them.
    pub has_next_game: bool,
}

impl GameList {
    /// As many as fit a message, each with a link and a deadline.
    pub const PAGE: u32 = 8;
}
