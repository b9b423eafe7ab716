//! What the bot owes people unprompted: drawn when its turn comes, and dropped if overtaken.

use crate::app::play::boards::{abandoned, logged};
use crate::app::{App, Error, Notice, Result};
use crate::game::{
    ChannelId, Game, GameId, MessageAt, Reminder, Seat, ServerId, Time, TournamentId, UserId,
};
use crate::store::{Debt, Owed, Parcel};
use crate::view::{self, Screen};

/// One call that a front end makes to deliver a parcel.
#[derive(Debug)]
pub enum Errand {
    Post(ChannelId, Screen),
    Edit(MessageAt, Screen),
    /// Opens a thread of this name on the message.
    OpenThread(MessageAt, String),
    AddToThread(ChannelId, UserId),
}

/// What came of an errand.
#[derive(Clone, Copy, Debug)]
pub enum Receipt {
    Posted(MessageAt),
    Done,
    /// Trying again would get the same answer.
    Refused,
    TryAgainAt(Time),
}

impl App {
    /// The oldest parcels that are due, outside the `busy` channels.
    pub async fn parcels(&self, now: Time, busy: &[ChannelId], most: u32) -> Result<Vec<Parcel>> {
        Ok(self.store.due_parcels(now, busy, most).await?)
    }

    /// Completes when a parcel may have come due ahead of its time.
    pub async fn parcel_added(&self) {
        self.parcel_added.notified().await;
    }

    /// The request that changed a game has been answered, so what it left owing may follow.
    pub async fn release(&self, game: GameId) {
        logged(async { Ok(self.store.release(game.0).await?) }).await;
        self.parcel_added.notify_one();
    }

    /// Draws a parcel as things now stand. One that has been overtaken is dropped.
    pub async fn errand(&self, parcel: Parcel) -> Result<Option<Errand>> {
        let debt = parcel.debt;
        let errand = match debt.what {
            Owed::Bulletin | Owed::Podium => self.tournament_errand(debt).await?,
            Owed::SeasonPodium => {
                let podium = self
                    .season_podium(ServerId(debt.subject), debt.detail as u32, parcel.language)
                    .await?;
                Some(Errand::Post(debt.channel, podium))
            }
            what => match self.store.game(GameId(debt.subject)).await.map_err(Error::from) {
                Ok(game) if what == Owed::Pairing => self.pairing_errand(&game, debt).await?,
                Ok(game) => self.game_errand(&game, debt),
                Err(Error::Refused(_)) => None,
                Err(fault) => return Err(fault),
            },
        };
        if errand.is_none() {
            self.store.discharge(parcel).await?;
        }
        Ok(errand)
    }

    fn game_errand(&self, game: &Game, debt: Debt) -> Option<Errand> {
        let (markup, channel) = (&self.markup, debt.channel);
        let spot = game.spot_in(channel);
        let post = |screen: Screen| spot?.can_post().then_some(Errand::Post(channel, screen));
        let remind = |reminder: Reminder| {
            let stands = Debt::reminder(game, reminder) == Some(debt) && game.was_last(reminder);
            stands.then(|| post(view::play::message::reminder(markup, game, reminder)))?
        };
        match debt.what {
            Owed::YourTurn => remind(Reminder::YourTurn),
            Owed::LastWarning => remind(Reminder::LastWarning),
            Owed::Result => post(self.announcement(game, debt.seats())),
            Owed::Acceptance => {
                let is_news = game.is_unfinished() && !game.snapshot()?.acted[Seat::Challenger];
                let call =
                    view::play::challenge::accepted_late(markup, game).filter(|_| is_news)?;
                Some(Errand::Post(channel, call))
            }
            Owed::Board if spot?.board.is_some() => None,
            Owed::Board => post(view::play::message::current(markup, game)),
            Owed::Refresh => {
                Some(Errand::Edit(spot?.board?, view::play::message::current(markup, game)))
            }
            Owed::Thread if !game.awaits_thread() => None,
            Owed::Thread => match spot?.board {
                Some(board) => Some(Errand::OpenThread(
                    board,
                    view::play::challenge::thread_name(markup, game),
                )),
                None => post(view::play::message::current(markup, game)),
            },
            Owed::Membership => {
                let user = game.seats[debt.seats().next()?].person()?.user?;
                Some(Errand::AddToThread(channel, user))
            }
            Owed::Pairing | Owed::Bulletin | Owed::Podium | Owed::SeasonPodium => None,
            Owed::ThreadNote => {
                let note = game.thread_note?;
                Some(Errand::Edit(
                    note,
                    view::play::challenge::thread_note(markup, game, note.thread()),
                ))
            }
        }
    }

