//! A game's posts and edits.

use super::{Call, CallResult, Delivery};
use crate::app::play::upkeep::{edit_if_outdated, record_board};
use crate::game::{BoardChannel, BySeat, Cause, ChannelId, Game, Reminder, Seat, Time, Version};
use crate::store::{Entry, NewEntry, Task};
use crate::view::play::{challenge, message};
use crate::view::{Markup, Screen};

pub(super) fn reminder(
    markup: &Markup,
    game: &Game,
    entry: Entry,
    reminder: Reminder,
    version: Version,
) -> Option<Delivery> {
    let is_wanted = game.to_act().is_some_and(|seat| game.seats[seat].settings().pings);
    if !(is_wanted && game.version == version && game.was_last(reminder)) {
        return None;
    }
    ping(game, entry, message::reminder(markup, game, reminder))
}

pub(super) fn result(
    markup: &Markup,
    game: &Game,
    entry: Entry,
    told: BySeat<bool>,
) -> Option<Delivery> {
    ping(game, entry, message::announcement(markup, game, told))
}

pub(super) fn acceptance(markup: &Markup, game: &Game, entry: Entry) -> Option<Delivery> {
    let is_news = game.is_unfinished() && !game.snapshot()?.acted[Seat::Challenger];
    ping(game, entry, challenge::accepted_late(markup, game).filter(|_| is_news)?)
}

pub(super) fn board(markup: &Markup, game: &Game, entry: Entry) -> Option<Delivery> {
    let channel = game.board_channel_in(entry.channel).filter(|it| it.board.is_none())?;
    if game.ending().is_some_and(|ending| ending.cause == Cause::Unreachable) {
        return None;
    }
    let is_late = entry.failures > 0;
    post(game, entry, &[channel], message::current(markup, game), move |game, now| {
        // The time for a first move does not run while there is no board to make it on.
        if is_late && game.awaits_arrival() {
            game.restart_clock(now);
        }
        Vec::new()
    })
}

pub(super) fn refresh(markup: &Markup, game: &Game, entry: Entry) -> Option<Delivery> {
    let (at, version) = (game.board_channel_in(entry.channel)?.board?, game.version);
    let call = Call::Edit(at, message::current(markup, game));
    Some(Delivery::of_game(game, call, move |game, result, _| match result {
        CallResult::Done => edit_if_outdated(game, at, Some(version)),
        CallResult::Gone if game.to_act().is_some() => {
            game.forget_board(at);
            let channel = game.board_channel_in(at.channel);
            channel.and_then(|channel| NewEntry::board(game, channel)).into_iter().collect()
        }
        _ => Vec::new(),
    }))
}

/// Where a player is to be told: in the entry's channel, or else wherever the game is played. A ping
/// in the other player's private thread would let them into it.
pub(super) fn ways_to_tell(game: &Game, entry: Entry) -> Vec<BoardChannel> {
    let is_way =
        |it: &BoardChannel| it.id != entry.channel && it.can_post() && !it.is_private_thread;
    let others = game.board_channels().filter(is_way);
    game.board_channel_in(entry.channel).into_iter().chain(others).collect()
}

fn ping(game: &Game, entry: Entry, screen: Screen) -> Option<Delivery> {
    post(game, entry, &ways_to_tell(game, entry), screen, |_, _| Vec::new())
}

/// Posts in the first of these channels that takes it, with each public thread's parent next in line.
///
/// `arrived` records what is particular to this kind of post.
pub(super) fn post(
    game: &Game,
    entry: Entry,
    channels: &[BoardChannel],
    screen: Screen,
    arrived: impl Fn(&mut Game, Time) -> Vec<NewEntry> + Send + Sync + 'static,
) -> Option<Delivery> {
    let mut in_order: Vec<ChannelId> = Vec::new();
    for id in channels.iter().flat_map(|it| [Some(it.id), it.parent]).flatten() {
        if !in_order.contains(&id) {
            in_order.push(id);
        }
    }
    in_order.first()?;
    // Discord answers a repeat with the first post, and these may show an older board by now.
    let may_be_older =
        entry.may_have_arrived() && matches!(entry.task, Task::Board(_) | Task::Thread(_));
    let version = screen.shows.map(|shown| Some(shown.version).filter(|_| !may_be_older));
    let call = Call::Post(in_order.clone(), screen);
    Some(Delivery::of_game(game, call, move |game, result, now| {
        let posted = if let CallResult::Posted(at) = result { Some(at) } else { None };
        let taken_by = posted.map(|at| at.channel);
        let mut following: Vec<NewEntry> = Vec::new();
        for &refused in in_order.iter().take_while(|&&id| Some(id) != taken_by) {
            following.extend(match game.board_channel_in(refused) {
                Some(thread) if thread.parent.is_some() && thread.parent == taken_by => {
                    leave_thread(game, thread)
                }
                Some(channel) if !channel.post_refused => say_refused(game, channel, result),
                _ => Vec::new(),
            });
        }
        if let Some(at) = posted {
            game.change_board_channel(at.channel, |channel| channel.post_refused = false);
            following
                .extend(version.into_iter().flat_map(|version| record_board(game, at, version)));
            following.extend(arrived(game, now));
        }
        following
    }))
}

/// The thread has refused a post that its parent took, so the game goes on there, with a board.
fn leave_thread(game: &mut Game, thread: BoardChannel) -> Vec<NewEntry> {
    game.leave_thread(thread.id);
    let parent = thread.parent.and_then(|parent| game.board_channel_in(parent));
    let board = parent.and_then(|parent| NewEntry::board(game, parent));
    board.into_iter().chain(NewEntry::thread_note(game)).collect()
}

/// The old board says that the bot cannot post, unless its channel is gone.
fn say_refused(game: &mut Game, channel: BoardChannel, result: CallResult) -> Vec<NewEntry> {
    game.change_board_channel(channel.id, |channel| channel.post_refused = true);
    NewEntry::refresh(game, channel).filter(|_| result != CallResult::Gone).into_iter().collect()
}
