//! Keeps one true board where each player is, whatever becomes of the messages that show it.

use crate::app::{AfterAnswer, App, logged};
use crate::game::{BoardChannel, Game, GameId, MessageAt, Time, Version};
use crate::store::{Change, NewEntry};
use crate::view::Shown;

impl App {
    /// Records a new message that shows a game, and removes the one that it replaces.
    pub async fn board_posted(&self, shown: Shown, at: MessageAt, now: Time) -> Vec<AfterAnswer> {
        let record = move |game: &mut Game| record_board(game, at, Some(shown.version));
        logged(async {
            let change = self.store.change_unprompted(shown.game, now, None, record).await?;
            Ok(needless_boards(&change, Some(at)))
        })
        .await
    }

    /// Corrects a board that was drawn before a move, and may have reached Discord after it.
    pub async fn recheck(&self, shown: Shown, at: MessageAt, now: Time) {
        logged(async {
            if self.store.game(shown.game).await?.version != shown.version {
                let edit = move |game: &mut Game| edit_if_outdated(game, at, Some(shown.version));
                self.store.change_unprompted(shown.game, now, None, edit).await?;
            }
            Ok(())
        })
        .await
    }

    /// Has the outbox show the game as it stands, as when the answer that did so was lost.
    pub async fn bring_up_to_date(&self, game: GameId, now: Time) {
        let show = |game: &mut Game| {
            let entry = |channel: BoardChannel| match channel.board {
                Some(_) => NewEntry::refresh(game, channel),
                None => NewEntry::board(game, channel),
            };
            game.board_channels().filter_map(entry).collect()
        };
        logged(async { Ok(self.store.change_unprompted(game, now, None, show).await.map(drop)?) })
            .await
    }
}

/// `version` is the one that the message shows, if that is known.
pub(in crate::app) fn record_board(
    game: &mut Game,
    at: MessageAt,
    version: Option<Version>,
) -> Vec<NewEntry> {
    game.record_board(at);
    edit_if_outdated(game, at, version)
}

pub(in crate::app) fn edit_if_outdated(
    game: &Game,
    at: MessageAt,
    version: Option<Version>,
) -> Vec<NewEntry> {
    let channel = game.board_channels().find(|channel| channel.board == Some(at));
    let outdated = channel.filter(|_| version != Some(game.version));
    outdated.and_then(|channel| NewEntry::refresh(game, channel)).into_iter().collect()
}

/// Deletes the boards that a change has left with no player, except the one to be `kept`.
pub(super) fn replaced_boards(
    change: &Change,
    kept: Option<MessageAt>,
) -> impl Iterator<Item = AfterAnswer> {
    let boards =
        change.before.board_channels().filter(BoardChannel::can_edit).filter_map(|it| it.board);
    boards
        .filter(move |&board| Some(board) != kept && !change.after.is_shown_by(board))
        .map(AfterAnswer::Delete)
}

/// Deletes those too, and a board that was just `posted` but has been overtaken.
pub(in crate::app) fn needless_boards(
    change: &Change,
    posted: Option<MessageAt>,
) -> Vec<AfterAnswer> {
    let game = &change.after;
    let is_overtaken = |&at: &MessageAt| match game.board_channel_in(at.channel) {
        _ if game.terms.private || game.is_shown_by(at) => false,
        Some(channel) => channel.can_edit(),
        // The player went elsewhere while it was being posted.
        None => game.is_unfinished() && game.main_channel.is_some_and(|it| it.can_edit()),
    };
    replaced_boards(change, None)
        .chain(posted.filter(is_overtaken).map(AfterAnswer::Delete))
        .collect()
}
