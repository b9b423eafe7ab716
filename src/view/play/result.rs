//! The last board of a game, or of a round.

use super::skill;
use crate::engine::Level;
use crate::game::{
    Cause, Ending, Event, Game, Happening, Opposition, Seat, Sequel, Snapshot, ladder,
};
use crate::language::say;
use crate::rules::{RuleSet, Side};
use crate::view::board::in_play::{match_score, pieces, since, small_print};
use crate::view::board::narration::Narrator;
use crate::view::board::sticks;
use crate::view::learn::{help, lessons};
use crate::view::screen::words;
use crate::view::tournament::heading;
use crate::view::{Button, Emphasis, Press, Reader, Screen};

/// Lines of a phone for the last throws.
const STORY_LINES: usize = 3;
const MOST_BUTTONS: usize = 6;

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
    lines.extend(last_throws(narrator, told));
    lines.extend(match_score(narrator, snapshot));
    lines.extend(skill::summary(reader, game));
    let seats = ending.winner.into_iter().flat_map(|winner| [winner, !winner]);
    lines.extend(seats.filter_map(|seat| rating_change(narrator, ending, seat)));
    if game.computer().is_some() && snapshot.hinted && ending.winner == Some(Seat::Challenger) {
        lines.push(say!(reader, "won-with-hints"));
    }
    lines.extend(game.sequel.map(|sequel| reader.keyed("sequel", sequel.into())));
    lines.extend(rules_to_take_up(game).and_then(|rules| lessons::what_differs(reader, rules)));
    lines.extend(ending.offers_auto.then(|| reader.small(&say!(reader, "auto-throw-offer"))));
    lines.push(small_print(reader, game, snapshot));
    match next_steps(reader, game, ending) {
        few if few.len() <= 3 => Screen::public(lines.join("\n")).with_row(few),
        many => Screen::public(lines.join("\n")).with_pairs(many),
    }
}

fn last_throws(narrator: Narrator<'_>, told: &[Event]) -> Vec<String> {
    let sticks = sticks::of_forced_throw(narrator, told);
    let room = STORY_LINES - usize::from(sticks.is_some());
    sticks.into_iter().chain(narrator.story(told, room)).collect()
}

/// A private game's result, as its player posts it. It offers a game against them if they
/// `take_challenges`.
pub fn shared(reader: Reader<'_>, game: &Game, take_challenges: bool) -> Screen {
    let [name, level] = Seat::BOTH.map(|seat| reader.name(&game.seats[seat]));
    let rules = words::rules(reader, game.terms.rules);
    let text = match (game.ending().and_then(|it| it.winner), game.opposition()) {
        (Some(Seat::Challenger), Opposition::Hinted(_)) => {
            say!(reader, "shared-won-hinted", name = name, level = level, rules = rules)
        }
        (Some(Seat::Challenger), _) => {
            say!(reader, "shared-won", name = name, level = level, rules = rules)
        }
        _ => say!(reader, "shared-lost", name = name, level = level, rules = rules),
    };
    let seat = Seat::Challenger;
    let skill = [
        skill::squares(reader, game.verdicts(seat)),
        skill::found(reader, game, seat, game.score(seat)),
    ];
    let text = skill.into_iter().flatten().fold(text, |text, line| format!("{text}\n{line}"));
    let play_me =
        Button::main(say!(reader, "button-play-me"), Press::PlayMe(game.id, game.version));
    let learn = Button::quiet(say!(reader, "button-learn"), Press::Learn(None));
    Screen::public(text).with_row(take_challenges.then_some(play_me).into_iter().chain([learn]))
}

