//! The buttons under a board in play: two lines of a phone, or three.

use super::steps;
use crate::game::{Action, Game};
use crate::language::say;
use crate::rules::{Step, Turn};
use crate::view::{BoardPress, Button, Emphasis, Press, Reader, Screen};

/// With more steps than this, as a split throw can have, they are shown a count at a time.
const MOST_STEPS: usize = 5;

pub(super) fn add(
    screen: Screen,
    reader: Reader<'_>,
    game: &Game,
    in_hand: Option<(&Turn, &[Step])>,
    steps_by: Option<u8>,
) -> Screen {
    let more = Button::quiet(say!(reader, "button-more"), Press::More(game.id));
    let Some((turn, legal)) = in_hand else {
        let throw = Button::main(say!(reader, "button-throw"), act(game, Action::Throw));
        return screen.with_row([throw]).with_row([auto_throw(reader, game), more]);
    };
    let (shown, mut others) = if legal.len() > MOST_STEPS && !reader.is_terminal() {
        by_count(reader, game, legal, steps_by)
    } else {
        (legal.to_vec(), vec![auto_throw(reader, game)])
    };
    others.push(more);
    // A phone fits two steps on a line, and an odd one beside the other buttons.
    let mut paired = step_buttons(reader, game, turn, &shown);
    let odd = paired.split_off(if shown.len() > 2 { shown.len() / 2 * 2 } else { shown.len() });
    if odd.len() == 1 && shown.last().is_some_and(|step| step.drowns()) && others.len() == 2 {
        // Its warning takes the room of the switch, which is back with the next throw.
        others.retain(|button| button.press.action().is_none());
    }
    screen.with_row(paired).with_row(odd.into_iter().chain(others))
}

/// The steps of one count, the largest unless another is wanted, and a button for each other count.
fn by_count(
    reader: Reader<'_>,
    game: &Game,
    legal: &[Step],
    wanted: Option<u8>,
) -> (Vec<Step>, Vec<Button>) {
    let mut counts: Vec<u8> = legal.iter().map(|step| step.distance()).collect();
    counts.sort_unstable();
    counts.dedup();
    let shown = wanted.filter(|count| counts.contains(count)).or(counts.last().copied());
    let button = |&count: &u8| {
        let press = Press::StepsBy { game: game.id, version: game.version, count };
        Button::quiet(say!(reader, "button-steps-by", count = count), press)
    };
    (
        legal.iter().copied().filter(|step| Some(step.distance()) == shown).collect(),
        counts.iter().filter(|&&count| Some(count) != shown).map(button).collect(),
    )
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
