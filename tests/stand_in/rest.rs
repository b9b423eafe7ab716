//! The REST front door: routes, the token and injected faults.

use std::time::{Duration, Instant};

use axum::body::Bytes;
use axum::extract::State;
use axum::http::header::{AUTHORIZATION, CONTENT_TYPE, RETRY_AFTER};
use axum::http::{HeaderMap, Method, StatusCode, Uri};
use axum::response::{AppendHeaders, IntoResponse, Response};
use serde_json::{Value, json};

use super::upload::Upload;
use super::world::items;
use super::{APPLICATION, Channel, Discord, TOKEN, User, World};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Route {
    Gateway,
    Application,
    OwnUser,
    OpenDirectMessage,
    ReadChannel,
    ReadServer,
    ListCommands,
    SetCommands,
    ListEmojis,
    CreateEmoji,
    Answer,
    FollowUp,
    ReadAnswer,
    EditAnswer,
    DeleteAnswer,
    Post,
    Edit,
    Delete,
    StartThread,
    AddThreadMember,
    EditThread,
}

impl Route {
    /// An interaction's own token is enough.
    pub(super) fn needs_no_token(self) -> bool {
        use Route::*;
        matches!(self, Answer | FollowUp | ReadAnswer | EditAnswer | DeleteAnswer)
    }

    pub(super) fn is_in_a_channel(self) -> bool {
        use Route::*;
        matches!(self, Post | Edit | Delete | StartThread | AddThreadMember | EditThread)
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Fault {
    Status(u16),
    RateLimit,
    RetryAfter(Duration),
    Hang,
    /// The request is carried out at once, and the bot hears of that so much later.
    Slow(Duration),
    /// The request is carried out, but the bot hears of a 502.
    LostReply,
    /// The request is carried out, but the bot never hears of that.
    NoReply,
}

pub(super) struct Planned {
    /// `None` for every route, and likewise for every channel.
    route: Option<Route>,
    channel: Option<Channel>,
    fault: Fault,
    times: usize,
}

/// One request from the bot.
pub struct Visit {
    pub route: Route,
    pub at: Instant,
}

/// An error response. `violation` gives the reason, if a correct bot would never have met it.
pub(super) struct Refusal {
    status: u16,
    code: u32,
    fields: Vec<String>,
    violation: Option<String>,
}

impl Refusal {
    pub fn new(status: u16, code: u32) -> Refusal {
        Refusal { status, code, fields: Vec::new(), violation: None }
    }

    /// Each field is a path with dots.
    pub fn naming(self, fields: impl IntoIterator<Item = impl Into<String>>) -> Refusal {
        Refusal { fields: fields.into_iter().map(Into::into).collect(), ..self }
    }

    pub fn blaming(self, reason: impl Into<String>) -> Refusal {
        Refusal { violation: Some(reason.into()), ..self }
    }
}

/// A route's JSON; null for no content.
pub(super) type Served = Result<Value, Refusal>;

pub(super) fn require(holds: bool, reason: impl FnOnce() -> String) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(Refusal::new(400, 50035).blaming(reason())) }
}

struct Request<'a> {
    route: Route,
    /// The first id in the path, and the token or message id that follows it.
    subject: (&'a str, &'a str),
    query: &'a str,
    authorization: &'a str,
    upload: Upload,
}

