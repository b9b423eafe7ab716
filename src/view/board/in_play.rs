//! The board in play. The same lines stand in the same places before and after a throw.

use super::grid::{self, Grid};
use super::narration::{Narrator, height};
use super::{controls, steps, sticks};
use crate::game::{Event, Game, Phase, Reminder, Seat, Snapshot, Stakes};
use crate::language::say;
use crate::rules::{BySide, Position, Side, Step};
use crate::view::screen::words;
use crate::view::{Reader, Screen};

/// The lines of a phone that the sticks and what happened share.
const STORY_LINES: usize = 3;
/// Throws told where height is no object: to a screen reader, or at the terminal.
const THROWS_TOLD_IN_FULL: usize = 8;
/// Holds a line open. Discord would drop an empty one.
const BLANK_LINE: &str = "\u{200b}";

pub(in crate::view) fn in_play(
    reader: Reader<'_>,
    game: &Game,
    snapshot: &Snapshot,
    reminder: Option<Reminder>,
) -> Screen {
    let narrator = Narrator { reader, game };
    let seat = game.to_act().unwrap_or(Seat::Challenger);
    let told = since(&game.recent, snapshot.told_from[seat]);
    let turn = snapshot.turn();
    let legal = turn.map(|turn| turn.steps()).unwrap_or_default();

    let mut lines = vec![heading(narrator, snapshot, seat, told)];
    lines.push(pieces(narrator, snapshot.dark, snapshot.position(), &legal, told));
    let forced = sticks::of_forced_throw(narrator, since(&game.recent, snapshot.untold_from()));
    let in_hand = match snapshot.phase {
        Phase::Move(fall, turn) => Some(sticks::in_hand(reader, fall, &turn)),
        Phase::Throw(position) => {
            let is_held = game.seats[seat].settings().auto_throw
                && game.terms.rules.is_one_throw_from_a_win(position);
            (is_held && forced.is_none()).then(|| say!(reader, "board-by-hand"))
        }
    };
    let room = STORY_LINES - usize::from(in_hand.is_some()) - usize::from(forced.is_some());
    lines.extend(in_hand.into_iter().chain(forced));
    if reader.wants_words() || reader.is_terminal() {
        lines.extend(narrator.since_own_move(told, THROWS_TOLD_IN_FULL));
        let spoken = turn.filter(|_| reader.wants_words());
        lines.extend(spoken.map(|turn| steps::alternatives(reader, &turn)));
    } else {
        let story = narrator.story(told, room);
        let spare = room.saturating_sub(story.iter().map(|line| height(line)).sum());
        lines.extend(story.into_iter().chain(std::iter::repeat_n(BLANK_LINE.into(), spare)));
    }
    lines.extend(match_score(narrator, snapshot));
    lines.extend(game.sequel.map(|sequel| reader.bold(&reader.keyed("sequel", sequel.into()))));
    if let (Some(Reminder::LastWarning), Some(at)) = (reminder, game.deadline) {
        lines.push(reader.bold(&say!(reader, "board-last-warning", when = reader.relative(at))));
    }
    lines.push(small_print(reader, game, snapshot));
    let screen = Screen::public(lines.join("\n"));
    controls::add(screen, reader, game, turn.as_ref().map(|turn| (turn, &legal[..])))
}

pub(in crate::view) fn since(events: &[Event], first: u32) -> &[Event] {
    &events[events.partition_point(|event| event.number < first)..]
}

fn heading(narrator: Narrator<'_>, snapshot: &Snapshot, seat: Seat, told: &[Event]) -> String {
    let Narrator { reader, game } = narrator;
    let name = reader.mention(&game.seats[seat]);
    let side = grid::side_icon(reader, snapshot.side_of(seat));
    let again = told.last().is_some_and(|last| last.seat == seat && last.step().is_some());
    match (snapshot.phase, reader.wants_words()) {
        (Phase::Throw(_), true) => say!(reader, "board-text-to-throw", name = name, side = side),
        (Phase::Move(..), true) => say!(reader, "board-text-to-move", name = name, side = side),
        (Phase::Throw(_), false) if again => {
            format!("{side} {}", say!(reader, "board-to-throw-again", name = name))
        }
        (Phase::Throw(_), false) => {
            format!("{side} {}", say!(reader, "board-to-throw", name = name))
        }
        (Phase::Move(..), false) => {
            format!("{side} {}", say!(reader, "board-to-move", name = name))
        }
    }
}

