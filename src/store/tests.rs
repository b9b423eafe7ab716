//! What only SQL can show. The application's tests cover the rest of the store.

use std::path::Path;
use std::time::Duration;

use futures_util::future::join_all;
use sqlx::migrate::{Migration, MigrationType, Migrator};
use sqlx::{AssertSqlSafe, ConnectOptions, Connection, Row, SqlSafeStr};
use tempfile::TempDir;

use super::db::file::{MIGRATOR, options};
use super::people::{forget, pseudonyms};
use super::{Error, OpenError, Store, games};
use crate::game::{ChannelId, Game, GameId, Limit, Person, Time, UserId};

impl Store {
    pub async fn run_sql(&self, sql: &'static str) {
        self.writer.execute(sqlx::query(sql)).await.unwrap();
    }

    pub async fn tables_with(&self, column: &str) -> Vec<String> {
        let tables = sqlx::query_scalar(
            "SELECT t.name FROM sqlite_schema AS t, pragma_table_info(t.name) AS c WHERE t.type = 'table' AND c.name = ?",
        );
        tables.bind(column).fetch_all(&self.pool).await.unwrap()
    }

    /// Asks on the writer's connection.
    pub async fn number(&self, sql: &str) -> i64 {
        let query = sqlx::query_scalar(AssertSqlSafe(sql.to_owned()));
        self.writer.write(|db| Box::pin(async { Ok(query.fetch_one(db).await?) })).await.unwrap()
    }
}

/// Makes a database from SQL text.
pub async fn restore(path: &Path, sql: &'static str) {
    let mut db = options(path).create_if_missing(true).connect().await.unwrap();
    sqlx::raw_sql(sql).execute(&mut db).await.unwrap();
    db.close().await.unwrap();
}

fn with_later_migration(sql: &'static str) -> Migrator {
    let later =
        Migration::new(9999, "later".into(), MigrationType::Simple, sql.into_sql_str(), false);
    Migrator::with_migrations(MIGRATOR.iter().cloned().chain([later]).collect())
}

async fn database_with_a_player(folder: &TempDir) -> (std::path::PathBuf, Person) {
    let (path, person) = (folder.path().join("senet.db"), Person::new(None, "Ana".into(), None));
    let (store, is_new) = Store::open(&path).await.unwrap();
    assert!(is_new);
    store.change_settings(&person, |_| ()).await.unwrap();
    store.close().await;
    (path, person)
}

#[tokio::test]
async fn a_migration_is_preceded_by_a_copy_that_the_older_release_opens() {
    let folder = TempDir::new().unwrap();
    let (path, person) = database_with_a_player(&folder).await;
    let (upgraded, is_new) =
        Store::open_with(&path, &with_later_migration("DELETE FROM accounts")).await.unwrap();
    assert!(!is_new && upgraded.player(&person).await.unwrap().is_none());
    upgraded.close().await;
    drop(upgraded);

    let before = std::fs::read(&path).unwrap();
    assert!(matches!(Store::open(&path).await, Err(OpenError::Newer(_))));
    assert_eq!(std::fs::read(&path).unwrap(), before);
    let (copy, _) = Store::open(&folder.path().join("senet.db.before-v9999")).await.unwrap();
    assert!(copy.player(&person).await.unwrap().is_some());
}

#[tokio::test]
async fn another_programs_database_is_left_alone() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("other.db");
    restore(&path, "CREATE TABLE games (title TEXT)").await;
    let before = std::fs::read(&path).unwrap();
    assert!(matches!(Store::open(&path).await, Err(OpenError::NotOurs(_))));
    assert_eq!(std::fs::read(&path).unwrap(), before);
}

#[tokio::test]
async fn in_a_shared_commit_a_refusal_undoes_only_its_own_work() {
    let folder = TempDir::new().unwrap();
    let (store, _) = Store::open(&folder.path().join("senet.db")).await.unwrap();
    let write = |id: i64| {
        store.writer.write(move |db| {
            Box::pin(async move {
                sqlx::query("INSERT INTO players VALUES (?)").bind(id).execute(db).await?;
                if id % 3 == 0 { Ok(()) } else { Err(Limit::TooManyChallenges.into()) }
            })
        })
    };
    let results = join_all((1..=10).map(write)).await;
    assert_eq!(results.iter().filter(|result| matches!(result, Err(Error::Limit(_)))).count(), 7);
    let kept: Vec<i64> =
        sqlx::query_scalar("SELECT id FROM players").fetch_all(&store.pool).await.unwrap();
    assert_eq!(kept, [3, 6, 9]);
}

#[tokio::test]
async fn no_search_for_games_reads_a_whole_table() {
    let folder = TempDir::new().unwrap();
    let (store, _) = Store::open(&folder.path().join("senet.db")).await.unwrap();
    for search in games::find::SEARCHES {
        let plan = sqlx::raw_sql(AssertSqlSafe(format!("EXPLAIN QUERY PLAN {search}")));
        let steps: Vec<String> = plan
            .fetch_all(&store.pool)
            .await
            .unwrap()
            .iter()
            .map(|row| row.get("detail"))
            .collect();
        assert!(steps.iter().any(|step| step.contains("INDEX games_")), "{steps:#?}");
        assert!(
            !steps.iter().any(|step| step.starts_with("SCAN") && !step.contains("subquery")),
            "{steps:#?}"
        );
    }
}

