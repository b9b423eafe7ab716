//! What the bot sends unprompted: drawn when its turn comes, and dropped if it has been overtaken.
//!
//! A front end takes [`App::due_entries`], has each [prepared](App::prepare), makes the call, and
//! gives the result to [`App::record_delivery`].

mod club;
mod delivery;
mod games;
mod retry;
mod threads;
mod tournaments;

pub use self::delivery::{Call, CallResult, Delivery};

use self::delivery::Bookkeeping;
use super::{AfterAnswer, App, Dependency, Error, Result, logged};
use crate::game::puzzles::Day;
use crate::game::{Game, GameId, MessageAt, Time};
use crate::store::{self, Entry, Lane, Task};
use crate::view::tournament::posts;
use crate::view::{self, Reader};

impl App {
    /// The most urgent entries that are due, oldest first, outside the `busy` lanes.
    pub async fn due_entries(&self, now: Time, busy: &[Lane], most: usize) -> Result<Vec<Entry>> {
        Ok(self.store.due_entries(now, busy, most).await?)
    }

    /// Completes when an entry may have come due ahead of its time.
    pub async fn outbox_changed(&self) {
        self.store.outbox_changed().await;
    }

    /// The request that changed a game has been answered, so what it put in the outbox may follow.
    pub async fn release(&self, game: GameId) {
        logged(async { Ok(self.store.release(game).await?) }).await;
    }

    /// Draws an entry as things now stand. One that no longer matters is removed.
    pub async fn prepare(&self, entry: Entry, now: Time) -> Result<Option<Delivery>> {
        let delivery = match self.draw(entry, now).await {
            // Its game has become unreadable.
            Err(Error::Refused(_)) => None,
            drawn => drawn?,
        };
        if delivery.is_none() {
            self.store.record_try(entry, None).await?;
        }
        Ok(delivery)
    }

    async fn draw(&self, entry: Entry, now: Time) -> Result<Option<Delivery>> {
        let (markup, game) = (&self.markup, |id: GameId| self.game_to_show(id, entry));
        Ok(match entry.task {
            Task::Reminder(id, reminder, version) => {
                games::reminder(markup, &game(id).await?, entry, reminder, version)
            }
            Task::Result(id, told) => games::result(markup, &game(id).await?, entry, told),
            Task::Acceptance(id) => games::acceptance(markup, &game(id).await?, entry),
            Task::Board(id) => games::board(markup, &game(id).await?, entry),
            Task::Refresh(id) => games::refresh(markup, &self.store.game(id).await?, entry),
            Task::Thread(id) => {
                let (game, tournament) = self.game_to_call(id, entry, now).await?;
                threads::open(markup, &game, tournament.as_ref(), entry)
            }
            Task::Archive(_) => Some(Delivery::new(Call::ArchiveSoon(entry.channel))),
            Task::Membership(id, seat) => threads::membership(&game(id).await?, entry, seat),
            Task::ThreadNote(id) => {
                let game = game(id).await?;
                threads::note(markup, &game, self.tournament_of(&game).await?.as_ref())
            }
            Task::Pairing(id) => self.pairing(id, entry, now).await?,
            Task::LiveMessage(id) => self.live_message(id, entry).await?,
            Task::Warning(id) => self.warning(id, entry, now).await?,
            Task::NewTime(id) => {
                self.announce(id, entry, |markup, it| posts::new_time(markup, it, now)).await?
            }
            Task::Cancellation(id) => {
                self.announce(id, entry, |markup, it| posts::cancellation(markup, it, now)).await?
            }
            Task::Deletion(_, id) => {
                Some(Delivery::new(Call::Delete(MessageAt { channel: entry.channel, id })))
            }
            Task::Byes(id, round) => {
                self.announce(id, entry, |markup, details| posts::byes(markup, details, round))
                    .await?
            }
            Task::Removal(id, player) => self.removal(id, player, entry).await?,
            Task::Podium(id) => {
                self.announce(id, entry, |markup, details| Some(posts::ending(markup, details)))
                    .await?
            }
            Task::Daily(server) => self.daily_post(server, Day::of(now), entry).await?,
            Task::PuzzleReminder(player, day, is_last) => {
                self.puzzle_reminder(player, day, is_last, entry, now).await?
            }
            Task::DailyStopped(server, _) if self.store.has_daily_post(server).await? => None,
            Task::DailyStopped(_, language) => Some(Delivery::new(Call::Post(
                vec![entry.channel],
                view::club::daily::stopped(Reader::plain(language)),
            ))),
            Task::SeasonPodium(server, season, language) => {
                let podium = self.season_podium(server, season, language).await?;
                Some(Delivery::new(Call::Post(vec![entry.channel], podium)))
            }
        })
    }

