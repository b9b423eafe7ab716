//! Paging through a game, and its record as a file.

use super::grid::{self, Grid};
use super::look::plain;
use super::tale::Teller;
use super::{Attachment, Button, Look, Press, Screen, words};
use crate::game::{Event, Game, Happening, Seat, Style};
use crate::rules::{Side, Step};

const LONG_STRIDE: u32 = 10;

/// The board after one entry of the log, a throw being one entry; `None` if no log was kept.
pub fn page(look: &Look, style: Style, game: &Game, log: &[Event], page: u32) -> Option<Screen> {
    let entries: Vec<&[Event]> = Event::by_throw(log).collect();
    let last = entries.len().checked_sub(1)? as u32;
    let page = page.min(last);
    let (entry, earlier) = (entries[page as usize], &entries[..=page as usize]);
    let dark = earlier.iter().rev().find(|entry| entry[0].starts_round())?[0].seat;
    let [dark, light] = [(dark, Side::Dark), (!dark, Side::Light)].map(|(seat, side)| {
        format!("{} {}", grid::side_icon(look, style, side), look.name(&game.seats[seat]))
    });
    let steps: Vec<Step> = entry.iter().filter_map(Event::step).collect();
    let (rules, position) = (game.terms.rules, entry.last()?.position);
    let mut lines = vec![
        format!(
            "{} · {} · {page} of {last}",
            look.bold(&format!("Replay of game {}", game.id)),
            words::rules(rules)
        ),
        Grid { rules, position, offered: &[], last: &steps }.draw(look, style),
        format!("{dark} · {light}"),
        Teller { look, style, game }.line(entry).text,
    ];
    if page == last {
        lines.push(result(game, |seat| look.name(&game.seats[seat])));
    }
    let go = |(label, target): (&str, u32)| {
        (target != page).then(|| Button::quiet(label, Press::Replay(game.id, target)))
    };
    let near = [("Previous", page.saturating_sub(1)), ("Next", (page + 1).min(last))];
    let far = [
        ("Start", 0),
        ("Back 10", page.saturating_sub(LONG_STRIDE)),
        ("Forward 10", if page + LONG_STRIDE < last { page + LONG_STRIDE } else { page }),
        ("End", last),
    ];
    let download = Button::quiet("Download", Press::Download(game.id));
    // These two stay even where they lead nowhere, so that Next never moves from under a thumb.
    let near = near.map(|(label, target)| Button {
        enabled: target != page,
        ..Button::quiet(label, Press::Replay(game.id, target))
    });
    let screen = Screen::private(lines.join("\n")).with_row(near);
    Some(screen.with_row(far.into_iter().filter_map(go).chain([download])))
}

fn result(game: &Game, name: impl Fn(Seat) -> String) -> String {
    let Some(ending) = game.ending() else { return "The game goes on.".into() };
    let Some(winner) = ending.winner else { return "The game is void.".into() };
    let how = words::manner(ending);
    format!("{} won{how}, with {}.", name(winner), words::counted(game.points(winner), "point"))
}

/// The whole game as text: a line to a throw, in the notation that `senet moves` reads.
pub fn record(game: &Game, log: &[Event]) -> Screen {
    let name = |seat: Seat| plain(&words::occupant(&game.seats[seat]));
    let mut lines = vec![
        format!(
            "# Senet game {}, {}",
            game.id,
            words::date(game.started_at.unwrap_or(game.created_at))
        ),
        format!("# Rules: {}", game.terms.rules),
        "# side\tthrow\tplay\tposition after".into(),
    ];
    let mut dark = Seat::Challenger;
    for entry in Event::by_throw(log) {
        let (first, position) = (&entry[0], entry[entry.len() - 1].position);
        let side = if first.seat == dark { Side::Dark } else { Side::Light }.letter();
        lines.push(match first.what {
            Happening::Start { .. } => {
                dark = first.seat;
                format!("# Dark: {}\n# Light: {}\n-\t-\tstart\t{position}", name(dark), name(!dark))
            }
            Happening::RoundWon { points } => format!("# {} scores {points}", name(first.seat)),
            Happening::Pass { throw } => format!("{side}\t{throw}\tpass\t{position}"),
            Happening::Step { throw, .. } => {
                let steps: Vec<String> =
                    entry.iter().filter_map(Event::step).map(|step| step.to_string()).collect();
                format!("{side}\t{throw}\t{}\t{position}", steps.join(" "))
            }
        });
    }
    lines.push(format!("# {}\n", result(game, name)));
    let file = Attachment {
        name: format!("senet-game-{}.txt", game.id),
        bytes: lines.join("\n").into_bytes(),
    };
    Screen { files: vec![file], ..Screen::private(format!("The record of game {}.", game.id)) }
}

pub fn no_log(game: &Game) -> Screen {
    Screen::private(format!("No moves are stored for game {}.", game.id))
}
