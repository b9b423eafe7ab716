//! What a format must say about itself.

use std::ops::RangeInclusive;

use crate::game::{PlayerId, Time};
use crate::tournament::field::Field;
use crate::tournament::round::Round;
use crate::tournament::standings::Placing;

/// What is always true of a format.
pub struct Traits {
    pub entrants: RangeInclusive<usize>,
    /// Its games come in rounds, one to a player. Otherwise they all stand as one round.
    pub has_rounds: bool,
    /// A pairing's first player moves first. Otherwise that is left to chance.
    pub shares_first_move: bool,
    /// Whoever misses a game gets no more until they join again.
    pub skips_absentees: bool,
    /// People come and go. So it starts at its time with however few, leaving is only a pause, a
    /// void game is not played again, and a finished game leaves nothing in the channel.
    pub is_drop_in: bool,
    /// The seconds that each player has in each game, for when a decision's time runs out.
    pub reserve: Option<i64>,
}

/// How far a tournament has come, as far as its standings depend on that.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Completion {
    Unfinished,
    CutShort,
    PlayedOut,
}

pub trait FormatRules {
    fn traits(&self) -> Traits;

    /// The rounds that it has if everyone stays.
    fn announced_rounds(&self, field: &Field) -> usize;

    /// The next round, or `None` if those who are playing cannot all be paired.
    fn next_round(&mut self, field: &Field) -> Option<Round>;

    /// Whether someone new can still join, now that it is under way.
    fn takes_latecomers(&self, field: &Field) -> bool;

    /// Whether there is a game left for someone who comes back.
    fn has_games_to_come(&self, field: &Field) -> bool {
        field.rounds.len() < self.announced_rounds(field)
    }

    /// The most rounds that it can have with those who are now playing.
    fn planned_rounds(&self, field: &Field) -> usize {
        self.announced_rounds(field)
    }

    fn standings(&self, field: &Field, completion: Completion) -> Vec<Placing> {
        field.ranked(field.scores(completion != Completion::Unfinished))
    }

    fn is_knocked_out(&self, _: &Field, _: PlayerId) -> bool {
        false
    }

    /// Whether a player's results would be struck from the table, if they left now.
    fn would_strike(&self, _: &Field, _: PlayerId) -> bool {
        false
    }

    /// Whether a player counts as having come to their new game, without saying so.
    fn is_known_present(&self, _: &Field, _: PlayerId) -> bool {
        false
    }

    fn begin(&mut self, _: &Field, _now: Time) {}

    /// Adds pairings without waiting for a round to end. Tells whether it goes on so, until it
    /// [ends by time](Self::ends_at).
    fn pair_freely(&mut self, _: &mut Field, _now: Time) -> bool {
        false
    }

    fn ends_at(&self) -> Option<Time> {
        None
    }

    /// When it next has something to do without a result.
    fn wake_at(&self) -> Option<Time> {
        None
    }

    /// Gives back time in which nobody could play.
    fn extend(&mut self, _seconds: i64) {}
}