    /// A post that arrives must not say that the bot cannot post.
    async fn game_to_show(&self, id: GameId, entry: Entry) -> Result<Game> {
        let mut game = self.store.game(id).await?;
        game.change_board_channel(entry.channel, |channel| channel.post_refused = false);
        Ok(game)
    }

    /// Records what came of an entry's call in one write, and returns the tidying that follows.
    ///
    /// If this fails, it is to be repeated, and the call is not.
    pub async fn record_delivery(
        &self,
        entry: Entry,
        delivery: &Delivery,
        result: CallResult,
        now: Time,
    ) -> Result<Vec<AfterAnswer>> {
        // A rate limit shows that Discord is there.
        if result == (CallResult::Failed { retry_after: 0 }) {
            self.health.doubt(Dependency::Rest, now);
        }
        let result = retry::unless_hopeless(entry, delivery, result);
        let retry_at = retry::seconds_to_wait(entry, delivery, result).map(|seconds| now + seconds);
        if result == (CallResult::Refused { is_hidden: true }) && entry.failures == 0 {
            self.store.doubt_install(entry.task, now).await?;
        }
        match (&delivery.record, result) {
            (_, CallResult::Failed { .. }) => {}
            (Bookkeeping::InGame(id, record), _) => {
                let record = record.clone();
                let record = move |game: &mut Game| record(game, result, now);
                match self.store.change_unprompted(*id, now, Some((entry, retry_at)), record).await
                {
                    Ok(change) => return Ok(delivery.tidying(&change, result)),
                    Err(store::Error::Fault(cause)) => return Err(Error::Fault(cause)),
                    Err(_) => {}
                }
            }
            (&Bookkeeping::LiveMessage(id), CallResult::Gone)
                if matches!(delivery.call, Call::Post(..)) =>
            {
                self.store.call_off_tournament(id, false, now).await?;
            }
            (&Bookkeeping::DailyPost(server, day), CallResult::Posted(_) | CallResult::Gone) => {
                let posted = (result != CallResult::Gone).then_some(day);
                self.store.record_daily_post(entry, server, posted).await?;
                return Ok(Vec::new());
            }
            // They have closed their direct messages. The entry goes with their reminders.
            (
                &Bookkeeping::PuzzleReminder(player),
                CallResult::Gone | CallResult::Refused { .. },
            ) => {
                self.store.stop_reminders(player).await?;
            }
            (&Bookkeeping::Notice(id), CallResult::Posted(at)) => {
                self.store.record_notice(entry, id, at).await?;
                return Ok(Vec::new());
            }
            (&Bookkeeping::LiveMessage(id), _) => {
                if let Some(message) = tournaments::live_message_after(&delivery.call, result) {
                    self.store.record_live_message(entry, id, message).await?;
                    return Ok(Vec::new());
                }
            }
            (
                Bookkeeping::Nothing
                | Bookkeeping::Notice(_)
                | Bookkeeping::DailyPost(..)
                | Bookkeeping::PuzzleReminder(_),
                _,
            ) => {}
        }
        self.store.record_try(entry, retry_at).await?;
        Ok(Vec::new())
    }
}
