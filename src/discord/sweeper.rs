//! Deals with the reminders and deadlines that have come due.

use std::sync::Arc;
use std::time::{Duration, Instant};

use futures_util::{StreamExt, stream};
use tokio::time::sleep;

use super::bot::Bot;
use crate::game::Time;

const SWEEP_EVERY: Duration = Duration::from_secs(1);
const DELIVERIES_AT_ONCE: usize = 8;

pub(super) async fn sweep(bot: Arc<Bot>) {
    loop {
        sleep(SWEEP_EVERY).await;
        // Its own task, so that a shutdown lets it finish.
        bot.work.spawn(sweep_once(Arc::clone(&bot))).await.ok();
    }
}

async fn sweep_once(bot: Arc<Bot>) {
    let mut started = Instant::now();
    let now = Time::now();
    let sweep = async {
        // Nobody loses on time unless a press of theirs would have reached us.
        let mut may_judge = bot.app.is_anything_due(now).await?;
        if may_judge {
            may_judge = bot.app.find_trouble(now).await.is_none();
            started = Instant::now();
        }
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
