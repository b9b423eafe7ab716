//! Players are numbered by their seeds, from 1.

mod entry;
mod knockout;
mod results;
mod simulation;
mod swiss;

use super::*;
use crate::game::{ChannelId, Clock, GameId, PlayerId, ServerId, Stakes, Terms, Time};
use crate::rules::RuleSet;

const CREATOR: PlayerId = PlayerId(1);
const NOW: Time = Time(1_000);

fn plan(format: Format, rounds: Option<u8>) -> Plan {
    let (rules, clock) = (RuleSet::Classic, Some(Clock::TwoMinutes));
    let terms = Terms {
        rules,
        points: None,
        clock,
        stakes: Stakes::Rated,
        thread: true,
        private: false,
        either_rules: false,
    };
    Plan { format, rounds, terms, name: None }
}

fn create(plan: Plan) -> Result<Tournament, Refusal> {
    let venue = Venue {
        server: ServerId(7),
        channel: ChannelId(70),
        parent: None,
        language: Default::default(),
    };
    Tournament::new(plan, CREATOR, venue, NOW)
}

fn entered(plan: Plan, players: i64) -> Tournament {
    let mut tournament = create(plan).unwrap();
    for seed in (1..=players).rev() {
        tournament.join(PlayerId(seed), 2000 - seed as i32).unwrap();
    }
    tournament
}

fn started(format: Format, rounds: Option<u8>, players: i64) -> Tournament {
    let mut tournament = entered(plan(format, rounds), players);
    tournament.start(Caller::Admin).unwrap();
    assert_eq!(tournament.go_on(), Some(Next::Round(1)));
    tournament
}

fn win(winner: i64) -> PairingResult {
    PairingResult::Win { winner: PlayerId(winner) }
}

fn places(placings: &[Placing]) -> Vec<(usize, i64)> {
    placings.iter().map(|placing| (placing.place, placing.player.0)).collect()
}

impl Tournament {
    /// What the application does after every change.
    fn go_on(&mut self) -> Option<Next> {
        let next = self.advance();
        for players in self.unopened() {
            let games = self.rounds.iter().flat_map(|it| &it.pairings).filter_map(|it| it.game);
            let next = GameId(games.max().map_or(1, |last| last.0 + 1));
            self.open(players, next).unwrap();
        }
        next
    }

    fn present(&self) -> &Round {
        self.rounds.last().unwrap()
    }

    fn pairs(&self) -> Vec<[i64; 2]> {
        self.present().pairings.iter().map(|it| it.players.map(|player| player.0)).collect()
    }

    fn game_of(&self, player: i64) -> GameId {
        let mut pairings = self.present().pairings.iter();
        pairings.find(|it| it.players.contains(&PlayerId(player))).unwrap().game.unwrap()
    }

    fn end(&mut self, player: i64, outcome: PairingResult) {
        assert_eq!(self.record(self.game_of(player), outcome), Ok(true));
    }

    fn won_by(&mut self, winners: &[i64]) -> Option<Next> {
        winners.iter().for_each(|&winner| self.end(winner, win(winner)));
        self.go_on()
    }
}
