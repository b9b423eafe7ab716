//! What a tournament posts unprompted. Whatever someone must act on pings them, even with pings off.

use super::live_message::how_it_ended;
use super::{heading, round, standings};
use crate::game::{Game, Occupant, Player, PlayerId, Seat, Setting, Time, UserId, limits};
use crate::language::{Joint, say};
use crate::tournament::{Placing, State, TournamentDetails};
use crate::view::learn::help;
use crate::view::screen::elements::pings_for;
use crate::view::screen::names::Escaping;
use crate::view::screen::words;
use crate::view::{Button, Markup, Press, Reader, Screen, shortened};

const LONGEST_THREAD_NAME: usize = 100;
/// As many as fit a message, which is more than a tournament has entrants.
const MOST_MENTIONS: usize = 70;
/// Nobody comes for a tournament any later than this after its start.
const LAST_ARRIVAL_SECONDS: i64 = 3 * 60 * 60;

fn everyone<'a>(people: impl IntoIterator<Item = &'a Occupant>) -> Vec<UserId> {
    people.into_iter().filter_map(|who| who.person()?.user).collect()
}

/// The tournament's name, and a link to its live message.
fn signature(reader: Reader<'_>, details: &TournamentDetails, game: Option<&Game>) -> String {
    let tournament = &details.tournament;
    let has_round = tournament.plan.traits().has_rounds && tournament.state() == State::Playing;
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

/// Those who are in it, and have not left.
fn entrants(details: &TournamentDetails) -> Vec<UserId> {
    let staying = details.tournament.entrants().iter().filter(|it| !it.presence.is_final());
    staying.filter_map(|it| details.players.get(&it.player)?.person.as_ref()?.user).collect()
}

fn start_ahead(details: &TournamentDetails, now: Time) -> Option<Time> {
    match details.tournament.state() {
        State::Open { until } if until > now => Some(until),
        _ => None,
    }
}

/// The news, and then a mention of each who is to hear it; `None` if there is nobody.
fn addressed(news: String, mut pings: Vec<UserId>) -> Option<Screen> {
    pings.truncate(MOST_MENTIONS);
    let mentions: Vec<String> = pings.iter().map(|user| format!("<@{user}>")).collect();
    (!pings.is_empty())
        .then(|| Screen { pings, ..Screen::public(format!("{news}\n{}", mentions.join(" "))) })
}

/// For its entrants and, except where a mention would let them in, the `regulars` who have not
/// joined. `None` once its time has come.
pub fn warning(
    markup: &Markup,
    details: &TournamentDetails,
    regulars: &[Player],
    now: Time,
) -> Option<Screen> {
    let (reader, tournament) = (Reader::of_tournament(markup, details), &details.tournament);
    let until = start_ahead(details, now)?;
    let regulars = if tournament.venue.is_private_thread { &[] } else { regulars };
    let title = reader.bold(&heading::title(reader, &tournament.plan));
    let mut news = say!(reader, "tournament-warning", title = title, when = reader.relative(until));
    if !regulars.is_empty() {
        news += &format!("\n{}", say!(reader, "tournament-call-back"));
    }
    let called = regulars.iter().filter_map(|player| player.person.as_ref()?.user);
    let join = tournament.may_join(None).is_ok().then(|| heading::join(reader, details.id));
    let stop =
        Button::quiet(say!(reader, "button-call-backs-off"), Press::Set(Setting::CallBacks(false)));
    let buttons = join.into_iter().chain((!regulars.is_empty()).then_some(stop));
    Some(addressed(news, entrants(details).into_iter().chain(called).collect())?.with_row(buttons))
}

/// `None` once its time has come.
pub fn new_time(markup: &Markup, details: &TournamentDetails, now: Time) -> Option<Screen> {
    let (reader, tournament) = (Reader::of_tournament(markup, details), &details.tournament);
    let until = start_ahead(details, now)?;
    let title = reader.bold(&heading::title(reader, &tournament.plan));
    let news = say!(reader, "tournament-moved", title = title, time = reader.moment(until));
    Some(addressed(news, entrants(details))?.with_row([heading::leave(reader, details)]))
}

/// `None` once the time for which it was set has gone by.
pub fn cancellation(markup: &Markup, details: &TournamentDetails, now: Time) -> Option<Screen> {
    let (reader, plan) = (Reader::of_tournament(markup, details), &details.tournament.plan);
    if plan.schedule.as_ref().is_some_and(|it| now - it.starts > LAST_ARRIVAL_SECONDS) {
        return None;
    }
    let mut lines =
        vec![reader.bold(&heading::title(reader, plan)), say!(reader, "tournament-cancelled")];
    lines.extend(plan.repeats().then(|| say!(reader, "tournament-series-ends")));
    Some(addressed(lines.join("\n"), entrants(details))?.with_pairs(help::ways_to_play(reader)))
}

/// Calls both players to a game that has just been opened.
pub fn pairing(markup: &Markup, details: &TournamentDetails, game: &Game) -> Screen {
    let reader = Reader::of_tournament(markup, details);
    let [name, other] = Seat::BOTH.map(|seat| reader.mention(&game.seats[seat]));
    let mut lines = vec![say!(reader, "tournament-call", name = name, other = other)];
    lines.push(match game.reserve_left() {
        Some(seconds) => {
            say!(reader, "tournament-reserve", reserve = words::duration(reader, seconds))
        }
        None if details.tournament.plan.is_in_one_sitting() => {
            say!(reader, "tournament-first-move", minutes = limits::FIRST_MOVE_SECONDS / 60)
        }
        None => say!(reader, "tournament-first-move-in-time"),
    });
    let is_unseen = game.to_act().is_some_and(|seat| !game.has_shown_up(!seat));
    let here = is_unseen.then(|| Button::quiet(say!(reader, "button-here"), Press::Here(game.id)));
    lines.extend(
        here.iter().map(|here| say!(reader, "tournament-say-here", button = here.label.as_str())),
    );
    lines.push(signature(reader, details, Some(game)));
    Screen { pings: everyone(&game.seats.0), ..Screen::public(lines.join("\n")) }.with_row(here)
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
    let occasion = match tournament.plan.traits().has_rounds {
        true => say!(reader, "tournament-thread-round", round = tournament.rounds().len()),
        false => words::choice(reader, tournament.plan.format.choice().into()),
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
    lines.extend(was_held.then(|| match &podium[..podium.partition_point(|it| it.place == 1)] {
        [] => say!(reader, "tournament-no-champion"),
        [champion] => say!(reader, "tournament-champion", name = mention(champion)),
        champions => say!(reader, "tournament-champions", count = champions.len()),
    }));
    for level in podium.chunk_by(|a, b| a.place == b.place) {
        let names = reader.list(Joint::And, level.iter().map(mention));
        let score = say!(reader, "tournament-row", name = names, points = level[0].points);
        lines.push(format!("{} {score}", words::medal(reader, level[0].place)));
    }
    lines.extend(standings::tie_breaks(reader, &podium));

    lines.extend(match tournament.successor {
        Some((_, starts)) => Some(say!(reader, "tournament-next", time = reader.moment(starts))),
        None => tournament.plan.repeats().then(|| say!(reader, "tournament-series-stopped")),
    });
    let buttons = was_held.then(|| heading::standings(reader, details.id));
    let honoured: Vec<Occupant> = podium.iter().map(|it| details.who(it.player)).collect();
    Screen { pings: pings_for(&honoured), ..Screen::public(lines.join("\n")) }.with_row(buttons)
}
