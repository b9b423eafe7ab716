//! The stored form of where a game is played.

use serde::{Deserialize, Serialize};
use sqlx::SqliteConnection;

use super::unreadable::{Unreadable, seat};
use crate::game::{BoardChannel, ChannelId, Game, MessageAt, MessageId, Seat};
use crate::store::{Result, Task, key, tournaments};

/// Stands in the column for a direct message whose player has been forgotten.
pub(super) const ERASED: i64 = 0;

#[derive(Serialize, Deserialize)]
struct LeftBehind<'a> {
    seat: u8,
    channel: i64,
    reach: &'a str,
    post_refused: bool,
    board: Option<i64>,
    parent: Option<ChannelId>,
    private_thread: bool,
}

pub(in crate::store) fn message(channel: Option<i64>, id: Option<i64>) -> Option<MessageAt> {
    Some(MessageAt { channel: ChannelId(channel?), id: MessageId(id?) })
}

pub(super) fn read_left_behind(
    json: &str,
) -> std::result::Result<(Seat, BoardChannel), Unreadable> {
    let stored: LeftBehind<'_> = serde_json::from_str(json)?;
    let channel = BoardChannel {
        id: ChannelId(stored.channel),
        parent: stored.parent,
        is_private_thread: stored.private_thread,
        access: stored.reach.parse()?,
        post_refused: stored.post_refused,
        board: message(Some(stored.channel), stored.board),
    };
    Ok((seat(stored.seat)?, channel))
}

/// The game must have been read in this transaction, or this could bring back an erased channel.
pub(in crate::store) async fn write(db: &mut SqliteConnection, game: &Game) -> Result<()> {
    let Some(main) = game.main_channel else { return Ok(()) };
    let left_behind = game.left_behind.map(|(seat, channel)| {
        serde_json::json!(LeftBehind {
            seat: seat as u8,
            channel: channel.id.0,
            parent: channel.parent,
            private_thread: channel.is_private_thread,
            reach: key(channel.access),
            post_refused: channel.post_refused,
            board: channel.board.filter(|at| at.channel == channel.id).map(|at| at.id.0),
        })
        .to_string()
    });
    let query = sqlx::query(
        "UPDATE games SET channel = ?, parent = ?, private_thread = ?, reach = ?, post_refused = ?,
             left_behind = ?,
            board_channel = ?, board_message = ?, note_channel = ?, note_message = ?
         WHERE id = ?",
    )
    .bind(main.id.0)
    .bind(main.parent.map(|parent| parent.0))
    .bind(main.is_private_thread)
    .bind(key(main.access))
    .bind(main.post_refused)
    .bind(left_behind)
    .bind(main.board.map(|at| at.channel.0))
    .bind(main.board.map(|at| at.id.0))
    .bind(game.thread_note.map(|at| at.channel.0))
    .bind(game.thread_note.map(|at| at.id.0));
    query.bind(game.id.0).execute(&mut *db).await?;
    if let Some(tournament) = game.tournament.filter(|_| game.is_unfinished()) {
        // Its live message links to the board.
        tournaments::row::enqueue(db, tournament, Task::LiveMessage).await?;
    }
    Ok(())
}
