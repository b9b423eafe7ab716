//! One shard: it resumes its session for as long as that works, and then begins another.

use std::time::Duration;

use serenity::http::{LightMethod, Request, Route};
use serenity::model::gateway::BotGateway;
use tokio::time::{Instant, sleep, sleep_until};

use super::connection::{self, Ended, Progress, Session, Shard};
use super::event::Event;
use crate::discord::Error;
use crate::discord::rest::Rest;
use crate::discord::rest::retry::{Stage, backoff, retry_until_fatal};

/// A thousand identifies in a day reset the token. At this pace a shard makes 720.
const STEADY: Duration = Duration::from_secs(120);
/// Failing to connect costs no identify, so it may be tried more often.
const LONGEST_CONNECT_WAIT: Duration = Duration::from_secs(30);
/// Identifies that are never spent, in case Discord counts some that it has not yet reported.
const IDENTIFY_RESERVE: u64 = 10;
const RESUME_SPACING: Duration = Duration::from_millis(500);
const LONGEST_RESUME_WAIT: Duration = Duration::from_secs(30);
/// A connection that ends sooner counts as one more failure.
const LASTING: Duration = Duration::from_secs(30);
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

/// Asks where to connect, and waits if the day's identifies are nearly spent.
pub(super) async fn ask(rest: &Rest, stage: Stage) -> Result<BotGateway, Error> {
    let ask = || rest.fire(Request::new(Route::GatewayBot, LightMethod::Get));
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
pub(super) async fn keep_up(shard: Shard, mut url: String) -> Result<(), Error> {
    let mut failures: u32 = 0;
    loop {
        let started = Instant::now();
        let (ended, has_identified) = run_session(&shard, &url).await;
        match ended {
            Ended::Closed(close::BAD_TOKEN) => return Err(Error::TokenRejected),
            Ended::Closed(close::TOO_FEW_SHARDS)
                if ask(&shard.rest, Stage::Running).await?.shards > shard.of =>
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
        let advice = ask(&shard.rest, Stage::Running).await?;
        if advice.shards > shard.of {
            tracing::info!("Discord now recommends {} shards", advice.shards);
            return Ok(());
        }
        url = advice.url;
    }
}

/// Identifies, and resumes for as long as that works. Tells also whether an identify was spent.
async fn run_session(shard: &Shard, url: &str) -> (Ended, bool) {
    let mut session: Option<Session> = None;
    let (mut wait, mut lost_at, mut has_identified) = (RESUME_SPACING, Instant::now(), false);
    loop {
        let started = Instant::now();
        let (ended, progress, last_heard) = connection::serve(shard, &mut session, url).await;
        shard.events.send(Event::Disconnected { last_heard, cause: ended.to_string() }).await.ok();
        has_identified |= progress >= Progress::Introduced;
        if progress == Progress::Ready {
            lost_at = Instant::now();
            if started.elapsed() >= LASTING {
                wait = RESUME_SPACING;
            }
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
        if is_over || lost_at.elapsed() > RESUME_WITHIN || session.is_none() {
            return (ended, has_identified);
        }
        sleep_until(started + wait).await;
        wait = LONGEST_RESUME_WAIT.min(wait * 2);
    }
}
