//! Starts the bot, and stops it cleanly.

use std::sync::Arc;
use std::time::Duration;

use tokio::net::TcpListener;

use super::failure::Failure;
use super::settings::Settings;
use crate::app::App;
use crate::discord;
use crate::game::Dice;
use crate::monitor::{self, Monitor};
use crate::store::Store;
use crate::view::{Markup, Medium};

/// Everything is committed already; closing only tidies the write-ahead log away.
const CLOSE_WITHIN: Duration = Duration::from_secs(1);

pub(super) async fn run(settings: Settings) -> Result<(), Failure> {
    let stop = stop_signal()?;
    let (access, path, http_address) =
        (settings.access()?, settings.database()?, settings.http_address()?);
    let engine = settings.engine()?;
    let (store, is_new) = Store::open(&path).await?;
    tracing::info!(
        "{} {}",
        if is_new { "created a new database at" } else { "opened the existing database at" },
        path.display()
    );

    let app = Arc::new(App::new(store, engine, Dice::default(), Markup::new(Medium::Discord)));
    let monitor: Arc<Monitor> = Arc::default();
    if let Some(address) = http_address {
        let listener = TcpListener::bind(address).await;
        let listener = listener.map_err(|error| {
            Failure::other(format!("cannot listen on SENET_HTTP_ADDR {address}: {error}"))
        })?;
        tracing::info!("serving /healthz and /metrics on {}", listener.local_addr()?);
        tokio::spawn(monitor::serve(listener, Arc::clone(&monitor), Arc::clone(&app)));
    }
    let result = discord::run(Arc::clone(&app), access, monitor, stop).await;
    tokio::time::timeout(CLOSE_WITHIN, app.close()).await.ok();
    tracing::info!("stopped");
    Ok(result?)
}

#[cfg(unix)]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};

    // A file-size limit should fail a write, as a full disk does, rather than kill the process.
    const FILE_TOO_LARGE: i32 = 25;
    drop(signal(SignalKind::from_raw(FILE_TOO_LARGE))?);
    let (mut terminate, mut interrupt) =
        (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    Ok(async { tokio::signal::ctrl_c().await.unwrap_or(()) })
}
