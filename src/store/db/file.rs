//! The database as a file: how to connect to it, whether it is ours, and why it cannot be used.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::time::Duration;

use sqlx::migrate::Migrator;
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{ConnectOptions, Connection, SqliteConnection};

pub(in crate::store) static MIGRATOR: Migrator = sqlx_macros::migrate!("./migrations");

/// Short enough to apologise within Discord's three seconds.
const BUSY_WAIT: Duration = Duration::from_secs(1);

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
    #[error("{0} is damaged, and has been left as it is")]
    Malformed(PathBuf),
    #[error("{0} is missing or empty, though its lock file shows that games have been played")]
    Lost(PathBuf),
    #[error("there is no database at {0}")]
    Missing(PathBuf),
    #[error("cannot create {0}: its folder does not exist")]
    NoFolder(PathBuf),
    #[error("cannot write to {0} or its folder; let this user write there, or use another file")]
    Unwritable(PathBuf),
    #[error("{0} already exists; a backup never overwrites a file")]
    Exists(PathBuf),
    #[error("cannot use {0}: {1}")]
    Unusable(PathBuf, String),
}

impl OpenError {
    pub(in crate::store) fn at<E: std::fmt::Display>(path: &Path) -> impl Fn(E) -> OpenError {
        move |error| match error.to_string() {
            cause if is_damage(&cause) => OpenError::Malformed(path.into()),
            cause => OpenError::Unusable(path.into(), cause),
        }
    }
}

/// SQLite's words for damage can quote a row, and so a person, so they are never passed on.
pub(in crate::store) fn is_damage(cause: &str) -> bool {
    cause.contains("malformed database") || cause.contains("image is malformed")
}

pub(super) fn beside(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// Lets nobody but its owner read a file, if it exists.
pub(super) fn make_private(file: &Path) {
    #[cfg(unix)]
    if let Err(error) =
        std::fs::set_permissions(file, std::os::unix::fs::PermissionsExt::from_mode(0o600))
        && file.exists()
    {
        tracing::warn!("cannot keep other users from reading {}: {error}", file.display());
    }
}

/// The first column of a query's first row. It changes nothing in the file.
pub(super) async fn ask(path: &Path, sql: &'static str) -> Result<String, OpenError> {
    let mut db = options(path).read_only(true).connect().await.map_err(OpenError::at(path))?;
    let answer = sqlx::query_scalar(sql).fetch_one(&mut db).await;
    db.close().await.ok();
    answer.map_err(OpenError::at(path))
}

/// What a database shares with all its copies, and with no other: when it was made, and how long
/// that took in nanoseconds.
pub(super) async fn lineage(path: &Path) -> Result<String, OpenError> {
    ask(path, "SELECT installed_on || execution_time FROM _sqlx_migrations WHERE version = 1").await
}

/// Reads every page. Only a `thorough` check compares the indexes too, which takes far longer.
pub(super) async fn check(path: &Path, thorough: bool) -> Result<(), OpenError> {
    let sql = if thorough { "PRAGMA integrity_check(1)" } else { "PRAGMA quick_check(1)" };
    match ask(path, sql).await?.as_str() {
        "ok" => Ok(()),
        _ => Err(OpenError::Malformed(path.into())),
    }
}

/// Whether a backup has been copied over a database whose write-ahead log is still there. SQLite
/// would mix the two, and the result can even pass its checks. This comes before any connection.
pub(super) fn has_foreign_log(path: &Path) -> bool {
    const WITHOUT_LOG: u8 = 1;
    let mut header = [0; 19];
    let read = File::open(path).and_then(|mut file| file.read_exact(&mut header));
    let has_log = beside(path, "-wal").metadata().is_ok_and(|log| log.len() > 0);
    read.is_ok() && header[18] == WITHOUT_LOG && has_log
}

pub(super) fn latest_version(migrator: &Migrator) -> i64 {
    migrator.iter().map(|migration| migration.version).max().unwrap_or(0)
}

pub(in crate::store) fn options(path: &Path) -> SqliteConnectOptions {
    SqliteConnectOptions::new().filename(path).busy_timeout(BUSY_WAIT).disable_statement_logging()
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
