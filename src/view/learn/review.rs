//! The review of a finished game: a verdict, then a page for each costly move.

use super::chart;
use crate::game::review::{Mistake, Review};
use crate::game::{Game, Reason, Seat, keycap};
use crate::language::say;
use crate::rules::{Step, Turn};
use crate::view::board::grid::{self, Grid};
use crate::view::board::steps;
use crate::view::play::hint;
use crate::view::screen::names::Escaping;
use crate::view::screen::words;
use crate::view::{Attachment, Button, Press, Reader, Screen};

pub fn summary(reader: Reader<'_>, game: &Game, review: &Review) -> Screen {
    let name = |seat: Seat| reader.name(&game.seats[seat]);
    let mut lines = vec![reader.bold(&match (review.better_player(), review.luckier_player()) {
        (Some(better), Some(lucky)) if better == lucky => {
            say!(reader, "verdict-better-and-luckier", name = name(better))
        }
        (Some(better), Some(lucky)) => {
            say!(reader, "verdict-better-but-unlucky", name = name(better), other = name(lucky))
        }
        (Some(better), None) => say!(reader, "verdict-better", name = name(better)),
        (None, Some(lucky)) => say!(reader, "verdict-luckier", name = name(lucky)),
        (None, None) => say!(reader, "verdict-even"),
    })];
    lines.extend(Seat::BOTH.map(|seat| {
        let (player, name) = (&review.players[seat], name(seat));
        let luck = format!("{:+}", whole_percent(player.luck));
        match player.accuracy().map(whole_percent) {
            Some(accuracy) => {
                say!(reader, "review-player", name = name, accuracy = accuracy, luck = luck)
            }
            None => say!(reader, "review-player-no-choices", name = name, luck = luck),
        }
    }));
    lines.extend(review.mistakes.is_empty().then(|| say!(reader, "review-flawless")));
    lines.push(reader.small(&say!(reader, "review-key", name = name(Seat::Challenger))));

    let file = Attachment {
        name: format!("senet-review-{}.png", game.id),
        description: Some(describe_chart(reader, game, review)),
        bytes: chart::png(review),
    };
    let mistakes = (!review.mistakes.is_empty())
        .then(|| Button::main(say!(reader, "button-mistakes"), Press::OpenMistakes(game.id)));
    let replay = Button::quiet(say!(reader, "button-replay"), Press::OpenReplay(game.id, 0));
    Screen { files: vec![file], ..Screen::private(lines.join("\n")) }
        .with_row(mistakes.into_iter().chain([replay]))
}

fn whole_percent(chance: f32) -> i32 {
    (chance * 100.0).round() as i32
}

fn describe_chart(reader: Reader<'_>, game: &Game, review: &Review) -> String {
    let chances = || review.chances.iter().flatten().map(|&chance| whole_percent(chance));
    let [first, lowest, highest, last] =
        [chances().next(), chances().min(), chances().max(), chances().next_back()]
            .map(|chance| chance.unwrap_or(50));
    say!(
        reader,
        "review-chart",
        name = reader.name_in(&game.seats[Seat::Challenger], Escaping::None),
        game = game.id.to_string(),
        first = first,
        lowest = lowest,
        highest = highest,
        last = last,
    )
}

/// Pages count from 0, the costliest move.
pub fn mistake(reader: Reader<'_>, game: &Game, review: &Review, page: u32) -> Screen {
    let count = review.mistakes.len() as u32;
    let page = page.min(count.saturating_sub(1));
    let shown = review.mistakes.get(page as usize).and_then(|mistake| {
        Some((mistake, Turn::begin(game.terms.rules, mistake.before, mistake.throw)?))
    });
    let Some((mistake, turn)) = shown else {
        return Screen::private(say!(reader, "review-flawless"));
    };
    let number = page + 1;
    let mut lines =
        vec![reader.bold(&say!(reader, "mistake-heading", number = number, count = count))];
    lines.extend(comparison(reader, game, mistake, &turn));
    let replay = Press::OpenReplay(game.id, mistake.entry);
    Screen::private(lines.join("\n"))
        .with_row(Button::steady_paging(reader.language, page, count, |page| {
            Press::Mistake(game.id, page)
        }))
        .with_row([Button::quiet(say!(reader, "button-see-in-replay"), replay)])
}

/// The board before the throw, with the pieces of both plays numbered and their squares marked.
fn comparison(reader: Reader<'_>, game: &Game, mistake: &Mistake, turn: &Turn) -> Vec<String> {
    let mut both: Vec<Step> = [&mistake.played, mistake.better.steps()].concat();
    both.sort_by_key(|step| (step.from, step.to));
    let described = |play: &[Step]| {
        let with_piece = |&step: &Step| match keycap(&both, step.from) {
            Some(number) if !reader.wants_words() => {
                let piece = grid::piece_icon(reader, turn.mover, number);
                format!("{piece} {}", steps::squares(reader, step))
            }
            _ => steps::squares(reader, step),
        };
        steps::in_order(reader, play.iter().map(with_piece))
    };
    vec![
        Grid { offered: &both, marked: &both, ..Grid::of(turn.rules, turn.position) }.draw(reader),
        say!(
            reader,
            "mistake-threw",
            name = reader.name(&game.seats[mistake.seat]),
            side = grid::side_icon(reader, turn.mover),
            throw = mistake.throw.to_string(),
        ),
        say!(reader, "mistake-played", play = described(&mistake.played)),
        say!(reader, "mistake-cost", cost = words::percent(reader, mistake.cost)),
        say!(reader, "mistake-better", play = described(mistake.better.steps())),
        hint::reason(reader, Reason::over(turn, &mistake.better, &mistake.played)),
    ]
}
