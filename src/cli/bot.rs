//! Starts the bot, and stops it cleanly.

use std::sync::Arc;
use std::time::Duration;

use tokio::net::TcpListener;

use super::data;
use super::failure::Failure;
use super::settings::Settings;
use crate::app::App;
use crate::discord::{self, Supervisor};
use crate::game::{Dice, Time};
use crate::monitor::{self, Monitor};
use crate::store::Store;
use crate::view::{Markup, Medium};

/// Every move is committed already. Closing records the time, and tidies the write-ahead log away.
const CLOSE_WITHIN: Duration = Duration::from_secs(1);

pub(super) async fn run(settings: Settings) -> Result<(), Failure> {
    let stop = stop_signal()?;
    let (access, path, http_address) =
        (settings.access()?, settings.database()?, settings.http_address()?);
    let (engine, backups) = (settings.engine()?, settings.backups()?);
    let opened = Store::open_unless_lost(&path).await;
    let (store, is_new) = opened.map_err(|error| data::with_advice(error, backups.as_ref()))?;
    tracing::info!(
        "{} {}",
        if is_new { "created a new database at" } else { "opened the existing database at" },
        path.display()
    );

    let app = Arc::new(App::new(store, engine, Dice::default(), Markup::new(Medium::Discord)));
    let monitor: Arc<Monitor> = Arc::default();
    let mut tasks = watching_the_writer(&app);
    tasks.spawn("the backups", data::keep_copies(path, backups, Arc::clone(&monitor)));
    if let Some(address) = http_address {
        let listener = TcpListener::bind(address).await;
        let listener = listener.map_err(|error| {
            Failure::other(format!("cannot listen on SENET_HTTP_ADDR {address}: {error}"))
        })?;
        tracing::info!("serving /healthz and /metrics on {}", listener.local_addr()?);
        tasks.spawn(
            "the server of /healthz",
            monitor::serve(listener, Arc::clone(&monitor), Arc::clone(&app)),
        );
    }
    let result = discord::run(Arc::clone(&app), access, monitor, tasks, stop).await;
    tokio::time::timeout(CLOSE_WITHIN, app.close(Time::now())).await.ok();
    tracing::info!("stopped");
    Ok(result?)
}

fn watching_the_writer(app: &Arc<App>) -> Supervisor {
    let (mut tasks, app) = (Supervisor::default(), Arc::clone(app));
    tasks.spawn("the database's writer", async move { app.stopped().await });
    tasks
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

#[cfg(test)]
mod tests {
    use std::process::ExitCode;

    use super::*;
    use crate::engine::{Effort, Engine};

    #[tokio::test]
    async fn a_panic_in_the_writer_or_in_another_task_ends_the_bot_with_status_1() {
        for (in_writer, name) in [(true, "writer"), (false, "timer")] {
            let folder = tempfile::TempDir::new().unwrap();
            let (store, _) = Store::open(&folder.path().join("senet.db")).await.unwrap();
            if in_writer {
                let ana = crate::game::Person::new(None, "Ana".into(), None);
                assert!(store.change_settings(&ana, |_| panic!("a test")).await.is_err());
            }
            let (engine, markup) = (Engine::new(Effort::Light), Markup::new(Medium::Discord));
            let mut tasks =
                watching_the_writer(&Arc::new(App::new(store, engine, Dice::default(), markup)));
            if !in_writer {
                tasks.spawn("the timer", async { panic!("a test") });
            }
            let error = tasks.failure().await;
            assert!(error.to_string().contains(name), "{error}");
            assert_eq!(Failure::from(error).report(), ExitCode::from(1));
        }
    }
}
