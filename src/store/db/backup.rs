//! A consistent copy of the database, taken while it is in use.

use std::fs::File;
use std::io::ErrorKind;
use std::path::Path;

use sqlx::{ConnectOptions, Connection};

use super::file::{OpenError, options, schema_version};

/// Copies the database to a new file. It takes no lock, so the bot may be running.
pub async fn backup(database: &Path, target: &Path) -> Result<(), OpenError> {
    if !database.exists() {
        return Err(OpenError::Missing(database.into()));
    }
    if is_taken(target) {
        return Err(OpenError::Exists(target.into()));
    }
    schema_version(database).await?;
    copy(database, target).await
}

/// A link counts, even one that leads nowhere.
pub(super) fn is_taken(name: &Path) -> bool {
    name.symlink_metadata().is_ok()
}

/// Only its owner can read the copy, since its folder may be less private than the database's.
/// It gets its name once it is whole and on disk, and only if that name is still free.
pub(in crate::store) async fn copy(database: &Path, target: &Path) -> Result<(), OpenError> {
    let absolute = std::path::absolute(target).map_err(OpenError::at(target))?;
    let folder = absolute.parent().ok_or_else(|| OpenError::Exists(target.into()))?;
    // SQLite fills an empty file, and keeps its permissions.
    let partial =
        tempfile::Builder::new().prefix("senet.db.").suffix(".partial").tempfile_in(folder);
    let partial = partial.map_err(|error| match error.kind() {
        ErrorKind::NotFound => OpenError::at(target)("its folder does not exist"),
        _ => OpenError::at(target)(error),
    })?;
    let name = partial.path().to_str();
    let name = name.ok_or_else(|| OpenError::at(target)("its folder's name is not Unicode"))?;
    let mut db =
        options(database).read_only(true).connect().await.map_err(OpenError::at(database))?;
    let copied = sqlx::query("VACUUM INTO ?").bind(name).execute(&mut db).await;
    db.close().await.ok();
    copied.map_err(OpenError::at(target))?;
    partial.as_file().sync_all().map_err(OpenError::at(target))?;
    partial.persist_noclobber(&absolute).map_err(|failed| match failed.error.kind() {
        ErrorKind::AlreadyExists => OpenError::Exists(target.into()),
        _ => OpenError::at(target)(failed.error),
    })?;
    // The name must last too, but not every system can sync a folder.
    File::open(folder).and_then(|folder| folder.sync_all()).ok();
    Ok(())
}
