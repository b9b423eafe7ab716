//! A tournament's one live message, and its further pages, which each reader turns privately.

use super::heading::{self, short_name};
use super::{round, standings};
use crate::game::{Game, PlayerId, Time};
use crate::language::{Joint, say};
use crate::tournament::{Format, Presence, State, Tournament, TournamentDetails};
use crate::view::screen::words;
use crate::view::{Button, Markup, Press, Reader, Screen, TournamentPress};

const ENTRANTS_PER_PAGE: usize = 16;
/// A page of the standings comes with half as many pairings, so both run out together.
const PLACES_PER_PAGE: usize = 8;

/// The first page, for everyone. `games` are those whose results it awaits.
pub fn live(markup: &Markup, details: &TournamentDetails, games: &[Game]) -> Screen {
    let (reader, id) = (Reader::of_tournament(markup, details), details.id);
    let tournament = &details.tournament;
    let mut lines = lines(reader, details, games, 0);
    lines.insert(1, heading::terms(reader, &tournament.plan));
    let screen = Screen::public(lines.join("\n"));
    let (join, leave) = (heading::join(reader, id), heading::leave(reader, id));
    match tournament.state() {
        State::Open { .. } => {
            let start = Press::Tournament(id, TournamentPress::Start);
            screen
                .with_row([join, leave, Button::quiet(say!(reader, "button-start"), start)])
                .with_row(paging(reader, details, 0))
        }
        State::Playing => {
            let is_wanted =
                tournament.entrants().iter().any(|it| may_return(tournament, it.player));
            let buttons = [heading::standings(reader, id), leave];
            screen.with_row(buttons.into_iter().chain(is_wanted.then_some(join)))
        }
        State::Finished => screen.with_row([heading::standings(reader, id)]),
        State::Cancelled | State::Lapsed => screen,
    }
}

/// Any page, with the caller's own pairing and place instead of the terms. Past the last page is the last.
pub fn page(
    reader: Reader<'_>,
    details: &TournamentDetails,
    games: &[Game],
    page: u32,
    caller: Option<PlayerId>,
) -> Screen {
    let tournament = &details.tournament;
    let page = page.min(pages(tournament) - 1);
    let mut lines = lines(reader, details, games, page);
    let own = caller.filter(|&caller| tournament.presence(caller).is_some());
    if let (Some(own), State::Playing | State::Finished) = (own, tournament.state()) {
        lines.extend(standings::own(reader, details, own));
        lines.extend(round::own(reader, details, games, own));
    }
    let may_join = match own {
        Some(own) => may_return(tournament, own),
        None => matches!(tournament.state(), State::Open { .. }),
    };
    let join = may_join.then(|| heading::join(reader, details.id));
    let buttons = paging(reader, details, page).into_iter().chain(join);
    let is_in = own.and_then(|own| tournament.presence(own)) == Some(Presence::Active);
    let leave = (is_in && tournament.is_live()).then(|| heading::leave(reader, details.id));
    Screen::private(lines.join("\n")).with_row(buttons.chain(leave))
}

fn may_return(tournament: &Tournament, player: PlayerId) -> bool {
    tournament.state() == State::Playing
        && tournament.plan.format == Format::Swiss
        && tournament.presence(player) == Some(Presence::Absent)
}

fn pages(tournament: &Tournament) -> u32 {
    let per_page = match tournament.state() {
        State::Open { .. } => ENTRANTS_PER_PAGE,
        State::Playing | State::Finished => PLACES_PER_PAGE,
        State::Cancelled | State::Lapsed => return 1,
    };
    tournament.entrants().len().div_ceil(per_page).max(1) as u32
}

fn paging(reader: Reader<'_>, details: &TournamentDetails, page: u32) -> Vec<Button> {
    let press = |page: u32| Press::Tournament(details.id, TournamentPress::Page(page));
    Button::paging(reader.language, page, page + 1 < pages(&details.tournament), press)
}

fn lines(
    reader: Reader<'_>,
    details: &TournamentDetails,
    games: &[Game],
    page: u32,
) -> Vec<String> {
    let tournament = &details.tournament;
    let mut lines = vec![reader.bold(&heading::title(reader, &tournament.plan))];
    let part = |per_page: usize| page as usize * per_page..(page as usize + 1) * per_page;
    match tournament.state() {
        State::Open { until } => lines.extend(entries(reader, details, until, page)),
        State::Playing => {
            lines.extend(round::lines(reader, details, games, part(PLACES_PER_PAGE / 2)));
            lines.extend(standings::lines(reader, details, part(PLACES_PER_PAGE)));
        }
        State::Finished => {
            let rounds = tournament.rounds().len();
            lines.push(say!(reader, "tournament-finished", rounds = rounds));
            lines.extend(standings::lines(reader, details, part(PLACES_PER_PAGE)));
        }
        State::Cancelled => lines.push(say!(reader, "tournament-cancelled")),
        State::Lapsed => lines.push(say!(reader, "tournament-lapsed")),
    }
    let pages = pages(tournament);
    lines.extend((pages > 1).then(|| reader.small(&words::page_of(reader, page, pages))));
    lines
}

fn entries(reader: Reader<'_>, details: &TournamentDetails, until: Time, page: u32) -> Vec<String> {
    let tournament = &details.tournament;
    let entrants = tournament.entrants();
    let shown = entrants.iter().skip(page as usize * ENTRANTS_PER_PAGE).take(ENTRANTS_PER_PAGE);
    let names = reader.list(Joint::Commas, shown.map(|it| short_name(reader, details, it.player)));
    let (fewest, most) = Tournament::ENTRANTS.into_inner();
    vec![
        heading::format_in_words(reader, &tournament.plan),
        match entrants.len() {
            0 => say!(reader, "tournament-nobody-yet"),
            count => say!(reader, "tournament-entrants", count = count, names = names),
        },
        reader.small(&say!(
            reader,
            "tournament-how-it-starts",
            name = reader.name(&details.who(tournament.creator)),
            fewest = fewest,
            most = most,
            when = reader.relative(until),
        )),
    ]
}
