//! A game's one live message: the challenge, then the board, then the result.

use super::{challenge, result};
use crate::game::{BySeat, Event, Game, Reminder, Seat, State};
use crate::language::say;
use crate::view::screen::elements::pings;
use crate::view::{Button, Markup, Press, Reader, Screen, Shown, board};

/// The game as it stands, in the style of the player who must act.
pub fn current(markup: &Markup, game: &Game) -> Screen {
    draw(Reader::of_game(markup, game), game, None)
}

/// The same in answer to a request, which shows whether anyone else can see the answer.
pub fn in_answer(markup: &Markup, game: &Game, is_seen: bool) -> Screen {
    draw(Reader::of_game(markup, game).challenging(is_seen), game, None)
}

/// The game as it stands, for the player who `asked` to see it.
pub fn for_player(asked: Reader<'_>, game: &Game) -> Screen {
    let reader = Reader::of_game(asked.markup, game).challenging(asked.may_challenge);
    draw(if asked.wants_words() { reader.with_style(asked.style) } else { reader }, game, None)
}

/// A game of another channel, for its player alone. It comes here only if they play on it.
pub fn preview(reader: Reader<'_>, game: &Game) -> Screen {
    let Screen { text, rows, .. } = draw(reader, game, None);
    let note = say!(reader, "board-comes-here", link = reader.link(game).unwrap_or_default());
    Screen { rows, ..Screen::private(format!("{text}\n{note}")) }
}

/// For its player alone, where the game is not played and cannot be: how it stands, and the way there.
pub fn from_afar(reader: Reader<'_>, game: &Game) -> Screen {
    let mut text = draw(reader, game, None).text;
    if let Some(link) = reader.link(game).filter(|_| game.is_unfinished()) {
        text += &format!("\n{}", say!(reader, "board-elsewhere", link = link));
    }
    let buttons = [
        game.ending()
            .map(|_| Button::quiet(say!(reader, "button-review"), Press::Review(game.id, None))),
        game.snapshot()
            .map(|_| Button::quiet(say!(reader, "button-replay"), Press::OpenReplay(game.id, 0))),
        Some(Button::quiet(say!(reader, "button-my-games"), Press::MyGames)),
    ];
    Screen::private(text).with_row(buttons.into_iter().flatten())
}

/// A new challenge, which pings the opponent this once; or a new game against the computer.
pub fn issued(markup: &Markup, game: &Game, thread_refused: bool) -> Screen {
    let mut screen = Screen { pings: pings(game, [Seat::Opponent]), ..current(markup, game) };
    if thread_refused {
        screen.text.push('\n');
        screen.text += &say!(Reader::of_game(markup, game), "challenge-no-thread");
    }
    screen
}

/// The board, to be posted anew with a ping for the player who must act.
pub fn reminder(markup: &Markup, game: &Game, reminder: Reminder) -> Screen {
    Screen {
        pings: pings(game, game.to_act()),
        ..draw(Reader::of_game(markup, game), game, Some(reminder))
    }
}

/// The last board of a game that did not end on it, with a ping for those who must be told.
pub fn announcement(markup: &Markup, game: &Game, told: BySeat<bool>) -> Screen {
    Screen {
        pings: pings(game, Seat::BOTH.into_iter().filter(|&seat| told[seat])),
        ..current(markup, game)
    }
}

/// What the live message becomes when a round of a match ends, as `events` do.
pub fn finished_round(
    markup: &Markup,
    game: &Game,
    round: u32,
    events: &[Event],
) -> Option<Screen> {
    result::round(Reader::of_players(markup, game), game, round, events)
}

fn draw(reader: Reader<'_>, game: &Game, reminder: Option<Reminder>) -> Screen {
    let screen = match &game.state {
        State::Open => challenge::open(reader, game),
        State::Closed(closing) => challenge::closed(reader, game, *closing),
        State::Playing(snapshot) => board::in_play::in_play(reader, game, snapshot, reminder),
        State::Finished(snapshot, ending) => result::last_board(reader, game, snapshot, ending),
    };
    let shows = Some(Shown { game: game.id, version: game.version });
    Screen { shows, is_quiet: game.snapshot().is_some(), ..screen }
}
