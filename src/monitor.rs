//! What an operator can ask a running bot: `/healthz` and `/metrics`.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use axum::Router;
use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use axum::routing::get;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::Registry;
use tokio::net::TcpListener;

use crate::app::App;

pub struct Monitor {
    /// For each shard, whether its present session is up.
    shards: Mutex<Vec<Arc<AtomicBool>>>,
    registry: Registry,
    connected: Gauge,
    interactions: Family<[(&'static str, &'static str); 1], Counter>,
    unanswered: Counter,
    answer_seconds: Histogram,
    sweep_seconds: Histogram,
}

impl Default for Monitor {
    fn default() -> Monitor {
        let seconds = || Histogram::new(exponential_buckets(0.0005, 2.0, 14));
        let mut it = Monitor {
            shards: Mutex::default(),
            registry: Registry::with_prefix("senet"),
            connected: Gauge::default(),
            interactions: Family::default(),
            unanswered: Counter::default(),
            answer_seconds: seconds(),
            sweep_seconds: seconds(),
        };
        it.registry.register("connected", "Whether every shard is connected", it.connected.clone());
        it.registry.register(
            "interactions",
            "Interactions handled, by outcome",
            it.interactions.clone(),
        );
        it.registry.register(
            "unanswered",
            "Answers that Discord did not take",
            it.unanswered.clone(),
        );
        it.registry.register(
            "answer_seconds",
            "From an interaction to its answer",
            it.answer_seconds.clone(),
        );
        it.registry.register(
            "sweep_seconds",
            "One sweep of the deadlines",
            it.sweep_seconds.clone(),
        );
        it
    }
}

impl Monitor {
    fn shards(&self) -> MutexGuard<'_, Vec<Arc<AtomicBool>>> {
        self.shards.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn expect_shards(&self, count: u32) {
        *self.shards() = (0..count).map(|_| Arc::default()).collect();
    }

    /// Marks a shard as down, and returns the flag that says when it is up. Older flags go unread.
    pub fn new_session(&self, shard: u32) -> Arc<AtomicBool> {
        let flag: Arc<AtomicBool> = Arc::default();
        if let Some(slot) = self.shards().get_mut(shard as usize) {
            *slot = Arc::clone(&flag);
        }
        flag
    }

    pub fn is_connected(&self) -> bool {
        let shards = self.shards();
        !shards.is_empty() && shards.iter().all(|is_up| is_up.load(Ordering::Relaxed))
    }

    pub fn answered(&self, outcome: &'static str, delivered: bool, took: Duration) {
        self.interactions.get_or_create(&[("outcome", outcome)]).inc();
        self.unanswered.inc_by((!delivered).into());
        self.answer_seconds.observe(took.as_secs_f64());
    }

    pub fn swept(&self, took: Duration) {
        self.sweep_seconds.observe(took.as_secs_f64());
    }
}

type Subject = (Arc<Monitor>, Arc<App>);

pub async fn serve(listener: TcpListener, monitor: Arc<Monitor>, app: Arc<App>) {
    let routes = Router::new().route("/healthz", get(health)).route("/metrics", get(metrics));
    if let Err(error) = axum::serve(listener, routes.with_state((monitor, app))).await {
        tracing::error!("/healthz and /metrics have stopped: {error}");
    }
}

async fn health(State((monitor, app)): State<Subject>) -> (StatusCode, &'static str) {
    if !monitor.is_connected() {
        (StatusCode::SERVICE_UNAVAILABLE, "not connected to Discord\n")
    } else if !app.can_write().await {
        (StatusCode::SERVICE_UNAVAILABLE, "cannot write to the database\n")
    } else {
        (StatusCode::OK, "ok\n")
    }
}

async fn metrics(State((monitor, _)): State<Subject>) -> Result<impl IntoResponse, StatusCode> {
    monitor.connected.set(monitor.is_connected().into());
    let mut text = String::new();
    prometheus_client::encoding::text::encode(&mut text, &monitor.registry)
        .map_err(|_| StatusCode::INTERNAL_SERVER_ERROR)?;
    Ok((
        [(header::CONTENT_TYPE, "application/openmetrics-text; version=1.0.0; charset=utf-8")],
        text,
    ))
}
