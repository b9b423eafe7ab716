//! What the bot owes people unprompted: drawn when its turn comes, and dropped if overtaken.

use crate::app::play::boards::{abandoned, logged};
use crate::app::{AfterAnswer, App, Error, Result};
use crate::game::{
    ChannelId, Game, GameId, MessageAt, Reminder, Seat, ServerId, Time, TournamentId, UserId,
};
use crate::store::{Entry, Task, TaskKind};
use crate::view::{self, Screen};

/// One call that a front end makes to deliver a parcel.
#[derive(Debug)]
pub enum Call {
    Post(ChannelId, Screen),
    Edit(MessageAt, Screen),
    /// Opens a thread of this name on the message.
    OpenThread(MessageAt, String),
    AddToThread(ChannelId, UserId),
}

/// What came of an errand.
#[derive(Clone, Copy, Debug)]
pub enum CallResult {
    Posted(MessageAt),
    Done,
    /// Trying again would get the same answer.
    Refused,
    TryAgainAt(Time),
}

impl App {
    /// The oldest parcels that are due, outside the `busy` channels.
    pub async fn entries(&self, now: Time, busy: &[ChannelId], most: u32) -> Result<Vec<Entry>> {
        Ok(self.store.due_entries(now, busy, most).await?)
    }

    /// Completes when a parcel may have come due ahead of its time.
    pub async fn entry_added(&self) {
        self.entry_added.notified().await;
    }

    /// The request that changed a game has been answered, so what it left owing may follow.
    pub async fn release(&self, game: GameId) {
        logged(async { Ok(self.store.release(game.0).await?) }).await;
        self.entry_added.notify_one();
    }

    /// Draws a parcel as things now stand. One that has been overtaken is dropped.
    pub async fn call(&self, entry: Entry) -> Result<Option<Call>> {
        let task = entry.task;
        let call = match task.what {
            TaskKind::LiveMessage | TaskKind::Podium => self.tournament_call(task).await?,
            TaskKind::SeasonPodium => {
                let podium = self
                    .season_podium(ServerId(task.subject), task.detail as u32, entry.language)
                    .await?;
                Some(Call::Post(task.channel, podium))
            }
            what => match self.store.game(GameId(task.subject)).await.map_err(Error::from) {
                Ok(game) if what == TaskKind::Pairing => self.pairing_call(&game, task).await?,
                Ok(game) => self.game_call(&game, task),
                Err(Error::Refused(_)) => None,
                Err(fault) => return Err(fault),
            },
        };
        if call.is_none() {
            self.store.remove(entry).await?;
        }
        Ok(call)
    }

    fn game_call(&self, game: &Game, task: Task) -> Option<Call> {
        let (markup, channel) = (&self.markup, task.channel);
        let board_channel = game.board_channel_in(channel);
        let post =
            |screen: Screen| board_channel?.can_post().then_some(Call::Post(channel, screen));
        let remind = |reminder: Reminder| {
            let stands = Task::reminder(game, reminder) == Some(task) && game.was_last(reminder);
            stands.then(|| post(view::play::message::reminder(markup, game, reminder)))?
        };
        match task.what {
            TaskKind::YourTurn => remind(Reminder::YourTurn),
            TaskKind::LastWarning => remind(Reminder::LastWarning),
            TaskKind::Result => post(self.announcement(game, task.seats())),
            TaskKind::Acceptance => {
                let is_news = game.is_unfinished() && !game.snapshot()?.acted[Seat::Challenger];
                let call =
                    view::play::challenge::accepted_late(markup, game).filter(|_| is_news)?;
                Some(Call::Post(channel, call))
            }
            TaskKind::Board if board_channel?.board.is_some() => None,
            TaskKind::Board => post(view::play::message::current(markup, game)),
            TaskKind::Refresh => {
                Some(Call::Edit(board_channel?.board?, view::play::message::current(markup, game)))
            }
            TaskKind::Thread if !game.awaits_thread() => None,
            TaskKind::Thread => match board_channel?.board {
                Some(board) => {
                    Some(Call::OpenThread(board, view::play::challenge::thread_name(markup, game)))
                }
                None => post(view::play::message::current(markup, game)),
            },
            TaskKind::Membership => {
                let user = game.seats[task.seats().next()?].person()?.user?;
                Some(Call::AddToThread(channel, user))
            }
            TaskKind::Pairing
            | TaskKind::LiveMessage
            | TaskKind::Podium
            | TaskKind::SeasonPodium => None,
            TaskKind::ThreadNote => {
                let note = game.thread_note?;
                Some(Call::Edit(
                    note,
                    view::play::challenge::thread_note(markup, game, note.thread()),
                ))
            }
        }
    }

