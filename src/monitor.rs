//! What an operator can ask a running bot: `/healthz` and `/metrics`.

use std::sync::Arc;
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

use crate::app::{App, Dependency};
use crate::game::Time;

pub struct Monitor {
    registry: Registry,
    connected: Gauge,
    clocks_running: Gauge,
    interactions: Family<[(&'static str, &'static str); 1], Counter>,
    unanswered: Counter,
    answer_seconds: Histogram,
    sweep_seconds: Histogram,
    backup_time: Gauge,
    backup_failures: Counter,
}

impl Default for Monitor {
    fn default() -> Monitor {
        let seconds = || Histogram::new(exponential_buckets(0.0005, 2.0, 14));
        let mut it = Monitor {
            registry: Registry::with_prefix("senet"),
            connected: Gauge::default(),
            clocks_running: Gauge::default(),
            interactions: Family::default(),
            unanswered: Counter::default(),
            answer_seconds: seconds(),
            sweep_seconds: seconds(),
            backup_time: Gauge::default(),
            backup_failures: Counter::default(),
        };
        it.registry.register(
            "backup_timestamp_seconds",
            "When the newest backup was made",
            it.backup_time.clone(),
        );
        it.registry.register(
            "backup_failures",
            "Backups that could not be made",
            it.backup_failures.clone(),
        );
        it.registry.register("connected", "Whether every shard is connected", it.connected.clone());
        it.registry.register(
            "clocks_running",
            "Whether players can play, so that their clocks run",
            it.clocks_running.clone(),
        );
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
            "One look at the deadlines",
            it.sweep_seconds.clone(),
        );
        it
    }
}

impl Monitor {
    pub fn answered(&self, outcome: &'static str, delivered: bool, took: Duration) {
        self.interactions.get_or_create(&[("outcome", outcome)]).inc();
        self.unanswered.inc_by((!delivered).into());
        self.answer_seconds.observe(took.as_secs_f64());
    }

    /// Counts an interaction that never reached the application.
    pub fn turned_away(&self, outcome: &'static str) {
        self.interactions.get_or_create(&[("outcome", outcome)]).inc();
    }

    /// Takes the time of the newest backup, or `None` if one was due and could not be made.
    pub fn backed_up(&self, newest: Option<Time>) {
        if let Some(at) = newest {
            self.backup_time.set(at.0);
        }
        self.backup_failures.inc_by(newest.is_none().into());
    }

    pub fn ticked(&self, took: Duration) {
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

async fn health(State((_, app)): State<Subject>) -> (StatusCode, String) {
    match app.health.trouble() {
        // A bot that turns some people away still serves the rest, and a restart would not help.
        None | Some(Dependency::Capacity) => (StatusCode::OK, "ok\n".into()),
        Some(down) => (StatusCode::SERVICE_UNAVAILABLE, format!("{}\n", down.trouble())),
    }
}

async fn metrics(State((monitor, app)): State<Subject>) -> Result<impl IntoResponse, StatusCode> {
    monitor.connected.set((!app.health.is_down(Dependency::Gateway)).into());
    monitor.clocks_running.set(app.health.trouble().is_none().into());
    let mut text = String::new();
    prometheus_client::encoding::text::encode(&mut text, &monitor.registry)
        .map_err(|_| StatusCode::INTERNAL_SERVER_ERROR)?;
    Ok((
        [(header::CONTENT_TYPE, "application/openmetrics-text; version=1.0.0; charset=utf-8")],
        text,
    ))
}
