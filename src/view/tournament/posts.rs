//! What a tournament posts unprompted. Whatever someone must act on pings them, even with pings off.

use super::live_message::how_it_ended;
use super::{heading, round, standings};
use crate::game::{Game, Occupant, PlayerId, Seat, UserId, limits};
use crate::language::{Joint, say};
use crate::tournament::{Placing, State, TournamentDetails};
use crate::view::screen::elements::pings_for;
use crate::view::screen::names::Escaping;
use crate::view::screen::words;
use crate::view::{Button, Markup, Press, Reader, Screen, TournamentPress, shortened};

const LONGEST_THREAD_NAME: usize = 100;

fn everyone<'a>(people: impl IntoIterator<Item = &'a Occupant>) -> Vec<UserId> {
    people.into_iter().filter_map(|who| who.person()?.user).collect()
}

/// The tournament's name, and a link to its live message.
fn signature(reader: Reader<'_>, details: &TournamentDetails, game: Option<&Game>) -> String {
    let tournament = &details.tournament;
    let has_round = tournament.plan.has_rounds() && tournament.state() == State::Playing;
    let label = if has_round {
        round::number(reader, tournament)
    } else {
        say!(reader, "button-standings")
    };
    reader.small(&words::dotted([
        Some(heading::title(reader, &tournament.plan)),
        Some(format!("[{label}]({})", heading::link(details))),
        game.filter(|game| game.board().is_some()).map(|game| round::linked(reader, game)),
    ]))
}

/// `None` if it has started meanwhile, or nobody has joined.
pub fn warning(markup: &Markup, details: &TournamentDetails) -> Option<Screen> {
    let (reader, tournament) = (Reader::of_tournament(markup, details), &details.tournament);
    let State::Open { until } = tournament.state() else { return None };
    let entrants: Vec<Occupant> =
        tournament.entrants().iter().map(|it| details.who(it.player)).collect();
    let pings = Some(everyone(&entrants)).filter(|pings| !pings.is_empty())?;
    let lines = [
        say!(
            reader,
            "tournament-warning",
            title = reader.bold(&heading::title(reader, &tournament.plan)),
            when = reader.relative(until)
        ),
        pings.iter().map(|user| format!("<@{user}>")).collect::<Vec<String>>().join(" "),
    ];
    let join = tournament.may_join(None).is_ok().then(|| heading::join(reader, details.id));
    Some(Screen { pings, ..Screen::public(lines.join("\n")) }.with_row(join))
}

/// Calls both players to a game that has just been opened.
pub fn pairing(markup: &Markup, details: &TournamentDetails, game: &Game) -> Screen {
    let reader = Reader::of_tournament(markup, details);
    let [name, other] = Seat::BOTH.map(|seat| reader.mention(&game.seats[seat]));
    let lines = [
        say!(reader, "tournament-call", name = name, other = other),
        match details.tournament.plan.is_in_one_sitting() {
            true => {
                say!(reader, "tournament-first-move", minutes = limits::FIRST_MOVE_SECONDS / 60)
            }
            false => say!(reader, "tournament-first-move-in-time"),
        },
        say!(reader, "tournament-say-here", button = say!(reader, "button-here")),
        signature(reader, details, Some(game)),
    ];
    Screen { pings: everyone(&game.seats.0), ..Screen::public(lines.join("\n")) }
        .with_row([Button::quiet(say!(reader, "button-here"), Press::Here(game.id))])
}

