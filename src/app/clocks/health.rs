//! Whether players can reach the bot, and credit for the time that they could not.
//!
//! A move needs every [`Dependency`]. While one is down the clocks stand still: no deadline is judged,
//! and the time is added to them all.

use std::fmt::Display;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use strum::{EnumCount, VariantArray};
use tokio::sync::{Notify, watch};
use tokio::time::{Instant, sleep_until, timeout, timeout_at};

use crate::app::{App, Result};
use crate::game::{Game, Time};
use crate::store;

const CHECK_EVERY: Duration = Duration::from_secs(2);
/// Each check sends a heartbeat, and Discord allows 120 gateway events a minute.
const CHECK_SPACING: Duration = Duration::from_millis(750);
const PROBE_PATIENCE: Duration = Duration::from_millis(2500);
const CHECK_PATIENCE: Duration = Duration::from_secs(4);
/// After a longer gap between two records, the bot was not running.
const TOLERANCE_SECONDS: i64 = 5;
/// Each record in an outage rewrites every unfinished game.
const RECORD_IN_OUTAGE_SECONDS: i64 = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumCount, VariantArray)]
pub enum Dependency {
    Gateway,
    Rest,
    Database,
    /// Discord takes answers. That can fail while the rest of its API works.
    Answers,
    /// Real moves are stored. That can fail while a rehearsed one succeeds.
    Moves,
    /// There is room for another request.
    Capacity,
}

impl Dependency {
    /// What is so while it is down.
    pub fn trouble(self) -> &'static str {
        match self {
            Dependency::Gateway => "not connected to Discord",
            Dependency::Rest => "cannot reach Discord's REST API",
            Dependency::Database => "cannot write to the database",
            Dependency::Answers => "Discord does not take answers",
            Dependency::Moves => "the database does not take moves",
            Dependency::Capacity => "overloaded",
        }
    }

    /// For a link that only a player can try: how long it is down after a failure, if nobody does.
    fn seconds_in_doubt(self) -> Option<i64> {
        match self {
            Dependency::Gateway | Dependency::Rest | Dependency::Database => None,
            Dependency::Answers | Dependency::Moves => Some(15),
            Dependency::Capacity => Some(2),
        }
    }

    /// The link whose failures an outage of this one explains.
    fn dependent(self) -> Option<Dependency> {
        match self {
            Dependency::Rest => Some(Dependency::Answers),
            Dependency::Database => Some(Dependency::Moves),
            _ => None,
        }
    }
}

#[derive(Default)]
pub struct Health {
    state: Mutex<State>,
    /// Whether [`App::keep_watch`] makes the checks. If not, only the database can fail.
    is_watched: AtomicBool,
    check_wanted: Notify,
    /// When the latest finished check began.
    checked: watch::Sender<Option<Instant>>,
}

#[derive(Default)]
struct State {
    worked_at: [Option<Time>; Dependency::COUNT],
    /// Set while a link is down.
    failed_at: [Option<Time>; Dependency::COUNT],
    /// Set while any is.
    stopped_since: Option<Time>,
    /// Seconds that are lost and not yet added to the deadlines.
    owed: i64,
    /// No second before this is owed again.
    counted_until: Option<Time>,
    recorded_at: Option<Time>,
}

impl State {
    fn down(&self) -> Option<Dependency> {
        Dependency::VARIANTS.iter().copied().find(|&link| self.failed_at[link as usize].is_some())
    }

    fn fail(&mut self, link: Dependency, at: Time) {
        let worked_at = self.worked_at[link as usize];
        let since = match link.seconds_in_doubt() {
            Some(_) => worked_at.map_or(at, |worked_at| worked_at.max(at)),
            // It may have failed at any time since it was last checked.
            None => worked_at.unwrap_or(at),
        };
        self.failed_at[link as usize] = self.failed_at[link as usize].max(Some(at));
        self.stopped_since = Some(self.stopped_since.map_or(since, |earlier| earlier.min(since)));
    }

    fn work(&mut self, link: Dependency, at: Time) {
        self.worked_at[link as usize] = Some(at);
        if self.failed_at[link as usize].take().is_some() {
            if let Some(dependent) = link.dependent() {
                self.failed_at[dependent as usize] = None;
            }
            if self.down().is_none() {
                self.count(at);
                self.stopped_since = None;
            }
        }
    }

    fn end_doubts(&mut self, now: Time) {
        for &link in Dependency::VARIANTS {
            let doubt = self.failed_at[link as usize].zip(link.seconds_in_doubt());
            if doubt.is_some_and(|(failed_at, seconds)| now - failed_at >= seconds) {
                self.work(link, now);
            }
        }
    }

    /// Makes the present outage owed, as far as it has got.
    fn count(&mut self, now: Time) {
        if let Some(since) = self.stopped_since {
            self.owed += (now - self.counted_until.map_or(since, |at| at.max(since))).max(0);
            self.counted_until = self.counted_until.max(Some(now));
        }
    }

    fn has_recorded_within(&self, seconds: i64, now: Time) -> bool {
        self.recorded_at.is_some_and(|at| now - at <= seconds)
    }
}

impl Health {
    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Holds the clocks until [`App::keep_watch`] has found Discord working.
    pub fn expect_watch(&self, now: Time) {
        self.is_watched.store(true, Ordering::Relaxed);
        self.state().fail(Dependency::Gateway, now);
    }

