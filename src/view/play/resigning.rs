//! Giving up a game.

use super::challenge;
use crate::game::{Game, Seat, State};
use crate::language::say;
use crate::view::{Button, Emphasis, Press, Reader, Screen};

pub fn confirm(reader: Reader<'_>, game: &Game, seat: Seat) -> Screen {
    let (id, other) = (game.id.to_string(), reader.name(&game.seats[!seat]));
    Screen::private(match game.terms.points {
        _ if !game.resigning_is_a_loss() && game.tournament.is_none() => {
            say!(reader, "resign-void", game = id, other = other)
        }
        Some(_) => say!(reader, "resign-match", game = id, other = other),
        None => say!(reader, "resign-game", game = id, other = other),
    })
    .with_row([
        Button::new(say!(reader, "button-resign"), Press::Resign(game.id), Emphasis::Danger),
        Button::quiet(say!(reader, "button-keep-playing"), Press::Cancel),
    ])
}

/// Tells a player that they have left a game or a challenge.
pub fn left(reader: Reader<'_>, game: &Game) -> Screen {
    Screen::private(match game.state {
        State::Closed(closing) => challenge::closed(reader, game, closing).text,
        _ => say!(reader, "resigned", game = game.id.to_string()),
    })
}
