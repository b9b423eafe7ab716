//! What people do to a tournament: join, leave, start and cancel it.

use super::{Entrant, Format, Pairing, Presence, Refusal, State, Tournament};
use crate::game::{GameId, PlayerId, Time};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Caller {
    Player(PlayerId),
    Admin,
}

impl Tournament {
    /// Enters a player, or brings one who missed a game back into a Swiss from the next round.
    pub fn join(&mut self, player: PlayerId, rating: i32) -> Result<(), Refusal> {
        self.check_not_over()?;
        match self.presence(player) {
            None if self.state == State::Playing => return Err(Refusal::AlreadyStarted),
            None if self.entrants.len() >= *Self::ENTRANTS.end() => return Err(Refusal::Full),
            None => {
                let seed = self.entrants.partition_point(|it| it.rating >= rating);
                self.entrants.insert(seed, Entrant { player, rating, presence: Presence::Active });
            }
            Some(Presence::Left) => return Err(Refusal::HasLeft),
            Some(_) if self.is_knocked_out(player) => return Err(Refusal::KnockedOut),
            Some(Presence::Active) => return Err(Refusal::AlreadyEntered),
            Some(Presence::Absent) => self.set_presence(player, Presence::Active),
        }
        Ok(())
    }

    /// Also for someone forgotten or banned. Returns the game that they forfeit, to be ended.
    pub fn leave(&mut self, player: PlayerId) -> Result<Option<GameId>, Refusal> {
        self.check_not_over()?;
        if self.presence(player).ok_or(Refusal::NotEntered)? == Presence::Left {
            return Err(Refusal::HasLeft);
        }
        let game = self.undecided().find(|it| it.players.contains(&player)).and_then(|it| it.game);
        if self.state == State::Playing {
            self.set_presence(player, Presence::Left);
            self.forfeit_leavers();
        } else {
            self.entrants.retain(|entrant| entrant.player != player);
        }
        Ok(game)
    }

    /// Closes the entries. [`Tournament::advance`] then pairs the first round.
    pub fn start(&mut self, caller: Caller) -> Result<(), Refusal> {
        self.check_organiser(caller)?;
        if self.state == State::Playing {
            return Err(Refusal::AlreadyStarted);
        }
        if self.entrants.len() < *Self::ENTRANTS.start() {
            return Err(Refusal::TooFewEntrants);
        }
        self.close_entries(State::Playing);
        Ok(())
    }

    /// Returns the games under way, whose results no longer count.
    pub fn cancel(&mut self, caller: Caller) -> Result<Vec<GameId>, Refusal> {
        self.check_organiser(caller)?;
        let games = self.undecided().filter_map(|pairing| pairing.game).collect();
        self.close_entries(State::Cancelled);
        Ok(games)
    }

    /// Lapses it if it has waited too long to start, and tells whether it did.
    pub fn lapse(&mut self, now: Time) -> bool {
        let is_due = matches!(self.state, State::Open { until } if until <= now);
        if is_due {
            self.close_entries(State::Lapsed);
        }
        is_due
    }

    /// Gives back time in which nobody could join or start it.
    pub fn extend(&mut self, seconds: i64) {
        if let State::Open { until } = &mut self.state {
            *until = *until + seconds;
        }
    }

    pub fn is_knocked_out(&self, player: PlayerId) -> bool {
        let mut losers = self.rounds.iter().flat_map(|it| &it.pairings).flat_map(Pairing::losers);
        self.plan.format == Format::Knockout && losers.any(|loser| loser == player)
    }

    /// The ratings have done their work, and must not outlast a player's being forgotten.
    fn close_entries(&mut self, state: State) {
        self.state = state;
        self.entrants.iter_mut().for_each(|entrant| entrant.rating = 0);
    }

    fn check_not_over(&self) -> Result<(), Refusal> {
        if self.is_live() { Ok(()) } else { Err(Refusal::Over) }
    }

    fn check_organiser(&self, caller: Caller) -> Result<(), Refusal> {
        self.check_not_over()?;
        match caller {
            Caller::Player(player) if player != self.creator => Err(Refusal::NotOrganiser),
            _ => Ok(()),
        }
    }
}
