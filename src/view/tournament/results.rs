//! A tournament's finished games, each with the way to its last board.

use super::{heading, round};
use crate::game::Game;
use crate::language::say;
use crate::tournament::{Pairing, Tournament, TournamentDetails};
use crate::view::screen::words;
use crate::view::{Button, Press, Reader, Screen, TournamentPress};

const PER_PAGE: usize = 10;

/// The latest first, with one more than a page if there is a next.
pub fn on_page(tournament: &Tournament, page: u32) -> Vec<&Pairing> {
    let finished =
        tournament.pairings().rev().filter(|it| it.outcome.is_some() && it.game.is_some());
    finished.skip(page as usize * PER_PAGE).take(PER_PAGE + 1).collect()
}

/// `games` are those of the pairings [`on_page`].
pub fn page(reader: Reader<'_>, details: &TournamentDetails, games: &[Game], page: u32) -> Screen {
    let pairings = on_page(&details.tournament, page);
    let line = |pairing: &&Pairing| {
        words::dotted([
            Some(round::pairing(reader, details, games, pairing)),
            round::game_link(reader, games, pairing),
        ])
    };
    let mut lines = vec![reader.bold(&heading::title(reader, &details.tournament.plan))];
    lines.extend(pairings.iter().take(PER_PAGE).map(line));
    let press = |page: u32| Press::Tournament(details.id, TournamentPress::Results(page));
    let paging = Button::paging(reader.language, page, pairings.len() > PER_PAGE, press);
    Screen::private(lines.join("\n"))
        .with_row(paging)
        .with_row([heading::standings(reader, details.id)])
}

/// `None` before the first result.
pub(super) fn button(reader: Reader<'_>, details: &TournamentDetails) -> Option<Button> {
    on_page(&details.tournament, 0).first()?;
    Some(Button::quiet(
        say!(reader, "button-results"),
        Press::Tournament(details.id, TournamentPress::Results(0)),
    ))
}
