//! A second connection to the bot's database, to look behind the screen or to do harm.

use std::path::Path;

use sqlx::sqlite::{SqliteConnectOptions, SqliteConnection};
use sqlx::{AssertSqlSafe, ConnectOptions, Connection, Decode, Sqlite, Type};

use super::{PATIENCE, eventually};

pub struct Database(SqliteConnection);

impl Database {
    pub async fn open(path: &Path) -> Database {
        let options = SqliteConnectOptions::new().filename(path).create_if_missing(true);
        Database(options.busy_timeout(PATIENCE).connect().await.unwrap())
    }

    pub async fn execute(&mut self, sql: &str) {
        let done = sqlx::raw_sql(AssertSqlSafe(sql)).execute(&mut self.0).await;
        done.unwrap_or_else(|error| panic!("{error} in {sql}"));
    }

    /// The first column of the first row.
    pub async fn value<T>(&mut self, sql: &str) -> T
    where
        T: for<'r> Decode<'r, Sqlite> + Type<Sqlite> + Send + Unpin,
    {
        let found = sqlx::query_scalar(AssertSqlSafe(sql)).fetch_one(&mut self.0).await;
        found.unwrap_or_else(|error| panic!("{error} in {sql}"))
    }

    pub async fn number(&mut self, sql: &str) -> i64 {
        self.value(sql).await
    }

    /// It goes up with every change to the game.
    pub async fn version_of(&mut self, game: u64) -> i64 {
        self.number(&format!("SELECT version FROM games WHERE id = {game}")).await
    }

    pub async fn await_truth(&mut self, sql: &str) {
        eventually(sql, async || self.value::<bool>(sql).await.then_some(())).await;
    }

    /// Does to a game's clock what waiting this long would.
    pub async fn let_time_pass(&mut self, game: u64, seconds: u64) {
        self.execute(&format!(
            "UPDATE games SET deadline = deadline - {seconds}, wake_at = wake_at - {seconds}
             WHERE id = {game}"
        ))
        .await;
    }

    pub async fn assert_sound(&mut self) {
        assert_eq!(self.value::<String>("PRAGMA integrity_check").await, "ok");
        assert_eq!(self.number("SELECT count(*) FROM pragma_foreign_key_check").await, 0);
    }

    pub async fn close(self) {
        self.0.close().await.unwrap();
    }
}
