//! One shard's session, from identifying until it cannot be resumed.
//!
//! serenity's `ShardRunner` speaks the protocol. Left alone, it spins after a close frame without
//! a code, waits for ever on a resume that hangs, and resumes as fast as it is refused.

use std::future::poll_fn;
use std::pin::pin;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock, PoisonError};
use std::time::{Duration, Instant};

use serenity::client::{Context, EventHandler};
use serenity::gateway::{
    GatewayError, Shard, ShardManager, ShardManagerOptions, ShardMessenger, ShardRunner,
    ShardRunnerOptions,
};
use serenity::model::application::Interaction;
use serenity::model::event::ResumedEvent;
use serenity::model::gateway::{GatewayIntents, Ready, ShardInfo};
use serenity::model::id::{ShardId, UserId};
use serenity::model::user::OnlineStatus;
use tokio::sync::{Mutex, OwnedMutexGuard, oneshot};
use tokio::time::{sleep, timeout};
use tokio_util::task::AbortOnDropHandle;

use super::hearing::Ear;
use super::{Bot, Error, interaction};
use crate::game::Time;

const CONNECT_TIMEOUT: Duration = Duration::from_secs(20);
const RESUME_SPACING: Duration = Duration::from_millis(500);
const FAILED_RESUMES: u32 = 2;
/// A healthy runner yields within microseconds, and wakes twice a second.
const SPIN_AFTER: Duration = Duration::from_millis(100);

pub(super) enum Ended {
    Unreachable(String),
    Dropped,
    ForGood(Error),
}

pub(super) struct Sessions {
    bot: Arc<Bot>,
    /// A runner cannot be made without a manager, which would restart it on its own terms.
    manager: Arc<ShardManager>,
    /// The manager's gateway address, locked for good so that it never connects.
    _manager_address: OwnedMutexGuard<String>,
}

impl Sessions {
    pub async fn new(bot: Arc<Bot>) -> Sessions {
        let address: Arc<Mutex<String>> = Arc::default();
        let locked = Arc::clone(&address).lock_owned().await;
        let (manager, _) = ShardManager::new(ShardManagerOptions {
            data: Arc::default(),
            event_handlers: Vec::new(),
            raw_event_handlers: Vec::new(),
            shard_index: 0,
            shard_init: 0,
            shard_total: 1,
            ws_url: address,
            http: Arc::new(serenity::http::Http::new(&bot.api.bot.token)),
            intents: GatewayIntents::empty(),
            presence: None,
        });
        // A runner that gives up waits five seconds for this signal, and then renews it.
        manager.shutdown_finished(ShardId(0));
        Sessions { bot, manager, _manager_address: locked }
    }

    pub async fn run(&self, info: ShardInfo, url: &str) -> Ended {
        let http = Arc::new(serenity::http::Http::new(&self.bot.api.bot.token));
        let address = Arc::new(Mutex::new(url.to_owned()));
        let connecting =
            Shard::new(Arc::clone(&address), http.token(), info, GatewayIntents::empty(), None);
        let shard = match timeout(CONNECT_TIMEOUT, connecting).await {
            Ok(Ok(shard)) => shard,
            Ok(Err(error)) => return Ended::Unreachable(error.to_string()),
            Err(_) => return Ended::Unreachable("timed out".into()),
        };
        let listener = Arc::new(Listener {
            bot: Arc::clone(&self.bot),
            is_up: self.bot.monitor.new_session(info.id.0),
            own_user: OnceLock::new(),
            ear: Ear::new(),
        });
        let runner = ShardRunner::new(ShardRunnerOptions {
            data: Arc::default(),
            event_handlers: vec![Arc::clone(&listener) as Arc<dyn EventHandler>],
            raw_event_handlers: Vec::new(),
            manager: Arc::clone(&self.manager),
            shard,
            http,
        });
        let messenger = ShardMessenger::new(&runner);
        self.bot.hearing.add(info.id, &listener.ear, messenger.clone());
        let heartbeats = Arc::clone(&listener.ear).follow_heartbeats(
            Arc::clone(&self.manager),
            info.id,
            messenger,
        );
        let _heartbeats = AbortOnDropHandle::new(tokio::spawn(heartbeats));
        let resumes =
            AbortOnDropHandle::new(tokio::spawn(pace_resumes(address, Arc::clone(&listener))));
        let result = tokio::select! {
        result = watched(runner) => result,
        _ = resumes => Ok(()),
        };

        self.bot.monitor.new_session(info.id.0);
        listener.went_down();
        match result {
            Ok(()) => Ended::Dropped,
            Err(serenity::Error::Gateway(GatewayError::InvalidAuthentication)) => {
                Ended::ForGood(Error::TokenRejected)
            }
            Err(error) => Ended::ForGood(Error::Refused(format!("the connection: {error}"))),
        }
    }
}

