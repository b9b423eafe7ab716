//! Opening the database: lock it, check that it is ours, copy it, migrate it.

use std::fs::{File, TryLockError};
use std::path::{Path, PathBuf};
use std::time::Duration;

use sqlx::migrate::Migrator;
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous};
use sqlx::{ConnectOptions, Connection, SqliteConnection};
use tokio::sync::Mutex;

use super::writer::Writer;
use super::{Store, backup};

pub(super) static MIGRATOR: Migrator = sqlx::migrate!();

/// Short enough to apologise within Discord's three seconds.
const BUSY_WAIT: Duration = Duration::from_secs(1);
const READERS: u32 = 3;

#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("another copy of senet is using {0}; stop it first, or use another file")]
    InUse(PathBuf),
    #[error("{0} is not a Senet database, and has been left as it is")]
    NotOurs(PathBuf),
    #[error(
        "{0} was written by a newer release of senet, and has been left as it is; upgrade senet"
    )]
    Newer(PathBuf),
    #[error("there is no database at {0}")]
    Missing(PathBuf),
    #[error("cannot create {0}: its folder does not exist")]
    NoFolder(PathBuf),
    #[error("{0} already exists; a backup never overwrites a file")]
    Exists(PathBuf),
    #[error("cannot use {0}: {1}")]
    Unusable(PathBuf, String),
}

impl OpenError {
    pub(super) fn at<E: std::fmt::Display>(path: &Path) -> impl Fn(E) -> OpenError {
        move |error| OpenError::Unusable(path.into(), error.to_string())
    }
}

impl Store {
    /// Opens the database, creating or migrating it as needed, and tells whether it is new.
    pub async fn open(path: &Path) -> Result<(Store, bool), OpenError> {
        Store::open_with(path, &MIGRATOR).await
    }

    pub(super) async fn open_with(
        path: &Path,
        migrator: &Migrator,
    ) -> Result<(Store, bool), OpenError> {
        // Every name for the file must lead to the same lock.
        let path: &Path = &path.canonicalize().unwrap_or_else(|_| path.into());
        let lock = lock(path)?;
        let latest = migrator.iter().map(|migration| migration.version).max().unwrap_or(0);
        let found = if path.exists() { schema_version(path).await? } else { 0 };
        if found > latest {
            return Err(OpenError::Newer(path.into()));
        }
        if (1..latest).contains(&found) {
            let copy = beside(path, &format!(".before-v{latest}"));
            backup::copy(path, &copy).await?;
            tracing::info!("copied the database to {} before migrating it", copy.display());
        }

        let mut writer = options(path)
            .create_if_missing(true)
            .journal_mode(SqliteJournalMode::Wal)
            .synchronous(SqliteSynchronous::Full)
            .pragma("secure_delete", "ON")
            .pragma("temp_store", "MEMORY")
            // A checkpoint holds up every write, so many short ones beat the default's few long ones.
            .pragma("wal_autocheckpoint", "256")
            .connect()
            .await
            .map_err(OpenError::at(path))?;
        migrator.run(&mut writer).await.map_err(OpenError::at(path))?;
        let reading = options(path).read_only(true).pragma("cache_size", "-512");
        let loader = async || {
            reading.connect().await.map(|db| Mutex::new(Some(db))).map_err(OpenError::at(path))
        };
        let loaders = [loader().await?, loader().await?];
        let readers = SqlitePoolOptions::new()
            .max_connections(READERS)
            .test_before_acquire(false)
            .idle_timeout(None)
            .max_lifetime(None)
            .connect_with(reading.clone())
            .await
            .map_err(OpenError::at(path))?;
        Ok((Store { loaders, readers, writer: Writer::start(writer), _lock: lock }, found == 0))
    }
}

pub(super) fn options(path: &Path) -> SqliteConnectOptions {
    SqliteConnectOptions::new().filename(path).busy_timeout(BUSY_WAIT).disable_statement_logging()
}

pub(super) fn beside(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// The lock is a file of its own: closing a second handle on the database drops SQLite's locks.
fn lock(database: &Path) -> Result<File, OpenError> {
    if database.is_dir() {
        return Err(OpenError::at(database)("it is a folder, not a file"));
    }
    let file = File::create(beside(database, ".lock")).map_err(|error| match error.kind() {
        std::io::ErrorKind::NotFound => OpenError::NoFolder(database.into()),
        _ => OpenError::at(database)(error),
    })?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => Err(OpenError::InUse(database.into())),
        Err(TryLockError::Error(error)) => Err(OpenError::at(database)(error)),
    }
}

/// The last migration applied, or 0 for an empty database. It changes nothing in the file.
pub(super) async fn schema_version(path: &Path) -> Result<i64, OpenError> {
    const NOT_A_DATABASE: &str = "26";
    let explain =
        |error: sqlx::Error| match error.as_database_error().and_then(|error| error.code()) {
            Some(code) if code == NOT_A_DATABASE => OpenError::NotOurs(path.into()),
            _ => OpenError::at(path)(error),
        };
    let mut db = options(path).read_only(true).connect().await.map_err(explain)?;
    let version = read_version(&mut db).await;
    db.close().await.ok();
    version.map_err(explain)?.ok_or_else(|| OpenError::NotOurs(path.into()))
}

/// `None` if the tables are some other program's.
async fn read_version(db: &mut SqliteConnection) -> sqlx::Result<Option<i64>> {
    let tables: Vec<String> = sqlx::query_scalar(
        "SELECT name FROM sqlite_schema WHERE type = 'table' AND name != '_sqlx_migrations'",
    )
    .fetch_all(&mut *db)
    .await?;
    if tables.is_empty() {
        return Ok(Some(0));
    }
    if !["games", "pulse"].iter().all(|ours| tables.iter().any(|table| table == ours)) {
        return Ok(None);
    }
    sqlx::query_scalar("SELECT max(version) FROM _sqlx_migrations").fetch_one(db).await
}
