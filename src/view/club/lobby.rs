//! What is going on in a server: whom to play, what to enter, and what to watch.

use super::games;
use crate::game::{Game, Seat};
use crate::language::{Joint, say};
use crate::rules::RuleSet;
use crate::tournament::TournamentDetails;
use crate::view::learn::help;
use crate::view::screen::words;
use crate::view::tournament::heading;
use crate::view::{Reader, Screen};

pub fn lobby(
    reader: Reader<'_>,
    challenges: &[Game],
    tournaments: &[TournamentDetails],
    under_way: &[Game],
) -> Screen {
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
    }
    Screen::private(lines.join("\n")).with_row(help::ways_to_play(reader))
}

fn entry(reader: Reader<'_>, who: String, link: Option<String>, details: &str) -> String {
    format!("{who}\n{}", reader.small(&words::dotted([Some(details.into()), link])))
}
