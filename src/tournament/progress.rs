//! How games move a tournament on: their results, and what comes next.

use super::field::Presence;
use super::refusal::Refusal;
use super::round::{Pairing, PairingResult, Round};
use super::schedule::Notice;
use super::standings::Placing;
use super::state::{State, Tournament};
use crate::game::{GameId, PlayerId, Sequel, Time};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Next {
    Notice(Notice),
    /// This round, counting from 1, has been paired.
    Round(usize),
    /// It is over, or has had to be left out.
    End {
        podium: Vec<Placing>,
    },
}

/// What voiding a game comes to in its tournament.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Voided {
    Replayed,
    /// One of the two has left, so the other wins.
    Forfeited,
    /// It no longer counts, and the arena pairs both as usual.
    Struck,
}

/// Between two rounds on a clock of minutes.
const BREAK_SECONDS: i64 = 15;
const PODIUM_PLACES: usize = 3;

impl Tournament {
    /// Makes the pairings that are due, or ends the tournament if its last round is over. Each round
    /// and the end are returned once. A round with no game to play is passed through.
    pub fn advance(&mut self, now: Time) -> Option<Next> {
        if self.state != State::Playing
            || self.plan.format.rules_mut().pair_freely(&mut self.field, now)
            || self.undecided().next().is_some()
        {
            return None;
        }
        let mut next = self.clone();
        while let Some(round) = next.next_round() {
            next.field.rounds.push(round);
            next.field.forfeit_leavers();
            if next.undecided().next().is_none() {
                continue;
            }
            // The round is paired afresh after the break, since people may come and go in it.
            let has_break = self.plan.is_in_one_sitting() && !self.field.rounds.is_empty();
            if has_break && *self.resumes_at.get_or_insert(now + BREAK_SECONDS) > now {
                return None;
            }
            *self = Tournament { resumes_at: None, ..next };
            return Some(Next::Round(self.field.rounds.len()));
        }
        *self = next;
        Some(self.end())
    }

    fn next_round(&mut self) -> Option<Round> {
        if self.field.rounds.len() >= self.planned_rounds() {
            return None;
        }
        self.plan.format.rules_mut().next_round(&self.field)
    }

    pub(super) fn end(&mut self) -> Next {
        (self.state, self.resumes_at) = (State::Finished, None);
        let podium = self.podium();
        self.places = podium.iter().map(|placing| (placing.player, placing.place)).collect();
        Next::End { podium }
    }

    /// The first three places of a finished tournament in which a game was played. A knockout whose
    /// winner is barred, or whose final nobody came to, has no first place.
    pub fn podium(&self) -> Vec<Placing> {
        let mut won =
            self.pairings().filter(|it| matches!(it.outcome, Some(PairingResult::Win { .. })));
        let was_played =
            won.any(|pairing| pairing.players.iter().all(|&it| self.field.has_moved(it)));
        let mut podium =
            if self.state == State::Finished && was_played { self.standings() } else { Vec::new() };
        podium.retain(|it| it.place <= PODIUM_PLACES && !it.is_barred);
        podium
    }

    /// What comes next for the players of a game that has just ended, if they need telling.
    pub fn sequel(&self, game: GameId) -> Option<Sequel> {
        let pairing =
            self.pairings().rfind(|it| it.game == Some(game)).filter(|_| self.is_live())?;
        let is_missed = !matches!(pairing.outcome?, PairingResult::Win { .. });
        let may_return = is_missed && pairing.losers().any(|it| self.may_join(Some(it)).is_ok());
        match (self.plan.traits().is_drop_in, may_return) {
            (true, _) if !self.has_games_to_come() => Some(Sequel::NoMoreGames),
            (true, false) => Some(Sequel::NextGame),
            (true, true) => Some(Sequel::NextGameOrJoin),
            (false, _) => may_return.then_some(Sequel::Join),
        }
    }

    /// Notes someone who has thrown or moved.
    pub fn note_move(&mut self, player: PlayerId) {
        let is_live = self.is_live();
        for entrant in self.field.entrants.iter_mut().filter(|it| is_live && it.player == player) {
            entrant.has_moved = true;
        }
    }

    /// The pairs who need a game: those newly paired, and those whose game was voided.
    pub fn unopened(&self) -> Vec<[PlayerId; 2]> {
        self.undecided().filter(|it| it.game.is_none()).map(|it| it.players).collect()
    }

    /// Gives one of [`Tournament::unopened`] its game.
    pub fn open(&mut self, players: [PlayerId; 2], game: GameId) -> Result<(), Refusal> {
        self.present_pairing(|pairing| *pairing == Pairing::new(players))?.game = Some(game);
        Ok(())
    }

    /// Records how a game ended, and tells whether its pairing was still undecided. The ending of a
    /// game that has been forfeited, voided or cancelled changes nothing.
    pub fn record(&mut self, game: GameId, outcome: PairingResult) -> Result<bool, Refusal> {
        let awaited = self.present_pairing(|it| it.game == Some(game) && it.outcome.is_none());
        let Ok(pairing) = awaited else { return Ok(false) };
        if outcome.winner().is_some_and(|winner| !pairing.players.contains(&winner)) {
            return Err(Refusal::NotEntered);
        }
        pairing.outcome = Some(outcome);
        let pairing = *pairing;
        let presence = match outcome {
            PairingResult::Forfeit { .. } => Some(Presence::Left),
            _ if !self.plan.traits().skips_absentees => None,
            PairingResult::NoShow { .. } | PairingResult::BothAbsent => Some(Presence::Absent),
            PairingResult::Win { .. } => None,
        };
        for (loser, presence) in pairing.losers().filter_map(|loser| Some((loser, presence?))) {
            self.field.set_presence(loser, presence);
        }
        Ok(true)
    }

    /// Has a game of the present round, finished or not, played again. That takes back a no-show.
    pub fn void(&mut self, game: GameId) -> Result<Voided, Refusal> {
        let pairing = self.present_pairing(|pairing| pairing.game == Some(game))?;
        *pairing = Pairing::new(pairing.players);
        let players = pairing.players;
        if self.plan.traits().is_drop_in {
            self.field
                .rounds
                .iter_mut()
                .for_each(|round| round.pairings.retain(|it| it.game.is_some()));
            return Ok(Voided::Struck);
        }
        for player in players {
            if self.presence(player) == Some(Presence::Absent) {
                self.field.set_presence(player, Presence::Active);
            }
        }
        self.field.forfeit_leavers();
        if !self.unopened().contains(&players) {
            return Ok(Voided::Forfeited);
        }
        self.resumes_at = None;
        Ok(Voided::Replayed)
    }

    fn present_pairing(
        &mut self,
        is_wanted: impl Fn(&Pairing) -> bool,
    ) -> Result<&mut Pairing, Refusal> {
        if !self.is_live() {
            return Err(Refusal::Over);
        }
        let mut pairings = self.field.rounds.last_mut().into_iter().flat_map(|it| &mut it.pairings);
        pairings.find(|pairing| is_wanted(pairing)).ok_or(Refusal::NotThisRound)
    }
}
