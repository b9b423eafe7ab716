//! Paging through a game, and its record as a file.

use super::review::whole_percent;
use crate::engine::Ranked;
use crate::game::review::{Decision, Review, choice_on};
use crate::game::{Event, Game, Happening, Reason, Seat};
use crate::language::say;
use crate::rules::{Side, Step};
use crate::view::board::narration::Narrator;
use crate::view::board::steps;
use crate::view::play::{hint, result};
use crate::view::screen::names::Escaping;
use crate::view::screen::words;
use crate::view::{Attachment, Button, Press, Reader, Screen, board};

const LONG_STRIDE: u32 = 10;

/// The board after one entry of the log, a throw being one entry.
///
/// `judged` is a finished game's review, with the reader's seat if they had one. `compared` has the
/// throw's plays, best first, if they have been asked for.
pub fn page(
    reader: Reader<'_>,
    game: &Game,
    log: &[Event],
    page: u32,
    judged: Option<(&Review, Option<Seat>)>,
    compared: Option<&[Ranked]>,
) -> Screen {
    let entries: Vec<&[Event]> = Event::by_throw(log).collect();
    let last = entries.len().saturating_sub(1) as u32;
    let page = page.min(last);
    let earlier = entries.get(..=page as usize).unwrap_or_default();
    let Some(start) = earlier.iter().rfind(|entry| entry[0].starts_round()) else {
        return no_log(reader, game);
    };
    let (narrator, entry) = (Narrator { reader, game }, entries[page as usize]);
    let heading =
        say!(reader, "replay-heading", game = game.id.to_string(), page = page, pages = last);
    let mut lines = vec![
        reader.bold(&heading),
        board::in_play::pieces(
            narrator,
            start[0].seat,
            entry[entry.len() - 1].position,
            &[],
            entry,
        ),
        narrator.tell(entry),
    ];
    let mistakes: Vec<&Decision> =
        judged.map(|(review, own)| marked(game, review, own)).unwrap_or_default();
    if let Some((review, own)) = judged {
        let seat = own.unwrap_or(Seat::Challenger);
        lines.extend(review.chance_at(seat, page).map(|chance| {
            say!(
                reader,
                "replay-chance",
                name = narrator.name(seat),
                chance = whole_percent(chance)
            )
        }));
    }
    let choice = choice_on(game.terms.rules, log, page).filter(|_| game.ending().is_some());
    let mistake = mistakes.iter().find(|mistake| mistake.page == page);
    let ranked = compared.or(mistake.map(|mistake| &mistake.ranked[..]));
    if let (Some(turn), Some([best, ..])) = (choice, ranked) {
        let play = steps::play(reader, best.play.steps());
        let played: Vec<Step> = entry.iter().filter_map(Event::step).collect();
        let (verdict, reason) = match mistake {
            Some(mistake) => (
                say!(
                    reader,
                    "replay-mistake",
                    cost = words::percent(reader, mistake.cost),
                    play = play
                ),
                Reason::over(&turn, &best.play, &played),
            ),
            None => (say!(reader, "mistake-best", play = play), Reason::of(&turn, &best.play)),
        };
        lines.extend([reader.bold(&verdict), hint::reason(reader, reason)]);
    }
    if let Some(ranked) = compared {
        lines.push(reader.small(&say!(
            reader,
            "replay-chances",
            name = narrator.name(entry[0].seat)
        )));
        lines.extend(hint::compared(reader, ranked, entry[entry.len() - 1].position));
    }
    if page == last {
        lines.extend(outcome(reader, game, Escaping::Markdown));
    }
    lines.push(reader.small(&words::rules(reader, game.terms.rules)));

    let press = |page: u32| Press::Replay(game.id, page);
    let far = [
        (say!(reader, "button-first"), 0),
        (say!(reader, "button-back-by", count = LONG_STRIDE), page.saturating_sub(LONG_STRIDE)),
        (
            say!(reader, "button-forward-by", count = LONG_STRIDE),
            if page + LONG_STRIDE < last { page + LONG_STRIDE } else { page },
        ),
        (say!(reader, "button-last"), last),
    ];
    let far = far.into_iter().filter(|&(_, target)| target != page);
    let pages = || mistakes.iter().map(|mistake| mistake.page);
    let jumps = [
        (say!(reader, "button-previous-mistake"), pages().filter(|&at| at < page).max()),
        (say!(reader, "button-next-mistake"), pages().filter(|&at| at > page).min()),
    ];
    let jumps = jumps
        .into_iter()
        .filter_map(|(label, at)| Some(Button::quiet(label, Press::JumpToMistake(game.id, at?))));
    let compare =
        Button::quiet(say!(reader, "button-compare-moves"), Press::CompareMoves(game.id, page));
    let compare = (choice.is_some() && compared.is_none()).then_some(compare);
    let download = Button::quiet(say!(reader, "button-download"), Press::Download(game.id));
    Screen::private(lines.join("\n"))
        .with_row(Button::steady_paging(reader.language, page, last + 1, press).chain(compare))
        .with_row(jumps)
        .with_row(far.map(|(label, target)| Button::quiet(label, press(target))).chain([download]))
}

/// A player's own mistakes. Someone who watched gets those of each person.
fn marked<'a>(game: &Game, review: &'a Review, own: Option<Seat>) -> Vec<&'a Decision> {
    let is_shown = |&seat: &Seat| own.map_or(game.seats[seat].level().is_none(), |own| own == seat);
    Seat::BOTH
        .into_iter()
        .filter(is_shown)
        .flat_map(|seat| &review.players[seat].mistakes)
        .collect()
}

fn outcome(reader: Reader<'_>, game: &Game, escaping: Escaping) -> Vec<String> {
    let name = |seat: Seat| reader.name_in(&game.seats[seat], escaping);
    match game.ending() {
        Some(ending) => result::outcome(reader, game, ending, name),
        None => vec![say!(reader, "replay-goes-on")],
    }
}

/// The whole game as a file: a line to a throw, in the notation that `senet moves` reads.
///
/// Programs read its headings and columns, so those are the same in every language.
pub fn record(reader: Reader<'_>, game: &Game, log: &[Event]) -> Screen {
    let name = |seat: Seat| reader.name_in(&game.seats[seat], Escaping::None);
    let date = reader.date(game.started_at.unwrap_or(game.created_at));
    let mut lines = vec![
        format!("# Senet game {}, {date}", game.id),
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
    lines.extend(outcome(reader, game, Escaping::None).iter().map(|line| format!("# {line}")));
    let file = Attachment {
        name: format!("senet-game-{}.txt", game.id),
        description: None,
        bytes: (lines.join("\n") + "\n").into_bytes(),
    };
    let text = say!(reader, "replay-record", game = game.id.to_string());
    Screen { files: vec![file], ..Screen::private(text) }
}

pub fn no_log(reader: Reader<'_>, game: &Game) -> Screen {
    Screen::private(say!(reader, "replay-no-log", game = game.id.to_string()))
}
