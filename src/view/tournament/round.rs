//! The present round: who plays whom, and where.

use std::ops::Range;

use super::heading::short_name;
use crate::game::{Game, PlayerId};
use crate::language::say;
use crate::tournament::{
    Arena, Format, Pairing, PairingResult, Presence, State, Tournament, TournamentDetails,
};
use crate::view::Reader;
use crate::view::screen::words;

pub(super) fn number(reader: Reader<'_>, tournament: &Tournament) -> String {
    let (round, rounds) = (tournament.rounds().len(), tournament.planned_rounds());
    say!(reader, "tournament-round", round = round, rounds = rounds.max(round))
}

pub(super) fn lines(
    reader: Reader<'_>,
    details: &TournamentDetails,
    games: &[Game],
    shown: Range<usize>,
) -> Vec<String> {
    let tournament = &details.tournament;
    let games_left = say!(reader, "tournament-games-left", count = tournament.undecided().count());
    let (heading, pairings): (String, Vec<&Pairing>) = match &tournament.plan.format {
        Format::Swiss(_) | Format::Knockout(_) | Format::RoundRobin(_) => {
            let next = tournament
                .break_until()
                .map(|at| say!(reader, "tournament-next-round", when = reader.relative(at)));
            let pairings = tournament.rounds().last().into_iter().flat_map(|round| &round.pairings);
            (
                words::dotted([
                    Some(reader.bold(&number(reader, tournament))),
                    next.or(Some(games_left)),
                ]),
                pairings.collect(),
            )
        }
        Format::Arena(arena) => {
            (arena_heading(reader, arena, tournament), tournament.undecided().collect())
        }
        // A league has too many to list. Its table shows them, and each player's page links their own.
        Format::League(_) => (reader.bold(&games_left), Vec::new()),
    };
    let shown = pairings.into_iter().skip(shown.start).take(shown.len());
    [heading].into_iter().chain(shown.map(|it| pairing(reader, details, games, it))).collect()
}

fn arena_heading(reader: Reader<'_>, arena: &Arena, tournament: &Tournament) -> String {
    let bell = arena
        .bell
        .map(|bell| reader.bold(&say!(reader, "tournament-bell", when = reader.relative(bell))));
    let minutes = Arena::CLOSING_MINUTES;
    let closing = match arena.is_closing {
        true => say!(reader, "tournament-closing", minutes = minutes),
        false => reader.small(&say!(reader, "tournament-will-close", minutes = minutes)),
    };
    let waits = (!tournament.has_games() && !arena.is_closing)
        .then(|| say!(reader, "tournament-short-handed", count = tournament.entrants().len()));
    bell.into_iter().chain(waits).chain([closing]).collect::<Vec<String>>().join("\n")
}

pub(super) fn pairing(
    reader: Reader<'_>,
    details: &TournamentDetails,
    games: &[Game],
    pairing: &Pairing,
) -> String {
    let named = |player: PlayerId| short_name(reader, details, player);
    let [name, other] = pairing.players.map(named);
    let winner = pairing.winner().map(named).unwrap_or_default();
    let loser = pairing.losers().next().map(named).unwrap_or_default();
    match pairing.outcome {
        None => words::dotted([
            Some(say!(reader, "tournament-pairing", name = name, other = other)),
            game_link(reader, games, pairing),
        ]),
        Some(PairingResult::Win { .. }) => {
            say!(reader, "tournament-beat", winner = winner, loser = loser)
        }
        Some(PairingResult::NoShow { .. }) => {
            say!(reader, "tournament-no-show", winner = winner, loser = loser)
        }
        Some(PairingResult::Forfeit { .. }) => {
            say!(reader, "tournament-forfeited", winner = winner, loser = loser)
        }
        Some(PairingResult::BothAbsent) => {
            say!(reader, "tournament-both-absent", name = name, other = other)
        }
    }
}

pub(super) fn game_link(reader: Reader<'_>, games: &[Game], pairing: &Pairing) -> Option<String> {
    Some(linked(reader, games.iter().find(|game| Some(game.id) == pairing.game)?))
}

/// Names stay outside the link, since Discord makes none of a text with an emoji in it.
pub(super) fn linked(reader: Reader<'_>, game: &Game) -> String {
    let label = say!(reader, "tournament-game", game = game.id.to_string());
    reader.link(game).map_or(label.clone(), |link| format!("[{label}]({link})"))
}

/// What the tournament now holds for one entrant.
pub(super) fn own(
    reader: Reader<'_>,
    details: &TournamentDetails,
    games: &[Game],
    player: PlayerId,
) -> Option<String> {
    let tournament = &details.tournament;
    let round = tournament.rounds().last().filter(|_| tournament.state() == State::Playing)?;
    let game = |pairing: &Pairing| {
        let other = short_name(reader, details, pairing.opponent_of(player));
        words::dotted([
            Some(say!(reader, "tournament-own-game", other = other)),
            game_link(reader, games, pairing),
        ])
    };
    let playing: Vec<String> =
        tournament.undecided().filter(|it| it.players.contains(&player)).map(game).collect();
    Some(match tournament.presence(player)? {
        _ if !playing.is_empty() => playing.join("\n"),
        Presence::Left => say!(reader, "tournament-own-left"),
        Presence::Removed => say!(reader, "tournament-own-removed"),
        _ if tournament.is_knocked_out(player) => say!(reader, "tournament-own-out"),
        Presence::Absent if tournament.may_join(Some(player)).is_ok() => {
            say!(reader, "tournament-own-absent")
        }
        Presence::Absent => return None,
        _ if tournament.plan.traits().is_drop_in => {
            tournament.has_games_to_come().then(|| say!(reader, "tournament-own-free"))?
        }
        _ if tournament.break_until().is_some() => return None,
        _ if round.byes.contains(&player) => say!(reader, "tournament-own-bye"),
        _ if tournament.plan.traits().has_rounds => say!(reader, "tournament-own-waiting"),
        _ => say!(reader, "tournament-own-done"),
    })
}
