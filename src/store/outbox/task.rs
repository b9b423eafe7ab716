//! What the bot can have to do unprompted.

use serde::{Deserialize, Serialize};

use crate::game::puzzles::Day;
use crate::game::{
    BySeat, ChannelId, GameId, MessageId, PlayerId, Reminder, Seat, ServerId, TournamentId, Version,
};
use crate::language::Language;

/// It is stored as JSON, so changing a variant's name or fields takes a migration.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Task {
    /// A board that pings the player to act, while the game is at this version.
    Reminder(GameId, Reminder, Version),
    /// The last board, with a ping for these seats.
    Result(GameId, BySeat<bool>),
    /// The news, for the challenger, that the game has begun.
    Acceptance(GameId),
    /// A board, if the channel has none.
    Board(GameId),
    /// An edit that brings the channel's board up to date.
    Refresh(GameId),
    /// The game's thread, opened on its board, which is posted first if there is none.
    Thread(GameId),
    /// A player's place in the thread.
    Membership(GameId, Seat),
    /// An edit of the message that the thread grew from, or its deletion after an arena's game.
    ThreadNote(GameId),
    /// The ping that calls a tournament's pair to their game.
    Pairing(GameId),
    /// Posted if the tournament has none, and otherwise edited.
    LiveMessage(TournamentId),
    /// The ping that it starts soon.
    Warning(TournamentId),
    /// The ping that it has been moved.
    NewTime(TournamentId),
    /// The ping that it has been cancelled.
    Cancellation(TournamentId),
    /// Deletes a message of a tournament that has been withdrawn.
    Deletion(TournamentId, MessageId),
    /// The ping for those who sit this round out.
    Byes(TournamentId, u32),
    /// The ping for someone whom an organiser has taken out.
    Removal(TournamentId, PlayerId),
    /// How it ended, or why it was left out, and when the next in its series is.
    Podium(TournamentId),
    /// Has the thread of a tournament's game put away, now that the game is over.
    Archive(GameId),
    /// The puzzles of the day on which it is drawn, unless the channel has them.
    Daily(ServerId),
    /// The news that they are posted no more.
    DailyStopped(ServerId, Language),
    /// Of the season that has ended.
    SeasonPodium(ServerId, u32, Language),
    /// A direct message, if this day's puzzles are still untried; and whether it is the last.
    PuzzleReminder(PlayerId, Day, bool),
}

/// A task, and the channel that it is meant for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NewEntry {
    pub task: Task,
    pub channel: ChannelId,
}

/// What a task is about.
#[derive(Clone, Copy)]
pub(in crate::store) enum Subject {
    Game(GameId),
    Tournament(TournamentId),
    Server(ServerId),
    Player,
}

/// Discord limits each of these apart in a channel. It is stored as its number.
#[derive(Clone, Copy)]
pub(super) enum Route {
    Posts = 0,
    Edits = 1,
    Upkeep = 2,
}

/// The order in which entries are sent. It is stored as its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Urgency {
    /// Someone's clock is running.
    Clock = 0,
    /// Someone must come.
    Arrival = 1,
    Ordinary = 2,
    /// Nobody waits for it, and thousands can be due at once.
    Bulk = 3,
}

impl Task {
    pub fn in_channel(self, channel: ChannelId) -> NewEntry {
        NewEntry { task: self, channel }
    }

    pub(super) fn to_json(self) -> String {
        serde_json::json!(self).to_string()
    }

    pub(super) fn route(self) -> Route {
        match self {
            Task::Refresh(_) | Task::ThreadNote(_) | Task::LiveMessage(_) => Route::Edits,
            Task::Membership(..) | Task::Archive(_) | Task::Deletion(..) => Route::Upkeep,
            _ => Route::Posts,
        }
    }

    pub fn urgency(self) -> Urgency {
        match self {
            Task::Reminder(..) | Task::Acceptance(_) => Urgency::Clock,
            Task::Board(_)
            | Task::Thread(_)
            | Task::Pairing(_)
            | Task::Warning(_)
            | Task::NewTime(_) => Urgency::Arrival,
            Task::Daily(_)
            | Task::DailyStopped(..)
            | Task::PuzzleReminder(..)
            | Task::Archive(_) => Urgency::Bulk,
            _ => Urgency::Ordinary,
        }
    }

    pub(in crate::store) fn subject(self) -> Subject {
        match self {
            Task::Reminder(game, ..)
            | Task::Result(game, _)
            | Task::Acceptance(game)
            | Task::Board(game)
            | Task::Refresh(game)
            | Task::Thread(game)
            | Task::Membership(game, _)
            | Task::ThreadNote(game)
            | Task::Pairing(game)
            | Task::Archive(game) => Subject::Game(game),
            Task::LiveMessage(id)
            | Task::Warning(id)
            | Task::NewTime(id)
            | Task::Cancellation(id)
            | Task::Deletion(id, _)
            | Task::Byes(id, _)
            | Task::Removal(id, _)
            | Task::Podium(id) => Subject::Tournament(id),
            Task::Daily(server)
            | Task::DailyStopped(server, _)
            | Task::SeasonPodium(server, ..) => Subject::Server(server),
            Task::PuzzleReminder(..) => Subject::Player,
        }
    }
}
