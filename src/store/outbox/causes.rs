//! What a change to a game puts in the outbox.

use super::task::{NewEntry, Task};
use crate::game::{BoardChannel, BoardRequest, BySeat, Game, Reminder, Seat, State};

impl NewEntry {
    /// `None` if the player to act wants no ping, or cannot be sent one.
    pub fn reminder(game: &Game, reminder: Reminder) -> Option<NewEntry> {
        let seat = game.to_act().filter(|&seat| game.seats[seat].settings().pings)?;
        Some(Task::Reminder(game.id, reminder, game.version).in_channel(game.where_to_tell(seat)?))
    }

    pub fn refresh(game: &Game, channel: BoardChannel) -> Option<NewEntry> {
        (channel.can_edit() && !game.terms.private)
            .then(|| Task::Refresh(game.id).in_channel(channel.id))
    }

    /// An edit of each board that the game has.
    pub fn refresh_all(game: &Game) -> Vec<NewEntry> {
        let shown = game.board_channels().filter(|channel| channel.board.is_some());
        shown.filter_map(|channel| NewEntry::refresh(game, channel)).collect()
    }

    pub fn board(game: &Game, channel: BoardChannel) -> Option<NewEntry> {
        (channel.can_post() && !game.terms.private)
            .then(|| Task::Board(game.id).in_channel(channel.id))
    }

    /// What a game needs once it is where it will be played: a tournament's call, and a board.
    pub fn opening(game: &Game) -> Vec<NewEntry> {
        let Some(channel) = game.main_channel else { return Vec::new() };
        let call = game.tournament.map(|_| Task::Pairing(game.id).in_channel(channel.id));
        call.into_iter().chain(NewEntry::board(game, channel)).collect()
    }

    pub fn thread_note(game: &Game) -> Option<NewEntry> {
        Some(Task::ThreadNote(game.id).in_channel(game.thread_note?.channel))
    }
}

/// Everything that the answer to the request does not show. For an ordinary move, that is nothing.
pub(in crate::store) fn caused_by(
    before: &Game,
    after: &Game,
    request: Option<BoardRequest>,
) -> Vec<NewEntry> {
    let mut entries: Vec<NewEntry> = Vec::new();
    if after.terms.private || before.version == after.version {
        return entries;
    }
    for channel in after.board_channels() {
        let told = BySeat(
            Seat::BOTH
                .map(|seat| after.to_tell[seat] && after.where_to_tell(seat) == Some(channel.id)),
        );
        if told.0.contains(&true) {
            entries.push(Task::Result(after.id, told).in_channel(channel.id));
        } else if !request.is_some_and(|request| request.redraws(channel)) {
            entries.extend(NewEntry::refresh(after, channel));
        } else if after.has_new_round_since(before) {
            // The next round's board is a follow-up, which may be lost.
            entries.extend(NewEntry::board(after, channel));
        }
    }
    if before.state == State::Open {
        let channel = after.where_to_tell(Seat::Challenger).filter(|_| after.was_accepted_late());
        entries.extend(channel.map(|channel| Task::Acceptance(after.id).in_channel(channel)));
        entries.extend(thread(after));
    }
    entries.extend(after.ending().and(NewEntry::thread_note(after)));
    let was_slow = after.tournament.is_some() && !after.has_brief_thread();
    let spent = after.thread_note.filter(|_| was_slow && after.ending().is_some());
    entries.extend(spent.map(|note| Task::Archive(after.id).in_channel(note.thread())));
    entries
}

pub(in crate::store) fn thread(game: &Game) -> Option<NewEntry> {
    let channel = game.channel().filter(|_| game.awaits_thread() && !game.terms.private)?;
    Some(Task::Thread(game.id).in_channel(channel))
}

/// What a tournament's new game needs. With a thread, the call waits until that is open or refused.
pub(in crate::store) fn of_pairing(game: &Game) -> Vec<NewEntry> {
    thread(game).map_or_else(|| NewEntry::opening(game), |thread| vec![thread])
}
