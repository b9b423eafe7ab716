//! The standings, in columns that never wrap.

use std::collections::BTreeSet;
use std::ops::Range;

use textwrap::core::display_width;

use super::heading::short_name;
use crate::game::PlayerId;
use crate::language::say;
use crate::tournament::{
    Format, Placing, Presence, State, TieBreak, Tournament, TournamentDetails,
};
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
    let placings: Vec<Placing> =
        tournament.standings().into_iter().skip(shown.start).take(shown.len()).collect();
    // Until the end, no tie-break has decided anything.
    let explained = if tournament.is_live() { Vec::new() } else { tie_breaks(reader, &placings) };
    if reader.wants_words() {
        return placings
            .iter()
            .map(|&placing| in_words(reader, details, placing))
            .chain(explained)
            .collect();
    }
    let has_buchholz = placings.iter().any(|placing| placing.tie_break == Some(TieBreak::Buchholz));
    let rows: Vec<String> =
        placings.iter().map(|&placing| row(reader, details, placing, has_buchholz)).collect();
    let key = match tournament.plan.format {
        Format::Knockout(_) => say!(reader, "tournament-key-knockout"),
        Format::Swiss(_) if has_buchholz => say!(reader, "tournament-key-swiss"),
        Format::Swiss(_) | Format::Arena(_) | Format::RoundRobin(_) | Format::League(_) => {
            say!(reader, "tournament-key-points")
        }
    };
    [reader.columns(&rows.join("\n")), reader.small(&key)].into_iter().chain(explained).collect()
}

/// A line for each tie-break that has separated any of these.
pub(super) fn tie_breaks(reader: Reader<'_>, placings: &[Placing]) -> Vec<String> {
    let used: BTreeSet<TieBreak> =
        placings.iter().filter_map(|placing| placing.tie_break).collect();
    let explained = |tie_break: TieBreak| {
        reader.small(&match tie_break {
            TieBreak::Buchholz => say!(reader, "tie-break-opponents"),
            TieBreak::GamesBetweenThem => say!(reader, "tie-break-games"),
            TieBreak::FewerLosses => say!(reader, "tie-break-losses"),
        })
    };
    used.into_iter().map(explained).collect()
}

/// Those still in a knockout have no place yet, and anyone barred from the podium has none.
fn place(tournament: &Tournament, placing: Placing) -> Option<usize> {
    let is_known = match tournament.plan.format {
        Format::Knockout(_) => {
            tournament.state() == State::Finished || tournament.is_knocked_out(placing.player)
        }
        Format::Swiss(_) | Format::Arena(_) | Format::RoundRobin(_) | Format::League(_) => true,
    };
    (is_known && !placing.is_barred).then_some(placing.place)
}

/// Why someone has no game, while that matters.
fn note(reader: Reader<'_>, tournament: &Tournament, player: PlayerId) -> Option<String> {
    let round = tournament.rounds().last().filter(|_| tournament.is_live())?;
    match tournament.presence(player)? {
        Presence::Left | Presence::Removed => Some(say!(reader, "tournament-note-left")),
        _ if tournament.is_knocked_out(player) => Some(say!(reader, "tournament-note-out")),
        Presence::Absent if tournament.leaving_is_a_pause() => {
            Some(say!(reader, "tournament-note-paused"))
        }
        Presence::Absent => Some(say!(reader, "tournament-note-absent")),
        Presence::Active => {
            round.byes.contains(&player).then(|| say!(reader, "tournament-note-bye"))
        }
    }
}

fn row(
    reader: Reader<'_>,
    details: &TournamentDetails,
    placing: Placing,
    has_buchholz: bool,
) -> String {
    let tournament = &details.tournament;
    let place = place(tournament, placing).map_or(String::new(), |place| place.to_string());
    let note =
        note(reader, tournament, placing.player).map_or(String::new(), |it| format!(" {it}"));
    let mut figures = format!("{note} {:2}", placing.points);
    if has_buchholz {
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
