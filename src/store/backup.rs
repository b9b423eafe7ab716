//! A consistent copy of the database, taken while it is in use.

use std::fs;
use std::path::Path;

use sqlx::{ConnectOptions, Connection};

use super::file::{OpenError, beside, options, schema_version};

/// Copies the database to a new file. It takes no lock, so the bot may be running.
pub async fn backup(database: &Path, target: &Path) -> Result<(), OpenError> {
    if !database.exists() {
        return Err(OpenError::Missing(database.into()));
    }
    if target.exists() {
        return Err(OpenError::Exists(target.into()));
    }
    schema_version(database).await?;
    copy(database, target).await
}

/// The copy gets its name only once it is whole and on disk.
pub(super) async fn copy(database: &Path, target: &Path) -> Result<(), OpenError> {
    let partial = std::path::absolute(beside(target, ".partial")).map_err(OpenError::at(target))?;
    let name = partial.to_str().ok_or_else(|| OpenError::at(target)("its name is not Unicode"))?;
    // SQLite fills an empty file, and the system names a bad target more clearly than it does.
    let file = fs::File::create(&partial).map_err(OpenError::at(target))?;
    let mut db =
        options(database).read_only(true).connect().await.map_err(OpenError::at(database))?;
    let copied = sqlx::query("VACUUM INTO ?").bind(name).execute(&mut db).await;
    db.close().await.ok();
    let finished = copied.map_err(OpenError::at(target)).and_then(|_| {
        file.sync_all().and_then(|()| fs::rename(&partial, target)).map_err(OpenError::at(target))
    });
    if finished.is_err() {
        fs::remove_file(&partial).ok();
    }
    finished
}
