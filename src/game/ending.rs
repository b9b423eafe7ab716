//! How a game ends. Every ending goes through [`Game::end`].

use strum::{EnumString, IntoStaticStr};

use super::{BySeat, Closing, Game, Seat, Stakes, State, Time};

#[derive(Clone, Debug, PartialEq)]
pub struct Ending {
    pub cause: Cause,
    /// `None` when the game is void.
    pub winner: Option<Seat>,
    /// What the winner scores for a round cut short.
    pub forfeit: u8,
    pub at: Time,
    /// Filled in by the store, which settles them with the ending.
    pub ratings: BySeat<Option<RatingChange>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Cause {
    BorneOff,
    Resigned,
    Time,
    Admin,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RatingChange {
    pub before: f64,
    pub after: f64,
}

impl Game {
    /// Ends a game under way. It is void without a loser, or if the loser had nothing at stake yet.
    pub(super) fn end(&mut self, cause: Cause, loser: Option<Seat>, now: Time) {
        let State::Playing(snapshot) = &self.state else { return };
        self.to_tell = BySeat(Seat::BOTH.map(|seat| match cause {
            Cause::BorneOff => false,
            Cause::Resigned => Some(seat) != loser,
            Cause::Time | Cause::Admin => true,
        }));
        let loser = loser.filter(|&loser| match cause {
            Cause::Resigned => self.resigning_is_a_loss(),
            Cause::Time => snapshot.acted[loser],
            Cause::BorneOff | Cause::Admin => true,
        });
        let forfeit = match loser {
            Some(loser) if cause != Cause::BorneOff => {
                snapshot.position().points_against(snapshot.side_of(loser))
            }
            _ => 0,
        };
        let winner = loser.map(|loser| !loser);
        let ending = Ending { cause, winner, forfeit, at: now, ratings: BySeat::default() };
        self.state = State::Finished(snapshot.clone(), ending);
        self.version += 1;
        self.deadline = None;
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

    pub fn void(&mut self, now: Time) {
        self.end(Cause::Admin, None, now);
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
