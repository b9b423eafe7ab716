//! The last board of a game, or of a round.

use crate::game::{Cause, Ending, Event, Game, Happening, Seat, Snapshot};
use crate::language::say;
use crate::rules::Side;
use crate::view::board::in_play::{match_score, pieces, since, small_print};
use crate::view::board::narration::Narrator;
use crate::view::tournament::heading;
use crate::view::{Button, Press, Reader, Screen};

/// Lines of a phone for the last throws.
const STORY_LINES: usize = 3;

pub(super) fn last_board(
    reader: Reader<'_>,
    game: &Game,
    snapshot: &Snapshot,
    ending: &Ending,
) -> Screen {
    let narrator = Narrator { reader, game };
    // The heading says who won, so the story ends with the last throw.
    let told = match since(&game.recent, snapshot.untold_from()) {
        [throws @ .., Event { what: Happening::RoundWon { .. }, .. }] => throws,
        throws => throws,
    };
    let mut lines = outcome(reader, game, ending, |seat| reader.mention(&game.seats[seat]));
    if ending.winner.is_some() && !reader.wants_words() {
        lines[0].insert_str(0, "🏆 ");
    }
    lines.push(pieces(narrator, snapshot.dark, snapshot.position(), &[], told));
    lines.extend(narrator.briefly(told, STORY_LINES));
    lines.extend(match_score(narrator, snapshot));
    let seats = ending.winner.into_iter().flat_map(|winner| [winner, !winner]);
    lines.extend(seats.filter_map(|seat| rating_change(narrator, ending, seat)));
    lines.push(small_print(reader, game, snapshot));

    let next = match game.tournament {
        Some(id) => heading::standings(reader, id),
        None => Button::main(say!(reader, "button-rematch"), Press::Rematch(game.id)),
    };
    if let Some(id) = game.tournament.filter(|_| game.is_walkover()) {
        let join = (ending.cause == Cause::Time).then(|| heading::join(reader, id));
        return Screen::public(lines.join("\n")).with_row([next].into_iter().chain(join));
    }
    let review =
        ending.winner.map(|_| Button::quiet(say!(reader, "button-review"), Press::Review(game.id)));
    let replay = Button::quiet(say!(reader, "button-replay"), Press::OpenReplay(game.id, 0));
    // Someone who plays alone may like a reason to come back.
    let puzzles = Button::quiet(say!(reader, "button-try-puzzles"), Press::Puzzle);
    Screen::public(lines.join("\n"))
        .with_row([next].into_iter().chain(review).chain([replay]))
        .with_row(game.computer().map(|_| puzzles))
}

/// Who won and, unless it was by bearing off, how.
pub(in crate::view) fn outcome(
    reader: Reader<'_>,
    game: &Game,
    ending: &Ending,
    name: impl Fn(Seat) -> String,
) -> Vec<String> {
    let Some(winner) = ending.winner else {
        let [challenger, opponent] = Seat::BOTH.map(name);
        let why = match ending.cause {
            Cause::Admin => say!(reader, "void-by-admin"),
            Cause::Time => say!(reader, "void-on-time"),
            Cause::Resigned | Cause::BorneOff => say!(reader, "void-unplayed"),
        };
        return vec![say!(reader, "void", challenger = challenger, opponent = opponent), why];
    };
    let how: Option<String> = match ending.cause {
        Cause::Resigned => Some(say!(reader, "won-by-resignation", loser = name(!winner))),
        Cause::Time if game.is_walkover() => {
            Some(say!(reader, "won-by-no-show", loser = name(!winner)))
        }
        Cause::Time => Some(say!(reader, "won-on-time", loser = name(!winner))),
        Cause::BorneOff | Cause::Admin => None,
    };
    let won = match game.is_walkover() {
        true => say!(reader, "won-unplayed", winner = name(winner)),
        false => say!(reader, "won", winner = name(winner), points = game.points(winner)),
    };
    [won].into_iter().chain(how).collect()
}

fn rating_change(narrator: Narrator<'_>, ending: &Ending, seat: Seat) -> Option<String> {
    let rating = ending.ratings[seat]?;
    let (before, after) = (rating.before.round() as i32, rating.after.round() as i32);
    let (name, change) = (narrator.name(seat), format!("{:+}", after - before));
    Some(say!(narrator.reader, "rating-change", name = name, rating = after, change = change))
}

/// The board on which a round of a match ended. `events` end with its winning.
pub(in crate::view) fn round(
    reader: Reader<'_>,
    game: &Game,
    round: u32,
    events: &[Event],
) -> Option<Screen> {
    let (last, told) = events.split_last()?;
    let Event { seat: winner, what: Happening::RoundWon { points }, position, .. } = *last else {
        return None;
    };
    let dark = if position.winner()? == Side::Dark { winner } else { !winner };
    let narrator = Narrator { reader, game };
    let mut lines = vec![
        say!(reader, "won-round", winner = narrator.name(winner), round = round, points = points),
        pieces(narrator, dark, position, &[], told),
    ];
    lines.extend(narrator.briefly(told, STORY_LINES));
    Some(Screen::public(lines.join("\n")))
}
