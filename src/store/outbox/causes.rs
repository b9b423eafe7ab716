//! What a change to a game leaves the bot owing.

use super::queue::{Task, TaskKind};
use crate::game::{BoardChannel, BoardRequest, ChannelId, Game, Reminder, Seat, State};

impl Task {
    pub fn new(what: TaskKind, game: &Game, channel: ChannelId) -> Task {
        Task { what, subject: game.id.0, detail: 0, channel }
    }

    /// `None` if the player to act wants no ping, or cannot be sent one.
    pub fn reminder(game: &Game, reminder: Reminder) -> Option<Task> {
        let seat = game.to_act().filter(|&seat| game.seats[seat].settings().pings)?;
        let what = match reminder {
            Reminder::YourTurn => TaskKind::YourTurn,
            Reminder::LastWarning => TaskKind::LastWarning,
        };
        Some(Task {
            detail: game.version.into(),
            ..Task::new(what, game, game.where_to_tell(seat)?)
        })
    }

    pub fn refresh(game: &Game, board_channel: BoardChannel) -> Option<Task> {
        (board_channel.can_edit() && !game.terms.private)
            .then(|| Task::new(TaskKind::Refresh, game, board_channel.id))
    }

    /// `None` unless a tournament paired the game.
    pub fn pairing(game: &Game) -> Option<Task> {
        game.tournament
            .and(game.channel())
            .map(|channel| Task::new(TaskKind::Pairing, game, channel))
    }

    /// The same debt, for or about these seats.
    pub fn for_seats(self, seats: impl IntoIterator<Item = Seat>) -> Task {
        Task { detail: seats.into_iter().map(|seat| 1 << seat as u8).sum(), ..self }
    }

    pub fn seats(self) -> impl Iterator<Item = Seat> {
        Seat::BOTH.into_iter().filter(move |&seat| self.detail & (1 << seat as u8) != 0)
    }
}

/// Everything that the answer to the `board_request` does not show. For an ordinary move, that is nothing.
pub(in crate::store) fn caused_by(
    before: &Game,
    after: &Game,
    board_request: Option<BoardRequest>,
) -> Vec<Task> {
    let mut tasks: Vec<Task> = Vec::new();
    if after.terms.private || before.version == after.version {
        return tasks;
    }
    let task = |what: TaskKind, channel: ChannelId| Task::new(what, after, channel);
    for board_channel in after.board_channels() {
        let is_told_here = |&seat: &Seat| {
            after.to_tell[seat] && after.where_to_tell(seat) == Some(board_channel.id)
        };
        let told: Vec<Seat> = Seat::BOTH.into_iter().filter(is_told_here).collect();
        if !told.is_empty() {
            tasks.push(task(TaskKind::Result, board_channel.id).for_seats(told));
        } else if !board_request.is_some_and(|board_request| board_request.redraws(board_channel)) {
            tasks.extend(Task::refresh(after, board_channel));
        } else if after.has_new_round_since(before) && board_channel.can_post() {
            // The next round's board is a follow-up, which may be lost.
            tasks.push(task(TaskKind::Board, board_channel.id));
        }
    }
    if before.state == State::Open {
        if after.was_accepted_late() {
            let channel = after.where_to_tell(Seat::Challenger);
            tasks.extend(channel.map(|channel| task(TaskKind::Acceptance, channel)));
        }
        tasks.extend(thread(after));
    }
    if let (Some(note), Some(_)) = (after.thread_note, after.ending()) {
        tasks.push(task(TaskKind::ThreadNote, note.channel));
    }
    tasks
}

pub(in crate::store) fn thread(game: &Game) -> Option<Task> {
    game.channel()
        .filter(|_| game.awaits_thread() && !game.terms.private)
        .map(|channel| Task::new(TaskKind::Thread, game, channel))
}

/// What a tournament's new game needs. With a thread, the call waits until that is open or refused.
pub(in crate::store) fn of_pairing(game: &Game) -> Vec<Task> {
    match thread(game) {
        Some(thread) => vec![thread],
        None => [TaskKind::Pairing, TaskKind::Board]
            .into_iter()
            .filter_map(|it| Some(Task::new(it, game, game.channel()?)))
            .collect(),
    }
}
