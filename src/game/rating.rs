//! Ratings: Glicko-2, changed after each game.

use std::collections::HashMap;

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, glicko2};

pub use skillratings::glicko2::Glicko2Rating as Rating;

use super::PlayerId;

/// Senet is mostly luck, so its players lie close together. With chess's 350, a few lucky games
/// would top the table.
pub const NEWCOMER: Rating = Rating { rating: 1500.0, deviation: 80.0, volatility: 0.06 };

/// The winner's and the loser's ratings after their game.
pub fn after_game([winner, loser]: [Rating; 2]) -> [Rating; 2] {
    glicko2(&winner, &loser, &Outcomes::WIN, &Glicko2Config::new()).into()
}

/// A season's ratings, as its results so far make them.
pub struct Season {
    newcomer: Rating,
    ratings: HashMap<PlayerId, Rating>,
}

impl Season {
    pub fn starting_from(newcomer: Rating) -> Season {
        Season { newcomer, ratings: HashMap::new() }
    }

    pub fn rating(&self, player: PlayerId) -> Rating {
        self.ratings.get(&player).copied().unwrap_or(self.newcomer)
    }

    /// Counts a game, given its winner and its loser.
    pub fn count(&mut self, players: [PlayerId; 2]) {
        let after = after_game(players.map(|player| self.rating(player)));
        self.ratings.extend(players.into_iter().zip(after));
    }
}

#[cfg(test)]
mod tests {
    use rand::prelude::*;

    use super::*;

    const SEASONS: usize = 500;
    const REGULARS: i64 = 10;
    const GAMES_OF_REGULARS: usize = 250;

    /// In what share of seasons the strongest player comes first, and one with three games does.
    ///
    /// Of ten regulars, the first is 100 points stronger than everyone else. Ten more people play
    /// three games each against them.
    fn first_places(newcomer: Rating) -> (f64, f64) {
        let mut rng = StdRng::seed_from_u64(1);
        let mut leader = || {
            let mut pairs: Vec<[i64; 2]> = Vec::new();
            for _ in 0..GAMES_OF_REGULARS {
                let one = rng.random_range(0..REGULARS);
                pairs.push([one, (one + rng.random_range(1..REGULARS)) % REGULARS]);
            }
            for visit in 0..3 * REGULARS {
                pairs.push([REGULARS + visit / 3, rng.random_range(0..REGULARS)]);
            }
            pairs.shuffle(&mut rng);
            let mut season = Season::starting_from(newcomer);
            for [one, other] in pairs {
                let lead = 100.0 * (f64::from(one == 0) - f64::from(other == 0));
                let wins = rng.random_bool(1.0 / (1.0 + 10f64.powf(-lead / 400.0)));
                season.count(if wins { [one, other] } else { [other, one] }.map(PlayerId));
            }
            (0..2 * REGULARS).max_by_key(|&it| season.rating(PlayerId(it)).rating as i32).unwrap()
        };
        let leaders: Vec<i64> = (0..SEASONS).map(|_| leader()).collect();
        let share =
            |fits: fn(&&i64) -> bool| leaders.iter().filter(fits).count() as f64 / SEASONS as f64;
        (share(|&&it| it == 0), share(|&&it| it >= REGULARS))
    }

    #[test]
    fn the_strongest_regular_tops_most_seasons_and_three_games_seldom_do() {
        let (ours, chess) = (first_places(NEWCOMER), first_places(Rating::new()));
        println!("the strongest, and a visitor: {ours:?} with ours, {chess:?} with chess's");
        assert!(ours.0 > 0.5 && ours.1 < 0.1);
        assert!(chess.0 < 0.3 && chess.1 > 0.6);
    }

    #[test]
    fn a_first_win_is_worth_17_points() {
        assert_eq!(after_game([NEWCOMER; 2]).map(|it| it.rating.round()), [1517.0, 1483.0]);
    }
}
