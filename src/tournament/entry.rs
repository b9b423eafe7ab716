//! What people do to a tournament: join and leave it, and as its organiser, start or stop it.

use super::field::{Entrant, Presence};
use super::progress::Next;
use super::refusal::Refusal;
use super::round::Pairing;
use super::schedule::Schedule;
use super::state::{State, Tournament};
use crate::game::calendar::Zone;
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
            self.field.set_presence(player, Presence::Active);
            return Ok(());
        }
        // A latecomer is the last seed.
        let rating = if self.state == State::Playing { 0 } else { rating };
        let seed = self.field.entrants.partition_point(|it| it.rating >= rating);
        self.field
            .entrants
            .insert(seed, Entrant { player, rating, presence: Presence::Active, has_moved: false });
        Ok(())
    }

    /// `None` stands for someone who has not joined.
    pub fn may_join(&self, player: Option<PlayerId>) -> Result<(), Refusal> {
        self.check_not_over()?;
        let most = *self.plan.traits().entrants.end();
        let is_under_way = self.state == State::Playing;
        match player.and_then(|player| self.presence(player)) {
            None if is_under_way && !self.rules().takes_latecomers(&self.field) => {
                Err(Refusal::AlreadyStarted)
            }
            None if self.field.entrants.len() >= most => Err(Refusal::Full(most)),
            Some(Presence::Left) => Err(Refusal::HasLeft),
            Some(Presence::Removed) => Err(Refusal::Removed),
            Some(_) if player.is_some_and(|player| self.is_knocked_out(player)) => {
                Err(Refusal::KnockedOut)
            }
            Some(Presence::Active) => Err(Refusal::AlreadyEntered),
            _ if is_under_way && !self.has_games_to_come() => Err(Refusal::NoGameLeft),
            None | Some(Presence::Absent) => Ok(()),
        }
    }

    pub fn has_games_to_come(&self) -> bool {
        self.is_live() && self.rules().has_games_to_come(&self.field)
    }

    /// Whether leaving only stops someone from being paired, until they join again.
    pub fn leaving_is_a_pause(&self) -> bool {
        self.state == State::Playing && self.plan.traits().is_drop_in
    }

    pub fn pause(&mut self, player: PlayerId) -> Result<(), Refusal> {
        self.presence(player).filter(|presence| !presence.is_final()).ok_or(Refusal::NotEntered)?;
        self.field.set_presence(player, Presence::Absent);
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
            if self.would_strike(player) {
                for round in &mut self.field.rounds {
                    round.pairings.retain(|pairing| !pairing.players.contains(&player));
                }
            }
            self.field.set_presence(player, presence);
            self.field.forfeit_leavers();
        } else {
            if let Some(schedule) = &mut self.plan.schedule {
                schedule.regulars.retain(|&regular| regular != player);
            }
            self.field.entrants.retain(|entrant| entrant.player != player);
        }
        Ok(games)
    }

    /// Closes the entries. [`Tournament::advance`] then pairs the first round.
    pub fn start(&mut self, caller: Caller, now: Time) -> Result<(), Refusal> {
        self.check_organiser(caller)?;
        let fewest = *self.plan.traits().entrants.start();
        if self.state == State::Playing {
            return Err(Refusal::AlreadyStarted);
        }
        if self.field.entrants.len() < fewest {
            return Err(Refusal::TooFewEntrants(fewest));
        }
        self.begin(now);
        Ok(())
    }

    pub(super) fn begin(&mut self, now: Time) {
        self.close_entries(State::Playing);
        self.plan.format.rules_mut().begin(&self.field, now);
    }

    /// Moves or renames one that has not started. `zone` is for one that has none yet.
    pub fn edit(
        &mut self,
        starts: Option<Time>,
        name: Option<&str>,
        zone: Option<Zone>,
        now: Time,
    ) -> Result<(), Refusal> {
        let State::Open { until } = self.state else { return Err(Refusal::AlreadyStarted) };
        name.map_or(Ok(()), |name| self.plan.rename(name))?;
        if let Some(starts) = starts.filter(|&starts| starts != until) {
            self.state = State::Open { until: starts };
            let schedule =
                self.plan.schedule.get_or_insert_with(|| Schedule::new(starts, None, None, now));
            schedule.zone = schedule.zone.take().or(zone);
            schedule.move_to(starts, now);
            if !self.field.entrants.is_empty() {
                schedule.tell_of_new_time(now);
            }
        }
        Ok(())
    }

    /// Whether nobody but its creator would miss it.
    pub fn is_unnoticed(&self) -> bool {
        !self.has_games() && self.entrants().iter().all(|entrant| entrant.player == self.creator)
    }

    pub fn withdraw(&mut self) {
        self.close_entries(State::Withdrawn);
        (self.plan.name, self.field) = Default::default();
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

    /// The ratings have done their work, and must not outlast a player's being forgotten.
    pub(super) fn close_entries(&mut self, state: State) {
        self.state = state;
        self.field.entrants.iter_mut().for_each(|entrant| entrant.rating = 0);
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
