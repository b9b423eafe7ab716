//! Sends what is in the outbox: one entry at a time in each lane, and many lanes at once.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use futures_util::StreamExt;
use futures_util::stream::FuturesUnordered;
use tokio::time::{Instant, sleep, sleep_until};

use super::calls;
use crate::app::{Call, CallResult, Entry, Lane, Urgency};
use crate::discord::bot::Bot;
use crate::discord::rest::LONG_WAIT;
use crate::discord::rest::retry::backoff;
use crate::game::Time;

const LANES_AT_ONCE: usize = 32;
/// Enough to use the whole rate limit, and the rest stay free for what is urgent.
const LANES_FOR_BULK: usize = 16;
/// For the entries that come due with time. The store tells of all others.
const LOOK_EVERY: Duration = Duration::from_secs(1);
const REST_AFTER_FAULT: Duration = Duration::from_secs(5);

pub async fn run(bot: Arc<Bot>) {
    let mut under_way = FuturesUnordered::new();
    // The lanes that take no entry now: until a delivery ends, or until a time.
    let mut busy: HashMap<Lane, Option<Instant>> = HashMap::new();
    loop {
        busy.retain(|_, until| until.is_none_or(|until| until > Instant::now()));
        let lanes: Vec<Lane> = busy.keys().copied().collect();
        let room = LANES_AT_ONCE - under_way.len();
        let entries =
            bot.app.due_entries(Time::now(), &lanes, room).await.unwrap_or_else(|error| {
                tracing::error!("cannot read the outbox: {error}");
                Vec::new()
            });
        let mut may_be_more = !entries.is_empty() && entries.len() == room;
        for entry in entries {
            if entry.task.urgency() == Urgency::Bulk && under_way.len() >= LANES_FOR_BULK {
                may_be_more = false;
                break;
            }
            busy.entry(entry.lane()).or_insert_with(|| {
                // Its own task, so that a shutdown lets it finish.
                let task = bot.work.spawn(deliver(Arc::clone(&bot), entry));
                under_way
                    .push(async move { (entry.lane(), task.await.unwrap_or(REST_AFTER_FAULT)) });
                None
            });
        }
        if may_be_more {
            continue;
        }
        let next_look =
            busy.values().flatten().copied().fold(Instant::now() + LOOK_EVERY, Instant::min);
        tokio::select! {
            Some((lane, rest)) = under_way.next() => {
                busy.insert(lane, Some(Instant::now() + rest));
            }
            () = bot.app.outbox_changed() => {}
            () = sleep_until(next_look) => {}
        }
    }
}

/// Tries an entry once, and returns how long its lane must then be left alone.
async fn deliver(bot: Arc<Bot>, entry: Entry) -> Duration {
    if entry.task.urgency() == Urgency::Bulk {
        bot.rest.give_way().await;
    }
    let delivery = match bot.app.prepare(entry, Time::now()).await {
        Ok(Some(delivery)) => delivery,
        Ok(None) => return Duration::ZERO,
        Err(error) => {
            tracing::error!("cannot prepare {:?}: {error}", entry.task);
            return REST_AFTER_FAULT;
        }
    };
    let result = match calls::wait_for(&bot.rest, &delivery.call) {
        Duration::ZERO => calls::make(&bot.rest, &delivery.call, entry).await,
        // A long wait for one thread or one message must not hold up the rest of its lane.
        wait if wait > LONG_WAIT && !matches!(delivery.call, Call::Post(..)) => {
            CallResult::Failed { retry_after: wait.as_secs() as i64 + 1 }
        }
        // What had to wait for its bucket would be out of date, so it is drawn again then.
        wait => return wait,
    };
    for failures in 0.. {
        match bot.app.record_delivery(entry, &delivery, result, Time::now()).await {
            Ok(tidying) => {
                let tidier = Arc::clone(&bot);
                bot.work.spawn(async move { tidier.follow_up(tidying, None).await });
                break;
            }
            Err(error) if failures == 0 => {
                tracing::error!("cannot record {:?}: {error}", entry.task)
            }
            Err(_) => {}
        }
        // The lane stays taken, or the entry would be sent again.
        let rested =
            bot.out_of_time.run_until_cancelled(sleep(backoff(failures, REST_AFTER_FAULT)));
        if rested.await.is_none() {
            break;
        }
    }
    Duration::ZERO
}
