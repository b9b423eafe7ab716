//! Applies a player's action, and runs on to the next decision that a person must make.

use crate::engine::Engine;
use crate::game::{
    BySeat, Cause, Dice, Event, ForcedThrow, Game, Happening, Occupant, Phase, Refusal, Seat,
    Snapshot, State, Terms, Time, Version,
};
use crate::rules::{Fall, Place, Position, Side, Step, Throw, Turn};

/// Should neither side ever move again, play waits for a press rather than for ever.
const MOST_PASSES_UNASKED: u32 = 200;

/// What play needs from outside.
pub struct PlayContext<'a> {
    pub dice: &'a Dice,
    pub engine: &'a Engine,
    pub now: Time,
    /// Who is to move first, where that is not left to chance.
    pub first: Option<Seat>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Throw,
    Step(Place, Place),
    SwitchAutoThrow,
}

impl<Id> Game<Id> {
    pub(in crate::game) fn begin(&mut self, context: &PlayContext<'_>) {
        self.state = State::Playing(Snapshot {
            round: 0,
            round_version: 0,
            dark: Seat::Challenger,
            score: BySeat::default(),
            phase: Phase::Throw(self.terms.rules.start()),
            acted: BySeat([false, self.computer().is_some()]),
            throws: BySeat::default(),
            events: 0,
            told_from: BySeat::default(),
            time_used: BySeat::default(),
            turn_seconds: 0,
            hinted: false,
            present: BySeat::default(),
            verdicts: BySeat::default(),
            forced_throw: None,
            reserve: None,
        });
        self.play_on(context, |run| run.start_round());
    }

    fn play_on(&mut self, context: &PlayContext<'_>, action: impl FnOnce(&mut Run<'_>)) {
        let State::Playing(snapshot) = &mut self.state else { return };
        self.version += 1;
        let (terms, version) = (self.terms, self.version);
        let mut run =
            Run { snapshot, log: &mut self.recent, seats: &self.seats, terms, version, context };
        action(&mut run);
        let winner = run.until_decision();
        if self.seats[Seat::Opponent].level().is_some() {
            // The computer needs no telling.
            snapshot.told_from[Seat::Opponent] = snapshot.told_from[Seat::Challenger];
        }
        match winner {
            Some(winner) => self.end(Cause::BorneOff, Some(!winner), context.now),
            None => self.restart_clock(context.now),
        }
    }
}

impl Game {
    pub fn act(
        &mut self,
        seat: Seat,
        action: Action,
        context: &PlayContext<'_>,
    ) -> Result<(), Refusal> {
        match action {
            Action::Throw => {
                let position = self.position_to_throw_in(seat)?;
                self.by_hand(seat, context, |run| run.throw_by_hand(position));
            }
            Action::Step(from, to) => {
                let (fall, turn) = self.turn_of(seat)?;
                let step = legal_step(turn, from, to)?;
                self.by_hand(seat, context, |run| {
                    if !run.snapshot.hinted {
                        run.snapshot.verdicts[seat].extend(context.engine.verdict(&turn, step));
                    }
                    run.step(fall, turn, step)
                });
            }
            Action::SwitchAutoThrow => self.switch_auto_throw(seat, context)?,
        }
        Ok(())
    }

    /// Why [`act`](Self::act) would refuse, found without waiting for the computer.
    pub fn may_act(&self, seat: Seat, action: Action) -> Result<(), Refusal> {
        match action {
            Action::Throw => self.position_to_throw_in(seat).map(drop),
            Action::Step(from, to) => legal_step(self.turn_of(seat)?.1, from, to).map(drop),
            Action::SwitchAutoThrow => self.to_act().map(drop).ok_or_else(|| self.not_under_way()),
        }
    }

    fn position_to_throw_in(&self, seat: Seat) -> Result<Position, Refusal> {
        match self.decision_of(seat)? {
            Phase::Throw(position) => Ok(position),
            Phase::Move(_, turn) => Err(Refusal::AlreadyThrown(turn)),
        }
    }

