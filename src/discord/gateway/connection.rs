//! One connection to the gateway, which begins a session or resumes one.

use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use serenity::constants::USER_AGENT;
use serenity::model::id::{GuildId, UserId};
use tokio::net::TcpStream;
use tokio::sync::{Mutex, mpsc, oneshot};
use tokio::time::{Instant, sleep_until, timeout};
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::http::{HeaderValue, header};
use tokio_tungstenite::tungstenite::protocol::CloseFrame;
use tokio_tungstenite::tungstenite::protocol::frame::coding::CloseCode;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async_with_config};

use super::connections::{Connections, Order, Ordered};
use super::event::{Dispatch, Event, payload};
use crate::discord::rest::Rest;
use crate::discord::rest::message::WithId;

/// How long Discord may take over connecting, over HELLO, or over a heartbeat.
const PATIENCE: Duration = Duration::from_secs(15);
/// A word from Discord this recent confirms the connection without a heartbeat.
const JUST_HEARD: Duration = Duration::from_secs(1);
/// Discord allows one identify in this time for each group of shards.
pub(super) const IDENTIFY_SPACING: Duration = Duration::from_secs(5);

mod op {
    pub const DISPATCH: u8 = 0;
    pub const HEARTBEAT: u8 = 1;
    pub const IDENTIFY: u8 = 2;
    pub const RESUME: u8 = 6;
    pub const RECONNECT: u8 = 7;
    pub const INVALID_SESSION: u8 = 9;
    pub const HELLO: u8 = 10;
}

/// What stays the same through all of a shard's connections.
pub(super) struct Shard {
    pub rest: Arc<Rest>,
    pub events: mpsc::Sender<Event>,
    pub connections: Arc<Connections>,
    pub identify_slot: Arc<IdentifySlot>,
    pub number: u32,
    pub of: u32,
}

/// When the next of a group of shards may identify.
#[derive(Default)]
pub(super) struct IdentifySlot(Mutex<Option<Instant>>);

impl IdentifySlot {
    async fn take(&self) {
        let mut next = self.0.lock().await;
        sleep_until(next.unwrap_or_else(Instant::now)).await;
        *next = Some(Instant::now() + IDENTIFY_SPACING);
    }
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
struct Servers {
    guilds: Vec<WithId<GuildId>>,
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
    heartbeat_interval: u32,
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
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Progress {
    Connecting,
    /// It has had HELLO, and waits for its slot to identify.
    Greeted,
    /// It has sent IDENTIFY or RESUME.
    Introduced,
    Ready,
}

type Socket = WebSocketStream<MaybeTlsStream<TcpStream>>;

struct Connection<'a> {
    shard: &'a Shard,
    session: &'a mut Option<Session>,
    socket: Socket,
    progress: Progress,
    last_heard: Instant,
    /// How often Discord wants a heartbeat, and when it wants the next. HELLO tells.
    heartbeat: Option<(Duration, Instant)>,
    /// When Discord was first asked for something, if it has said nothing since.
    awaited_since: Option<Instant>,
    confirming: Vec<oneshot::Sender<()>>,
}

/// Serves one connection: at the session's own address if there is one to resume.
///
/// Tells why it ended, how far it had got, and when Discord was last heard on it.
pub(super) async fn serve(
    shard: &Shard,
    session: &mut Option<Session>,
    url: &str,
) -> (Ended, Progress, Instant) {
    let socket = match open(session.as_ref().map_or(url, |it| &it.resume_gateway_url)).await {
        Ok(socket) => socket,
        Err(ended) => return (ended, Progress::Connecting, Instant::now()),
    };
    let mut connection = Connection {
        shard,
        session,
        socket,
        progress: Progress::Connecting,
        last_heard: Instant::now(),
        heartbeat: None,
        awaited_since: Some(Instant::now()),
        confirming: Vec::new(),
    };
    let ended = connection.run().await;
    (ended, connection.progress, connection.last_heard)
}

async fn open(url: &str) -> Result<Socket, Ended> {
    let url = format!("{}/?v=10&encoding=json", url.trim_end_matches('/'));
    let mut request = url.into_client_request().map_err(Ended::by)?;
    request.headers_mut().insert(header::USER_AGENT, HeaderValue::from_static(USER_AGENT));
    let connected = timeout(PATIENCE, connect_async_with_config(request, None, true)).await;
    Ok(connected.map_err(|_| Ended::by("timed out"))?.map_err(Ended::by)?.0)
}

impl Connection<'_> {
    async fn run(&mut self) -> Ended {
        let shard = self.shard;
        let mut orders = shard.connections.add(shard.number);
        let mut identify_slot = pin!(shard.identify_slot.take());
        let mut alarm = pin!(sleep_until(self.next_look()));
        loop {
            let step = tokio::select! {
                message = self.socket.next() => match message {
                    Some(Ok(Message::Text(frame))) => self.read(frame).await,
                    Some(Ok(Message::Close(close))) => {
                        self.last_heard = Instant::now();
                        Err(close.map_or(Ended::by("Discord closed the connection"), |it| Ended::Closed(it.code.into())))
                    }
                    Some(Ok(_)) => Ok(()),
                    Some(Err(error)) => Err(Ended::by(error)),
                    None => Err(Ended::by("the connection ended")),
                },
                () = &mut identify_slot, if self.progress == Progress::Greeted => self.identify().await,
                Some(order) = orders.recv() => self.obey(order).await,
                () = &mut alarm => self.keep_alive().await,
            };
            if let Err(ended) = step {
                return ended;
            }
            if alarm.deadline() != self.next_look() {
                alarm.as_mut().reset(self.next_look());
            }
        }
    }

