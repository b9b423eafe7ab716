//! Skill: in how many of the choices that mattered someone found the best move.

use crate::engine::Verdict;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub choices: u32,
    /// The choices in which they played the best, or one as good.
    pub found: u32,
}

impl Score {
    /// How many of a player's latest games make their skill, and their trend.
    pub const GAMES_COUNTED: u32 = 10;
    pub const CHOICES_FOR_A_RANK: u32 = 50;
    /// Each of these percentages earns a star, in a game of at least so many choices.
    pub const STARS_FROM: [u32; 2] = [70, 90];
    pub const CHOICES_FOR_STARS: u32 = 5;

    pub fn of(verdicts: &[Verdict]) -> Score {
        let found = verdicts.iter().filter(|&&verdict| verdict == Verdict::Best).count();
        Score { choices: verdicts.len() as u32, found: found as u32 }
    }

    pub fn total(games: &[Score]) -> Score {
        let (choices, found) =
            games.iter().fold((0, 0), |(all, found), it| (all + it.choices, found + it.found));
        Score { choices, found }
    }

    /// Rounded down, so that it never shows a star's share without the star. `None` without a choice.
    pub fn percent(self) -> Option<u32> {
        (100 * self.found).checked_div(self.choices)
    }
}
