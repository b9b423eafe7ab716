//! The standings, in columns that never wrap.

use std::ops::Range;

use textwrap::core::display_width;

use super::heading::short_name;
use crate::game::PlayerId;
use crate::language::say;
use crate::tournament::{Format, Placing, Presence, State, Tournament, TournamentDetails};
use crate::view::Reader;
use crate::view::screen::fitting::{COLUMNS, padded};
use crate::view::screen::names::Escaping;
use crate::view::screen::words;

pub(super) fn lines(
    reader: Reader<'_>,
    details: &TournamentDetails,
    shown: Range<usize>,
) -> Vec<String> {
    let tournament = &details.tournament;
    let placings = tournament.standings().into_iter().skip(shown.start).take(shown.len());
    if reader.wants_words() {
        return placings.map(|placing| in_words(reader, details, placing)).collect();
    }
    let rows: Vec<String> = placings.map(|placing| row(reader, details, placing)).collect();
    let key = match tournament.plan.format {
        Format::Swiss => say!(reader, "tournament-key-swiss"),
        Format::Knockout => say!(reader, "tournament-key-knockout"),
    };
    vec![reader.columns(&rows.join("\n")), reader.small(&key)]
}

/// Those still in a knockout have no place yet.
fn place(tournament: &Tournament, placing: Placing) -> Option<usize> {
    let is_known = tournament.plan.format == Format::Swiss
        || tournament.state() == State::Finished
        || tournament.is_knocked_out(placing.player);
    is_known.then_some(placing.place)
}

/// Why someone has no game, while that matters.
fn note(reader: Reader<'_>, tournament: &Tournament, player: PlayerId) -> Option<String> {
    let round = tournament.rounds().last().filter(|_| tournament.is_live())?;
    match tournament.presence(player)? {
        Presence::Left => Some(say!(reader, "tournament-note-left")),
        _ if tournament.is_knocked_out(player) => Some(say!(reader, "tournament-note-out")),
        Presence::Absent => Some(say!(reader, "tournament-note-absent")),
        Presence::Active => {
            round.byes.contains(&player).then(|| say!(reader, "tournament-note-bye"))
        }
    }
}

fn row(reader: Reader<'_>, details: &TournamentDetails, placing: Placing) -> String {
    let tournament = &details.tournament;
    let place = place(tournament, placing).map_or(String::new(), |place| place.to_string());
    let note =
        note(reader, tournament, placing.player).map_or(String::new(), |it| format!(" {it}"));
    let mut figures = format!("{note} {:2}", placing.points);
    if tournament.plan.format == Format::Swiss {
        figures += &format!(" {:3}", placing.buchholz);
    }
    let name = reader.name_in(&details.who(placing.player), Escaping::CodeBlock);
    let name = padded(&name, COLUMNS.saturating_sub(3 + display_width(&figures)));
    format!("{place:>2} {name}{figures}")
}

fn in_words(reader: Reader<'_>, details: &TournamentDetails, placing: Placing) -> String {
    let tournament = &details.tournament;
    let place = place(tournament, placing).map_or(String::new(), |place| format!("({place}) "));
    let name = short_name(reader, details, placing.player);
    let score = say!(reader, "tournament-row", name = name, points = placing.points);
    place + &words::dotted([Some(score), note(reader, tournament, placing.player)])
}

pub(super) fn own(
    reader: Reader<'_>,
    details: &TournamentDetails,
    player: PlayerId,
) -> Option<String> {
    let tournament = &details.tournament;
    let placing = tournament.standings().into_iter().find(|it| it.player == player)?;
    Some(say!(
        reader,
        "tournament-own-place",
        place = place(tournament, placing)?,
        players = tournament.entrants().len(),
        points = placing.points,
    ))
}
