//! How well a game was played: its best moves, its squares and its stars.

use crate::engine::Verdict;
use crate::game::ladder::Stars;
use crate::game::{Cause, Game, Score, Seat};
use crate::language::say;
use crate::view::Reader;
use crate::view::screen::words;

/// Two lines of a phone.
const MOST_SQUARES: usize = 24;
const SQUARES: [(Verdict, &str); 3] =
    [(Verdict::Best, "🟩"), (Verdict::SmallCost, "🟨"), (Verdict::LargeCost, "🟥")];

/// `None` if no choice mattered.
pub(in crate::view) fn found(
    reader: Reader<'_>,
    game: &Game,
    seat: Seat,
    score: Score,
) -> Option<String> {
    let (name, Score { choices, found }) = (reader.name(&game.seats[seat]), score);
    let had_hints = seat == Seat::Challenger && game.snapshot()?.hinted;
    (choices > 0).then(|| match had_hints {
        true => {
            say!(reader, "skill-found-before-hint", name = name, found = found, choices = choices)
        }
        false => say!(reader, "skill-found", name = name, found = found, choices = choices),
    })
}

/// For a last board: each person's score, and the stars that it earned.
pub(super) fn summary(reader: Reader<'_>, game: &Game) -> Vec<String> {
    let winner = game.ending().filter(|it| it.cause == Cause::BorneOff).and_then(|it| it.winner);
    let line = |seat: Seat| {
        let (score, other) = (game.score(seat), game.score(!seat).percent());
        if winner != Some(!seat) || other.is_none() || score.percent() <= other {
            return found(reader, game, seat, score);
        }
        let (name, Score { choices, found }) = (reader.name(&game.seats[seat]), score);
        Some(say!(reader, "skill-loser-better", name = name, found = found, choices = choices))
    };
    let mut lines: Vec<String> = Seat::BOTH.into_iter().filter_map(line).collect();
    let earned = game.stars().filter(|stars| stars.contains(&true));
    lines.extend(earned.map(|it| say!(reader, "skill-stars", stars = stars(reader, it))));
    lines
}

/// A square for each choice that mattered or, for a long game, how many there were of each.
pub(super) fn squares(reader: Reader<'_>, verdicts: &[Verdict]) -> Option<String> {
    if verdicts.is_empty() || reader.wants_words() {
        return None;
    }
    if verdicts.len() <= MOST_SQUARES {
        return Some(verdicts.iter().map(|&verdict| SQUARES[verdict as usize].1).collect());
    }
    let count = |kind: Verdict| verdicts.iter().filter(|&&verdict| verdict == kind).count();
    Some(words::dotted(SQUARES.map(|(kind, square)| Some(format!("{square} {}", count(kind))))))
}

pub(in crate::view) fn stars(reader: Reader<'_>, stars: Stars) -> String {
    match reader.wants_words() {
        true => say!(reader, "stars-in-words", count = stars.iter().filter(|&&it| it).count()),
        false => stars.map(|is_earned| if is_earned { '★' } else { '☆' }).iter().collect(),
    }
}
