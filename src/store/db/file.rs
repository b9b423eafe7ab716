//! The database as a file: how to connect to it, whether it is ours, and why it cannot be used.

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
        move |error| OpenError::Unusable(path.into(), error.to_string())
    }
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