    /// The throw that waits for a seat to choose its step.
    pub fn turn_of(&self, seat: Seat) -> Result<(Fall, Turn), Refusal> {
        match self.decision_of(seat)? {
            Phase::Move(fall, turn) => Ok((fall, turn)),
            Phase::Throw(_) => Err(Refusal::ThrowFirst),
        }
    }

    /// A win with hints is counted apart.
    pub fn note_hint(&mut self) {
        if let State::Playing(snapshot) = &mut self.state {
            snapshot.hinted = true;
        }
    }

    pub fn waits_for_throw(&self, seat: Seat) -> bool {
        self.position_to_throw_in(seat).is_ok()
    }

    fn decision_of(&self, seat: Seat) -> Result<Phase, Refusal> {
        match &self.state {
            State::Playing(snapshot) if snapshot.to_act() == Some(seat) => Ok(snapshot.phase),
            State::Playing(_) => Err(Refusal::NotYourTurn(self.seats[!seat].clone())),
            State::Open if seat == Seat::Opponent => Err(Refusal::AcceptFirst(self.clone().into())),
            _ => Err(self.not_under_way()),
        }
    }

    pub fn not_under_way(&self) -> Refusal {
        match self.state {
            State::Open => Refusal::NotAccepted(self.id),
            _ => Refusal::Over(self.id),
        }
    }

    fn switch_auto_throw(&mut self, seat: Seat, context: &PlayContext<'_>) -> Result<(), Refusal> {
        let (State::Playing(_), Occupant::Player(player)) = (&self.state, &mut self.seats[seat])
        else {
            return Err(self.not_under_way());
        };
        player.settings.auto_throw ^= true;
        if let (true, Ok(Phase::Throw(position))) =
            (player.settings.auto_throw, self.decision_of(seat))
        {
            self.by_hand(seat, context, |run| run.throw_by_hand(position));
        }
        Ok(())
    }

    fn by_hand(
        &mut self,
        seat: Seat,
        context: &PlayContext<'_>,
        action: impl FnOnce(&mut Run<'_>),
    ) {
        self.charge(seat, context.now);
        self.play_on(context, |run| {
            run.snapshot.acted[seat] = true;
            let before = run.snapshot.events;
            run.snapshot.forced_throw = None;
            action(run);
            while run.play_forced_step() {}
            run.snapshot.forced_throw.take_if(|_| matches!(run.snapshot.phase, Phase::Move(..)));
            if run.snapshot.events > before {
                let opens =
                    |event: &&Event| !matches!(event.what, Happening::Step { opens: false, .. });
                let first = run.log.iter().rfind(opens);
                run.snapshot.told_from[seat] = first.map_or(before, |event| event.number);
            }
        });
        self.note_wait(seat);
    }
}

fn legal_step(turn: Turn, from: Place, to: Place) -> Result<Step, Refusal> {
    let step = turn.steps().into_iter().find(|step| (step.from, step.to) == (from, to));
    step.ok_or_else(|| Refusal::Illegal(turn.why_not(from, Some(to)), turn))
}

/// The parts of a game that play changes.
struct Run<'a> {
    snapshot: &'a mut Snapshot,
    log: &'a mut Vec<Event>,
    seats: &'a BySeat<Occupant>,
    terms: Terms,
    version: Version,
    context: &'a PlayContext<'a>,
}