/// Spaces out the runner's resumes, and returns when they keep failing.
///
/// serenity reports no attempt to resume, but each one locks the address. The lock is fair, so if
/// it cannot be taken straight back, the runner was waiting for it.
async fn pace_resumes(address: Arc<Mutex<String>>, listener: Arc<Listener>) {
    let mut failed: u32 = 0;
    let mut held = address.lock().await;
    while failed < FAILED_RESUMES {
        sleep(RESUME_SPACING).await;
        drop(held);
        held = match address.try_lock() {
            Ok(held) => held,
            Err(_) => {
                failed = if listener.went_down() { 0 } else { failed + 1 };
                address.lock().await
            }
        };
    }
}

/// When the runner last began or stopped being polled.
#[derive(Clone, Copy)]
enum Activity {
    Running(Instant),
    Waiting(Instant),
}

/// Runs the runner until it ends, spins or hangs.
async fn watched(mut runner: ShardRunner) -> serenity::Result<()> {
    let activity = Arc::new(std::sync::Mutex::new(Activity::Waiting(Instant::now())));
    let (hangs, hung) = oneshot::channel();
    let (messenger, observed) = (ShardMessenger::new(&runner), Arc::clone(&activity));
    // A thread, because a spinning runner never lets its task's timers fire.
    std::thread::spawn(move || {
        while !hangs.is_closed() {
            std::thread::sleep(SPIN_AFTER);
            let activity = *observed.lock().unwrap_or_else(PoisonError::into_inner);
            match activity {
                Activity::Running(since) if since.elapsed() > SPIN_AFTER => {
                    // Sending on a closed connection ends the runner; on a live one it is harmless.
                    messenger.set_status(OnlineStatus::Online);
                    std::thread::sleep(Duration::from_secs(1));
                }
                Activity::Waiting(since) if since.elapsed() > CONNECT_TIMEOUT => {
                    return hangs.send(()).unwrap_or(());
                }
                _ => {}
            }
        }
    });

    let note = |now: Activity| *activity.lock().unwrap_or_else(PoisonError::into_inner) = now;
    let mut running = pin!(runner.run());
    let observed = poll_fn(|context| {
        note(Activity::Running(Instant::now()));
        let poll = running.as_mut().poll(context);
        note(Activity::Waiting(Instant::now()));
        poll
    });
    tokio::select! {
        result = observed => result,
        _ = hung => Ok(()),
    }
}

struct Listener {
    bot: Arc<Bot>,
    is_up: Arc<AtomicBool>,
    own_user: OnceLock<UserId>,
    ear: Arc<Ear>,
}

impl Listener {
    fn came_up(&self) {
        self.ear.heard(Time::now());
        self.is_up.store(true, Ordering::Relaxed);
    }

    /// Tells whether the session was up until now.
    fn went_down(&self) -> bool {
        let was_up = self.is_up.swap(false, Ordering::Relaxed);
        if was_up {
            self.bot.app.cut_off(self.ear.heard_at());
        }
        was_up
    }
}

#[serenity::async_trait]
impl EventHandler for Listener {
    async fn ready(&self, context: Context, ready: Ready) {
        self.own_user.get_or_init(|| ready.user.id);
        self.came_up();
        tracing::info!(shard = context.shard_id.0, "connected as {}", ready.user.name);
    }

    async fn resume(&self, context: Context, _: ResumedEvent) {
        self.came_up();
        tracing::info!(shard = context.shard_id.0, "resumed");
    }

    async fn interaction_create(&self, _: Context, interaction: Interaction) {
        let _under_way = self.bot.work.token();
        if let Some((ticket, request)) =
            interaction::read(interaction, self.own_user.get().copied())
        {
            self.ear.heard(request.now);
            self.bot.respond(ticket, request).await;
        }
    }
}
