//! Asks the shards whether Discord still responds. A dead connection looks open until it is used.

use std::sync::{Mutex, MutexGuard, PoisonError};

use futures_util::future::join_all;
use tokio::sync::{mpsc, oneshot};

/// To be completed at the next word from Discord.
pub(super) type Probe = oneshot::Sender<()>;

/// For each shard, where its latest connection takes probes.
#[derive(Default)]
pub struct Connections(Mutex<Vec<Option<mpsc::UnboundedSender<Probe>>>>);

impl Connections {
    fn shards(&self) -> MutexGuard<'_, Vec<Option<mpsc::UnboundedSender<Probe>>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn expect(&self, shards: u32) {
        *self.shards() = vec![None; shards as usize];
    }

    /// Tells whether every shard is now connected.
    pub(super) fn add(&self, shard: u32, probes: mpsc::UnboundedSender<Probe>) -> bool {
        let mut shards = self.shards();
        if let Some(slot) = shards.get_mut(shard as usize) {
            *slot = Some(probes);
        }
        shards.iter().all(|slot| slot.as_ref().is_some_and(|probes| !probes.is_closed()))
    }

    /// Waits for word from Discord on every shard. It fails if one has no connection, or loses it.
    pub async fn probe(&self) -> Result<(), String> {
        let shards = self.shards().clone();
        let probes = shards.into_iter().map(|connection| async {
            let (probe, heard) = oneshot::channel();
            connection?.send(probe).ok()?;
            heard.await.ok()
        });
        let heard = join_all(probes).await;
        let all_respond = !heard.is_empty() && heard.iter().all(Option::is_some);
        all_respond.then_some(()).ok_or_else(|| "a shard has no connection".into())
    }
}
