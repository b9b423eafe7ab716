//! The review of one player's game: how they chose, how the sticks fell, and what to do next.

use super::chart;
use crate::game::review::{Review, seen_by};
use crate::game::{Game, Seat};
use crate::language::{Joint, say};
use crate::view::board::steps;
use crate::view::play::{result, skill};
use crate::view::screen::names::Escaping;
use crate::view::{Attachment, Button, Press, Reader, Screen, shortened};

const LONGEST_LABEL: usize = 30;

/// For someone who only watched.
pub fn whose(reader: Reader<'_>, game: &Game) -> Screen {
    let button = |seat: Seat| {
        let name =
            shortened(&reader.name_in(&game.seats[seat], Escaping::CodeBlock), LONGEST_LABEL);
        Button::main(name, Press::Review(game.id, Some(seat)))
    };
    Screen::private(say!(reader, "review-whose", game = game.id.to_string()))
        .with_row(Seat::BOTH.map(button))
}

/// `is_own` if the reader had the seat.
pub fn summary(
    reader: Reader<'_>,
    game: &Game,
    review: &Review,
    seat: Seat,
    is_own: bool,
) -> Screen {
    let (player, name) = (&review.players[seat], reader.name(&game.seats[seat]));
    let found = skill::found(reader, game, seat, review.score(game, seat));
    let mut lines = vec![
        reader.bold(&say!(
            reader,
            "review-heading",
            game = game.id.to_string(),
            name = name.as_str()
        )),
        match found {
            Some(found) => format!("{found}\n{}", reader.small(&say!(reader, "skill-key"))),
            None if game.snapshot().is_some_and(|it| it.hinted) => say!(reader, "review-hinted"),
            None => say!(reader, "review-no-choices"),
        },
    ];
    lines.extend(player.finest.as_ref().map(|finest| {
        let (play, throw) = (steps::play(reader, &finest.played), finest.turn.left.to_string());
        say!(reader, "review-finest", name = name.as_str(), play = play, throw = throw)
    }));
    lines.extend(luck(reader, game, review));
    lines.push(reader.small(&say!(reader, "review-key", name = name)));
    let file = Attachment {
        name: format!("senet-review-{}.png", game.id),
        description: Some(describe_chart(reader, game, review, seat)),
        bytes: chart::png(review, seat),
    };
    let first = match player.questions().is_empty() {
        true => onward(reader, game, is_own),
        false => {
            vec![Button::main(say!(reader, "button-mistakes"), Press::OpenMistakes(game.id, seat))]
        }
    };
    let finest = player.finest.as_ref().map(|it| {
        Button::quiet(say!(reader, "button-finest"), Press::OpenReplay(game.id, it.page))
    });
    let replay = Button::quiet(say!(reader, "button-replay"), Press::OpenReplay(game.id, 0));
    Screen { files: vec![file], ..Screen::private(lines.join("\n")) }
        .with_row(first)
        .with_row(finest.into_iter().chain([replay]))
}

fn luck(reader: Reader<'_>, game: &Game, review: &Review) -> Vec<String> {
    let line = |luckier: Option<Seat>| {
        let rounds = review.luckier.iter().zip(1..).filter(|(it, _)| **it == luckier);
        let rounds: Vec<String> = rounds.map(|(_, round): (_, u32)| round.to_string()).collect();
        let (count, rounds) = (rounds.len(), reader.list(Joint::And, rounds));
        let name = luckier.map(|seat| reader.name(&game.seats[seat]));
        (count > 0).then(|| match (name, game.terms.points) {
            (Some(name), None) => say!(reader, "review-luck", name = name),
            (None, None) => say!(reader, "review-luck-even"),
            (Some(name), Some(_)) => {
                say!(reader, "review-luck-rounds", name = name, count = count, rounds = rounds)
            }
            (None, Some(_)) => {
                say!(reader, "review-luck-rounds-even", count = count, rounds = rounds)
            }
        })
    };
    [Some(Seat::Challenger), Some(Seat::Opponent), None].into_iter().filter_map(line).collect()
}

/// Where a review leads once it has been read: to the puzzles, which are new each day, or another game.
pub(super) fn onward(reader: Reader<'_>, game: &Game, is_own: bool) -> Vec<Button> {
    let puzzles = Button::main(say!(reader, "button-try-puzzles"), Press::Puzzle(None));
    let rematch = Button::quiet(say!(reader, "button-rematch"), Press::Rematch(game.id));
    let again = result::next_rung(reader, game).unwrap_or(rematch);
    let is_possible =
        game.computer().is_some() || reader.may_challenge && game.server == reader.server;
    [puzzles]
        .into_iter()
        .chain((is_own && is_possible && game.tournament.is_none()).then_some(again))
        .collect()
}

pub(in crate::view) fn whole_percent(chance: f32) -> i32 {
    (chance * 100.0).round() as i32
}

fn describe_chart(reader: Reader<'_>, game: &Game, review: &Review, seat: Seat) -> String {
    let chances =
        || review.chances.iter().flatten().map(|&(_, chance)| whole_percent(seen_by(seat, chance)));
    let [first, lowest, highest, last] =
        [chances().next(), chances().min(), chances().max(), chances().next_back()]
            .map(|chance| chance.unwrap_or(50));
    say!(
        reader,
        "review-chart",
        name = reader.name_in(&game.seats[seat], Escaping::None),
        game = game.id.to_string(),
        first = first,
        lowest = lowest,
        highest = highest,
        last = last
    )
}
