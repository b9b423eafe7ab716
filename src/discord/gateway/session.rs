//! One connection to the gateway, which begins a session or resumes one.

use std::sync::Arc;
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use serenity::model::id::UserId;
use tokio::net::TcpStream;
use tokio::sync::mpsc;
use tokio::time::{Instant, MissedTickBehavior, interval, timeout};
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async_with_config};

use super::connections::{Connections, Probe};
use crate::app::Dependency;
use crate::discord::bot::Bot;
use crate::discord::interactions::intake::{self, Event};
use crate::game::Time;

/// How long Discord may take over the handshake, or over a heartbeat.
const PATIENCE: Duration = Duration::from_secs(15);
const TICK: Duration = Duration::from_millis(500);

mod op {
    pub const DISPATCH: u8 = 0;
    pub const HEARTBEAT: u8 = 1;
    pub const IDENTIFY: u8 = 2;
    pub const RESUME: u8 = 6;
    pub const RECONNECT: u8 = 7;
    pub const INVALID_SESSION: u8 = 9;
    pub const HELLO: u8 = 10;
}

/// What it takes to resume, from READY.
#[derive(Deserialize)]
pub(super) struct Session {
    session_id: String,
    resume_gateway_url: String,
    user: OwnUser,
    #[serde(skip)]
    sequence: u64,
}

#[derive(Deserialize)]
struct OwnUser {
    id: UserId,
    username: String,
}

/// A frame less its data, which is read only once its kind is known.
#[derive(Deserialize)]
struct Frame<'a> {
    op: u8,
    s: Option<u64>,
    t: Option<&'a str>,
}

#[derive(Deserialize)]
struct Hello {
    heartbeat_interval: u64,
}

/// Why a connection ended.
#[derive(Debug, thiserror::Error)]
pub(super) enum Ended {
    #[error("{0}")]
    Broken(String),
    #[error("Discord closed the connection with code {0}")]
    Closed(u16),
}

impl Ended {
    fn by(cause: impl ToString) -> Ended {
        Ended::Broken(cause.to_string())
    }
}

/// How far a connection got.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Progress {
    Connecting,
    /// It has sent IDENTIFY or RESUME.
    Introduced,
    Ready,
}

pub(super) struct Shard {
    pub bot: Arc<Bot>,
    pub connections: Arc<Connections>,
    pub number: u32,
    pub of: u32,
    pub session: Option<Session>,
    pub progress: Progress,
}

struct Connection {
    socket: WebSocketStream<MaybeTlsStream<TcpStream>>,
    heartbeat_every: Duration,
    heartbeat_at: Instant,
    /// When Discord was first asked for something that it has not given.
    awaited_since: Option<Instant>,
    probe_sender: mpsc::UnboundedSender<Probe>,
}

impl Shard {
    /// Serves one connection: at the session's own address if there is one to resume.
    pub async fn connect(&mut self, url: &str) -> Ended {
        self.progress = Progress::Connecting;
        let url = self.session.as_ref().map_or(url, |session| &session.resume_gateway_url);
        let url = format!("{}/?v=10&encoding=json", url.trim_end_matches('/'));
        let socket = match timeout(PATIENCE, connect_async_with_config(url, None, true)).await {
            Ok(Ok((socket, _))) => socket,
            Ok(Err(error)) => return Ended::by(error),
            Err(_) => return Ended::by("timed out"),
        };
        let (probe_sender, mut probes) = mpsc::unbounded_channel();
        let mut connection = Connection {
            socket,
            heartbeat_every: Duration::MAX,
            heartbeat_at: Instant::now(),
            awaited_since: Some(Instant::now()),
            probe_sender,
        };
        let mut waiting: Vec<Probe> = Vec::new();
        let mut ticks = interval(TICK);
        ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
        loop {
            let step = tokio::select! {
                message = connection.socket.next() => match message {
                    Some(Ok(Message::Text(frame))) => {
                        waiting.drain(..).for_each(|probe| probe.send(()).unwrap_or(()));
                        self.read(&mut connection, frame).await
                    }
                    Some(Ok(Message::Close(Some(close)))) => Err(Ended::Closed(close.code.into())),
                    Some(Ok(Message::Close(None))) | None => Err(Ended::by("the connection ended")),
                    Some(Ok(_)) => Ok(()),
                    Some(Err(error)) => Err(Ended::by(error)),
                },
                Some(probe) = probes.recv() => {
                    waiting.push(probe);
                    self.heartbeat(&mut connection).await
                }
                _ = ticks.tick() => self.keep_alive(&mut connection).await,
            };
            if let Err(ended) = step {
                return ended;
            }
        }
    }

