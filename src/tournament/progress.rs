//! How games move a tournament on: their results, and what comes next.

use super::{Format, Pairing, PairingResult, Placing, Presence, Refusal, State, Tournament};
use super::{knockout, swiss};
use crate::game::{GameId, PlayerId};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Next {
    /// This round, counting from 1, has been paired.
    Round(usize),
    End {
        podium: Vec<Placing>,
    },
}

impl Tournament {
    /// Pairs the next round or ends the tournament, if the present round is over. Each is
    /// returned once. A round with no game to play is passed through.
    pub fn advance(&mut self) -> Option<Next> {
        if self.state != State::Playing || self.undecided().next().is_some() {
            return None;
        }
        while self.rounds.len() < self.planned_rounds() {
            let round = match self.plan.format {
                Format::Swiss => swiss::pair(self),
                Format::Knockout => Some(knockout::pair(self)),
            };
            let Some(round) = round else { break };
            self.rounds.push(round);
            self.forfeit_leavers();
            if self.undecided().next().is_some() {
                return Some(Next::Round(self.rounds.len()));
            }
        }
        self.state = State::Finished;
        Some(Next::End { podium: self.podium() })
    }

    /// The most rounds that it can have with those who are now playing. A Swiss ends sooner if a
    /// round cannot be paired without a second meeting or a second bye.
    pub fn planned_rounds(&self) -> usize {
        match self.plan.format {
            _ if !self.is_live() => self.rounds.len(),
            Format::Knockout => self.rounds_for_one_winner(),
            Format::Swiss => {
                let wanted = self.plan.rounds.map_or(self.rounds_for_one_winner(), usize::from);
                wanted.min(self.rounds.len() + swiss::most_rounds_left(self))
            }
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

    /// Records how a game ended, and tells whether that was news. The first word stands, so the
    /// ending of a game that was forfeited, voided or cancelled changes nothing.
    pub fn record(&mut self, game: GameId, outcome: PairingResult) -> Result<bool, Refusal> {
        let awaited = self.present_pairing(|it| it.game == Some(game) && it.outcome.is_none());
        let Ok(pairing) = awaited else { return Ok(false) };
        if outcome.winner().is_some_and(|winner| !pairing.players.contains(&winner)) {
            return Err(Refusal::NotEntered);
        }
        pairing.outcome = Some(outcome);
        let pairing = *pairing;
        let presence = match outcome {
            PairingResult::Win { .. } => Presence::Active,
            PairingResult::Forfeit { .. } => Presence::Left,
            PairingResult::NoShow { .. } | PairingResult::BothAbsent => Presence::Absent,
        };
        pairing.losers().for_each(|loser| self.set_presence(loser, presence));
        Ok(true)
    }

    /// Has a game of the present round, finished or not, played again. That takes back a no-show,
    /// but someone who has left forfeits.
    pub fn void(&mut self, game: GameId) -> Result<(), Refusal> {
        let pairing = self.present_pairing(|pairing| pairing.game == Some(game))?;
        *pairing = Pairing::new(pairing.players);
        for player in pairing.players {
            if self.presence(player) == Some(Presence::Absent) {
                self.set_presence(player, Presence::Active);
            }
        }
        self.forfeit_leavers();
        Ok(())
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