impl<'a> Request<'a> {
    fn read(method: &Method, uri: &'a Uri, headers: &'a HeaderMap, body: Bytes) -> Option<Self> {
        let path: Vec<&str> = uri.path().strip_prefix("/api/v10/")?.split('/').collect();
        let (route, subject) = match (method.as_str(), &path[..]) {
            ("GET", ["gateway", "bot"]) => (Route::Gateway, ("", "")),
            ("GET", ["oauth2", "applications", "@me"]) => (Route::Application, ("", "")),
            ("GET", ["users", "@me"]) => (Route::OwnUser, ("", "")),
            ("POST", ["users", "@me", "channels"]) => (Route::OpenDirectMessage, ("", "")),
            ("GET", &["applications", id, "commands"]) => (Route::ListCommands, (id, "")),
            ("PUT", &["applications", id, "commands"]) => (Route::SetCommands, (id, "")),
            ("GET", &["applications", id, "emojis"]) => (Route::ListEmojis, (id, "")),
            ("POST", &["applications", id, "emojis"]) => (Route::CreateEmoji, (id, "")),
            ("POST", &["interactions", id, token, "callback"]) => (Route::Answer, (id, token)),
            ("POST", &["webhooks", id, token]) => (Route::FollowUp, (id, token)),
            (method, &["webhooks", id, token, "messages", "@original"]) => match method {
                "GET" => (Route::ReadAnswer, (id, token)),
                "PATCH" => (Route::EditAnswer, (id, token)),
                "DELETE" => (Route::DeleteAnswer, (id, token)),
                _ => return None,
            },
            ("GET", &["channels", id]) => (Route::ReadChannel, (id, "")),
            ("GET", &["guilds", id]) => (Route::ReadServer, (id, "")),
            ("PATCH", &["channels", id]) => (Route::EditThread, (id, "")),
            ("POST", &["channels", id, "messages"]) => (Route::Post, (id, "")),
            ("PATCH", &["channels", id, "messages", message]) => (Route::Edit, (id, message)),
            ("DELETE", &["channels", id, "messages", message]) => (Route::Delete, (id, message)),
            ("POST", &["channels", id, "messages", message, "threads"]) => {
                (Route::StartThread, (id, message))
            }
            ("PUT", &["channels", id, "thread-members", user]) => {
                (Route::AddThreadMember, (id, user))
            }
            _ => return None,
        };
        if matches!(path[0], "applications" | "webhooks") && path[1].parse() != Ok(APPLICATION) {
            return None;
        }
        let header = |name| headers.get(name).and_then(|it| it.to_str().ok()).unwrap_or_default();
        Some(Request {
            route,
            subject,
            query: uri.query().unwrap_or_default(),
            authorization: header(AUTHORIZATION),
            upload: Upload::read(header(CONTENT_TYPE), body)?,
        })
    }
}

pub(super) async fn handle(
    State(discord): State<Discord>,
    method: Method,
    uri: Uri,
    headers: HeaderMap,
    body: Bytes,
) -> Response {
    let Some(request) = Request::read(&method, &uri, &headers, body) else {
        discord.world().violations.push(format!("{method} {uri} is unknown or malformed"));
        return respond(Err(Refusal::new(404, 0)));
    };

    let channel = Channel(request.subject.0.parse().unwrap_or_default());
    let (limits, wait) = discord.world().buckets.take(request.route, channel);
    let fault = discord.world().admit(&request, wait);
    let response = match fault {
        None => respond(discord.world().serve(request, false)),
        Some(Fault::Slow(delay)) => {
            let served = discord.world().serve(request, false);
            tokio::time::sleep(delay).await;
            respond(served)
        }
        Some(Fault::Status(status)) => respond(Err(Refusal::new(status, 0))),
        Some(Fault::Hang) => std::future::pending().await,
        Some(Fault::LostReply) => {
            respond(discord.world().serve(request, true).and(Err(Refusal::new(502, 0))))
        }
        Some(Fault::NoReply) => {
            discord.world().serve(request, true).ok();
            std::future::pending().await
        }
        Some(Fault::RateLimit) => rate_limit(Duration::from_millis(50)),
        Some(Fault::RetryAfter(wait)) => rate_limit(wait),
    };
    (AppendHeaders(limits), response).into_response()
}

fn rate_limit(wait: Duration) -> Response {
    let body =
        json!({ "message": "Slow down", "retry_after": wait.as_secs_f64(), "global": false });
    ([(RETRY_AFTER, (wait.as_secs() + 1).to_string())], with_json(429, &body)).into_response()
}

fn respond(served: Served) -> Response {
    match served {
        Ok(Value::Null) => StatusCode::NO_CONTENT.into_response(),
        Ok(body) => with_json(200, &body),
        Err(Refusal { status, code, fields, .. }) => {
            let mut body = json!({ "code": code, "message": "Refused by the stand-in" });
            for field in fields {
                let leaf = field.split('.').fold(&mut body["errors"], |outer, key| &mut outer[key]);
                *leaf = json!({ "_errors": [{ "code": "INVALID", "message": "Invalid" }] });
            }
            with_json(status, &body)
        }
    }
}