    /// Records what came of a parcel's errand, and returns the tidying that follows.
    ///
    /// The parcel goes last. After a crash it is sent again, and its nonce makes that harmless.
    pub async fn settle(
        &self,
        parcel: Parcel,
        errand: &Errand,
        receipt: Receipt,
        now: Time,
    ) -> Result<Vec<Notice>> {
        let Parcel { debt, failures, .. } = parcel;
        let mut notices: Vec<Notice> = Vec::new();
        match (errand, receipt) {
            (_, Receipt::TryAgainAt(at)) => {
                self.store.postpone(parcel, at).await?;
                return Ok(notices);
            }
            _ if debt.what == Owed::Bulletin => {
                self.settle_bulletin(TournamentId(debt.subject), errand, receipt).await?;
            }
            _ if matches!(debt.what, Owed::Podium | Owed::SeasonPodium) => {}
            (_, Receipt::Posted(_)) if debt.what == Owed::Pairing => {
                self.store.change(GameId(debt.subject), now, move |game| called(game, now)).await?;
            }
            (Errand::Post(_, Screen { shows: Some(shown), .. }), Receipt::Posted(at)) => {
                // Discord answers a repeat with the first post, which may show an older board.
                let may_be_older = failures > 0 && matches!(debt.what, Owed::Board | Owed::Thread);
                let version = (!may_be_older).then_some(shown.version);
                notices.extend(self.record_board(shown.game, version, at).await?);
                if debt.what == Owed::Thread {
                    // The same debt again is a new parcel, with a nonce of its own.
                    self.store.change(shown.game, now, move |_| vec![debt]).await?;
                }
            }
            (Errand::Post(..), Receipt::Refused) => {
                self.store
                    .change(GameId(debt.subject), now, move |game| refused(game, debt))
                    .await?;
            }
            (Errand::Edit(at, Screen { shows: Some(shown), .. }), Receipt::Done) => {
                self.recheck(*shown, *at, now).await;
            }
            (&Errand::OpenThread(note, _), Receipt::Done) => {
                let moving = move |game: &mut Game| enter_thread(game, note);
                let change = self.store.change(GameId(debt.subject), now, moving).await?;
                notices.extend(abandoned(&change, Some(note)));
            }
            (Errand::OpenThread(..), Receipt::Refused) => {
                let call = |game: &mut Game| Debt::pairing(game).into_iter().collect();
                self.store.change(GameId(debt.subject), now, call).await?;
            }
            _ => {}
        }
        self.store.discharge(parcel).await?;
        Ok(notices)
    }
}

/// Discord would not take a post: says so on the old board, and tries the other player's channel.
fn refused(game: &mut Game, debt: Debt) -> Vec<Debt> {
    game.change_spot(debt.channel, |spot| spot.post_refused = true);
    let is_ping = matches!(debt.what, Owed::YourTurn | Owed::LastWarning | Owed::Result);
    let other = game.spots().find(|spot| is_ping && spot.can_post());
    let refresh = game.spot_in(debt.channel).and_then(|spot| Debt::refresh(game, spot));
    refresh.into_iter().chain(other.map(|spot| Debt { channel: spot.channel, ..debt })).collect()
}

/// The time for a tournament's first move counts from the call, however long that took to send.
fn called(game: &mut Game, now: Time) -> Vec<Debt> {
    if !game.awaits_arrival() {
        return Vec::new();
    }
    game.restart_clock(now);
    let shown = game.spots().filter(|spot| spot.board.is_some());
    shown.filter_map(|spot| Debt::refresh(game, spot)).collect()
}

fn enter_thread(game: &mut Game, note: MessageAt) -> Vec<Debt> {
    if !game.awaits_thread() {
        return Vec::new();
    }
    game.move_to_thread(note);
    let debt = |what: Owed| Debt::new(what, game, note.thread());
    let people = Seat::BOTH.into_iter().filter(|&seat| game.seats[seat].person().is_some());
    Debt::pairing(game)
        .into_iter()
        .chain([debt(Owed::Board), Debt::new(Owed::ThreadNote, game, note.channel)])
        .chain(people.map(|seat| debt(Owed::Membership).for_seats([seat])))
        .collect()
}
