//! A consistent copy of the database, taken while it is in use.

use std::fs::File;
use std::io::ErrorKind;
use std::path::Path;

use sqlx::{ConnectOptions, Connection};

use super::file::{OpenError, ask, check, options, schema_version};

/// What a copy must leave free on its disk, so that play can go on.
const SPARE_BYTES: u64 = 32 << 20;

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
/// It gets its name once it is checked and on disk, and only if that name is still free.
pub(in crate::store) async fn copy(database: &Path, target: &Path) -> Result<(), OpenError> {
    copy_by(database, target, tempfile::Builder::new().prefix("senet.db.").suffix(".partial")).await
}

/// `partial` names the copy while it is being made.
pub(super) async fn copy_by(
    database: &Path,
    target: &Path,
    partial: &tempfile::Builder<'_, '_>,
) -> Result<(), OpenError> {
    let absolute = std::path::absolute(target).map_err(OpenError::at(target))?;
    let folder = absolute.parent().ok_or_else(|| OpenError::Exists(target.into()))?;
    // SQLite fills an empty file, and keeps its permissions.
    let partial = partial.tempfile_in(folder).map_err(|error| match error.kind() {
        ErrorKind::NotFound => OpenError::at(target)("its folder does not exist"),
        _ => OpenError::at(target)(error),
    })?;
    let size = "SELECT format('%d', (page_count - freelist_count) * page_size)
                FROM pragma_page_count, pragma_freelist_count, pragma_page_size";
    let size: u64 = ask(database, size).await?.parse().map_err(OpenError::at(database))?;
    if free_bytes(folder).is_some_and(|free| free < size + SPARE_BYTES) {
        return Err(OpenError::at(target)("its disk has too little room"));
    }
    let name = partial.path().to_str();
    let name = name.ok_or_else(|| OpenError::at(target)("its folder's name is not Unicode"))?;
    let mut db =
        options(database).read_only(true).connect().await.map_err(OpenError::at(database))?;
    let copied = sqlx::query("VACUUM INTO ?").bind(name).execute(&mut db).await;
    db.close().await.ok();
    // Any damage in the copy has come from the database.
    let blame = |error: OpenError| match error {
        OpenError::Malformed(_) => OpenError::Malformed(database.into()),
        other => other,
    };
    copied.map_err(OpenError::at(target)).map_err(blame)?;
    check(partial.path(), true).await.map_err(blame)?;
    let file = partial.reopen().map_err(OpenError::at(target))?;
    let synced = tokio::task::spawn_blocking(move || file.sync_all()).await;
    synced.map_err(OpenError::at(target))?.map_err(OpenError::at(target))?;
    partial.persist_noclobber(&absolute).map_err(|failed| match failed.error.kind() {
        ErrorKind::AlreadyExists => OpenError::Exists(target.into()),
        _ => OpenError::at(target)(failed.error),
    })?;
    // The name must last too, but not every system can sync a folder.
    File::open(folder).and_then(|folder| folder.sync_all()).ok();
    Ok(())
}

#[cfg(unix)]
fn free_bytes(folder: &Path) -> Option<u64> {
    rustix::fs::statvfs(folder).ok().map(|disk| disk.f_bavail.saturating_mul(disk.f_frsize))
}

#[cfg(not(unix))]
fn free_bytes(_folder: &Path) -> Option<u64> {
    None
}
