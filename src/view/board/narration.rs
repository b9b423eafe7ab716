//! Tells what happened, a line to a throw, with the reason for anything surprising.

use super::{obstacle, steps};
use crate::game::{Event, Game, Happening, Seat};
use crate::language::say;
use crate::rules::squares::REBIRTH;
use crate::rules::{Effect, Place, Position, Side, Step, Throw, Turn};
use crate::view::Reader;

/// About how many letters a phone shows on a line.
const PHONE_COLUMNS: usize = 36;

#[derive(Clone, Copy)]
pub(in crate::view) struct Narrator<'a> {
    pub reader: Reader<'a>,
    pub game: &'a Game,
}

/// How many lines a text takes on a phone.
pub fn height(text: &str) -> usize {
    textwrap::core::display_width(text).div_ceil(PHONE_COLUMNS)
}

impl Narrator<'_> {
    pub fn name(&self, seat: Seat) -> String {
        self.reader.name(&self.game.seats[seat])
    }

    /// The first throw, which is the reader's own last, and the latest of the others.
    pub fn since_own_move(&self, events: &[Event], most: usize) -> Vec<String> {
        let mut throws: Vec<&[Event]> = Event::by_throw(events).collect();
        if throws.len() > most {
            throws.drain(1..=throws.len() - most);
        }
        throws.into_iter().map(|throw| self.tell(throw)).collect()
    }

    /// Tells one group of [`Event::by_throw`].
    pub fn tell(&self, events: &[Event]) -> String {
        let (reader, first) = (self.reader, &events[0]);
        let name = self.name(first.seat);
        match first.what {
            Happening::Start { ref throw_off } if throw_off.is_empty() => {
                let dark_begins = first.position.to_throw() == Some(Side::Dark);
                let name = if dark_begins { name } else { self.name(!first.seat) };
                match self.game.tournament {
                    // It may have been the tournament's choice.
                    Some(_) => say!(reader, "told-begins", name = name),
                    None => say!(reader, "told-coin", name = name),
                }
            }
            Happening::Start { .. } => {
                let opening =
                    Step { from: Place::Square(10), to: Place::Square(11), effect: Effect::Plain };
                let step = steps::squares(reader, opening);
                match self.game.tournament {
                    Some(_) => say!(reader, "told-begins-with", name = name, step = step),
                    None => say!(reader, "told-throw-off", name = name, step = step),
                }
            }
            Happening::RoundWon { .. } => say!(reader, "told-round-won", name = name),
            Happening::Pass { throw } => self.pass(name, first.position, throw),
            Happening::Step { throw, .. } => self.play(name, events, throw),
        }
    }

    fn pass(&self, name: String, after: Position, throw: Throw) -> String {
        let (reader, rules) = (self.reader, self.game.terms.rules);
        let before = after.with_thrower(after.to_throw().map(|side| !side));
        let Some(turn) = Turn::begin(rules, before, throw).filter(|_| throw.total() > 0) else {
            return say!(reader, "told-blank", name = name);
        };
        let obstacle = obstacle::to_every_piece(reader, &turn);
        if rules.is_stuck(before) {
            say!(reader, "told-stuck", name = name, obstacle = obstacle)
        } else {
            say!(reader, "told-pass", name = name, throw = throw.to_string(), obstacle = obstacle)
        }
    }

    fn play(&self, name: String, events: &[Event], throw: Throw) -> String {
        let reader = self.reader;
        let play = steps::in_order(reader, events.iter().filter_map(|event| self.step(event)));
        let steps = events.iter().filter_map(Event::step);
        let left = steps.fold(throw.total(), |left, step| left.saturating_sub(step.distance()));
        let last = &events[events.len() - 1];
        let in_hand = self.game.snapshot().is_some_and(|snapshot| {
            snapshot.events == last.number + 1
                && snapshot.turn().is_some_and(|turn| turn.moved.is_some())
        });
        let throw = throw.to_string();
        if left > 0 && !in_hand && last.position.to_throw().is_some() {
            say!(
                reader,
                "told-play-with-waste",
                name = name,
                throw = throw,
                play = play,
                left = left
            )
        } else {
            say!(reader, "told-play", name = name, throw = throw, play = play)
        }
    }

    fn step(&self, event: &Event) -> Option<String> {
        let reader = self.reader;
        let Happening::Step { step, compelled, .. } = event.what else { return None };
        let effect: Option<String> = match step.effect {
            Effect::Plain => None,
            Effect::Swap => Some(say!(reader, "told-swap")),
            Effect::Capture => Some(say!(reader, "told-capture")),
            Effect::ExtraThrow => Some(say!(reader, "told-again")),
            Effect::Drown(Place::Square(REBIRTH)) => {
                Some(say!(reader, "told-drown", square = REBIRTH))
            }
            Effect::Drown(Place::Square(square)) => {
                Some(say!(reader, "told-drown-taken", square = square))
            }
            Effect::Drown(_) => Some(say!(reader, "told-drown-home")),
        };
        let backward = step.is_backward().then(|| say!(reader, "told-backward"));
        let compelled = compelled.then(|| say!(reader, "told-compelled"));
        Some(steps::noted(reader, step, [backward, compelled, effect]))
    }
}
