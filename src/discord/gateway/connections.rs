//! Each shard's present connection, and what can be asked of it from outside.

use std::sync::{Mutex, MutexGuard, PoisonError};

use futures_util::future::join_all;
use tokio::sync::{mpsc, oneshot};

#[derive(Clone, Copy)]
pub(super) enum Order {
    /// Done at the next word from Discord. A dead connection looks open until it is used.
    Confirm,
    /// Done when Discord has taken the goodbye.
    Close,
}

/// An order, and where to say that it is done.
pub(super) type Ordered = (Order, oneshot::Sender<()>);

#[derive(Clone)]
struct Connection {
    orders: mpsc::UnboundedSender<Ordered>,
    is_ready: bool,
}

#[derive(Default)]
pub(super) struct Connections(Mutex<Vec<Option<Connection>>>);

impl Connections {
    fn shards(&self) -> MutexGuard<'_, Vec<Option<Connection>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn expect(&self, shards: u32) {
        *self.shards() = vec![None; shards as usize];
    }

    /// The connection counts as lost once its orders are dropped.
    pub fn add(&self, shard: u32) -> mpsc::UnboundedReceiver<Ordered> {
        let (orders, received) = mpsc::unbounded_channel();
        if let Some(connection) = self.shards().get_mut(shard as usize) {
            *connection = Some(Connection { orders, is_ready: false });
        }
        received
    }

    /// Tells whether every shard is now ready.
    pub fn mark_ready(&self, shard: u32) -> bool {
        let mut shards = self.shards();
        if let Some(Some(connection)) = shards.get_mut(shard as usize) {
            connection.is_ready = true;
        }
        shards.iter().all(|it| it.as_ref().is_some_and(|it| it.is_ready && !it.orders.is_closed()))
    }

    /// Tells whether every shard has carried the order out.
    pub async fn order_all(&self, order: Order) -> bool {
        let shards = self.shards().clone();
        let orders = shards.into_iter().map(|connection| async move {
            let (done, heard) = oneshot::channel();
            connection?.orders.send((order, done)).ok()?;
            heard.await.ok()
        });
        let done = join_all(orders).await;
        !done.is_empty() && done.iter().all(Option::is_some)
    }
}
