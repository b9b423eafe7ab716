//! Opening the database: lock it, check that it is ours, copy it, migrate it.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

use sqlx::migrate::Migrator;
use sqlx::sqlite::{SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous};
use sqlx::{ConnectOptions, Connection, SqliteConnection};
use tokio::sync::Mutex;

use super::backup;
use super::file::{
    MIGRATOR, OpenError, beside, check, has_foreign_log, latest_version, make_private, options,
    schema_version,
};
use super::lost_ids::{self, LastGameId};
use super::writer::Writer;
use crate::game::Time;
use crate::store::games::{downtime, set_aside};
use crate::store::{Store, outbox};
use std::io::ErrorKind;

const POOL_SIZE: u32 = 3;

impl Store {
    /// Opens the database, creating or migrating it as needed, and tells whether it is new.
    pub async fn open(path: &Path) -> Result<(Store, bool), OpenError> {
        Store::open_with(path, &MIGRATOR).await
    }

    /// For the bot, which must not start as if new where it has had games.
    pub async fn open_unless_lost(path: &Path) -> Result<(Store, bool), OpenError> {
        let path: &Path = &real_name(path);
        let had_games =
            File::open(beside(path, ".lock")).is_ok_and(|it| LastGameId::new(it).last_game() > 0);
        if had_games && !path.metadata().is_ok_and(|file| file.len() > 0) {
            return Err(OpenError::Lost(path.into()));
        }
        Store::open(path).await
    }

    /// Opens a database that exists, even while the bot is using it.
    pub async fn open_beside_bot(path: &Path) -> Result<Store, OpenError> {
        let path: &Path = &path.canonicalize().map_err(|_| OpenError::Missing(path.into()))?;
        match Store::open_unless_lost(path).await {
            Err(OpenError::InUse(_))
                if schema_version(path).await? == latest_version(&MIGRATOR) =>
            {
                let lock = lock_file(path)?;
                Store::around(path, migrate(path, &MIGRATOR).await?, LastGameId::new(lock)).await
            }
            opened => Ok(opened?.0),
        }
    }

    pub(in crate::store) async fn open_with(
        path: &Path,
        migrator: &Migrator,
    ) -> Result<(Store, bool), OpenError> {
        let path: &Path = &real_name(path);
        let last_game_id = LastGameId::new(lock(path)?);
        check_writable(path)?;
        if has_foreign_log(path) {
            return Err(OpenError::Malformed(path.into()));
        }
        let latest = latest_version(migrator);
        let found = if path.exists() { schema_version(path).await? } else { 0 };
        if found > latest {
            return Err(OpenError::Newer(path.into()));
        }
        if found > 0 {
            check(path, false).await?;
        }
        // SQLite gives its other files the database's permissions.
        File::options()
            .create(true)
            .append(true)
            .open(path)
            .map_err(|error| explain(path, error))?;
        for suffix in ["", "-wal", "-shm"] {
            make_private(&beside(path, suffix));
        }
        let is_older = (1..latest).contains(&found);
        let copy = if is_older { Some(copy_before(path, latest).await?) } else { None };
        lost_ids::skip_lost_ids(path, found == 0, &last_game_id)
            .await
            .map_err(OpenError::at(path))?;
        let writer = migrate(path, migrator).await;
        // A service that restarts after each failure would otherwise fill the disk with copies.
        if let (Err(_), Some(copy)) = (&writer, copy)
            && schema_version(path).await.is_ok_and(|version| version == found)
            && fs::remove_file(copy).is_ok()
        {
            tracing::info!("removed that copy, since the database is unchanged");
        }
        let mut writer = writer?;
        set_aside::bring_back(&mut writer, Time::now()).await.map_err(OpenError::at(path))?;

        outbox::assume_tried(&mut writer).await.map_err(OpenError::at(path))?;
        let store = Store::around(path, writer, last_game_id).await?;
        store.recount_ratings().await.map_err(OpenError::at(path))?;
        Ok((store, found == 0))
    }

    async fn around(
        path: &Path,
        mut writer: SqliteConnection,
        last_game_id: LastGameId,
    ) -> Result<Store, OpenError> {
        let first_version =
            lost_ids::first_version(&mut writer).await.map_err(OpenError::at(path))?.unsigned_abs();
        let last_running =
            downtime::last_running(&mut writer).await.map_err(OpenError::at(path))?;

        let reading = options(path).read_only(true).pragma("cache_size", "-512");
        let loader = async || {
            reading.connect().await.map(|db| Mutex::new(Some(db))).map_err(OpenError::at(path))
        };
        let loaders = [loader().await?, loader().await?];
        let pool = SqlitePoolOptions::new()
            .max_connections(POOL_SIZE)
            .test_before_acquire(false)
            .idle_timeout(None)
            .max_lifetime(None)
            .connect_with(reading.clone())
            .await
            .map_err(OpenError::at(path))?;
        let writer = Writer::start(writer);
        Ok(Store { loaders, pool, writer, last_game_id, first_version, last_running })
    }
}

