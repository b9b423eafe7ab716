//! The few lines under a board: the player's own last move, and then all that followed, as fully as fits.

use super::narration::{Narrator, height};
use super::steps;
use crate::game::{Event, Seat};
use crate::language::{Joint, say};
use crate::rules::{Effect, Step};

impl Narrator<'_> {
    /// The first telling that fits in so many lines of a phone, or else the shortest.
    pub fn story(&self, events: &[Event], room: usize) -> Vec<String> {
        let throws: Vec<&[Event]> = Event::by_throw(events).collect();
        let Some((&own, rest)) = throws.split_first() else { return Vec::new() };
        let in_full = |throws: &[&[Event]]| {
            throws.iter().take(room + 1).map(|throw| self.tell(throw)).collect()
        };
        let by_turn = || {
            let turns = events[own.len()..].chunk_by(|one, next| one.seat == next.seat);
            turns.take(room + 1).map(|turn| self.in_short(turn)).collect()
        };
        let by_seat = |tell: fn(&Self, &[&[Event]]) -> String| {
            let last = rest.last().map_or(Seat::Challenger, |throw| throw[0].seat);
            let of = |seat: Seat| {
                rest.iter().copied().filter(|throw| throw[0].seat == seat).collect::<Vec<_>>()
            };
            let is_news =
                |throw: &&[Event]| throw[0].step().is_some() || throw[0].seat != own[0].seat;
            [of(!last), of(last)]
                .iter()
                .filter(|throws| throws.iter().any(is_news))
                .map(|throws| tell(self, throws))
                .collect()
        };
        // How the round began matters less than any move since.
        let after_own = |tell: fn(&Self, &[Event]) -> String, lines: Vec<String>| {
            own[0].throw().map(|_| tell(self, own)).into_iter().chain(lines).collect()
        };
        let tellings: [&dyn Fn() -> Vec<String>; 7] = [
            &|| in_full(&throws),
            &|| after_own(Self::tell, in_full(rest)),
            &|| after_own(Self::tell, by_turn()),
            &|| after_own(Self::in_short, in_full(rest)),
            &|| after_own(Self::in_short, by_turn()),
            &|| after_own(Self::in_short, by_seat(Self::journeys)),
            &|| after_own(Self::in_short, by_seat(Self::counted)),
        ];
        let fits =
            |lines: &Vec<String>| lines.iter().map(|line| height(line)).sum::<usize>() <= room;
        tellings.iter().map(|tell| tell()).find(fits).unwrap_or_else(tellings[6])
    }

    /// One player's throws on one line: "Ana threw 1, 2: 12→13, 20→22 (swap)".
    fn in_short(&self, events: &[Event]) -> String {
        let reader = self.reader;
        let throws =
            Event::by_throw(events).filter_map(|throw| Some(throw[0].throw()?.to_string()));
        let (name, throw) = (self.name(events[0].seat), throws.collect::<Vec<String>>().join(", "));
        let play = self.listed(events.iter().filter_map(Event::step));
        say!(reader, "told-play", name = name, throw = throw, play = play)
    }

    /// Whether it is the throw that its player last played by hand.
    fn was_pressed(&self, throw: &[Event]) -> bool {
        self.game
            .snapshot()
            .is_some_and(|snapshot| snapshot.told_from[throw[0].seat] == throw[0].number)
    }

    /// Where each piece went in all: 12→13 and 13→17 are 12→17. A press's own steps stay as they were.
    fn journeys(&self, throws: &[&[Event]]) -> String {
        let mut journeys: Vec<(Step, bool)> = Vec::new();
        for throw in throws {
            let may_join = !self.was_pressed(throw);
            for step in throw.iter().filter_map(Event::step) {
                let goes_on = |(earlier, may): &&mut (Step, bool)| {
                    let turns_round = earlier.is_backward() != step.is_backward();
                    *may && !turns_round
                        && earlier.to == step.from
                        && self.effect(*earlier).is_none()
                };
                match journeys.iter_mut().rfind(goes_on).filter(|_| may_join) {
                    Some((earlier, _)) => *earlier = Step { from: earlier.from, ..step },
                    None => journeys.push((step, may_join)),
                }
            }
        }
        let play = self.listed(journeys.into_iter().map(|(step, _)| step));
        say!(self.reader, "told-moves", name = self.name(throws[0][0].seat), play = play)
    }

    /// How many moves there were, with the one that matters most: a press's own, or else the
    /// computer's last swap or the like, or else the last.
    fn counted(&self, throws: &[&[Event]]) -> String {
        let seat = throws[0][0].seat;
        let moves: Vec<&[Event]> =
            throws.iter().copied().filter(|throw| throw[0].step().is_some()).collect();
        let is_notable = |throw: &&&[Event]| {
            self.game.seats[seat].level().is_some()
                && throw.iter().filter_map(Event::step).any(|step| self.effect(step).is_some())
        };
        let shown = moves
            .iter()
            .find(|throw| self.was_pressed(throw))
            .or(moves.iter().rfind(is_notable))
            .or(moves.last());
        let (name, play) = (
            self.name(seat),
            self.listed(shown.into_iter().copied().flatten().filter_map(Event::step)),
        );
        match moves.len().saturating_sub(1) {
            0 => say!(self.reader, "told-moves", name = name, play = play),
            count => {
                say!(self.reader, "told-moves-and-more", name = name, play = play, count = count)
            }
        }
    }

    fn listed(&self, steps: impl IntoIterator<Item = Step>) -> String {
        let noted = |step: Step| steps::noted(self.reader, step, [self.effect(step), None, None]);
        match self.reader.list(Joint::Commas, steps.into_iter().map(noted)) {
            none if none.is_empty() => say!(self.reader, "no-move"),
            some => some,
        }
    }

    /// In a word, if a piece ended somewhere else than the step says.
    fn effect(&self, step: Step) -> Option<String> {
        match step.effect {
            Effect::Swap => Some(say!(self.reader, "told-swap")),
            Effect::Capture => Some(say!(self.reader, "told-capture")),
            Effect::Drown(_) => Some(say!(self.reader, "told-drowned")),
            Effect::Plain | Effect::ExtraThrow => None,
        }
    }
}
