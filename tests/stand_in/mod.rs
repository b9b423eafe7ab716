//! A stand-in for Discord on a loopback port, and the means to play the built binary through it.
//!
//! It serves the gateway and the REST routes that the bot uses, keeps the messages as people would
//! see them, and records as a violation whatever Discord would refuse.

mod application;
mod bot;
mod buckets;
mod channels;
mod database;
mod game;
mod gateway;
mod interactions;
mod limits;
mod message;
mod people;
mod rest;
mod table;
mod tournament;
mod upload;
mod world;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use axum::Router;
use axum::routing::get;
use axum::serve::ListenerExt;
use tokio::net::TcpSocket;

pub use bot::{Bot, Exited, Folder};
pub use database::Database;
pub use game::Game;
pub use gateway::{Break, Handshake};
pub use interactions::Pending;
pub use message::Message;
pub use people::Action;
pub use rest::{Fault, Route};
pub use table::Table;
pub use world::{APPLICATION, Channel, Condition, TOKEN, User, World, permission};

/// How long anything may take before a test gives up. It is no measure of speed.
pub const PATIENCE: Duration = Duration::from_secs(60);

#[derive(Clone)]
pub struct Discord {
    pub url: Arc<str>,
    world: Arc<Mutex<World>>,
}

impl Discord {
    pub fn start() -> Discord {
        let (discord, port) = Discord::unreachable();
        discord.open(port);
        discord
    }

    /// Holds a port, where nothing answers until [`Discord::open`].
    pub fn unreachable() -> (Discord, TcpSocket) {
        let port = TcpSocket::new_v4().unwrap();
        port.bind(([127, 0, 0, 1], 0).into()).unwrap();
        let address = port.local_addr().unwrap();
        let world = World::new(format!("ws://{address}/gateway"));
        let url = format!("http://{address}").into();
        (Discord { url, world: Arc::new(Mutex::new(world)) }, port)
    }

    pub fn open(&self, port: TcpSocket) {
        let listener = port.listen(4096).unwrap().tap_io(|stream| {
            stream.set_nodelay(true).ok();
        });
        let router = Router::new()
            .route("/gateway/", get(gateway::upgrade))
            .route("/gateway/resume/", get(gateway::upgrade))
            .route("/gateway", get(gateway::upgrade))
            .fallback(rest::handle)
            .with_state(self.clone());
        tokio::spawn(axum::serve(listener, router).into_future());
    }

    pub fn world(&self) -> MutexGuard<'_, World> {
        // A failed assertion must not hide behind a second panic.
        self.world.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub async fn until(&self, what: &str, holds: impl Fn(&World) -> bool) {
        self.find(what, |world| holds(world).then_some(())).await;
    }

    pub async fn find<T>(&self, what: &str, look: impl Fn(&World) -> Option<T>) -> T {
        eventually(what, async || look(&self.world())).await
    }
}

/// Looks again and again until there is something to find.
pub async fn eventually<T>(what: &str, mut look: impl AsyncFnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(found) = look().await {
            return found;
        }
        assert!(start.elapsed() < PATIENCE, "gave up waiting for {what}");
        tokio::time::sleep(Duration::from_millis(10)).await;
    }
}
