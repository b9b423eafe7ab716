//! The buttons under a board in play: two or three lines of a phone, or more for a split throw.

use super::steps::{self, MOST_IN_PAIRS};
use crate::game::{Action, Game};
use crate::language::say;
use crate::rules::{Effect, Place, Step, Turn};
use crate::view::{BoardPress, Button, Emphasis, Press, Reader, Screen};

const MOST_ROWS: usize = 5;

pub(super) fn add(
    screen: Screen,
    reader: Reader<'_>,
    game: &Game,
    in_hand: Option<(&Turn, &[Step])>,
) -> Screen {
    let more = Button::quiet(say!(reader, "button-more"), Press::More(game.id));
    let Some((turn, legal)) = in_hand else {
        let throw = Button::main(say!(reader, "button-throw"), act(game, Action::Throw));
        let is_unseen =
            game.awaits_arrival() && game.to_act().is_some_and(|seat| !game.has_shown_up(!seat));
        let here =
            is_unseen.then(|| Button::quiet(say!(reader, "button-here"), Press::Here(game.id)));
        return screen
            .with_row([throw].into_iter().chain(here))
            .with_row([auto_throw(reader, game), more]);
    };
    let mut rows = rows(reader, legal, step_buttons(reader, game, turn, legal));
    // The other buttons share a line with a step that is left over, or else the last of Discord's rows.
    let is_shared = rows.len() == MOST_ROWS
        || (2..=MOST_IN_PAIRS).contains(&legal.len()) && legal.len() % 2 == 1;
    let mut last = rows.pop_if(|_| is_shared).unwrap_or_default();
    let hint = game.computer().map(|_| {
        Button::quiet(
            say!(reader, "button-hint"),
            Press::Hint { game: game.id, is_confirmed: false },
        )
    });
    // The switch gives way where room is short, and is back with the next throw.
    let is_wide = |step: &Step| {
        !matches!(step.effect, Effect::Plain | Effect::ExtraThrow)
            || step.from == Place::Home
            || step.to == Place::Off
            || turn.after(*step).must_drown()
    };
    let is_tight =
        last.len() > 1 || is_shared && (hint.is_some() || legal.last().is_some_and(is_wide));
    last.extend(
        (!is_tight || reader.is_terminal() && last.len() < 3).then(|| auto_throw(reader, game)),
    );
    last.extend(hint.into_iter().chain([more]));
    rows.into_iter().chain([last]).fold(screen, Screen::with_row)
}

/// Lays out a button for each of the steps, which are in track order. A phone fits two on a line, or
/// a piece's three if only the first shows the piece.
pub(in crate::view) fn rows(
    reader: Reader<'_>,
    steps: &[Step],
    buttons: Vec<Button>,
) -> Vec<Vec<Button>> {
    if steps.len() <= MOST_IN_PAIRS {
        return buttons.chunks(2).map(<[Button]>::to_vec).collect();
    }
    let mut buttons = buttons.into_iter();
    let row = |of_one_piece: &[Step]| {
        let mut row: Vec<Button> = buttons.by_ref().take(of_one_piece.len()).collect();
        row.iter_mut()
            .skip(1)
            .filter(|_| !reader.is_terminal())
            .for_each(|button| button.icon = None);
        row
    };
    steps.chunk_by(|one, next| one.from == next.from).map(row).collect()
}

/// Shows the setting of the player who must act.
fn auto_throw(reader: Reader<'_>, game: &Game) -> Button {
    let press = act(game, Action::SwitchAutoThrow);
    if game.to_act().is_some_and(|seat| game.seats[seat].settings().auto_throw) {
        Button::new(say!(reader, "button-auto-on"), press, Emphasis::On)
    } else {
        Button::quiet(say!(reader, "button-auto-off"), press)
    }
}

pub(in crate::view) fn step_buttons(
    reader: Reader<'_>,
    game: &Game,
    turn: &Turn,
    shown: &[Step],
) -> Vec<Button> {
    let legal = turn.steps();
    let button = |&step: &Step| {
        steps::button(reader, turn, &legal, step, act(game, Action::Step(step.from, step.to)))
    };
    shown.iter().map(button).collect()
}

fn act(game: &Game, action: Action) -> Press {
    Press::Play { game: game.id, version: game.version, what: BoardPress::Act(action) }
}