/// For those who sit out a round, which counts from 1; `None` once it is over.
pub fn byes(markup: &Markup, details: &TournamentDetails, number: u32) -> Option<Screen> {
    let (reader, tournament) = (Reader::of_tournament(markup, details), &details.tournament);
    let round = tournament
        .rounds()
        .last()
        .filter(|_| tournament.is_live() && tournament.rounds().len() == number as usize)?;
    let is_in = |&player: &PlayerId| {
        tournament.presence(player).is_some_and(|presence| !presence.is_final())
    };
    let people: Vec<Occupant> =
        round.sitting_out().filter(is_in).map(|player| details.who(player)).collect();
    let names = Some(reader.list(Joint::And, people.iter().map(|who| reader.mention(who))))
        .filter(|it| !it.is_empty())?;
    let news = match round.resting {
        Some(_) => say!(reader, "tournament-resting", name = names),
        None => say!(reader, "tournament-byes", names = names),
    };
    Some(Screen {
        pings: everyone(&people),
        ..Screen::public(format!("{news}\n{}", signature(reader, details, None)))
    })
}

/// In a private thread it pings nobody, since that would let someone back in.
pub fn removal(markup: &Markup, details: &TournamentDetails, user: UserId) -> Screen {
    let reader = Reader::of_tournament(markup, details);
    let title = reader.bold(&heading::title(reader, &details.tournament.plan));
    let text = say!(reader, "tournament-removal", name = format!("<@{user}>"), title = title);
    let pings = if details.tournament.venue.is_private_thread { Vec::new() } else { vec![user] };
    Screen { pings, ..Screen::public(text) }
}

pub fn thread_name(markup: &Markup, details: &TournamentDetails, game: &Game) -> String {
    let (reader, tournament) = (Reader::of_tournament(markup, details), &details.tournament);
    let [name, other] = Seat::BOTH.map(|seat| reader.name_in(&game.seats[seat], Escaping::None));
    let pair = say!(reader, "tournament-pairing", name = name, other = other);
    let occasion = match tournament.plan.has_rounds() {
        true => say!(reader, "tournament-thread-round", round = tournament.rounds().len()),
        false => words::choice(reader, tournament.plan.format.into()),
    };
    shortened(&words::dotted([Some(occasion), Some(pair)]), LONGEST_THREAD_NAME)
}

/// The podium, or why it was not held; and what becomes of its series.
pub fn ending(markup: &Markup, details: &TournamentDetails) -> Screen {
    let (reader, tournament) = (Reader::of_tournament(markup, details), &details.tournament);
    let (podium, was_held) = (tournament.podium(), tournament.state() == State::Finished);
    let mention = |placing: &Placing| reader.mention(&details.who(placing.player));
    let mut lines = vec![reader.bold(&heading::title(reader, &tournament.plan))];
    lines.extend(how_it_ended(reader, tournament));
    lines.extend(was_held.then(|| match podium.first().filter(|placing| placing.place == 1) {
        Some(champion) => say!(reader, "tournament-champion", name = mention(champion)),
        None => say!(reader, "tournament-no-champion"),
    }));
    for level in podium.chunk_by(|a, b| a.place == b.place) {
        let names = reader.list(Joint::And, level.iter().map(mention));
        let score = say!(reader, "tournament-row", name = names, points = level[0].points);
        lines.push(format!("{} {score}", words::medal(reader, level[0].place)));
    }
    lines.extend(standings::tie_breaks(reader, &podium));

    let repeats =
        tournament.plan.schedule.as_ref().is_some_and(|schedule| schedule.repeat.is_some());
    lines.extend(match tournament.successor {
        Some((_, starts)) => Some(say!(reader, "tournament-next", time = reader.moment(starts))),
        None => repeats.then(|| say!(reader, "tournament-series-stopped")),
    });
    let join = |(id, _)| {
        Button::main(say!(reader, "button-join-next"), Press::Tournament(id, TournamentPress::Join))
    };
    let buttons = tournament
        .successor
        .map(join)
        .into_iter()
        .chain(was_held.then(|| heading::standings(reader, details.id)));
    let honoured: Vec<Occupant> = podium.iter().map(|it| details.who(it.player)).collect();
    Screen { pings: pings_for(&honoured), ..Screen::public(lines.join("\n")) }.with_row(buttons)
}
