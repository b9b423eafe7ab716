//! How games move a tournament on: their results, and what comes next.

use super::formats::{arena, knockout, round_robin, swiss};
use super::round::Round;
use super::{Format, Pairing, PairingResult, Placing, Presence, Refusal, State, Tournament};
use crate::game::{GameId, PlayerId, Time};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Next {
    /// It starts soon.
    Warning,
    /// This round, counting from 1, has been paired.
    Round(usize),
    /// It is over, or has had to be left out.
    End { podium: Vec<Placing> },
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

impl Tournament {
    /// Makes the pairings that are due, or ends the tournament if its last round is over. Each round
    /// and the end are returned once. A round with no game to play is passed through.
    pub fn advance(&mut self, now: Time) -> Option<Next> {
        if self.state == State::Playing && self.plan.format == Format::Arena {
            arena::pair(self, now);
            return None;
        }
        if self.state != State::Playing || self.undecided().next().is_some() {
            return None;
        }
        let mut next = self.clone();
        while let Some(round) = next.next_round() {
            next.rounds.push(round);
            next.forfeit_leavers();
            if next.undecided().next().is_none() {
                continue;
            }
            // The round is paired afresh after the break, since people may come and go in it.
            let has_break = self.plan.is_in_one_sitting() && !self.rounds.is_empty();
            if has_break && *self.resumes_at.get_or_insert(now + BREAK_SECONDS) > now {
                return None;
            }
            *self = Tournament { resumes_at: None, ..next };
            return Some(Next::Round(self.rounds.len()));
        }
        *self = next;
        Some(self.end())
    }

    fn next_round(&mut self) -> Option<Round> {
        if self.rounds.len() >= self.planned_rounds() {
            return None;
        }
        match self.plan.format {
            Format::Swiss => swiss::pair(self),
            Format::Knockout => Some(knockout::pair(self)),
            Format::RoundRobin => Some(round_robin::pair(self)),
            Format::Arena => None,
        }
    }

    pub(super) fn end(&mut self) -> Next {
        (self.state, self.resumes_at, self.reserve) = (State::Finished, None, Vec::new());
        Next::End { podium: self.podium() }
    }

    /// The rounds that it has if everyone stays.
    pub fn announced_rounds(&self) -> usize {
        let all_play_all = self.entrants.len().next_multiple_of(2).saturating_sub(1);
        match self.plan.format {
            _ if !self.plan.has_rounds() => 1,
            Format::Knockout => self.rounds_for_one_winner(),
            Format::Swiss => self.announced.unwrap_or(
                all_play_all
                    .min(self.plan.rounds.map_or(self.rounds_for_one_winner(), usize::from)),
            ),
            _ => all_play_all,
        }
    }

    /// The most rounds that it can have with those who are now playing. Withdrawals can end a Swiss
    /// sooner, since no pair meets twice and nobody has two byes.
    pub fn planned_rounds(&self) -> usize {
        match self.plan.format {
            _ if !self.is_live() => self.rounds.len(),
            Format::Swiss => {
                self.announced_rounds().min(self.rounds.len() + swiss::most_rounds_left(self))
            }
            _ => self.announced_rounds(),
        }
    }

    /// Whether it is a Swiss that withdrawals have ended before its last round.
    pub fn ran_out_of_pairs(&self) -> bool {
        self.state == State::Finished
            && !self.was_cut_short
            && self.announced.is_some_and(|rounds| self.rounds.len() < rounds)
    }

    /// Notes someone who has thrown or moved.
    pub fn note_move(&mut self, player: PlayerId) {
        let is_live = self.is_live();
        for entrant in self.entrants.iter_mut().filter(|it| is_live && it.player == player) {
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
            // Everyone has their game with everyone, whatever they did in another.
            _ if self.plan.format == Format::RoundRobin => None,
            PairingResult::NoShow { .. } | PairingResult::BothAbsent => Some(Presence::Absent),
            PairingResult::Win { .. } => None,
        };
        for (loser, presence) in pairing.losers().filter_map(|loser| Some((loser, presence?))) {
            self.set_presence(loser, presence);
        }
        Ok(true)
    }

    /// Has a game of the present round, finished or not, played again. That takes back a no-show.
    pub fn void(&mut self, game: GameId) -> Result<Voided, Refusal> {
        let pairing = self.present_pairing(|pairing| pairing.game == Some(game))?;
        *pairing = Pairing::new(pairing.players);
        let players = pairing.players;
        if self.plan.format == Format::Arena {
            self.rounds.iter_mut().for_each(|round| round.pairings.retain(|it| it.game.is_some()));
            return Ok(Voided::Struck);
        }
        for player in players {
            if self.presence(player) == Some(Presence::Absent) {
                self.set_presence(player, Presence::Active);
            }
        }
        self.forfeit_leavers();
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
        let mut pairings = self.rounds.last_mut().into_iter().flat_map(|it| &mut it.pairings);
        pairings.find(|pairing| is_wanted(pairing)).ok_or(Refusal::NotThisRound)
    }
}