#[tokio::test]
async fn forgetting_reads_no_whole_table() {
    let folder = TempDir::new().unwrap();
    let (store, _) = Store::open(&folder.path().join("senet.db")).await.unwrap();
    let all = forget::HISTORY.into_iter().chain([forget::IDENTITY, pseudonyms::RENAME]);
    for statement in all.flat_map(|statements| statements.split(';')) {
        let plan = sqlx::raw_sql(AssertSqlSafe(format!("EXPLAIN QUERY PLAN {statement}")));
        let steps = plan.fetch_all(&store.pool).await.unwrap();
        let steps: Vec<String> = steps.iter().map(|row| row.get("detail")).collect();
        assert!(steps.iter().any(|step| step.starts_with("SEARCH")), "{statement}: {steps:#?}");
        assert!(!steps.iter().any(|step| step.starts_with("SCAN")), "{statement}: {steps:#?}");
    }
}

#[tokio::test]
async fn a_long_read_holds_up_the_purge_of_the_log_but_no_write() {
    let folder = TempDir::new().unwrap();
    let (path, person) = database_with_a_player(&folder).await;
    let (store, _) = Store::open(&path).await.unwrap();
    let write = async || store.run_sql("INSERT INTO players DEFAULT VALUES").await;
    write().await;
    let mut reader = options(&path).read_only(true).connect().await.unwrap();
    sqlx::raw_sql("BEGIN; SELECT * FROM profiles").execute(&mut reader).await.unwrap();

    let mut writes = 0;
    tokio::select! {
        forgotten = store.forget(&person, Time(0)) => drop(forgotten.unwrap()),
        _ = async { loop { write().await; writes += 1 } } => {}
    }
    assert!(writes >= 5, "only {writes} writes got by");
    let log_size = || std::fs::metadata(folder.path().join("senet.db-wal")).unwrap().len();
    assert!(log_size() > 0);

    reader.close().await.unwrap();
    let emptied = async {
        while log_size() > 0 {
            tokio::time::sleep(Duration::from_millis(20)).await;
        }
    };
    tokio::time::timeout(Duration::from_secs(60), emptied).await.unwrap();
}

#[tokio::test]
async fn the_first_schemas_limits_and_marks_carry_over() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("senet.db");
    restore(&path, include_str!("../../tests/schemas/0001.sql")).await;
    let limits = "INSERT INTO hidden_players VALUES (7, 1);
                  INSERT INTO pauses VALUES (1, 3, 0, 5000), (2, 3, 1, 4000)";
    restore(&path, limits).await;
    let (store, _) = Store::open(&path).await.unwrap();
    for row in [
        "marks WHERE (server, kind, person) = (7, 'hidden', 1) AND until ISNULL",
        "pair_counts WHERE (challenger, opponent, kind, until) = (1, 3, 'paused', 5000)",
        "pair_counts WHERE (challenger, opponent, kind, count) = (2, 3, 'withdrawn', 1)",
        "pair_counts WHERE (challenger, opponent, kind, server, count) = (2, 1, 'rated', 7, 2)",
        "servers WHERE rules = 'kendall'",
    ] {
        assert_eq!(store.number(&format!("SELECT count(*) FROM {row}")).await, 1, "{row}");
    }
}

#[tokio::test]
async fn someone_from_the_first_schema_is_erased_as_fully() {
    const ANA: i64 = 9_000_000_000_000_000_001;
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("senet.db");
    restore(&path, include_str!("../../tests/schemas/0001.sql")).await;
    let holds_ana = || {
        let bytes = std::fs::read(&path).unwrap();
        let traces = [ANA.to_be_bytes().to_vec(), ANA.to_string().into_bytes()];
        traces.iter().any(|trace| bytes.windows(trace.len()).any(|window| window == trace))
    };
    assert!(holds_ana());
    let (store, _) = Store::open(&path).await.unwrap();
    store.forget(&Person::new(Some(UserId(ANA)), "Ana".into(), None), Time(0)).await.unwrap();
    assert!(!holds_ana());
}

#[tokio::test]
async fn the_fourth_schemas_outbox_threads_and_points_are_brought_up_to_date() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("senet.db");
    restore(&path, include_str!("../../tests/schemas/0004.sql")).await;
    let rows = "DELETE FROM outbox;
        INSERT INTO outbox (kind, subject, detail, channel, due_at, language)
        SELECT column1, 2, column2, 70, 0, 'de' FROM (VALUES ('your-turn', 7), ('last-warning', 7), ('result', 2),
            ('acceptance', 0), ('board', 0), ('refresh', 0), ('thread', 0), ('membership', 2), ('thread-note', 0),
            ('pairing', 0), ('archive', 0), ('bulletin', 0), ('warning', 0), ('byes', 3), ('podium', 0),
            ('daily', 20812), ('daily-stopped', 0), ('season-podium', 1), ('unheard-of', 0));
        UPDATE games SET note_channel = 60 WHERE id = 3;
        UPDATE games SET forfeit = 9, forfeit_tallied = id = 1 WHERE id <= 2";
    restore(&path, rows).await;
    let (store, _) = Store::open(&path).await.unwrap();

    let entries = store.due_entries(Time(1), &[], 100).await.unwrap();
    assert_eq!(entries.len(), 19);
    for entry in entries {
        let spelled =
            format!("SELECT count(*) FROM outbox WHERE task = '{}'", serde_json::json!(entry.task));
        assert_eq!(store.number(&spelled).await, 1, "{:?}", entry.task);
    }
    let thread =
        |game: Game| game.main_channel.map(|it| (it.parent, it.is_private_thread)).unwrap();
    assert_eq!(thread(store.game(GameId(3)).await.unwrap()), (None, true));
    assert_eq!(thread(store.game(GameId(6)).await.unwrap()), (Some(ChannelId(80)), false));
    let tallied =
        "SELECT sum(winner_points - (snapshot -> 'score' ->> games.winner)) FROM rated_results
        JOIN games ON games.id = game WHERE game <= 2";
    assert_eq!(store.number(tallied).await, 9);
}
