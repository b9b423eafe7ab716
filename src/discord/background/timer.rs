//! Deals with the reminders and deadlines that have come due.

use std::sync::Arc;
use std::time::{Duration, Instant};

use tokio::time::sleep;

use crate::discord::bot::Bot;
use crate::game::Time;

const SWEEP_EVERY: Duration = Duration::from_secs(1);

pub async fn sweep(bot: Arc<Bot>) {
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
            may_judge = bot.app.check_health(now).await.is_none();
            started = Instant::now();
        }
        if may_judge { bot.app.sweep(now).await } else { Ok(()) }
    };
    match sweep.await {
        Ok(()) => bot.monitor.swept(started.elapsed()),
        Err(error) => tracing::error!("the sweep failed: {error}"),
    }
}
