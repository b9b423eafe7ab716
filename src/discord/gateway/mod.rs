//! Keeps as many shards connected as Discord recommends, and yields their [`Event`]s.
//!
//! 1. It asks Discord where to connect, with how many shards, and how many may identify at once.
//! 2. Each shard connects, and on HELLO begins its heartbeat (`connection`).
//! 3. It identifies when its slot comes, and READY begins a session.
//! 4. When a connection ends, the shard resumes the session, or else begins another (`shard`).
//! 5. If Discord then wants more shards, all start again from 1.
//!
//! `docs/architecture.md` says why serenity's client does not serve.

mod connection;
mod connections;
mod event;
mod shard;

use std::sync::Arc;

use futures_util::FutureExt;
use tokio::sync::mpsc;
use tokio::task::JoinSet;
use tokio::time::sleep;

pub use self::event::{Dispatch, Event, payload};

use self::connection::{IDENTIFY_SPACING, IdentifySlot, Shard};
use self::connections::{Connections, Order};
use super::Error;
use super::rest::Rest;
use super::rest::retry::Stage;

/// A shard that is this far ahead of the reader of its events waits.
const EVENTS_AHEAD: usize = 256;

pub struct Gateway {
    rest: Arc<Rest>,
    events: mpsc::Sender<Event>,
    connections: Arc<Connections>,
}

impl Gateway {
    pub fn new(rest: Arc<Rest>) -> (Gateway, mpsc::Receiver<Event>) {
        let (events, received) = mpsc::channel(EVENTS_AHEAD);
        (Gateway { rest, events, connections: Arc::default() }, received)
    }

    /// Returns only when Discord refuses for good, or a shard has panicked.
    pub async fn stay_connected(self: Arc<Self>) -> Error {
        let mut stage = Stage::Starting;
        loop {
            let advice =
                match shard::ask(&self.rest, std::mem::replace(&mut stage, Stage::Running)).await {
                    Ok(advice) => advice,
                    Err(error) => return error,
                };
            let of = advice.shards.max(1);
            let at_once = advice.session_start_limit.max_concurrency.max(1);
            let slots: Vec<Arc<IdentifySlot>> = (0..at_once).map(|_| Arc::default()).collect();
            self.connections.expect(of);
            let start = |number: u32| {
                let shard = Shard {
                    rest: Arc::clone(&self.rest),
                    events: self.events.clone(),
                    connections: Arc::clone(&self.connections),
                    identify_slot: Arc::clone(&slots[number as usize % slots.len()]),
                    number,
                    of,
                };
                // Discord wants the shards to start in order.
                let turn = sleep(IDENTIFY_SPACING * (number / at_once as u32));
                let kept_up = shard::keep_up(shard, advice.url.clone());
                turn.then(|()| kept_up)
            };
            let mut running: JoinSet<Result<(), Error>> = (0..of).map(start).collect();
            match running.join_next().await {
                Some(Ok(Ok(()))) => running.shutdown().await,
                Some(Ok(Err(error))) => return error,
                Some(Err(_)) | None => return Error::Stopped("a shard"),
            }
            sleep(IDENTIFY_SPACING).await;
        }
    }

    /// Whether Discord responds on every shard. One that has been quiet sends a heartbeat to see.
    pub async fn confirm(&self) -> bool {
        self.connections.order_all(Order::Confirm).await
    }

    /// Ends every session, so that the bot shows as offline at once.
    pub async fn close(&self) {
        self.connections.order_all(Order::Close).await;
    }
}
