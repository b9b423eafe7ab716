//! What people do to a tournament: join and leave it, and as its organiser, start or stop it.

use super::progress::Next;
use super::refusal::Refusal;
use super::round::Pairing;
use super::state::{Entrant, Format, Presence, State, Tournament};
use crate::game::{GameId, PlayerId, Time};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Caller {
    Player(PlayerId),
    Admin,
}

impl Tournament {
    /// Enters a player, or brings back one who has missed a game or paused.
    pub fn join(&mut self, player: PlayerId, rating: i32) -> Result<(), Refusal> {
        self.may_join(Some(player))?;
        if self.presence(player).is_some() {
            self.set_presence(player, Presence::Active);
            return Ok(());
        }
        // A latecomer is the last seed.
        let rating = if self.state == State::Playing { 0 } else { rating };
        let seed = self.entrants.partition_point(|it| it.rating >= rating);
        self.entrants.insert(
            seed,
            Entrant {
                player,
                rating,
                presence: Presence::Active,
                has_moved: false,
                free_since: None,
            },
        );
        Ok(())
    }

    /// `None` stands for someone who has not joined.
    pub fn may_join(&self, player: Option<PlayerId>) -> Result<(), Refusal> {
        self.check_not_over()?;
        let most = *self.plan.format.entrants().end();
        match player.and_then(|player| self.presence(player)) {
            None if self.state == State::Playing && !self.takes_latecomers() => {
                Err(Refusal::AlreadyStarted)
            }
            None if self.entrants.len() >= most => Err(Refusal::Full(most)),
            Some(Presence::Left) => Err(Refusal::HasLeft),
            Some(Presence::Removed) => Err(Refusal::Removed),
            Some(_) if player.is_some_and(|player| self.is_knocked_out(player)) => {
                Err(Refusal::KnockedOut)
            }
            Some(Presence::Active) => Err(Refusal::AlreadyEntered),
            Some(Presence::Absent)
                if self.plan.has_rounds() && self.rounds.len() >= self.announced_rounds() =>
            {
                Err(Refusal::LastRound)
            }
            None | Some(Presence::Absent) => Ok(()),
        }
    }

    fn takes_latecomers(&self) -> bool {
        let played = self.rounds.len().saturating_sub(self.undecided().next().is_some().into());
        match self.plan.format {
            Format::Arena => true,
            Format::Swiss => {
                2 * played < self.announced_rounds() && self.rounds.len() < self.announced_rounds()
            }
            Format::Knockout | Format::RoundRobin => false,
        }
    }

    /// Whether leaving only stops someone from being paired, until they join again.
    pub fn leaving_is_a_pause(&self) -> bool {
        self.state == State::Playing && self.plan.format == Format::Arena
    }

    pub fn pause(&mut self, player: PlayerId) -> Result<(), Refusal> {
        self.presence(player).filter(|presence| !presence.is_final()).ok_or(Refusal::NotEntered)?;
        self.set_presence(player, Presence::Absent);
        Ok(())
    }

    /// Also for someone forgotten. Returns the games that they forfeit, to be ended.
    pub fn leave(&mut self, player: PlayerId) -> Result<Vec<GameId>, Refusal> {
        self.check_not_over()?;
        if self.presence(player).is_some_and(Presence::is_final) {
            return Err(Refusal::HasLeft);
        }
        self.take_out(player, Presence::Left)
    }

    /// The same by an organiser or a ban, which can also come after they have left.
    pub fn remove(&mut self, player: PlayerId) -> Result<Vec<GameId>, Refusal> {
        self.check_not_over()?;
        self.presence(player)
            .filter(|&presence| presence != Presence::Removed)
            .ok_or(Refusal::NoSuchEntrant)?;
        self.take_out(player, Presence::Removed)
    }

    fn take_out(&mut self, player: PlayerId, presence: Presence) -> Result<Vec<GameId>, Refusal> {
        self.presence(player).ok_or(Refusal::NotEntered)?;
        let games = self
            .undecided()
            .filter(|it| it.players.contains(&player))
            .filter_map(|it| it.game)
            .collect();
        if self.state == State::Playing {
            self.set_presence(player, presence);
            self.forfeit_leavers();
        } else {
            self.entrants.retain(|entrant| entrant.player != player);
        }
        Ok(games)
    }

    /// Closes the entries. [`Tournament::advance`] then pairs the first round.
    pub fn start(&mut self, caller: Caller, now: Time) -> Result<(), Refusal> {
        self.check_organiser(caller)?;
        let fewest = *self.plan.format.entrants().start();
        if self.state == State::Playing {
            return Err(Refusal::AlreadyStarted);
        }
        if self.entrants.len() < fewest {
            return Err(Refusal::TooFewEntrants(fewest));
        }
        self.begin(now);
        Ok(())
    }

    pub(super) fn begin(&mut self, now: Time) {
        self.close_entries(State::Playing);
        match self.plan.format {
            Format::Swiss => self.announced = Some(self.announced_rounds()),
            Format::Arena => self.ends_at = Some(now + 60 * i64::from(self.plan.arena_minutes())),
            Format::Knockout | Format::RoundRobin => {}
        }
    }

    /// Returns the games under way, whose results no longer count.
    pub fn cancel(&mut self, caller: Caller) -> Result<Vec<GameId>, Refusal> {
        self.check_organiser(caller)?;
        let games = self.awaited_games();
        self.close_entries(State::Cancelled);
        Ok(games)
    }

    /// The same, with a podium from the standings so far.
    pub fn finish(&mut self, caller: Caller) -> Result<(Vec<GameId>, Next), Refusal> {
        self.check_organiser(caller)?;
        if self.state != State::Playing {
            return Err(Refusal::NotStarted);
        }
        let games = self.awaited_games();
        self.was_cut_short = true;
        Ok((games, self.end()))
    }

    pub fn is_knocked_out(&self, player: PlayerId) -> bool {
        self.plan.format == Format::Knockout
            && self.pairings().flat_map(Pairing::losers).any(|loser| loser == player)
    }

    /// The ratings have done their work, and must not outlast a player's being forgotten.
    pub(super) fn close_entries(&mut self, state: State) {
        self.state = state;
        self.entrants.iter_mut().for_each(|entrant| entrant.rating = 0);
    }

    fn check_not_over(&self) -> Result<(), Refusal> {
        if self.is_live() { Ok(()) } else { Err(Refusal::Over) }
    }

    /// Refuses a creator who would decide a game of their own, or take out one of its players.
    pub fn check_not_own(
        &self,
        caller: Caller,
        decides: impl Fn(&Pairing) -> bool,
    ) -> Result<(), Refusal> {
        let is_own = |it: &&Pairing| it.players.iter().any(|&it| Caller::Player(it) == caller);
        if self.undecided().filter(is_own).any(decides) { Err(Refusal::OwnGame) } else { Ok(()) }
    }

    pub fn check_organiser(&self, caller: Caller) -> Result<(), Refusal> {
        self.check_not_over()?;
        match caller {
            Caller::Player(player) if player != self.creator => Err(Refusal::NotOrganiser),
            _ => Ok(()),
        }
    }
}
