//! Whether the gateway can really be heard. A dead connection looks open for two heartbeats.

use std::collections::HashMap;
use std::sync::atomic::{AtomicI64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::time::Duration;

use serenity::gateway::{ConnectionStage, ShardManager, ShardMessenger, ShardRunnerInfo};
use serenity::model::id::ShardId;

use crate::game::Time;

const LATELY_SECONDS: i64 = 2;
const CHECK_EVERY: Duration = Duration::from_millis(250);
/// Discord acknowledges a heartbeat at any time.
const HEARTBEAT: &str = r#"{"op":1,"d":null}"#;

/// When one session last had word from Discord.
pub(super) struct Ear {
    heard_at: AtomicI64,
}

impl Ear {
    pub fn new() -> Arc<Ear> {
        Arc::new(Ear { heard_at: AtomicI64::new(Time::now().0) })
    }

    pub fn heard(&self, now: Time) {
        self.heard_at.store(now.0, Ordering::Relaxed);
    }

    pub fn heard_at(&self) -> Time {
        Time(self.heard_at.load(Ordering::Relaxed))
    }

    /// serenity shows an acknowledged heartbeat only as a new latency in its manager's list.
    pub async fn follow_heartbeats(
        self: Arc<Ear>,
        manager: Arc<ShardManager>,
        shard: ShardId,
        runner_tx: ShardMessenger,
    ) {
        let entry = ShardRunnerInfo { latency: None, runner_tx, stage: ConnectionStage::Handshake };
        manager.runners.lock().await.insert(shard, entry);
        loop {
            tokio::time::sleep(CHECK_EVERY).await;
            let mut runners = manager.runners.lock().await;
            if runners.get_mut(&shard).and_then(|runner| runner.latency.take()).is_some() {
                self.heard(Time::now());
            }
        }
    }
}

type Ears = HashMap<ShardId, (Weak<Ear>, ShardMessenger)>;

/// The ears of every shard's present session.
#[derive(Default)]
pub(super) struct Hearing(Mutex<Ears>);

impl Hearing {
    fn ears(&self) -> MutexGuard<'_, Ears> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn add(&self, shard: ShardId, ear: &Arc<Ear>, messenger: ShardMessenger) {
        self.ears().insert(shard, (Arc::downgrade(ear), messenger));
    }

    /// Whether every shard has had word lately. Those that have not are made to ask for some.
    pub fn confirm(&self, now: Time) -> bool {
        let mut confirmed = true;
        for (ear, messenger) in self.ears().values() {
            if ear.upgrade().is_some_and(|ear| now - ear.heard_at() > LATELY_SECONDS) {
                messenger.websocket_message(HEARTBEAT.into());
                confirmed = false;
            }
        }
        confirmed
    }
}
