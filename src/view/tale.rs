//! Tells what happened, a line to a throw, with the reason for anything surprising.

use super::{Look, words};
use crate::game::{Event, Game, Happening, Seat, Style};
use crate::rules::squares::REBIRTH;
use crate::rules::{Effect, Place, Side, Step, Throw};

const THROW_OFF_SHOWN: usize = 6;

pub(super) struct Line {
    pub text: String,
    /// Swaps, captures, drownings and the like, which are the last to be cut.
    notable: bool,
}

pub(super) struct Teller<'a> {
    pub look: &'a Look,
    pub style: Style,
    pub game: &'a Game,
}

impl Teller<'_> {
    pub fn lines(&self, events: &[Event]) -> Vec<Line> {
        Event::by_throw(events).map(|throw| self.line(throw)).collect()
    }

    fn name(&self, seat: Seat) -> String {
        self.look.name(&self.game.seats[seat])
    }

    /// Tells one group of [`Event::by_throw`].
    pub fn line(&self, events: &[Event]) -> Line {
        let first = &events[0];
        let name = self.name(first.seat);
        let (text, notable) = match &first.what {
            Happening::Start { throw_off } => (self.start(first.seat, throw_off), true),
            Happening::RoundWon { points } => (
                format!(
                    "{name} bore off the last piece, for {}.",
                    words::counted(*points, "point")
                ),
                true,
            ),
            Happening::Pass { throw } if throw.total() == 0 => {
                (format!("{name} threw {throw}: a blank throw loses the turn"), false)
            }
            Happening::Pass { throw } => {
                (format!("{name} threw {throw}: no piece can move, so the turn passes"), false)
            }
            Happening::Step { throw, .. } => {
                let displaces =
                    |step: Step| !matches!(step.effect, Effect::Plain | Effect::ExtraThrow);
                let notable = events.iter().filter_map(Event::step).any(displaces);
                (format!("{name} threw {throw}: {}", self.play(events, *throw)), notable)
            }
        };
        Line { text, notable }
    }

    fn start(&self, dark: Seat, throw_off: &[u8]) -> String {
        let (dark_name, light_name) = (self.name(dark), self.name(!dark));
        let rules = self.game.terms.rules;
        match (rules.has_throw_off(), rules.start().to_throw()) {
            (false, Some(Side::Dark)) => {
                format!("A coin gave {dark_name} Dark, and the first throw.")
            }
            (false, _) => format!("A coin gave {light_name} Light, and the first throw."),
            (true, _) => {
                let skipped = throw_off.len().saturating_sub(THROW_OFF_SHOWN);
                let throws = throw_off.iter().enumerate().skip(skipped).map(|(index, count)| {
                    let by_dark = (throw_off.len() - index) % 2 == 1;
                    format!("{} {count}", if by_dark { &dark_name } else { &light_name })
                });
                let opening =
                    Step { from: Place::Square(10), to: Place::Square(11), effect: Effect::Plain };
                format!(
                    "Throw-off: {}{}. The first 1 takes Dark, moves {} and throws again.",
                    if skipped > 0 { "… " } else { "" },
                    throws.collect::<Vec<String>>().join(", "),
                    words::step(opening, self.style),
                )
            }
        }
    }

    fn play(&self, events: &[Event], throw: Throw) -> String {
        let told: Vec<String> = events.iter().filter_map(|event| self.step(event)).collect();
        let mut text = told.join(", then ");
        let used = events
            .iter()
            .filter_map(Event::step)
            .fold(0, |sum: u8, step| sum.saturating_add(step.distance()));
        let left = throw.total().saturating_sub(used);
        let last = &events[events.len() - 1];
        let in_hand = self.game.snapshot().is_some_and(|snapshot| {
            snapshot.events == last.number + 1
                && snapshot.turn().is_some_and(|turn| turn.moved.is_some())
        });
        if left > 0 && !in_hand && last.position.to_throw().is_some() {
            text += &format!("; the other {left} cannot be played");
        }
        text
    }

    fn step(&self, event: &Event) -> Option<String> {
        let Happening::Step { step, compelled, .. } = event.what else { return None };
        let effect: Option<String> = match step.effect {
            Effect::Plain => None,
            Effect::Swap => Some(format!("swaps: the other piece goes to {}", step.from)),
            Effect::Capture => Some("captures: the other pawn goes home".into()),
            Effect::ExtraThrow => Some("earns another throw".into()),
            Effect::Drown(Place::Home) => Some("drowns: back home".into()),
            Effect::Drown(Place::Square(REBIRTH)) => Some("drowns: back to 15".into()),
            Effect::Drown(place) => Some(format!("drowns; 15 is taken: back to {place}")),
        };
        let reasons = [
            step.is_backward().then(|| "no forward move".into()),
            compelled.then(|| "the whole throw must be used".into()),
            effect,
        ];
        let reasons: Vec<String> = reasons.into_iter().flatten().collect();
        let squares = words::step(step, self.style);
        Some(if reasons.is_empty() {
            squares
        } else {
            format!("{squares} ({})", reasons.join("; "))
        })
    }
}

/// At most `most` of the lines, always with the last, and a count of those left out.
pub(super) fn shortened(lines: &[Line], most: usize) -> Vec<String> {
    let mut by_importance: Vec<usize> = (0..lines.len()).collect();
    by_importance.sort_by_key(|&index| (index + 1 == lines.len(), lines[index].notable, index));
    let cut = lines.len().saturating_sub(most);
    let mut kept: Vec<usize> = by_importance.split_off(cut);
    kept.sort_unstable();
    let notice =
        (cut > 0).then(|| format!("({} not shown)", words::counted(cut as u32, "more throw")));
    notice.into_iter().chain(kept.into_iter().map(|index| lines[index].text.clone())).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_run_keeps_its_swaps_and_its_last_throw() {
        let lines = [
            ("swap", true),
            ("a", false),
            ("b", false),
            ("drown", true),
            ("c", false),
            ("last", false),
        ]
        .map(|(text, notable)| Line { text: text.into(), notable });
        assert_eq!(
            shortened(&lines, 4),
            ["(2 more throws not shown)", "swap", "drown", "c", "last"]
        );
        assert_eq!(shortened(&lines, 1), ["(5 more throws not shown)", "last"]);
        assert_eq!(shortened(&lines, 6).len(), 6);
    }
}