    async fn read(&mut self, text: String) -> Result<(), Ended> {
        (self.last_heard, self.awaited_since) = (Instant::now(), None);
        self.confirming.drain(..).for_each(|done| done.send(()).unwrap_or(()));
        let Ok(frame) = serde_json::from_str::<Frame>(&text) else {
            tracing::warn!(
                "dropped a gateway event of {} bytes that could not be parsed",
                text.len()
            );
            return Ok(());
        };
        if let (Some(session), Some(sequence)) = (self.session.as_mut(), frame.s) {
            session.sequence = sequence;
        }
        match (frame.op, frame.t) {
            (op::DISPATCH, Some("INTERACTION_CREATE")) => {
                let dispatch = Dispatch {
                    frame: text,
                    arrived: self.last_heard,
                    is_replayed: self.progress != Progress::Ready,
                    own_user: self.session.as_ref().map(|session| session.user.id),
                };
                self.shard.events.send(Event::Interaction(dispatch)).await.ok();
            }
            (op::DISPATCH, Some("READY")) => {
                let session = Session { sequence: frame.s.unwrap_or(0), ..data("READY", &text)? };
                tracing::info!(shard = self.shard.number, "connected as {}", session.user.username);
                *self.session = Some(session);
                let Servers { guilds } = data("READY", &text)?;
                let listed = guilds.into_iter().map(|server| server.id).collect();
                let (shard, shards) = (self.shard.number, self.shard.of);
                self.shard.events.send(Event::Servers { listed, shard, shards }).await.ok();
                self.become_ready().await;
            }
            (op::DISPATCH, Some("RESUMED")) => {
                tracing::info!(shard = self.shard.number, "resumed");
                self.become_ready().await;
            }
            (op::HELLO, _) if self.progress == Progress::Connecting => {
                self.greet(data("HELLO", &text)?).await?
            }
            (op::HEARTBEAT, _) => self.beat().await?,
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

    async fn greet(&mut self, hello: Hello) -> Result<(), Ended> {
        let interval = Duration::from_millis(hello.heartbeat_interval.into());
        // The first comes at random, so that bots that reconnect together do not beat together.
        self.heartbeat = Some((interval, Instant::now() + interval.mul_f64(rand::random())));
        self.progress = Progress::Greeted;
        let Some(Session { session_id, sequence, .. }) = &self.session else { return Ok(()) };
        let resume =
            json!({ "token": self.shard.rest.token(), "session_id": session_id, "seq": sequence });
        self.progress = Progress::Introduced;
        self.send(op::RESUME, resume).await
    }

    /// READY may be slow in an outage. It is waited for as long as heartbeats are answered.
    async fn identify(&mut self) -> Result<(), Ended> {
        self.progress = Progress::Introduced;
        let identify = json!({
            "token": self.shard.rest.token(),
            "intents": 0,
            "shard": [self.shard.number, self.shard.of],
            "properties": { "os": std::env::consts::OS, "browser": "senet", "device": "senet" },
        });
        self.send(op::IDENTIFY, identify).await
    }

    async fn become_ready(&mut self) {
        self.progress = Progress::Ready;
        if self.shard.connections.mark_ready(self.shard.number) {
            self.shard.events.send(Event::Connected).await.ok();
        }
    }

    async fn obey(&mut self, (order, done): Ordered) -> Result<(), Ended> {
        match order {
            Order::Confirm if self.progress != Progress::Ready => {}
            Order::Confirm if self.last_heard.elapsed() < JUST_HEARD => done.send(()).unwrap_or(()),
            Order::Confirm => {
                self.confirming.push(done);
                if self.awaited_since.is_none() {
                    return self.beat().await;
                }
            }
            Order::Close => {
                self.socket
                    .close(Some(CloseFrame { code: CloseCode::Normal, reason: "".into() }))
                    .await
                    .ok();
                while let Some(Ok(_)) = self.socket.next().await {}
                done.send(()).ok();
                // The bot is stopping, so the shard must not connect again.
                std::future::pending::<()>().await;
            }
        }
        Ok(())
    }

    fn silent_at(&self) -> Option<Instant> {
        let patience = self.heartbeat.map_or(PATIENCE, |(interval, _)| PATIENCE.min(interval * 2));
        self.awaited_since.map(|since| since + patience)
    }

    fn next_look(&self) -> Instant {
        let next_beat = self.heartbeat.map_or(self.last_heard + PATIENCE, |(_, next)| next);
        self.silent_at().map_or(next_beat, |at| at.min(next_beat))
    }

    async fn keep_alive(&mut self) -> Result<(), Ended> {
        let now = Instant::now();
        match (self.silent_at().is_some_and(|at| at <= now), self.heartbeat) {
            (false, Some((interval, _))) => {
                self.heartbeat = Some((interval, now + interval));
                self.beat().await
            }
            _ => Err(Ended::by("Discord has gone silent")),
        }
    }

    /// Discord acknowledges a heartbeat at any time.
    async fn beat(&mut self) -> Result<(), Ended> {
        self.awaited_since.get_or_insert_with(Instant::now);
        let sequence = self.session.as_ref().map(|session| session.sequence);
        self.send(op::HEARTBEAT, json!(sequence)).await
    }

    async fn send(&mut self, op: u8, data: Value) -> Result<(), Ended> {
        let frame = Message::Text(json!({ "op": op, "d": data }).to_string());
        timeout(PATIENCE, self.socket.send(frame)).await.map_err(Ended::by)?.map_err(Ended::by)
    }
}

fn data<T: DeserializeOwned>(kind: &str, frame: &str) -> Result<T, Ended> {
    payload(frame).map_err(|error| Ended::by(format!("could not parse {kind}: {error}")))
}