    /// Records what came of a parcel's errand, and returns the tidying that follows.
    ///
    /// The parcel goes last. After a crash it is sent again, and its nonce makes that harmless.
    pub async fn record_delivery(
        &self,
        entry: Entry,
        call: &Call,
        result: CallResult,
        now: Time,
    ) -> Result<Vec<AfterAnswer>> {
        let Entry { task, failures, .. } = entry;
        let mut afterwards: Vec<AfterAnswer> = Vec::new();
        match (call, result) {
            (_, CallResult::TryAgainAt(at)) => {
                self.store.postpone(entry, at).await?;
                return Ok(afterwards);
            }
            _ if task.what == TaskKind::LiveMessage => {
                self.record_live_message(TournamentId(task.subject), call, result).await?;
            }
            _ if matches!(task.what, TaskKind::Podium | TaskKind::SeasonPodium) => {}
            (_, CallResult::Posted(_)) if task.what == TaskKind::Pairing => {
                self.store.change(GameId(task.subject), now, move |game| called(game, now)).await?;
            }
            (Call::Post(_, Screen { shows: Some(shown), .. }), CallResult::Posted(at)) => {
                // Discord answers a repeat with the first post, which may show an older board.
                let may_be_older =
                    failures > 0 && matches!(task.what, TaskKind::Board | TaskKind::Thread);
                let version = (!may_be_older).then_some(shown.version);
                afterwards.extend(self.record_board(shown.game, version, at).await?);
                if task.what == TaskKind::Thread {
                    // The same debt again is a new parcel, with a nonce of its own.
                    self.store.change(shown.game, now, move |_| vec![task]).await?;
                }
            }
            (Call::Post(..), CallResult::Refused) => {
                self.store
                    .change(GameId(task.subject), now, move |game| refused(game, task))
                    .await?;
            }
            (Call::Edit(at, Screen { shows: Some(shown), .. }), CallResult::Done) => {
                self.recheck(*shown, *at, now).await;
            }
            (&Call::OpenThread(note, _), CallResult::Done) => {
                let moving = move |game: &mut Game| enter_thread(game, note);
                let change = self.store.change(GameId(task.subject), now, moving).await?;
                afterwards.extend(abandoned(&change, Some(note)));
            }
            (Call::OpenThread(..), CallResult::Refused) => {
                let call = |game: &mut Game| Task::pairing(game).into_iter().collect();
                self.store.change(GameId(task.subject), now, call).await?;
            }
            _ => {}
        }
        self.store.remove(entry).await?;
        Ok(afterwards)
    }
}

/// Discord would not take a post: says so on the old board, and tries the other player's channel.
fn refused(game: &mut Game, task: Task) -> Vec<Task> {
    game.change_board_channel(task.channel, |board_channel| board_channel.post_refused = true);
    let is_ping =
        matches!(task.what, TaskKind::YourTurn | TaskKind::LastWarning | TaskKind::Result);
    let other = game.board_channels().find(|board_channel| is_ping && board_channel.can_post());
    let refresh = game
        .board_channel_in(task.channel)
        .and_then(|board_channel| Task::refresh(game, board_channel));
    refresh
        .into_iter()
        .chain(other.map(|board_channel| Task { channel: board_channel.id, ..task }))
        .collect()
}

/// The time for a tournament's first move counts from the call, however long that took to send.
fn called(game: &mut Game, now: Time) -> Vec<Task> {
    if !game.awaits_arrival() {
        return Vec::new();
    }
    game.restart_clock(now);
    let shown = game.board_channels().filter(|board_channel| board_channel.board.is_some());
    shown.filter_map(|board_channel| Task::refresh(game, board_channel)).collect()
}

fn enter_thread(game: &mut Game, note: MessageAt) -> Vec<Task> {
    if !game.awaits_thread() {
        return Vec::new();
    }
    game.move_to_thread(note);
    let task = |what: TaskKind| Task::new(what, game, note.thread());
    let people = Seat::BOTH.into_iter().filter(|&seat| game.seats[seat].person().is_some());
    Task::pairing(game)
        .into_iter()
        .chain([task(TaskKind::Board), Task::new(TaskKind::ThreadNote, game, note.channel)])
        .chain(people.map(|seat| task(TaskKind::Membership).for_seats([seat])))
        .collect()
}