impl Run<'_> {
    /// Plays all that needs no person, and returns the winner if that ends the game.
    fn until_decision(&mut self) -> Option<Seat> {
        let mut passes: u32 = 0;
        loop {
            if let Some(side) = self.snapshot.position().winner() {
                let winner = self.score_round(side);
                let target = self.terms.points.map_or(0, u32::from);
                if self.snapshot.score[winner] >= target {
                    return Some(winner);
                }
                self.start_round();
            }
            if self.play_forced_step() {
                continue;
            }
            let occupant = &self.seats[self.snapshot.to_act()?];
            match (self.snapshot.phase, occupant.level()) {
                (Phase::Throw(position), Some(_)) => drop(self.throw(position)),
                // One press must not run through the end of a game.
                (Phase::Throw(position), None)
                    if occupant.settings().auto_throw
                        && !self.terms.rules.is_one_throw_from_a_win(position) =>
                {
                    self.throw(position);
                }
                (Phase::Throw(position), None)
                    if passes < MOST_PASSES_UNASKED && self.terms.rules.is_stuck(position) =>
                {
                    passes += 1;
                    self.throw(position);
                }
                (Phase::Move(fall, turn), Some(level)) => {
                    let play =
                        self.context.engine.choose(level, &turn, &mut self.context.dice.fork());
                    play.steps().iter().fold(turn, |turn, &step| {
                        self.step(fall, turn, step);
                        turn.after(step)
                    });
                }
                _ => return None,
            }
        }
    }

    fn start_round(&mut self) {
        let rules = self.terms.rules;
        let (mut dark, mut throw_off): (Seat, Vec<u8>) = match self.context.first {
            Some(first) => {
                let dark =
                    if rules.start().to_throw() == Some(Side::Dark) { first } else { !first };
                (dark, rules.has_throw_off().then_some(1).into_iter().collect())
            }
            None => (self.context.dice.toss(), Vec::new()),
        };
        while rules.has_throw_off() && throw_off.last() != Some(&1) {
            if !throw_off.is_empty() {
                dark = !dark;
            }
            throw_off.push(rules.throw(self.context.dice.fall(rules)).total());
        }
        self.snapshot.round += 1;
        self.snapshot.round_version = self.version;
        self.snapshot.dark = dark;
        self.snapshot.time_used = BySeat::default();
        self.snapshot.phase = Phase::Throw(rules.start());
        self.snapshot.told_from = BySeat([self.snapshot.events; 2]);
        self.record(Side::Dark, Happening::Start { throw_off });
    }

    fn score_round(&mut self, side: Side) -> Seat {
        let winner = self.snapshot.seat_of(side);
        let points = self.snapshot.position().points_against(!side);
        self.snapshot.score[winner] += u32::from(points);
        self.record(side, Happening::RoundWon { points });
        winner
    }

    fn throw_by_hand(&mut self, position: Position) {
        let event = self.snapshot.events;
        self.snapshot.forced_throw = Some(ForcedThrow { fall: self.throw(position), event });
    }

    fn throw(&mut self, position: Position) -> Fall {
        let rules = self.terms.rules;
        let fall = self.context.dice.fall(rules);
        let throw: Throw = rules.throw(fall);
        let Some(turn) = Turn::begin(rules, position, throw) else { return fall };
        let seat = self.snapshot.seat_of(turn.mover);
        self.snapshot.throws[seat][usize::from(throw.total())] += 1;
        if self.continue_turn(fall, turn) {
            self.record(turn.mover, Happening::Pass { throw });
        }
        fall
    }

    /// Plays the only step there is, and tells whether there was just one.
    fn play_forced_step(&mut self) -> bool {
        let Phase::Move(fall, turn) = self.snapshot.phase else { return false };
        match turn.steps()[..] {
            [step] => self.step(fall, turn, step),
            _ => return false,
        }
        true
    }

    fn step(&mut self, fall: Fall, turn: Turn, step: Step) {
        self.continue_turn(fall, turn.after(step));
        let happening = Happening::Step {
            throw: self.terms.rules.throw(fall),
            step,
            opens: turn.moved.is_none(),
            compelled: turn.steps().len() == 1 && turn.is_narrowed(),
        };
        self.record(turn.mover, happening);
    }

    /// Waits for the turn's next step or, if it has none, ends it and says so.
    fn continue_turn(&mut self, fall: Fall, turn: Turn) -> bool {
        let ended = turn.steps().is_empty();
        self.snapshot.phase =
            if ended { Phase::Throw(turn.end()) } else { Phase::Move(fall, turn) };
        ended
    }

    fn record(&mut self, side: Side, what: Happening) {
        let (seat, position) = (self.snapshot.seat_of(side), self.snapshot.position());
        self.log.push(Event { number: self.snapshot.events, seat, what, position });
        self.snapshot.events += 1;
    }
}