    async fn read(&mut self, connection: &mut Connection, text: String) -> Result<(), Ended> {
        if self.progress == Progress::Ready {
            connection.awaited_since = None;
        }
        let Ok(frame) = serde_json::from_str::<Frame>(&text) else {
            tracing::warn!("could not parse a gateway event of {} bytes", text.len());
            return Ok(());
        };
        if let (Some(session), Some(sequence)) = (&mut self.session, frame.s) {
            session.sequence = sequence;
        }
        match (frame.op, frame.t) {
            (op::DISPATCH, Some("INTERACTION_CREATE")) => {
                let own_user = self.session.as_ref().map(|session| session.user.id);
                intake::receive(&self.bot, text, own_user);
            }
            (op::DISPATCH, Some("READY")) => {
                let session = Session { sequence: frame.s.unwrap_or(0), ..data("READY", &text)? };
                tracing::info!(shard = self.number, "connected as {}", session.user.username);
                self.session = Some(session);
                self.become_ready(connection);
            }
            (op::DISPATCH, Some("RESUMED")) => {
                tracing::info!(shard = self.number, "resumed");
                self.become_ready(connection);
            }
            (op::HELLO, _) if self.progress == Progress::Connecting => {
                let hello: Hello = data("HELLO", &text)?;
                connection.heartbeat_every = Duration::from_millis(hello.heartbeat_interval);
                self.introduce(connection).await?;
            }
            (op::HEARTBEAT, _) => self.heartbeat(connection).await?,
            (op::RECONNECT, _) => return Err(Ended::by("Discord asked for a new connection")),
            (op::INVALID_SESSION, _) => {
                let is_resumable = data("INVALID_SESSION", &text).unwrap_or(false);
                self.session.take_if(|_| !is_resumable);
                return Err(Ended::by("Discord ended the session"));
            }
            _ => {}
        }
        Ok(())
    }

    async fn introduce(&mut self, connection: &mut Connection) -> Result<(), Ended> {
        self.progress = Progress::Introduced;
        let token = self.bot.api.bot.token.trim_start_matches("Bot ");
        if let Some(Session { session_id, sequence, .. }) = &self.session {
            let resume = json!({ "token": token, "session_id": session_id, "seq": sequence });
            return connection.send(op::RESUME, resume).await;
        }
        let identify = json!({
            "token": token,
            "intents": 0,
            "shard": [self.number, self.of],
            "properties": { "os": std::env::consts::OS, "browser": "senet", "device": "senet" },
        });
        connection.send(op::IDENTIFY, identify).await
    }

    fn become_ready(&mut self, connection: &mut Connection) {
        self.progress = Progress::Ready;
        connection.awaited_since = None;
        if self.connections.add(self.number, connection.probe_sender.clone()) {
            self.bot.app.health.worked(Dependency::Gateway, Time::now());
        }
    }

    async fn keep_alive(&self, connection: &mut Connection) -> Result<(), Ended> {
        let patience = PATIENCE.min(connection.heartbeat_every.saturating_mul(2));
        if connection.awaited_since.is_some_and(|since| since.elapsed() > patience) {
            return Err(Ended::by("Discord has gone silent"));
        }
        if connection.heartbeat_at.elapsed() + TICK >= connection.heartbeat_every {
            self.heartbeat(connection).await?;
        }
        Ok(())
    }

    /// Discord acknowledges a heartbeat at any time.
    async fn heartbeat(&self, connection: &mut Connection) -> Result<(), Ended> {
        connection.heartbeat_at = Instant::now();
        connection.awaited_since.get_or_insert(connection.heartbeat_at);
        let sequence = self.session.as_ref().map(|session| session.sequence);
        connection.send(op::HEARTBEAT, json!(sequence)).await
    }
}

impl Connection {
    async fn send(&mut self, op: u8, data: Value) -> Result<(), Ended> {
        let frame = Message::Text(json!({ "op": op, "d": data }).to_string());
        timeout(PATIENCE, self.socket.send(frame)).await.map_err(Ended::by)?.map_err(Ended::by)
    }
}

fn data<T: DeserializeOwned>(kind: &str, frame: &str) -> Result<T, Ended> {
    Event::data(frame).map_err(|error| Ended::by(format!("could not parse {kind}: {error}")))
}
