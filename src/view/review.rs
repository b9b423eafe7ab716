//! The computer's opinion: a hint for the throw in hand, and the review of a finished game.

use super::grid::{self, Grid};
use super::{Attachment, Look, Screen, chart, words};
use crate::engine::Ranked;
use crate::game::review::{Mistake, Review};
use crate::game::{Game, Seat, Style};

const MOST_PLAYS_HINTED: usize = 15;

pub fn hint(look: &Look, style: Style, ranked: &[Ranked]) -> Screen {
    let plays = ranked.iter().take(MOST_PLAYS_HINTED).map(|ranked| {
        format!(
            "\n`{:5.1}%` {}",
            ranked.win_chance * 100.0,
            words::play(ranked.play.steps(), style)
        )
    });
    Screen::private(format!(
        "{}{}",
        look.bold("Your win chance after each play"),
        plays.collect::<String>()
    ))
}

pub fn review(look: &Look, style: Style, game: &Game, review: &Review) -> Screen {
    // Three boards of tiles would not fit in a message.
    let style = if style == Style::Tiles { Style::Unicode } else { style };
    let name = |seat: Seat| look.name(&game.seats[seat]);
    let mut lines = vec![format!(
        "{} · in points of win chance",
        look.bold(&format!("Review of game {}", game.id))
    )];
    lines.extend(Seat::BOTH.map(|seat| {
        let player = &review.players[seat];
        let accuracy = player.accuracy().map_or("no choices".into(), |accuracy| {
            format!(
                "accuracy {:.0}% over {}",
                accuracy * 100.0,
                words::counted(player.choices, "choice")
            )
        });
        format!(
            "{}: {accuracy} · gave away {:.1} · luck {:+.1}",
            name(seat),
            player.cost * 100.0,
            player.luck * 100.0
        )
    }));
    let [one, other] = &review.players.0;
    let favoured = |lead: f32| {
        format!(
            "{} by {:.1}",
            name(if lead >= 0.0 { Seat::Challenger } else { Seat::Opponent }),
            lead.abs() * 100.0
        )
    };
    lines.push(format!(
        "Luck favoured {}; choices favoured {}.",
        favoured(one.luck - other.luck),
        favoured(other.cost - one.cost)
    ));
    lines.push(look.bold(if review.mistakes.is_empty() {
        "No move cost anything to speak of."
    } else {
        "The costliest moves"
    }));
    lines.extend(
        review
            .mistakes
            .iter()
            .zip(1..)
            .map(|(mistake, rank)| costly(look, style, game, mistake, rank)),
    );
    lines.push(format!("The chart follows the win chance of {}.", name(Seat::Challenger)));
    let file =
        Attachment { name: format!("senet-review-{}.png", game.id), bytes: chart::png(review) };
    Screen { files: vec![file], ..Screen::private(lines.join("\n")) }
}

fn costly(look: &Look, style: Style, game: &Game, mistake: &Mistake, rank: u8) -> String {
    let round = game.terms.points.map_or(String::new(), |_| format!("round {}, ", mistake.round));
    let icon =
        mistake.before.to_throw().map_or(String::new(), |side| grid::side_icon(look, style, side));
    let board = Grid { rules: game.terms.rules, position: mistake.before, offered: &[], last: &[] };
    format!(
        "({rank}) {icon} {} threw {} ({round}throw {}) and played {}. Better by {:.1}: {}\n{}",
        look.name(&game.seats[mistake.seat]),
        mistake.throw,
        mistake.throw_number,
        words::play(&mistake.played, style),
        mistake.cost * 100.0,
        words::play(mistake.better.steps(), style),
        board.draw(look, style),
    )
}
