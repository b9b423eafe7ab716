//! A game's thread, from its opening to its archiving.
//!
//! 1. A board is posted in the channel, unless an answer has put one there. A tournament's is blank.
//! 2. The thread is opened on that board. If Discord refuses or delays that, the game stays in the channel.
//! 3. The thread gets a tournament's call, a board and its players.
//! 4. The first board becomes a note that leads to the thread, and at last gives the result, or in an
//!    arena is deleted.
//! 5. A tournament's thread is set to archive itself: at once on a clock of minutes, or else at the end.

use super::{Call, CallResult, Delivery, games};
use crate::game::{Game, MessageAt, Seat};
use crate::store::{Entry, NewEntry, Task};
use crate::tournament::TournamentDetails;
use crate::view::Markup;
use crate::view::play::{challenge, message};
use crate::view::tournament::posts;

pub(super) fn open(
    markup: &Markup,
    game: &Game,
    tournament: Option<&TournamentDetails>,
    entry: Entry,
) -> Option<Delivery> {
    if !game.awaits_thread() {
        return None;
    }
    let channel = game.board_channel_in(entry.channel).or(game.main_channel)?;
    let Some(board) = channel.board else {
        let again = move |_: &mut Game, _| vec![entry.task.in_channel(entry.channel)];

        let mut screen = message::current(markup, game);
        if tournament.is_some() {
            // Nobody has been called yet, and a round's boards would flash through the club's channel.
            (screen.text, screen.rows) = (challenge::thread_name(markup, game), Vec::new());
        }
        return games::post(game, entry, &[channel], screen, again);
    };
    let name = match tournament {
        Some(details) => posts::thread_name(markup, details, game),
        None => challenge::thread_name(markup, game),
    };
    let call = Call::OpenThread { on: board, name, is_brief: game.has_brief_thread() };
    Some(Delivery::of_game(game, call, move |game, result, _| match result {
        _ if !game.awaits_thread() => Vec::new(),
        CallResult::Done => enter(game, board),
        CallResult::Gone => {
            game.forget_board(board);
            NewEntry::opening(game)
        }
        _ => {
            let channel =
                game.board_channel_in(board.channel).filter(|_| game.tournament.is_some());
            let redraw = channel.and_then(|channel| NewEntry::refresh(game, channel));
            redraw.into_iter().chain(NewEntry::opening(game)).collect()
        }
    }))
}

fn enter(game: &mut Game, note: MessageAt) -> Vec<NewEntry> {
    game.move_to_thread(note);
    let people = Seat::BOTH.into_iter().filter(|&seat| game.seats[seat].person().is_some());
    let memberships = people.map(|seat| Task::Membership(game.id, seat).in_channel(note.thread()));
    NewEntry::opening(game)
        .into_iter()
        .chain(memberships)
        .chain(NewEntry::thread_note(game))
        .collect()
}

pub(super) fn membership(game: &Game, entry: Entry, seat: Seat) -> Option<Delivery> {
    let thread = game.board_channel_in(entry.channel).filter(|_| game.is_unfinished())?;
    Some(Delivery::new(Call::AddToThread(thread.id, game.seats[seat].person()?.user?)))
}

pub(super) fn note(
    markup: &Markup,
    game: &Game,
    tournament: Option<&TournamentDetails>,
) -> Option<Delivery> {
    let note = game.thread_note?;
    // A night's notes would bury its live message.
    if game.ending().is_some()
        && tournament.is_some_and(|it| it.tournament.plan.traits().is_drop_in)
    {
        return Some(Delivery::new(Call::Delete(note)));
    }
    Some(Delivery::new(Call::Edit(note, challenge::thread_note(markup, game, note))))
}