/// Every name for the file must lead to the same lock.
pub(super) fn real_name(path: &Path) -> PathBuf {
    // A link to a file that is gone still says where that was.
    let target = || path.read_link().map(|target| path.with_file_name("").join(target));
    path.canonicalize().or_else(|_| target()).unwrap_or_else(|_| path.into())
}

/// Connects to write, and brings the schema up to date.
async fn migrate(path: &Path, migrator: &Migrator) -> Result<SqliteConnection, OpenError> {
    let mut writer = options(path)
        .journal_mode(SqliteJournalMode::Wal)
        .synchronous(SqliteSynchronous::Full)
        .pragma("secure_delete", "ON")
        .pragma("temp_store", "MEMORY")
        // A checkpoint holds up every write, so many short ones beat the default's few long ones.
        .pragma("wal_autocheckpoint", "256")
        .connect()
        .await
        .map_err(OpenError::at(path))?;
    if let Err(error) = migrator.run(&mut writer).await {
        writer.close().await.ok();
        return Err(OpenError::at(path)(error));
    }
    Ok(writer)
}

/// An upgrade that was rolled back has left its copy, so this one takes the next free name.
async fn copy_before(path: &Path, version: i64) -> Result<PathBuf, OpenError> {
    let mut copy = beside(path, &format!(".before-v{version}"));
    let mut number = 1;
    while backup::is_taken(&copy) {
        number += 1;
        copy = beside(path, &format!(".before-v{version}.{number}"));
    }
    backup::copy(path, &copy).await?;
    tracing::info!("copied the database to {} before migrating it", copy.display());
    Ok(copy)
}

/// The lock is a file of its own: closing a second handle on the database drops SQLite's locks.
fn lock_file(database: &Path) -> Result<File, OpenError> {
    if database.is_dir() {
        return Err(OpenError::at(database)("it is a folder, not a file"));
    }
    let file = File::options()
        .create(true)
        .read(true)
        .write(true)
        .truncate(false)
        .open(beside(database, ".lock"));
    file.map_err(|error| explain(database, error))
}

pub(super) fn lock(database: &Path) -> Result<File, OpenError> {
    let file = lock_file(database)?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => Err(OpenError::InUse(database.into())),
        Err(TryLockError::Error(error)) => Err(OpenError::at(database)(error)),
    }
}

/// SQLite must write to the file, and make its log beside it. This comes before any connection.
fn check_writable(database: &Path) -> Result<(), OpenError> {
    let check = || {
        if database.exists() {
            File::options().write(true).open(database)?;
        }
        tempfile::tempfile_in(std::path::absolute(database)?.with_file_name(""))
    };
    check().map(drop).map_err(|error| explain(database, error))
}

fn explain(database: &Path, error: std::io::Error) -> OpenError {
    match error.kind() {
        ErrorKind::NotFound | ErrorKind::NotADirectory => OpenError::NoFolder(database.into()),
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => {
            OpenError::Unwritable(database.into())
        }
        _ => OpenError::at(database)(error),
    }
}

#[cfg(test)]
mod tests {
    use sqlx::SqlSafeStr;
    use sqlx::migrate::{Migration, MigrationType};
    use tempfile::TempDir;

    use super::*;

    async fn upgrade(path: &Path, sql: &'static str) -> Result<(), OpenError> {
        let later = Migration::new(99, "".into(), MigrationType::Simple, sql.into_sql_str(), false);
        let migrator = Migrator::with_migrations(MIGRATOR.iter().cloned().chain([later]).collect());
        Store::open_with(path, &migrator).await?.0.close().await;
        Ok(())
    }

    #[tokio::test]
    async fn a_migration_that_keeps_failing_leaves_no_copies() {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join("senet.db");
        Store::open(&path).await.unwrap().0.close().await;
        let copy = beside(&path, ".before-v99");
        assert!(upgrade(&path, "DELETE FROM nowhere").await.is_err());
        assert!(!copy.exists());
        upgrade(&path, "CREATE TABLE later (id INTEGER)").await.unwrap();
        assert!(copy.exists());
    }

    #[cfg(unix)]
    #[tokio::test]
    async fn the_copy_before_a_migration_is_private_and_overwrites_nothing() {
        use std::os::unix::fs::PermissionsExt;

        let folder = TempDir::new().unwrap();
        let path = folder.path().join("senet.db");
        Store::open(&path).await.unwrap().0.close().await;
        let before = schema_version(&path).await.unwrap();
        let others = [".before-v99", ".before-v99.2", ".before-v99.3.partial"];
        for suffix in others {
            fs::write(beside(&path, suffix), "mine").unwrap();
        }
        upgrade(&path, "CREATE TABLE later (id INTEGER)").await.unwrap();
        for suffix in others {
            assert_eq!(fs::read(beside(&path, suffix)).unwrap(), b"mine", "{suffix}");
        }
        let copy = beside(&path, ".before-v99.3");
        assert_eq!(schema_version(&copy).await.unwrap(), before);
        assert_eq!(copy.metadata().unwrap().permissions().mode() & 0o077, 0);
    }
}
