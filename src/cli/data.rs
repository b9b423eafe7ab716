//! The operator's commands for the database, and the backups that the bot makes by itself.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use super::failure::Failure;
use super::settings::Settings;
use crate::game::{Person, Time, UserId};
use crate::monitor::Monitor;
use crate::store::{self, Backups, OpenError, Store};

const LOOK_EVERY_SECONDS: i64 = 60 * 60;
/// The wall clock decides, since the machine may have been asleep.
const WAKE_EVERY: Duration = Duration::from_secs(5);

fn say(text: std::fmt::Arguments<'_>) {
    writeln!(io::stdout(), "{text}").ok();
}

pub(super) async fn backup(settings: Settings, file: &Path) -> Result<(), Failure> {
    store::backup(&settings.database()?, file).await?;
    say(format_args!("Copied the database to {}", file.display()));
    Ok(())
}

pub(super) async fn restore(settings: Settings, file: &Path) -> Result<(), Failure> {
    let database = settings.database()?;
    let restored = store::restore(&database, file, Time::now()).await?;
    say(format_args!(
        "Restored {} to {}. Start the bot again.",
        file.display(),
        database.display()
    ));
    if let Some(aside) = &restored.set_aside {
        say(format_args!(
            "The database that was there is kept for 30 days, as {}",
            aside.display()
        ));
    }
    let state = if restored.set_aside.is_some() { "was too damaged" } else { "was not there" };
    match restored.forgotten {
        Some(0) => {}
        Some(people) => {
            say(format_args!("People forgotten since the backup, and erased again: {people}"))
        }
        None => say(format_args!(
            "The old database {state} to tell who has been forgotten since the backup. Anyone who \
             has is back: erase them with `senet forget USER_ID`."
        )),
    }
    Ok(())
}

/// Takes an id as Discord copies it, or a mention.
pub(super) fn user_id(text: &str) -> Result<UserId, &'static str> {
    let digits = text.trim().trim_start_matches("<@").trim_end_matches('>');
    let id = digits.parse().ok().filter(|&id: &i64| id > 0);
    id.map(UserId).ok_or("it must be the number that Copy User ID gives in Discord")
}

pub(super) async fn forget(settings: Settings, user: UserId) -> Result<(), Failure> {
    let store = Store::open_beside_bot(&settings.database()?).await?;
    let person = Person::new(Some(user), String::new(), None);
    let erase = async {
        let is_known = store.player(&person).await?.is_some();
        store.forget(&person, Time::now()).await.map(|_| is_known)
    };
    let erased = erase.await;
    store.close().await;
    match erased.map_err(Failure::other)? {
        true => say(format_args!("Erased that person. Backups keep them until they expire.")),
        false => {
            say(format_args!("There is no record of anyone with that id, so nothing was erased."))
        }
    }
    Ok(())
}

/// Adds the way on to the news that the database is lost or damaged.
pub(super) fn with_advice(error: OpenError, backups: Option<&Backups>) -> Failure {
    let newest = backups.and_then(Backups::newest);
    let afresh = match &error {
        OpenError::Lost(path) => format!("delete {}.lock", path.display()),
        OpenError::Malformed(path) => format!("move {0} and {0}.lock away", path.display()),
        OpenError::NotOurs(path) if newest.is_some() => {
            format!("move {0} and {0}.lock away", path.display())
        }
        _ => return error.into(),
    };
    let restore = match newest {
        Some(file) => {
            format!("To go back to the newest backup, run: senet restore {}", file.display())
        }
        None => "If you have a backup, run: senet restore FILE".into(),
    };
    Failure::setting(format!("{error}.\n{restore}\nTo start afresh, with no games, {afresh}"))
}

pub(super) async fn keep_copies(
    database: PathBuf,
    backups: Option<Backups>,
    monitor: Arc<Monitor>,
) {
    loop {
        let now = Time::now();
        if let Some(backups) = &backups {
            let newest = backups.keep_up(now).await;
            if let Err(error) = &newest {
                tracing::error!("could not make a backup, and will try again in an hour: {error}");
            }
            monitor.backed_up(newest.ok());
        }
        store::expire_old_copies(&database, now).await;
        while (0..LOOK_EVERY_SECONDS).contains(&(Time::now() - now)) {
            tokio::time::sleep(WAKE_EVERY).await;
        }
    }
}
