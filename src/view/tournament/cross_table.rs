//! A round robin's standings, with every game in them, narrow enough for twelve players on a phone.

use super::standings::tie_breaks;
use crate::game::PlayerId;
use crate::language::say;
use crate::tournament::{Presence, Tournament, TournamentDetails};
use crate::view::Reader;
use crate::view::screen::fitting::{COLUMNS, padded};
use crate::view::screen::names::Escaping;

/// Up to so many players, there is room for a space between two results.
const MOST_SPACED: usize = 7;

pub(super) fn lines(reader: Reader<'_>, details: &TournamentDetails) -> Vec<String> {
    let placings = details.tournament.standings();
    let gap = if placings.len() <= MOST_SPACED { " " } else { "" };
    let line = |letter: char, name: &str, cells: Vec<String>, points: String| {
        let cells = cells.join(gap);
        format!("{letter} {} {cells}{points:>3}", padded(name, COLUMNS - 6 - cells.chars().count()))
    };
    let letters = || ('A'..).take(placings.len());
    let mut rows = vec![line(' ', "", letters().map(String::from).collect(), String::new())];
    rows.extend(placings.iter().zip(letters()).map(|(own, letter)| {
        let cells =
            placings.iter().map(|other| cell(&details.tournament, own.player, other.player).into());
        let name = reader.name_in(&details.who(own.player), Escaping::CodeBlock);
        line(letter, &name, cells.collect(), own.points.to_string())
    }));
    let key = reader.small(&say!(reader, "tournament-key-cross"));
    let decided = if details.tournament.is_live() { &[] } else { &placings[..] };
    [reader.columns(&rows.join("\n")), key].into_iter().chain(tie_breaks(reader, decided)).collect()
}

fn cell(tournament: &Tournament, own: PlayerId, other: PlayerId) -> char {
    let game =
        tournament.pairings().find(|it| it.players == [own, other] || it.players == [other, own]);
    let has_left = |player: PlayerId| tournament.presence(player).is_some_and(Presence::is_final);
    match game.and_then(|game| game.outcome) {
        _ if own == other => '\\',
        None if game.is_none() && has_left(own) | has_left(other) => '-',
        None => '.',
        Some(outcome) if outcome.winner() == Some(own) => '1',
        Some(_) => '0',
    }
}
