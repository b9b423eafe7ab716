//! How a game ends. Every ending goes through [`Game::end`].

use crate::game::{BySeat, Cause, Closing, Ending, Game, Seat, Stakes, State, Time};

impl<Id> Game<Id> {
    /// Ends a game under way. It is void without a loser, or if the loser had nothing at stake yet.
    /// A tournament needs a winner even then, so there it is a walkover: unrated, and for no points.
    pub(in crate::game) fn end(&mut self, cause: Cause, loser: Option<Seat>, now: Time) {
        let State::Playing(snapshot) = &self.state else { return };
        self.to_tell = BySeat(Seat::BOTH.map(|seat| match cause {
            Cause::BorneOff => false,
            // Whoever is removed is told so by the tournament.
            Cause::Resigned | Cause::Removed => Some(seat) != loser,
            Cause::Time | Cause::Admin | Cause::Unreachable => true,
        }));
        let is_unplayed = loser.is_some_and(|loser| !self.has_stake(loser, cause));
        // Nobody wins by staying away.
        let is_earned = |loser: Seat| cause != Cause::Time || self.has_shown_up(!loser);
        let loser =
            loser.filter(|&loser| !is_unplayed || self.tournament.is_some() && is_earned(loser));
        if is_unplayed && loser.is_some() {
            self.terms.stakes = Stakes::Unrated;
        }
        let forfeit = match loser {
            Some(loser) if cause != Cause::BorneOff && !is_unplayed => {
                snapshot.position().points_against(snapshot.side_of(loser))
            }
            _ => 0,
        };
        let winner = loser.map(|loser| !loser);
        let ending = Ending {
            cause,
            winner,
            forfeit,
            at: now,
            ratings: BySeat::default(),
            offers_auto: false,
        };
        self.state = State::Finished(snapshot.clone(), ending);
        self.version += 1;
        self.deadline = None;
    }

    fn has_stake(&self, loser: Seat, cause: Cause) -> bool {
        match cause {
            Cause::Resigned | Cause::Removed => self.resigning_is_a_loss(),
            Cause::Time if self.computer().is_some() => false,
            Cause::Time => self.snapshot().is_some_and(|snapshot| snapshot.acted[loser]),
            Cause::BorneOff | Cause::Admin | Cause::Unreachable => true,
        }
    }

    /// Whether a tournament's game was won without being played.
    pub fn is_walkover(&self) -> bool {
        let decided = self.tournament.and(self.ending());
        decided.is_some_and(|end| end.winner.is_some_and(|won| !self.has_stake(!won, end.cause)))
    }

    /// Whether a person has thrown or moved by hand. Until then, leaving makes the game void.
    pub fn resigning_is_a_loss(&self) -> bool {
        let has_acted = |seat: Seat| self.snapshot().is_some_and(|snapshot| snapshot.acted[seat]);
        Seat::BOTH.into_iter().any(|seat| self.seats[seat].player().is_some() && has_acted(seat))
    }

    pub fn both_have_acted(&self) -> bool {
        self.snapshot().is_some_and(|snapshot| snapshot.acted == BySeat([true, true]))
    }

    /// Resigns a game under way, or takes the seat out of a challenge.
    pub fn leave(&mut self, seat: Seat, now: Time) {
        match self.state {
            State::Open => self.close(Closing::by(seat)),
            _ => self.end(Cause::Resigned, Some(seat), now),
        }
    }

    /// Ends it by an organiser's decision, which counts in the tournament and for no rating.
    pub fn decide_against(&mut self, loser: Seat, cause: Cause, now: Time) {
        if self.to_act().is_some() {
            self.terms.stakes = Stakes::Unrated;
            self.end(cause, Some(loser), now);
        }
    }

    /// Voids a game whose time has run out where nobody could move or be told.
    pub fn void_as_unreachable(&mut self, now: Time) {
        self.end(Cause::Unreachable, None, now);
    }

    pub fn has_shown_up(&self, seat: Seat) -> bool {
        self.snapshot().is_some_and(|snapshot| snapshot.acted[seat] || snapshot.present[seat])
    }

    pub fn note_present(&mut self, seat: Seat) {
        if let State::Playing(snapshot) = &mut self.state {
            snapshot.present[seat] = true;
        }
    }

    pub fn void(&mut self, now: Time) {
        self.end(Cause::Admin, None, now);
    }

    /// Voids a finished game. It keeps the time of its ending.
    pub fn void_result(&mut self) {
        if let State::Finished(_, ending @ Ending { winner: Some(_), .. }) = &mut self.state {
            let (cause, ratings) = (Cause::Admin, BySeat::default());
            *ending = Ending { cause, winner: None, forfeit: 0, ratings, ..*ending };
            self.to_tell = BySeat([true, true]);
            self.version += 1;
        }
    }

    /// Its tournament is cancelled. That voids it, unless both players have begun.
    pub fn void_unless_begun(&mut self, now: Time) {
        if !self.both_have_acted() {
            self.end(Cause::Resigned, None, now);
        }
    }

    pub fn is_rated(&self) -> bool {
        self.terms.stakes == Stakes::Rated
    }

    /// A seat's points, with those for a round cut short.
    pub fn points(&self, seat: Seat) -> u32 {
        let forfeit = self.ending().filter(|ending| ending.winner == Some(seat));
        self.snapshot().map_or(0, |snapshot| snapshot.score[seat])
            + forfeit.map_or(0, |ending| ending.forfeit.into())
    }
}