fn with_json(status: u16, body: &Value) -> Response {
    let status = StatusCode::from_u16(status).unwrap();
    (status, [(CONTENT_TYPE, "application/json")], body.to_string()).into_response()
}

impl World {
    /// Spoils the next `times` requests on a route, after any faults that are already waiting.
    pub fn fail(&mut self, route: Route, times: usize, fault: Fault) {
        self.faults.push(Planned { route: Some(route), channel: None, fault, times });
    }

    /// The same, for the routes that name this channel.
    pub fn fail_in(&mut self, channel: Channel, route: Route, times: usize, fault: Fault) {
        self.faults.push(Planned { route: Some(route), channel: Some(channel), fault, times });
    }

    /// Spoils every request until the faults are cleared.
    pub fn fail_all(&mut self, fault: Fault) {
        self.faults.push(Planned { route: None, channel: None, fault, times: usize::MAX });
    }

    pub fn clear_faults(&mut self) {
        self.faults.clear();
    }

    /// When each request on a route arrived.
    pub fn arrivals(&self, route: Route) -> Vec<Instant> {
        self.visits.iter().filter(|visit| visit.route == route).map(|visit| visit.at).collect()
    }

    fn admit(&mut self, request: &Request<'_>, wait: Option<Duration>) -> Option<Fault> {
        let (route, channel) = (request.route, request.subject.0.parse().ok().map(Channel));
        self.visits.push(Visit { route, at: Instant::now() });
        if let Some(wait) = wait {
            return Some(Fault::RetryAfter(wait));
        }
        let planned = self.faults.iter_mut().find(|planned| {
            planned.times > 0
                && planned.route.is_none_or(|spoiled| spoiled == route)
                && (planned.channel.is_none() || planned.channel == channel)
        })?;
        planned.times -= 1;
        Some(planned.fault)
    }

    fn serve(&mut self, request: Request<'_>, reply_is_lost: bool) -> Served {
        let route = request.route;
        let served = self.carry_out(request, reply_is_lost);
        if let Err(Refusal { violation: Some(reason), .. }) = &served {
            self.violations.push(format!("{route:?}: {reason}"));
        }
        served
    }

    fn carry_out(&mut self, request: Request<'_>, reply_is_lost: bool) -> Served {
        let Request { route, subject: (id, detail), query, authorization, upload } = request;
        let channel = Channel(id.parse().unwrap_or_default());
        let message = detail.parse().unwrap_or_default();
        match route {
            Route::Answer => {
                let with_response = query.contains("with_response=true");
                self.answer(detail, upload, with_response, reply_is_lost)
            }
            Route::FollowUp => self.follow_up(detail, upload),
            Route::ReadAnswer => self.read_answer(detail),
            Route::EditAnswer => self.edit_answer(detail, upload),
            Route::DeleteAnswer => self.delete_answer(detail),
            // An interaction's token is enough for the routes above; the rest need the bot's.
            _ if authorization.strip_prefix("Bot ") != Some(TOKEN) => Err(Refusal::new(401, 0)),
            Route::Gateway => Ok(self.gateway.advice()),
            Route::Application => Ok(self.application()),
            Route::OwnUser => Ok(self.user_json(User(APPLICATION))),
            Route::OpenDirectMessage => self.open_direct_message(&upload.body),
            Route::ListCommands => Ok(self.commands.clone().into()),
            Route::SetCommands => self.set_commands(items(&upload.body)),
            Route::ListEmojis => {
                let all: Vec<Value> = self.emojis.keys().map(|name| self.emoji(name)).collect();
                Ok(json!({ "items": all }))
            }
            Route::CreateEmoji => self.create_emoji(&upload.body),
            Route::Post => self.post_as_bot(channel, upload),
            Route::Edit => self.edit_as_bot(channel, message, upload),
            Route::Delete => self.delete_as_bot(channel, message),
            Route::StartThread => self.start_thread(channel, message, &upload.body),
            Route::ReadChannel => self.read_channel(channel),
            Route::ReadServer => self.read_server(channel.0),
            Route::EditThread => self.edit_thread(channel, &upload.body),
            Route::AddThreadMember => self.add_thread_member(channel, User(message)),
        }
    }
}
