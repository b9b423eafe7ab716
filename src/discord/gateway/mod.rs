//! Keeps as many shards connected as Discord recommends.
//!
//! serenity's client does not serve here. It parses each event in full before it can be refused,
//! resumes at the wrong address, falls back to the real gateway when it cannot ask for one, and
//! identifies every five seconds until Discord resets the token.

mod connections;
mod session;

use std::sync::Arc;
use std::time::Duration;

use serenity::http::{LightMethod, Request, Route};
use serenity::model::gateway::BotGateway;
use tokio::sync::Mutex;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep, sleep_until};

pub(super) use self::connections::Connections;

use self::session::{Ended, Progress, Shard};
use super::bot::Bot;
use super::error::{Error, Stage, retry_until_fatal};
use super::rest::client::backoff;
use crate::app::Dependency;
use crate::game::Time;

/// Discord allows one identify in this time for each bucket of shards.
const IDENTIFY_SPACING: Duration = Duration::from_secs(5);
/// A thousand identifies in a day reset the token. At this pace a shard makes 720.
const STEADY: Duration = Duration::from_secs(120);
/// Failing to connect costs no identify, so it may be tried more often.
const LONGEST_CONNECT_WAIT: Duration = Duration::from_secs(30);
/// Identifies that are never spent, in case Discord counts some that it has not yet reported.
const IDENTIFY_RESERVE: u64 = 10;
const RESUME_SPACING: Duration = Duration::from_millis(500);
const LONGEST_RESUME_WAIT: Duration = Duration::from_secs(4);
/// After this, the session's own address may be what is wrong.
const RESUME_WITHIN: Duration = Duration::from_secs(15);

mod close {
    pub const NOT_AUTHENTICATED: u16 = 4003;
    pub const BAD_TOKEN: u16 = 4004;
    pub const BAD_SEQUENCE: u16 = 4007;
    pub const SESSION_TIMED_OUT: u16 = 4009;
    pub const TOO_FEW_SHARDS: u16 = 4011;
    /// After these, the same identify would meet the same end.
    pub const FOR_GOOD: std::ops::RangeInclusive<u16> = 4010..=4014;
}

/// Returns only when Discord refuses for good.
pub(super) async fn stay_connected(bot: &Arc<Bot>, connections: &Arc<Connections>) -> Error {
    let mut stage = Stage::Starting;
    loop {
        let advice = match ask(bot, std::mem::replace(&mut stage, Stage::Running)).await {
            Ok(advice) => advice,
            Err(error) => return error,
        };
        let shards = advice.shards.max(1);
        // When each bucket may next identify.
        let buckets: Vec<Arc<Mutex<Instant>>> =
            (0..advice.session_start_limit.max_concurrency.max(1))
                .map(|_| Arc::new(Mutex::new(Instant::now())))
                .collect();
        connections.expect(shards);
        let start = |number: u32| {
            let shard = Shard {
                bot: Arc::clone(bot),
                connections: Arc::clone(connections),
                number,
                of: shards,
                session: None,
                progress: Progress::Connecting,
            };
            keep_up(
                shard,
                Arc::clone(&buckets[number as usize % buckets.len()]),
                advice.url.clone(),
            )
        };
        let mut running: JoinSet<Result<(), Error>> = (0..shards).map(start).collect();
        if let Some(Ok(Err(error))) = running.join_next().await {
            return error;
        }
        running.shutdown().await;
        sleep(IDENTIFY_SPACING).await;
    }
}

/// Asks where to connect, and waits if the day's identifies are nearly spent.
async fn ask(bot: &Bot, stage: Stage) -> Result<BotGateway, Error> {
    let ask = || bot.api.bot.fire(Request::new(Route::GatewayBot, LightMethod::Get));
    let advice: BotGateway = retry_until_fatal("find the gateway", stage, ask).await?;
    let limit = &advice.session_start_limit;
    if limit.remaining <= IDENTIFY_RESERVE {
        let wait = Duration::from_millis(limit.reset_after);
        tracing::warn!(
            "only {} connections are left for today; waiting {} s",
            limit.remaining,
            wait.as_secs()
        );
        sleep(wait).await;
    }
    Ok(advice)
}

/// Begins one session after another. `Ok` means that Discord now wants more shards.
async fn keep_up(
    mut shard: Shard,
    bucket: Arc<Mutex<Instant>>,
    mut url: String,
) -> Result<(), Error> {
    let mut failures: u32 = 0;
    loop {
        wait_to_identify(&bucket).await;
        let started = Instant::now();
        let (ended, has_identified) = run_session(&mut shard, &url).await;
        match ended {
            Ended::Closed(close::BAD_TOKEN) => return Err(Error::TokenRejected),
            Ended::Closed(close::TOO_FEW_SHARDS)
                if ask(&shard.bot, Stage::Running).await?.shards > shard.of =>
            {
                return Ok(());
            }
            Ended::Closed(code) if close::FOR_GOOD.contains(&code) => {
                return Err(Error::Refused(format!("the connection, with code {code}")));
            }
            _ => {}
        }
        failures = if started.elapsed() >= STEADY { 0 } else { failures + 1 };
        let longest = if has_identified { STEADY } else { LONGEST_CONNECT_WAIT };
        let wait = backoff(failures.saturating_sub(1), longest);
        tracing::warn!(
            shard = shard.number,
            "not connected: {ended}; trying again in {} s",
            wait.as_secs()
        );
        sleep(wait).await;
        let advice = ask(&shard.bot, Stage::Running).await?;
        if advice.shards > shard.of {
            tracing::info!("Discord now recommends {} shards", advice.shards);
            return Ok(());
        }
        url = advice.url;
    }
}

/// Identifies, and resumes for as long as that works. Tells also whether an identify was spent.
async fn run_session(shard: &mut Shard, url: &str) -> (Ended, bool) {
    let (mut wait, mut lost_at, mut has_identified) = (RESUME_SPACING, Instant::now(), false);
    loop {
        let started = Instant::now();
        let ended = shard.connect(url).await;
        shard.bot.app.health.failed(Dependency::Gateway, Time::now(), &ended);
        has_identified |= shard.progress != Progress::Connecting;
        if shard.progress == Progress::Ready {
            (wait, lost_at) = (RESUME_SPACING, Instant::now());
        }
        let is_over = match ended {
            Ended::Closed(
                close::NOT_AUTHENTICATED
                | close::BAD_TOKEN
                | close::BAD_SEQUENCE
                | close::SESSION_TIMED_OUT,
            ) => true,
            Ended::Closed(code) => close::FOR_GOOD.contains(&code),
            Ended::Broken(_) => false,
        };
        if is_over || lost_at.elapsed() > RESUME_WITHIN || shard.session.is_none() {
            shard.session = None;
            return (ended, has_identified);
        }
        sleep_until(started + wait).await;
        wait = LONGEST_RESUME_WAIT.min(wait * 2);
    }
}

async fn wait_to_identify(bucket: &Mutex<Instant>) {
    let mut next = bucket.lock().await;
    sleep_until(*next).await;
    *next = Instant::now() + IDENTIFY_SPACING;
}