/// The first is what a newcomer should do next: climb after a win, and learn from a loss.
fn next_steps(reader: Reader<'_>, game: &Game, ending: &Ending) -> Vec<Button> {
    let is_played = ending.winner.is_some() && !game.is_walkover();
    let review = is_played
        .then(|| Button::quiet(say!(reader, "button-review"), Press::Review(game.id, None)));
    let replay = Some(Button::quiet(say!(reader, "button-replay"), Press::OpenReplay(game.id, 0)));
    let rematch = Some(Button::quiet(say!(reader, "button-rematch"), Press::Rematch(game.id)));
    let puzzles = Some(Button::quiet(say!(reader, "button-try-puzzles"), Press::Puzzle(None)));
    let auto = ending
        .offers_auto
        .then(|| Button::quiet(say!(reader, "button-throw-for-me"), Press::ThrowForMe));
    let buttons = match (game.tournament, game.computer()) {
        (Some(id), _) => {
            let (may_join, may_pause) = match game.sequel {
                Some(Sequel::NextGame) => (false, true),
                Some(Sequel::Join) => (true, false),
                Some(Sequel::NextGameOrJoin) => (true, true),
                Some(Sequel::NoMoreGames | Sequel::NoPoint) | None => (false, false),
            };
            let (join, pause) = (
                may_join.then(|| heading::join(reader, id)),
                may_pause.then(|| heading::pause(reader, id)),
            );
            vec![join, Some(heading::standings(reader, id)), pause, review, replay, auto]
        }
        (None, None) => vec![rematch, review, replay, auto],
        (None, Some(_)) => {
            let may_share = is_played && game.terms.private && reader.may_challenge;
            let share = may_share
                .then(|| Button::quiet(say!(reader, "button-share"), Press::ShareGame(game.id)));
            let friend = help::play_friend(reader);
            match next_rung(reader, game) {
                Some(rung) => {
                    vec![
                        rules_to_take_up(game).map(|rules| lessons::button(reader, rules)),
                        Some(rung),
                        review,
                        friend,
                        share,
                        replay,
                        auto,
                        rematch,
                        puzzles,
                    ]
                }
                None => vec![review, rematch, friend, share, replay, auto, puzzles],
            }
        }
    };
    let mut buttons: Vec<Button> = buttons.into_iter().flatten().take(MOST_BUTTONS).collect();
    buttons[0].emphasis = Emphasis::Main;
    buttons
}

/// The rules that come next, after a win against the strongest level without hints.
fn rules_to_take_up(game: &Game) -> Option<RuleSet> {
    let is_won = game.ending()?.winner == Some(Seat::Challenger);
    ladder::rules_after(game.terms.rules)
        .filter(|_| is_won && game.opposition() == Opposition::Computer(Level::Pharaoh))
}

/// What a win against the computer leads to, if it was won without hints.
pub(in crate::view) fn next_rung(reader: Reader<'_>, game: &Game) -> Option<Button> {
    let Opposition::Computer(beaten) = game.opposition() else { return None };
    game.ending()?.winner.filter(|&winner| winner == Seat::Challenger)?;
    Some(match ladder::level_above(beaten) {
        Some(level) => Button::quiet(
            say!(reader, "button-play-level", level = reader.level(level)),
            Press::NextRung(game.terms.rules, Some(level)),
        ),
        None => {
            let rules = rules_to_take_up(game)?;
            Button::quiet(
                say!(reader, "button-play-rules", rules = words::rules(reader, rules)),
                Press::NextRung(rules, None),
            )
        }
    })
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
            Cause::Unreachable => say!(reader, "void-unreachable"),
            Cause::Time if game.computer().is_some() => say!(reader, "void-against-computer"),
            Cause::Time if game.tournament.is_some() => say!(reader, "void-nobody-came"),
            Cause::Time => say!(reader, "void-on-time"),
            Cause::Resigned | Cause::Removed | Cause::BorneOff => say!(reader, "void-unplayed"),
        };
        return vec![say!(reader, "void", challenger = challenger, opponent = opponent), why];
    };
    let how: Option<String> = match ending.cause {
        Cause::Resigned => Some(say!(reader, "won-by-resignation", loser = name(!winner))),
        Cause::Time if game.is_walkover() => {
            Some(say!(reader, "won-by-no-show", loser = name(!winner)))
        }
        Cause::Time => Some(say!(reader, "won-on-time", loser = name(!winner))),
        Cause::Admin => Some(say!(reader, "won-by-award")),
        Cause::Removed => Some(say!(reader, "won-by-removal", loser = name(!winner))),
        Cause::BorneOff | Cause::Unreachable => None,
    };
    let won = match game.is_walkover() && ending.cause != Cause::Removed {
        true => say!(reader, "won-unplayed", winner = name(winner)),
        false if game.terms.points.is_some() => {
            say!(reader, "won-match", winner = name(winner), loser = name(!winner))
        }
        false => say!(reader, "won", winner = name(winner), loser = name(!winner)),
    };
    [won].into_iter().chain(how).collect()
}

fn rating_change(narrator: Narrator<'_>, ending: &Ending, seat: Seat) -> Option<String> {
    let rating = ending.ratings[seat]?;
    let (before, after) = (rating.before.round() as i32, rating.after.round() as i32);
    let (name, change) = (narrator.name(seat), format!("{:+}", after - before));
    let reader = narrator.reader;
    Some(reader.small(&say!(reader, "rating-change", name = name, rating = after, change = change)))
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
    lines.extend(last_throws(narrator, told));
    lines.push(reader.small(&say!(reader, "rules-points")));
    Some(Screen { is_quiet: true, ..Screen::public(lines.join("\n")) })
}
