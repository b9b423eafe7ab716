//! One try at an entry: the call that a front end makes, and what to record of its result.

use std::sync::Arc;

use crate::app::AfterAnswer;
use crate::app::play::upkeep::needless_boards;
use crate::game::puzzles::Day;
use crate::game::{
    ChannelId, Game, GameId, MessageAt, PlayerId, ServerId, Time, TournamentId, UserId,
};
use crate::store::{Change, NewEntry};
use crate::view::Screen;

pub struct Delivery {
    pub call: Call,
    pub(super) record: Bookkeeping,
}

#[derive(Debug)]
pub enum Call {
    /// Posts in the first of these channels that does not refuse.
    Post(Vec<ChannelId>, Screen),
    Edit(MessageAt, Screen),
    Delete(MessageAt),
    /// Opens a thread of this name on the message.
    /// One that `is_brief` is archived once it has been quiet for an hour.
    OpenThread {
        on: MessageAt,
        name: String,
        is_brief: bool,
    },
    AddToThread(ChannelId, UserId),
    /// Has Discord archive the thread once it has been quiet for an hour.
    ArchiveSoon(ChannelId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CallResult {
    Posted(MessageAt),
    Done,
    /// The channel or the message has been deleted, or can no longer be changed.
    Gone,
    /// The bot may not do it, though that can change. If the channel `is_hidden` from it, it may have
    /// been removed from the server.
    Refused {
        is_hidden: bool,
    },
    /// Discord is in trouble or wants so many seconds' rest. The call may have been carried out.
    Failed {
        retry_after: i64,
    },
}

/// Changes the game as it is when the result is recorded, and returns the entries that follow.
type GameRecord = dyn Fn(&mut Game, CallResult, Time) -> Vec<NewEntry> + Send + Sync;

/// What to record of a call's result, beside the try itself.
pub(super) enum Bookkeeping {
    Nothing,
    InGame(GameId, Arc<GameRecord>),
    LiveMessage(TournamentId),
    /// Any other post of a tournament.
    Notice(TournamentId),
    DailyPost(ServerId, Day),
    PuzzleReminder(PlayerId),
}

impl Delivery {
    pub(super) fn new(call: Call) -> Delivery {
        Delivery { call, record: Bookkeeping::Nothing }
    }

    pub(super) fn of_game(
        game: &Game,
        call: Call,
        record: impl Fn(&mut Game, CallResult, Time) -> Vec<NewEntry> + Send + Sync + 'static,
    ) -> Delivery {
        Delivery { call, record: Bookkeeping::InGame(game.id, Arc::new(record)) }
    }

    /// The boards to delete, now that the result has changed its game.
    pub(super) fn tidying(&self, change: &Change, result: CallResult) -> Vec<AfterAnswer> {
        match (&self.call, result) {
            // A board that can no longer be edited stays, since no other may ever replace it.
            (Call::Edit(..), CallResult::Gone) => Vec::new(),
            (Call::Post(_, Screen { shows: Some(_), .. }), CallResult::Posted(at)) => {
                needless_boards(change, Some(at))
            }
            _ => needless_boards(change, None),
        }
    }
}
