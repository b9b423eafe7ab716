//! What a tournament posts unprompted, with a ping: a pairing, and the podium.

use super::{heading, round};
use crate::game::{Game, Occupant, Seat, limits};
use crate::language::{Joint, say};
use crate::tournament::{Placing, TournamentDetails};
use crate::view::screen::elements::{pings, pings_for};
use crate::view::screen::words;
use crate::view::{Markup, Reader, Screen};

/// Calls both players to a game that has just been opened.
pub fn pairing(markup: &Markup, details: &TournamentDetails, game: &Game) -> Screen {
    let (reader, tournament) = (Reader::of_tournament(markup, details), &details.tournament);
    let [name, other] = Seat::BOTH.map(|seat| reader.mention(&game.seats[seat]));
    let round = round::number(reader, tournament);
    let mut lines = vec![
        say!(reader, "tournament-call", name = name, other = other),
        match game.terms.clock.is_some_and(|clock| clock.is_minutes()) {
            true => {
                say!(reader, "tournament-first-move", minutes = limits::FIRST_MOVE_SECONDS / 60)
            }
            false => say!(reader, "tournament-first-move-in-time"),
        },
    ];
    lines.push(reader.small(&words::dotted([
        Some(heading::title(reader, &tournament.plan)),
        Some(format!("[{round}]({})", heading::link(details))),
        game.board().map(|_| round::linked(reader, game)),
    ])));
    Screen { pings: pings(game, Seat::BOTH), ..Screen::public(lines.join("\n")) }
}

pub fn podium(markup: &Markup, details: &TournamentDetails) -> Screen {
    let (reader, tournament) = (Reader::of_tournament(markup, details), &details.tournament);
    let podium = tournament.podium();
    let mention = |placing: &Placing| reader.mention(&details.who(placing.player));
    let mut lines = vec![
        reader.bold(&heading::title(reader, &tournament.plan)),
        match podium.first().filter(|placing| placing.place == 1) {
            Some(champion) => say!(reader, "tournament-champion", name = mention(champion)),
            None => say!(reader, "tournament-no-champion"),
        },
    ];
    for level in podium.chunk_by(|a, b| a.place == b.place) {
        let names = reader.list(Joint::And, level.iter().map(mention));
        let score = say!(reader, "tournament-row", name = names, points = level[0].points);
        lines.push(format!("{} {score}", words::medal(reader, level[0].place)));
    }
    if let [first, second, ..] = podium[..]
        && (first.place, first.points) == (1, second.points)
    {
        lines.push(reader.small(&match tournament.was_first_place_level() {
            true => say!(reader, "tournament-won-on-seed"),
            false => say!(reader, "tournament-won-on-tie-break"),
        }));
    }
    let honoured: Vec<Occupant> = podium.iter().map(|it| details.who(it.player)).collect();
    Screen { pings: pings_for(&honoured), ..Screen::public(lines.join("\n")) }
        .with_row([heading::standings(reader, details.id)])
}