    pub fn worked(&self, link: Dependency, at: Time) {
        self.state().work(link, at);
    }

    /// `at` is when the failed attempt began.
    pub fn failed(&self, link: Dependency, at: Time, cause: impl Display) {
        let mut state = self.state();
        let is_news = state.failed_at[link as usize].is_none();
        state.fail(link, at);
        drop(state);
        if is_news {
            tracing::warn!("the clocks stand still: {} ({cause})", link.trouble());
        }
    }

    /// Learns from an attempt to store a move. A refusal says nothing about the database.
    pub(in crate::app) fn note_move<T>(&self, saved: &store::Result<T>, at: Time) {
        match saved {
            Ok(_) => self.worked(Dependency::Moves, at),
            Err(store::Error::Fault(cause)) => self.failed(Dependency::Moves, at, cause),
            Err(_) => {}
        }
    }

    pub fn is_connected(&self) -> bool {
        self.state().failed_at[Dependency::Gateway as usize].is_none()
    }

    pub fn are_clocks_running(&self) -> bool {
        self.state().down().is_none()
    }

    async fn probe(&self, link: Dependency, probe: impl Future<Output = Probed>) {
        match timeout(PROBE_PATIENCE, probe).await.unwrap_or_else(|_| Err("timed out".into())) {
            Ok(()) => self.worked(link, Time::now()),
            Err(cause) => self.failed(link, Time::now(), cause),
        }
    }
}

/// The error is the cause, for the log.
type Probed = std::result::Result<(), String>;

impl App {
    /// Checks the links for ever, whether or not anyone is playing.
    pub async fn keep_watch<G, R>(&self, probe_gateway: impl Fn() -> G, probe_rest: impl Fn() -> R)
    where
        G: Future<Output = Probed>,
        R: Future<Output = Probed>,
    {
        let health = &self.health;
        loop {
            let began = Instant::now();
            tokio::join!(
                health.probe(Dependency::Gateway, probe_gateway()),
                health.probe(Dependency::Rest, probe_rest())
            );
            self.check_database(Time::now()).await;
            health.checked.send_replace(Some(began));
            self.limiter.retain_recent();
            self.limiter.shrink_to_fit();
            sleep_until(began + CHECK_SPACING).await;
            timeout_at(began + CHECK_EVERY, health.check_wanted.notified()).await.ok();
        }
    }

    /// Checks every link afresh, and returns the first that is down.
    ///
    /// Only after `None` may a deadline up to `now` be judged, as read after `credit_downtime`.
    pub async fn check_health(&self, now: Time) -> Option<Dependency> {
        let health = &self.health;
        if !health.is_watched.load(Ordering::Relaxed) {
            self.check_database(now).await;
            return health.state().down();
        }
        let (asked, mut checked) = (Some(Instant::now()), health.checked.subscribe());
        health.check_wanted.notify_one();
        let fresh = checked.wait_for(|began| *began >= asked);
        let has_stalled = timeout(CHECK_PATIENCE, fresh).await.is_err();
        // The probes have a time limit, so it is the write that keeps a check from ending.
        health.state().down().or(has_stalled.then_some(Dependency::Database))
    }

    /// Whether a player comes too late. If their deadline seems past, it is brought up to date.
    pub(in crate::app) async fn has_run_out(&self, game: &mut Game, now: Time) -> Result<bool> {
        if !game.is_overdue(now) {
            return Ok(false);
        }
        let may_judge = self.check_health(now).await.is_none();
        self.credit_downtime(now).await?;
        game.deadline = self.store.game(game.id).await?.deadline;
        Ok(may_judge && game.is_overdue(now))
    }

    /// Comes before anything that reads or sets a deadline.
    pub(in crate::app) async fn credit_downtime(&self, now: Time) -> Result<()> {
        let is_current = {
            let state = self.health.state();
            state.owed == 0 && state.has_recorded_within(TOLERANCE_SECONDS, now)
        };
        if is_current { Ok(()) } else { Ok(self.record_uptime(now).await?) }
    }

    async fn check_database(&self, now: Time) {
        {
            let mut state = self.health.state();
            state.end_doubts(now);
            let is_other_outage =
                state.down().is_some() && state.failed_at[Dependency::Database as usize].is_none();
            if is_other_outage && state.has_recorded_within(RECORD_IN_OUTAGE_SECONDS, now) {
                return;
            }
        }
        let (recorded, rehearsed) =
            tokio::join!(self.record_uptime(now), self.store.rehearse_move());
        match recorded.and(rehearsed) {
            Ok(()) => self.health.worked(Dependency::Database, now),
            Err(cause) => self.health.failed(Dependency::Database, now, cause),
        }
    }

    /// Records that the bot is running, and adds what is owed to every deadline.
    async fn record_uptime(&self, now: Time) -> store::Result<()> {
        let (owed, has_just_started) = {
            let mut state = self.health.state();
            state.count(now);
            (std::mem::take(&mut state.owed), state.recorded_at.is_none())
        };
        let tolerance = if has_just_started { 0 } else { TOLERANCE_SECONDS };
        let recorded = self.store.record_uptime(now, tolerance, owed).await;
        let mut state = self.health.state();
        let extension = recorded.inspect_err(|_| state.owed += owed)?;
        state.recorded_at = Some(now);
        if extension > 0 {
            state.counted_until = state.counted_until.max(Some(now));
            tracing::info!("extended every deadline by the {extension} s that nobody could play");
        }
        Ok(())
    }
}
