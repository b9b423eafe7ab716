//! The gateway: a session for each shard, which outlives its connection and can be resumed.

use std::collections::{HashMap, VecDeque};
use std::time::{Duration, Instant};

use axum::extract::State;
use axum::extract::ws::{CloseFrame, Message as Frame, WebSocket, WebSocketUpgrade};
use axum::http::header::USER_AGENT;
use axum::http::{HeaderMap, Uri};
use axum::response::Response;
use serde_json::{Value, json};
use tokio::sync::mpsc;
use tokio::time::sleep;

use super::world::{SERIAL_BITS, text};
use super::{APPLICATION, Discord, TOKEN, User, World};

const EVENTS_KEPT_FOR_RESUMING: usize = 256;
const UNKNOWN_ERROR: u16 = 4000;
const BAD_TOKEN: u16 = 4004;

mod op {
    pub const HEARTBEAT: u64 = 1;
    pub const IDENTIFY: u64 = 2;
    pub const PRESENCE: u64 = 3;
    pub const RESUME: u64 = 6;
    pub const RECONNECT: u64 = 7;
    pub const INVALID_SESSION: u64 = 9;
    pub const HELLO: u64 = 10;
    pub const HEARTBEAT_ACK: u64 = 11;
}

/// A way to lose the connection.
#[derive(Clone, Copy, Debug)]
pub enum Break {
    /// The socket closes with no close frame.
    Drop,
    Silence,
    AskToReconnect,
    InvalidateSession,
    Close(Option<u16>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Handshake {
    Identify { shard: u64, intents: u64 },
    Resume,
}

enum Order {
    Send(Frame),
    Break(Break),
}

type Link = mpsc::UnboundedSender<Order>;

struct Session {
    id: String,
    link: Link,
    sequence: u64,
    recent: VecDeque<(u64, Frame)>,
}

#[derive(Default)]
pub struct Gateway {
    /// How many shards Discord recommends.
    pub shards: u64,
    pub heartbeat: Duration,
    /// While this is set, every new connection is closed at once.
    pub is_down: bool,
    /// How long IDENTIFY waits for its READY.
    pub ready_after: Duration,
    /// While this is set, a connection is closed as soon as it has resumed.
    pub closes_resumes: bool,
    /// How long a new connection waits for its HELLO, for each of the next few.
    pub hello_after: VecDeque<Duration>,
    pub connections: usize,
    /// For each heartbeat, how long after its connection's HELLO it came.
    pub heartbeats: Vec<Duration>,
    /// The codes with which the bot has closed connections.
    pub goodbyes: Vec<u16>,
    pub handshakes: Vec<(Handshake, Instant)>,
    url: String,
    sessions: HashMap<u64, Session>,
}

impl Gateway {
    pub(super) fn new(url: String) -> Gateway {
        Gateway { url, shards: 1, heartbeat: Duration::from_secs(41), ..Gateway::default() }
    }

    pub(super) fn advice(&self) -> Value {
        let limit =
            json!({ "total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1 });
        json!({ "url": self.url, "shards": self.shards, "session_start_limit": limit })
    }

    pub fn cut(&mut self, how: Break) {
        for session in self.sessions.values() {
            session.link.send(Order::Break(how)).ok();
        }
        if matches!(how, Break::InvalidateSession) {
            self.sessions.clear();
        }
    }

    /// Direct messages go to the first shard.
    pub(super) fn dispatch(&mut self, server: Option<u64>, name: &str, data: &Value) {
        let shard = server.map_or(0, |server| (server >> SERIAL_BITS) % self.shards);
        self.sessions.get_mut(&shard).expect("that shard has no session").dispatch(name, data);
    }

    fn resume(&mut self, link: &Link, request: &Value) {
        let found = self.sessions.values_mut().find(|session| request["session_id"] == session.id);
        let Some(session) = found else { return send(link, op::INVALID_SESSION, false.into()) };
        session.link = link.clone();
        let seen = request["seq"].as_u64().unwrap_or_default();
        for (_, frame) in session.recent.iter().filter(|(sequence, _)| *sequence > seen) {
            link.send(Order::Send(frame.clone())).ok();
        }
        session.dispatch("RESUMED", &json!({}));
        self.handshakes.push((Handshake::Resume, Instant::now()));
        if self.closes_resumes {
            link.send(Order::Break(Break::Close(Some(UNKNOWN_ERROR)))).ok();
        }
    }
}

impl Session {
    fn dispatch(&mut self, name: &str, data: &Value) {
        let frame = self.next_frame(name, data);
        self.link.send(Order::Send(frame)).ok();
    }

    fn next_frame(&mut self, name: &str, data: &Value) -> Frame {
        self.sequence += 1;
        let (sequence, data) = (self.sequence, serde_json::to_string(data).unwrap());
        let frame = Frame::text(format!(r#"{{"op":0,"t":"{name}","s":{sequence},"d":{data}}}"#));
        if self.recent.len() == EVENTS_KEPT_FOR_RESUMING {
            self.recent.pop_front();
        }
        self.recent.push_back((sequence, frame.clone()));
        frame
    }
}

impl World {
    fn hear(&mut self, link: &Link, uri: &Uri, greeted: Instant, frame: &str) {
        let frame: Value = serde_json::from_str(frame).unwrap_or_default();
        let data = &frame["d"];
        let token = text(&data["token"]).trim_start_matches("Bot ");
        match frame["op"].as_u64() {
            Some(op::HEARTBEAT) => {
                self.gateway.heartbeats.push(greeted.elapsed());
                send(link, op::HEARTBEAT_ACK, Value::Null);
            }
            Some(op::IDENTIFY | op::RESUME) if token != TOKEN => {
                link.send(Order::Break(Break::Close(Some(BAD_TOKEN)))).ok();
            }
            Some(op::IDENTIFY | op::RESUME)
                if (frame["op"] == op::RESUME) != uri.path().contains("resume") =>
            {
                self.violations.push(format!("operation {} at {uri}", frame["op"]));
                link.send(Order::Break(Break::InvalidateSession)).ok();
            }
            Some(op::IDENTIFY) => self.identify(link, data),
            Some(op::RESUME) => self.gateway.resume(link, data),
            Some(op::PRESENCE) => {}
            _ => self.violations.push(format!("the gateway does not take {frame}")),
        }
    }

    fn identify(&mut self, link: &Link, request: &Value) {
        let shard = request["shard"][0].as_u64().unwrap_or(0);
        if request["shard"][1].as_u64().unwrap_or(1) != self.gateway.shards {
            self.violations.push(format!("shard {} is not as recommended", request["shard"]));
        }
        let id = self.next_id().to_string();
        let ready = json!({
            "v": 10,
            "user": self.user_json(User(APPLICATION)),
            "guilds": self.servers_with_bot().map(|id| json!({ "id": id.to_string() })).collect::<Vec<_>>(),
            "session_id": id,
            "resume_gateway_url": format!("{}/resume", self.gateway.url),
            "shard": request["shard"],
            "application": { "id": APPLICATION.to_string(), "flags": 0 },
        });
        let mut session = Session { id, link: link.clone(), sequence: 0, recent: VecDeque::new() };
        match self.gateway.ready_after {
            Duration::ZERO => session.dispatch("READY", &ready),
            delay => {
                let (link, frame) = (link.clone(), session.next_frame("READY", &ready));
                tokio::spawn(async move {
                    sleep(delay).await;
                    link.send(Order::Send(frame)).ok();
                });
            }
        }
        self.gateway.sessions.insert(shard, session);
        let intents = request["intents"].as_u64().unwrap_or(u64::MAX);
        self.gateway.handshakes.push((Handshake::Identify { shard, intents }, Instant::now()));
    }
}

fn control(op: u64, data: Value) -> Frame {
    Frame::text(json!({ "op": op, "d": data }).to_string())
}

fn send(link: &Link, op: u64, data: Value) {
    link.send(Order::Send(control(op, data))).ok();
}

pub(super) async fn upgrade(
    State(discord): State<Discord>,
    uri: Uri,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    if !headers.get(USER_AGENT).is_some_and(|agent| agent.as_bytes().starts_with(b"DiscordBot (")) {
        discord.world().violations.push("a connection without a bot's User-Agent".into());
    }
    upgrade.on_upgrade(move |socket| converse(discord, uri, socket))
}

async fn converse(discord: Discord, uri: Uri, mut socket: WebSocket) {
    let (link, mut orders) = mpsc::unbounded_channel();
    let delay = discord.world().gateway.hello_after.pop_front();
    sleep(delay.unwrap_or_default()).await;
    let greeted = Instant::now();
    {
        let gateway = &mut discord.world().gateway;
        gateway.connections += 1;
        if gateway.is_down {
            return;
        }
        send(&link, op::HELLO, json!({ "heartbeat_interval": gateway.heartbeat.as_millis() }));
    }
    let how = loop {
        tokio::select! {
                    heard = socket.recv() => match heard {
                        Some(Ok(Frame::Text(frame))) => discord.world().hear(&link, &uri, greeted, &frame),
        Some(Ok(Frame::Close(Some(goodbye)))) => discord.world().gateway.goodbyes.push(goodbye.code),
                        Some(Ok(_)) => {}
                        None | Some(Err(_)) => return,
                    },
                    Some(order) = orders.recv() => match order {
                        Order::Send(frame) => drop(socket.send(frame).await),
                        Order::Break(how) => break how,
                    },
                }
    };
    let last_word = match how {
        Break::Drop => return,
        Break::Silence => None,
        Break::AskToReconnect => Some(control(op::RECONNECT, Value::Null)),
        Break::InvalidateSession => Some(control(op::INVALID_SESSION, false.into())),
        Break::Close(code) => {
            Some(Frame::Close(code.map(|code| CloseFrame { code, reason: "".into() })))
        }
    };
    if let Some(frame) = last_word {
        socket.send(frame).await.ok();
    }
    // Nothing more is said, until the bot hangs up or the connection is broken again.
    let broken_again = async { while let Some(Order::Send(_)) = orders.recv().await {} };
    let hung_up = async { while let Some(Ok(_)) = socket.recv().await {} };
    tokio::select! {
        () = broken_again => {}
        () = hung_up => {}
    }
}
