//! A tournament's one live message, and its further pages, which each reader turns privately.

use super::heading::{self, short_name};
use super::{cross_table, results, round, standings};
use crate::game::{Game, PlayerId, Time};
use crate::language::{Joint, say};
use crate::tournament::{Format, Presence, State, Tournament, TournamentDetails};
use crate::view::screen::words;
use crate::view::{Button, Markup, Press, Reader, Screen, TournamentPress, fitted};

/// A page of the standings comes with half as many pairings, so both run out together.
const PLAYERS_PER_PAGE: usize = 16;

/// The first page, for everyone. `games` are those whose results it awaits.
pub fn live(markup: &Markup, details: &TournamentDetails, games: &[Game]) -> Screen {
    let (reader, id, tournament) =
        (Reader::of_tournament(markup, details), details.id, &details.tournament);
    let screen = Screen::public(linked_if_it_fits(games, |games| {
        let mut lines = lines(reader, details, games, 0);
        lines.insert(1, heading::terms(reader, &tournament.plan));
        lines
    }));
    let (join, leave) = (heading::join(reader, id), heading::leave(reader, details));
    let mut anyone = tournament.entrants().iter().map(|it| Some(it.player)).chain([None]);
    let join = anyone.any(|player| tournament.may_join(player).is_ok()).then_some(join);
    match tournament.state() {
        State::Open { .. } => {
            let start = Button::quiet(
                say!(reader, "button-start"),
                Press::Tournament(id, TournamentPress::Start),
            );
            // One tap must not use up a night that is set for later.
            let start = (!tournament.is_waiting()).then_some(start);
            screen
                .with_row(join.into_iter().chain([leave]).chain(start))
                .with_row(paging(reader, details, 0))
        }
        State::Playing => {
            screen.with_row(join.into_iter().chain([heading::standings(reader, id), leave]))
        }
        _ => screen.with_row(tournament.has_games().then(|| heading::standings(reader, id))),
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
    let own = caller.filter(|&caller| tournament.presence(caller).is_some());
    let text = linked_if_it_fits(games, |shown| {
        let mut lines = lines(reader, details, shown, page);
        if let Some(own) = own.filter(|_| tournament.has_games()) {
            lines.extend(standings::own(reader, details, own));
            lines.extend(round::own(
                reader,
                details,
                if tournament.plan.traits().has_rounds { games } else { shown },
                own,
            ));
        }
        lines
    });
    let join = tournament.may_join(caller).is_ok().then(|| heading::join(reader, details.id));
    let is_in = own.is_some_and(|own| {
        tournament.presence(own) == Some(Presence::Active) && !tournament.is_knocked_out(own)
    });
    let leave = (is_in && tournament.is_live()).then(|| heading::leave(reader, details));
    Screen::private(text).with_row(
        paging(reader, details, page)
            .into_iter()
            .chain(join)
            .chain(leave)
            .chain(results::button(reader, details)),
    )
}

/// With the longest names, the links to the games give way to the players.
fn linked_if_it_fits(games: &[Game], lines: impl Fn(&[Game]) -> Vec<String>) -> String {
    Some(lines(games).join("\n"))
        .filter(|text| fitted(text) == *text)
        .unwrap_or_else(|| lines(&[]).join("\n"))
}

fn pages(tournament: &Tournament) -> u32 {
    let has_list = tournament.has_games() || tournament.is_live();
    if has_list { tournament.entrants().len().div_ceil(PLAYERS_PER_PAGE).max(1) as u32 } else { 1 }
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
            lines.extend(round::lines(reader, details, games, part(PLAYERS_PER_PAGE / 2)))
        }
        State::Finished => {
            lines.extend(how_it_ended(reader, tournament));
            lines.push(say!(reader, "tournament-finished"));
        }
        _ => lines.extend(how_it_ended(reader, tournament)),
    }
    match tournament.plan.format {
        _ if !tournament.has_games() => {}
        Format::RoundRobin(_) | Format::League(_) if !reader.wants_words() => {
            lines.extend(cross_table::lines(reader, details))
        }
        Format::RoundRobin(_)
        | Format::League(_)
        | Format::Swiss(_)
        | Format::Knockout(_)
        | Format::Arena(_) => {
            lines.extend(standings::lines(reader, details, part(PLAYERS_PER_PAGE)))
        }
    }
    let pages = pages(tournament);
    lines.extend((pages > 1).then(|| reader.small(&words::page_of(reader, page, pages))));
    lines
}

/// `None` unless it ended in some other way than was planned.
pub(super) fn how_it_ended(reader: Reader<'_>, tournament: &Tournament) -> Option<String> {
    Some(match tournament.state() {
        State::Cancelled => say!(reader, "tournament-cancelled"),
        State::Lapsed => say!(reader, "tournament-lapsed"),
        State::TooFew => {
            say!(reader, "tournament-too-few", fewest = *tournament.plan.traits().entrants.start())
        }
        State::Skipped => say!(reader, "tournament-skipped"),
        State::Finished if tournament.was_cut_short() => say!(reader, "tournament-cut-short"),
        State::Finished if tournament.ran_out_of_pairs() => say!(
            reader,
            "tournament-out-of-pairs",
            round = tournament.rounds().len(),
            rounds = tournament.announced_rounds()
        ),
        _ => return None,
    })
}

fn entries(reader: Reader<'_>, details: &TournamentDetails, until: Time, page: u32) -> Vec<String> {
    let tournament = &details.tournament;
    let entrants = tournament.entrants();
    let shown = entrants.iter().skip(page as usize * PLAYERS_PER_PAGE).take(PLAYERS_PER_PAGE);
    let names = reader.list(Joint::Commas, shown.map(|it| short_name(reader, details, it.player)));
    let ((fewest, most), when) =
        (tournament.plan.traits().entrants.into_inner(), reader.relative(until));
    let mut lines = vec![heading::format_in_words(reader, &tournament.plan)];
    lines.extend(tournament.is_waiting().then(|| {
        say!(reader, "tournament-starts", time = reader.moment(until), when = when.as_str())
    }));
    lines.push(match entrants.len() {
        0 => say!(reader, "tournament-nobody-yet"),
        count => say!(reader, "tournament-entrants", count = count, names = names),
    });
    let name = reader.name(&details.who(tournament.creator));
    lines.push(reader.small(&match tournament.is_waiting() {
        true => {
            say!(reader, "tournament-starts-by-itself", name = name, fewest = fewest, most = most)
        }
        false => say!(
            reader,
            "tournament-how-it-starts",
            name = name,
            fewest = fewest,
            most = most,
            when = when
        ),
    }));
    lines
}
