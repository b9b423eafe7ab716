//! A server's tournaments: those under way, those to come, and the past ones.

use super::heading;
use crate::game::Time;
use crate::language::{Joint, say};
use crate::tournament::{State, TournamentDetails};
use crate::view::screen::fitting::isolated;
use crate::view::screen::names::{self, Escaping};
use crate::view::screen::words;
use crate::view::{Button, Choice, Press, Reader, Screen, shortened};

pub const PER_PAGE: u32 = 6;
const LONGEST_CHOICE: usize = 100;

/// `found` has one more than a page if there is a next.
pub fn page(reader: Reader<'_>, found: &[TournamentDetails], page: u32) -> Screen {
    let mut lines = vec![reader.bold(&say!(reader, "tournaments-heading"))];
    for details in found.iter().take(PER_PAGE as usize) {
        let tournament = &details.tournament;
        let players = say!(reader, "lobby-entrants", count = tournament.entrants().len());
        let champions = tournament.podium().into_iter().filter(|it| it.place == 1);
        let champions: Vec<String> =
            champions.map(|it| reader.name(&details.who(it.player))).collect();
        let won = match champions.len() {
            0 => None,
            1..=2 => Some(say!(reader, "stage-won", name = reader.list(Joint::And, champions))),
            count => Some(say!(reader, "stage-shared", count = count)),
        };
        lines.push(heading::title(reader, &tournament.plan));
        lines.push(reader.small(&words::dotted([
            won.or_else(|| Some(stage(reader, details))),
            // It may have been started, or called off, before its set time.
            match tournament.plan.schedule {
                _ if tournament.state() == State::Playing => None,
                Some(_) => Some(reader.moment(held_at(details))),
                None => Some(reader.relative(held_at(details))),
            },
            Some(format!("[{players}]({})", heading::link(details))),
        ])));
    }
    lines.extend(
        found.is_empty().then(|| {
            say!(reader, "tournaments-none", command = reader.command("tournament create"))
        }),
    );
    Screen::private(lines.join("\n")).with_row(Button::paging(
        reader.language,
        page,
        found.len() > PER_PAGE as usize,
        Press::Tournaments,
    ))
}

pub fn choice(reader: Reader<'_>, details: &TournamentDetails) -> Choice {
    let plan = &details.tournament.plan;
    let title =
        plan.name.as_deref().and_then(|name| names::safe(name, Escaping::None)).map(isolated);
    let name = words::dotted([
        title.or_else(|| Some(words::choice(reader, plan.format.choice().into()))),
        Some(stage(reader, details)),
        Some(reader.date(held_at(details))),
    ]);
    // Some clients send the label instead of the value, and a series shares its name.
    let number = format!(" · #{}", details.id);
    let name = shortened(&name, LONGEST_CHOICE - number.len()) + &number;
    Choice { name, value: details.id.to_string() }
}

/// Its set time, or else that of its creation, which its id is.
fn held_at(details: &TournamentDetails) -> Time {
    details.tournament.plan.schedule.as_ref().map_or(Time(details.id.0), |schedule| schedule.starts)
}

fn stage(reader: Reader<'_>, details: &TournamentDetails) -> String {
    match details.tournament.state() {
        State::Open { .. } => say!(reader, "stage-open"),
        State::Playing => say!(reader, "stage-playing"),
        State::Finished => say!(reader, "stage-finished"),
        State::Cancelled | State::Withdrawn => say!(reader, "stage-cancelled"),
        State::Lapsed | State::TooFew | State::Skipped => say!(reader, "stage-not-held"),
    }
}