/// The rows with the last move of `told` marked, and who has borne off how many.
pub(in crate::view) fn pieces(
    narrator: Narrator<'_>,
    dark: Seat,
    position: Position,
    offered: &[Step],
    told: &[Event],
) -> String {
    let Narrator { reader, game } = narrator;
    let moved = Event::by_throw(told).filter(|throw| throw[0].step().is_some()).last();
    let marked: Vec<Step> = moved.unwrap_or_default().iter().filter_map(Event::step).collect();
    let owners = BySide([dark, !dark].map(|seat| narrator.name(seat)));
    let grid = Grid {
        offered,
        marked: &marked,
        owners: Some(&owners),
        ..Grid::of(game.terms.rules, position)
    };
    if reader.wants_words() {
        return grid.draw(reader);
    }
    let [dark, light] = Side::BOTH.map(|side| {
        let (name, off) = (owners[side].as_str(), position.borne_off(side));
        format!(
            "{} {}",
            grid::side_icon(reader, side),
            say!(reader, "board-off", name = name, off = off)
        )
    });
    format!("{}\n{dark} {light}", grid.draw(reader))
}

pub(in crate::view) fn match_score(narrator: Narrator<'_>, snapshot: &Snapshot) -> Option<String> {
    let Narrator { reader, game } = narrator;
    let points = game.terms.points?;
    Some(say!(
        reader,
        "board-match",
        round = snapshot.round,
        points = points,
        name = narrator.name(Seat::Challenger),
        score = game.points(Seat::Challenger),
        other = narrator.name(Seat::Opponent),
        against = game.points(Seat::Opponent),
    ))
}

/// The rules, the game's number, the clock, and whatever else the players should know.
pub(in crate::view) fn small_print(reader: Reader<'_>, game: &Game, snapshot: &Snapshot) -> String {
    let between_people = game.computer().is_none() && game.is_unfinished();
    let at_start = snapshot.round == 1 && !game.both_have_acted();
    let stakes = (between_people && at_start && game.terms.stakes != Stakes::Rated)
        .then(|| words::stakes(reader, game.terms.stakes));
    let silent = (between_people && game.deadline.is_some() && !game.can_post())
        .then(|| say!(reader, "board-no-reminders"));
    let when = game.deadline.map(|at| reader.relative(at));
    // Both clocks take the place of the rules and the number, so that the line grows no longer.
    let usual = match both_clocks(reader, game, snapshot).filter(|_| game.is_unfinished()) {
        Some(clocks) => {
            [Some(clocks), when.map(|when| say!(reader, "board-clock-ends", when = when)), None]
        }
        None => [
            Some(words::rules(reader, game.terms.rules)),
            Some(say!(reader, "board-game", game = game.id.to_string())),
            when.map(|when| deadline(reader, game, when)),
        ],
    };
    reader.small(&words::dotted(usual.into_iter().chain([stakes, silent])))
}

/// When the time of the player to act is up, and what reserve they have.
pub(in crate::view) fn deadline(reader: Reader<'_>, game: &Game, when: String) -> String {
    match game.reserve_left() {
        None => say!(reader, "board-deadline", when = when),
        Some(_) if game.is_on_reserve() => say!(reader, "board-on-reserve", when = when),
        Some(0) => say!(reader, "board-no-reserve", when = when),
        Some(seconds) => {
            say!(reader, "board-reserve", when = when, reserve = words::duration(reader, seconds))
        }
    }
}

fn both_clocks(reader: Reader<'_>, game: &Game, snapshot: &Snapshot) -> Option<String> {
    let [dark, light] = Side::BOTH.map(|side| {
        let seconds = game.time_left(snapshot.seat_of(side))?;
        Some(format!("{} {}:{:02}", grid::side_icon(reader, side), seconds / 60, seconds % 60))
    });
    Some(format!("{} {}", dark?, light?))
}
