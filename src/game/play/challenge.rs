//! Making a challenge, and answering it.

use crate::game::clocks::deadlines::AWAY_SECONDS;
use crate::game::{
    BoardChannel, BySeat, Closing, Game, Location, NewGame, Occupant, Person, PlayContext, Refusal,
    Reminder, Seat, State, Terms, Time,
};
use crate::language::Language;
use crate::rules::RuleSet;

impl NewGame {
    pub fn challenge(
        challenger: Occupant,
        opponent: Occupant,
        terms: Terms,
        location: Location,
        now: Time,
    ) -> NewGame {
        let is_to_anyone = opponent == Occupant::Nobody;
        Game {
            id: (),
            version: 0,
            server: location.server,
            main_channel: Some(BoardChannel::at(location)),
            left_behind: None,
            thread_note: None,
            terms,
            language: Language::default(),
            challenger_language: Language::default(),
            tournament: None,
            sequel: None,
            seats: BySeat([challenger, opponent]),
            created_at: now,
            started_at: None,
            deadline: terms.clock.map(|clock| now + clock.challenge_seconds(is_to_anyone)),
            reminders: 0,
            state: State::Open,
            recent: Vec::new(),
            to_tell: BySeat::default(),
        }
    }
}

impl<Id> Game<Id> {
    pub fn is_open_to_anyone(&self) -> bool {
        self.state == State::Open && self.seats[Seat::Opponent] == Occupant::Nobody
    }

    pub fn may_accept(&self, person: &Person) -> Result<(), Refusal> {
        match self.seat_of(person) {
            _ if self.state != State::Open => Err(Refusal::NotOpen),
            Some(Seat::Challenger) => Err(Refusal::OwnChallenge),
            None if self.seats[Seat::Opponent] != Occupant::Nobody => {
                Err(Refusal::NotYourChallenge)
            }
            _ => Ok(()),
        }
    }

    /// Takes up the challenge's offer of a Quick game instead.
    pub fn switch_to_quick(&mut self) -> Result<(), Refusal> {
        if !self.terms.either_rules {
            return Err(Refusal::UnknownButton);
        }
        self.terms.rules = RuleSet::Quick;
        Ok(())
    }

    /// Seats the opponent, plays the throw-off, and runs on to the first decision.
    pub fn accept(&mut self, opponent: Occupant, context: &PlayContext<'_>) {
        self.seats[Seat::Opponent] = opponent;
        self.started_at = Some(context.now);
        self.begin(context);
        if self.was_accepted_late() && self.to_act() == Some(Seat::Challenger) {
            // The news of the acceptance is their one ping.
            self.mark_reminded(Reminder::YourTurn);
        }
    }

    pub fn was_accepted_late(&self) -> bool {
        self.started_at.is_some_and(|at| at - self.created_at >= AWAY_SECONDS)
    }

    /// The opponent declines, or the challenger withdraws. Returns which of them it was.
    pub fn decline(&mut self, person: &Person) -> Result<Seat, Refusal> {
        match self.seat_of(person) {
            _ if self.state != State::Open => Err(Refusal::NotOpen),
            Some(seat) => {
                self.close(Closing::by(seat));
                Ok(seat)
            }
            None if self.seats[Seat::Opponent] == Occupant::Nobody => {
                Err(Refusal::NothingToDecline)
            }
            None => Err(Refusal::NotYourChallenge),
        }
    }

    pub(in crate::game) fn close(&mut self, closing: Closing) {
        self.version += 1;
        self.deadline = None;
        self.state = State::Closed(closing);
    }
}
