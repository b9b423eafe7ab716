//! What is going on in a server: whom to play, what to enter, and what to watch.

use super::{calls, games};
use crate::game::{Game, Seat, Time};
use crate::language::{Joint, say};
use crate::rules::RuleSet;
use crate::tournament::TournamentDetails;
use crate::view::learn::help;
use crate::view::screen::words;
use crate::view::tournament::heading;
use crate::view::{Reader, Screen};

pub struct Lobby {
    pub challenges: Vec<Game>,
    pub tournaments: Vec<TournamentDetails>,
    pub under_way: Vec<Game>,
    pub last_played: Option<Time>,
    /// How many an open challenge of the reader's would call.
    pub callable: usize,
    /// Whether the reader is called here; `None` where they cannot be.
    pub is_called: Option<bool>,
}

pub fn lobby(reader: Reader<'_>, lobby: &Lobby) -> Screen {
    let Lobby { challenges, tournaments, under_way, .. } = lobby;
    let challenge = |game: &Game| {
        let terms = words::dotted([
            Some(match game.terms.either_rules {
                true => reader.list(
                    Joint::Or,
                    [RuleSet::Quick, game.terms.rules].map(|it| words::rules(reader, it)),
                ),
                false => words::rules_with_length(reader, game.terms.rules),
            }),
            game.terms.clock.map(|clock| words::clock(reader, clock)),
        ]);
        entry(reader, reader.name(&game.seats[Seat::Challenger]), reader.link(game), &terms)
    };
    let to_enter = |details: &TournamentDetails| {
        let tournament = &details.tournament;
        let players = say!(reader, "lobby-entrants", count = tournament.entrants().len());
        let linked = format!("[{players}]({})", heading::link(details));
        let schedule = tournament.plan.schedule.as_ref().filter(|_| tournament.is_waiting());
        let starts = schedule.map(|schedule| reader.relative(schedule.starts));
        entry(reader, heading::title(reader, &tournament.plan), starts, &linked)
    };
    let to_watch = |game: &Game| {
        let rules = words::rules(reader, game.terms.rules);
        entry(reader, games::players(reader, game), reader.link(game), &rules)
    };
    let sections: [(String, Vec<String>); 3] = [
        (say!(reader, "lobby-challenges"), challenges.iter().map(challenge).collect()),
        (say!(reader, "lobby-tournaments"), tournaments.iter().map(to_enter).collect()),
        (say!(reader, "lobby-games"), under_way.iter().map(to_watch).collect()),
    ];
    let mut lines: Vec<String> = Vec::new();
    for (title, entries) in sections.into_iter().filter(|(_, entries)| !entries.is_empty()) {
        lines.extend([reader.bold(&title)].into_iter().chain(entries));
    }
    if lines.is_empty() {
        lines.push(say!(reader, "lobby-empty"));
        lines.extend(
            lobby
                .last_played
                .map(|at| say!(reader, "lobby-last-played", when = reader.relative(at))),
        );
        lines.extend(
            lobby.is_called.map(|_| say!(reader, "lobby-callable", count = lobby.callable)),
        );
    }
    let calls = lobby.is_called.map(|is_on| calls::switch(reader, is_on));
    Screen::private(lines.join("\n"))
        .with_pairs(help::ways_to_play(reader).into_iter().chain(calls))
}

fn entry(reader: Reader<'_>, who: String, link: Option<String>, details: &str) -> String {
    format!("{who}\n{}", reader.small(&words::dotted([Some(details.into()), link])))
}
