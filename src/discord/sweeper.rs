//! The two things that the bot does unprompted. Each starts once, and rests while disconnected.

use std::sync::Arc;
use std::time::{Duration, Instant};

use futures_util::{StreamExt, stream};
use tokio::time::sleep;

use super::Bot;
use crate::game::Time;

const PULSE_EVERY: Duration = Duration::from_secs(5);
const SWEEP_EVERY: Duration = Duration::from_secs(1);
const DELIVERIES_AT_ONCE: usize = 8;

/// Apart from the sweep, so that a backlog of reminders does not look like downtime.
pub(super) async fn pulse(bot: Arc<Bot>) {
    loop {
        if bot.monitor.is_connected()
            && let Err(error) = bot.app.keep_alive(Time::now()).await
        {
            tracing::error!("cannot write to the database: {error}");
        }
        sleep(PULSE_EVERY).await;
    }
}

pub(super) async fn sweep(bot: Arc<Bot>) {
    loop {
        sleep(SWEEP_EVERY).await;
        if bot.monitor.is_connected() {
            // Its own task, so that a shutdown lets it deliver what it has already marked as sent.
            bot.work.spawn(sweep_once(Arc::clone(&bot))).await.ok();
        }
    }
}

async fn sweep_once(bot: Arc<Bot>) {
    let started = Instant::now();
    let now = Time::now();
    let sweep = async {
        // Nobody loses on time unless a press of theirs would have reached us.
        let may_judge = bot.app.is_anything_due(now).await? && bot.hearing.confirm(now);
        if may_judge { bot.app.sweep(now).await } else { Ok(Vec::new()) }
    };
    match sweep.await {
        Ok(notices) => {
            bot.monitor.swept(started.elapsed());
            stream::iter(notices)
                .for_each_concurrent(DELIVERIES_AT_ONCE, |notice| bot.deliver(vec![notice], None))
                .await;
        }
        Err(error) => tracing::error!("the sweep failed: {error}"),
    }
}
