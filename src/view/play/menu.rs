//! What a board keeps out of sight: the latest throws in full, and what is seldom needed.

use crate::game::{Event, Game, Seat};
use crate::language::{Joint, say};
use crate::rules::{Step, Turn};
use crate::view::board::narration::Narrator;
use crate::view::board::{controls, steps};
use crate::view::{Button, Press, Reader, Screen};

const THROWS_TOLD: usize = 8;

/// `seat` is the reader's, unless they only watch. They `have_next` if another game waits for them.
pub fn more(
    reader: Reader<'_>,
    game: &Game,
    seat: Option<Seat>,
    log: &[Event],
    have_next: bool,
) -> Screen {
    let narrator = Narrator { reader, game };
    let throws: Vec<&[Event]> = Event::by_throw(log).collect();
    let latest = &throws[throws.len().saturating_sub(THROWS_TOLD)..];
    let mut lines = vec![reader.bold(&say!(reader, "more-title", game = game.id.to_string()))];
    lines.extend(latest.iter().map(|throw| narrator.tell(throw)));

    let plays = seat.is_some() && game.is_unfinished();
    let may_hint = game.computer().is_some() && seat.is_some_and(|seat| game.turn_of(seat).is_ok());
    let rules = Press::RulesPage(game.terms.rules, 0);
    let buttons = [
        may_hint.then(|| {
            Button::main(
                say!(reader, "button-hint"),
                Press::Hint { game: game.id, is_confirmed: false },
            )
        }),
        have_next.then(|| {
            Button::main(say!(reader, "button-next-game"), Press::NextGame(Some(game.id)))
        }),
        Some(Button::quiet(say!(reader, "button-how-to-play"), rules)),
        Some(Button::quiet(say!(reader, "button-replay"), Press::Replay(game.id, u32::MAX))),
        plays.then(|| Button::quiet(say!(reader, "button-bring-down"), Press::BringDown(game.id))),
        plays.then(|| Button::quiet(say!(reader, "button-resign"), Press::AskToResign(game.id))),
    ];
    Screen::private(lines.join("\n")).with_row(buttons.into_iter().flatten())
}

/// Asks which of several steps a typed text meant.
pub fn which_step(reader: Reader<'_>, game: &Game, turn: &Turn, fitting: &[Step]) -> Screen {
    let listed = reader.list(Joint::Or, fitting.iter().map(|&step| steps::squares(reader, step)));
    Screen::private(say!(reader, "which-step", steps = listed))
        .with_row(controls::step_buttons(reader, game, turn, fitting))
}
