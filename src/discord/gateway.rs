//! Keeps as many shards connected as Discord recommends.
//!
//! This stands in for serenity's `Client`, which falls back to the real gateway when it cannot ask
//! for the address, and identifies every five seconds until Discord resets the token.

use std::sync::Arc;
use std::time::Duration;

use serenity::model::gateway::{BotGateway, ShardInfo};
use serenity::model::id::ShardId;
use tokio::sync::Mutex;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep, sleep_until};

use super::api::backoff;
use super::error::{Stage, insist};
use super::session::{Ended, Sessions};
use super::{Bot, Error};

/// Discord allows one identify in this time for each bucket of shards.
const IDENTIFY_SPACING: Duration = Duration::from_secs(5);
/// A thousand identifies in a day reset the token. At this pace a shard makes 720.
const STEADY: Duration = Duration::from_secs(120);
/// Failing to connect costs no identify, so it may be tried more often.
const LONGEST_CONNECT_WAIT: Duration = Duration::from_secs(30);
/// Identifies that are never spent, in case Discord counts some that it has not yet reported.
const IDENTIFY_RESERVE: u64 = 10;

struct Fleet {
    bot: Arc<Bot>,
    sessions: Arc<Sessions>,
    shards: u32,
    /// When each bucket may next identify.
    buckets: Vec<Mutex<Instant>>,
}

/// Returns only when Discord refuses for good.
pub(super) async fn stay_connected(bot: &Arc<Bot>) -> Error {
    let sessions = Arc::new(Sessions::new(Arc::clone(bot)).await);
    loop {
        let advice = match ask(bot).await {
            Ok(advice) => advice,
            Err(error) => return error,
        };
        let shards = advice.shards.max(1);
        let buckets = (0..advice.session_start_limit.max_concurrency.max(1))
            .map(|_| Mutex::new(Instant::now()));
        let fleet = Arc::new(Fleet {
            bot: Arc::clone(bot),
            sessions: Arc::clone(&sessions),
            shards,
            buckets: buckets.collect(),
        });
        bot.monitor.expect_shards(shards);
        let mut running: JoinSet<Result<(), Error>> = (0..shards)
            .map(|shard| Arc::clone(&fleet).keep_up(shard, advice.url.clone()))
            .collect();
        if let Some(Ok(Err(error))) = running.join_next().await {
            return error;
        }
        running.shutdown().await;
        sleep(IDENTIFY_SPACING).await;
    }
}

/// Asks where to connect, and waits if the day's identifies are nearly spent.
async fn ask(bot: &Bot) -> Result<BotGateway, Error> {
    let advice = || {
        bot.api.bot.fire(serenity::http::Request::new(
            serenity::http::Route::GatewayBot,
            serenity::http::LightMethod::Get,
        ))
    };
    let advice: BotGateway = insist("find the gateway", Stage::Running, advice).await?;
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

impl Fleet {
    /// Reconnects one shard again and again. `Ok` means that Discord now wants more shards.
    async fn keep_up(self: Arc<Self>, shard: u32, mut url: String) -> Result<(), Error> {
        let mut failures: u32 = 0;
        loop {
            self.wait_to_identify(shard).await;
            let started = Instant::now();
            let (cause, longest) = match self
                .sessions
                .run(ShardInfo { id: ShardId(shard), total: self.shards }, &url)
                .await
            {
                Ended::ForGood(error) => return Err(error),
                Ended::Unreachable(cause) => (cause, LONGEST_CONNECT_WAIT),
                Ended::Dropped => ("the connection ended".into(), STEADY),
            };
            failures = if started.elapsed() >= STEADY { 0 } else { failures + 1 };
            let wait = backoff(failures.saturating_sub(1), longest);
            tracing::warn!(shard, "not connected: {cause}; trying again in {} s", wait.as_secs());
            sleep(wait).await;
            let advice = ask(&self.bot).await?;
            if advice.shards > self.shards {
                tracing::info!("Discord now recommends {} shards", advice.shards);
                return Ok(());
            }
            url = advice.url;
        }
    }

    async fn wait_to_identify(&self, shard: u32) {
        let mut next = self.buckets[shard as usize % self.buckets.len()].lock().await;
        sleep_until(*next).await;
        *next = Instant::now() + IDENTIFY_SPACING;
    }
}
