//! Players are numbered by their seeds, from 1.

mod arena;
mod entry;
mod knockout;
mod results;
mod round_robin;
mod simulation;
mod swiss;

use super::round::Round;
use super::*;
use crate::game::{ChannelId, Clock, GameId, PlayerId, ServerId, Stakes, Terms, Time};
use crate::rules::RuleSet;

const CREATOR: PlayerId = PlayerId(1);
const NOW: Time = Time(1_000);

fn plan(format: FormatChoice, rounds: Option<u8>) -> Plan {
    plan_on(Clock::TwoMinutes, format, rounds)
}

fn plan_on(clock: Clock, format: FormatChoice, rounds: Option<u8>) -> Plan {
    let format = Format::new(format, rounds, None, clock.is_minutes()).unwrap();
    let (rules, clock) = (RuleSet::Classic, Some(clock));
    let terms = Terms {
        rules,
        points: None,
        clock,
        stakes: Stakes::Rated,
        thread: true,
        private: false,
        either_rules: false,
    };
    Plan { format, terms, name: None, schedule: None }
}

fn create(plan: Plan) -> Result<Tournament, Refusal> {
    let venue = Venue {
        server: ServerId(7),
        channel: ChannelId(70),
        parent: None,
        is_private_thread: false,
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

fn started(format: FormatChoice, rounds: Option<u8>, players: i64) -> Tournament {
    let mut tournament = entered(plan(format, rounds), players);
    tournament.start(Caller::Admin, NOW).unwrap();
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
        let next = self.advance(NOW).or_else(|| self.advance(self.break_until()?));
        self.open_games();
        next
    }

    fn open_games(&mut self) {
        for players in self.unopened() {
            let games =
                self.field.rounds.iter().flat_map(|it| &it.pairings).filter_map(|it| it.game);
            let next = GameId(games.max().map_or(1, |last| last.0 + 1));
            self.open(players, next).unwrap();
        }
    }

    fn present(&self) -> &Round {
        self.field.rounds.last().unwrap()
    }

    /// Each with its higher seed first, whoever moves first.
    fn pairs(&self) -> Vec<[i64; 2]> {
        let by_seed = |[one, other]: [PlayerId; 2]| [one.min(other).0, one.max(other).0];
        self.present().pairings.iter().map(|it| by_seed(it.players)).collect()
    }

    fn game_of(&self, player: i64) -> GameId {
        let mut pairings = self.present().pairings.iter();
        pairings.rfind(|it| it.players.contains(&PlayerId(player))).unwrap().game.unwrap()
    }

    fn end_game(&mut self, player: i64, outcome: PairingResult) {
        self.report(self.game_of(player), outcome);
    }

    /// As the store does, which knows that both have moved in a game that was won on the board.
    fn report(&mut self, game: GameId, outcome: PairingResult) {
        let players = self.pairings().find(|it| it.game == Some(game)).unwrap().players;
        if matches!(outcome, PairingResult::Win { .. }) {
            players.into_iter().for_each(|player| self.note_move(player));
        }
        assert_eq!(self.record(game, outcome), Ok(true));
    }

    fn won_by(&mut self, winners: &[i64]) -> Option<Next> {
        winners.iter().for_each(|&winner| self.end_game(winner, win(winner)));
        self.go_on()
    }
}
