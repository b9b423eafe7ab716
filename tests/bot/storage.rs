//! A database that fails, is damaged, or is not ours to use.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use serde_json::json;

use crate::MISCONFIGURED;
use crate::stand_in::{Bot, Database, Discord, Folder, Game, TOKEN, Table};

/// Clicks twice while `start` has the database failing, and once after `stop`.
async fn apologises_while(
    start: impl AsyncFnOnce(&Table, &mut Database),
    stop: impl AsyncFnOnce(&Table, &mut Database),
) {
    let table = Table::open().await;
    let mut game = table.game(json!({})).await;
    game.reach_a_choice().await;
    let mut database = table.database().await;
    let state = "SELECT version || snapshot || (SELECT count(*) FROM events) FROM games";
    let before: String = database.value(state).await;

    start(&table, &mut database).await;
    for _ in 0..2 {
        let answer = game.press().message().await;
        assert!(answer.is_apology(), "{answer:?}");
        assert!(!answer.text().to_lowercase().contains("sqlite"), "{answer:?}");
    }
    stop(&table, &mut database).await;

    assert_eq!(database.value::<String>(state).await, before);
    assert_eq!(table.discord.world().boards(game.number), [game.board.clone()]);
    game.get_under_way().await;
    database.assert_sound().await;
}

#[tokio::test]
async fn a_locked_database_gets_an_apology_and_play_resumes() {
    apologises_while(
        async |_, database| database.execute("BEGIN IMMEDIATE").await,
        async |_, database| database.execute("ROLLBACK").await,
    )
    .await;
}

/// Permissions cannot make an open file read-only, so a trigger refuses the move's second write.
#[tokio::test]
async fn a_write_refused_halfway_gets_an_apology_and_leaves_nothing() {
    let refuse = "CREATE TRIGGER refuse BEFORE INSERT ON events
                  BEGIN SELECT raise(FAIL, 'attempt to write a readonly database'); END";
    apologises_while(
        async |_, database| database.execute(refuse).await,
        async |_, database| database.execute("DROP TRIGGER refuse").await,
    )
    .await;
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_full_disk_gets_an_apology_and_play_resumes() {
    use rustix::process::{Resource, Rlimit, getrlimit, prlimit};

    let usual = getrlimit(Resource::Fsize);
    let limit = |table: &Table, current| {
        prlimit(Some(table.bot.pid()), Resource::Fsize, Rlimit { current, ..usual }).unwrap();
    };
    apologises_while(
        async |table, _| limit(table, Some(0)),
        async |table, _| limit(table, usual.current),
    )
    .await;
}

#[tokio::test]
async fn an_unreadable_game_is_logged_and_set_aside_while_the_rest_go_on() {
    let table = Table::open().await;
    let damaged = table.game(json!({})).await;
    let mut sound = table.game(json!({})).await;
    let mut database = table.database().await;
    let damage = "UPDATE games SET snapshot = 'rubbish', wake_at = 1 WHERE id =";
    database.execute(&format!("{damage} {}", damaged.number)).await;
    database.let_time_pass(sound.number, 600).await;

    sound.follow().await;
    sound.click().await;
    let refusal = damaged.press().message().await;
    assert!(refusal.private, "{refusal:?}");
    Game::between(&table.discord, damaged.players, table.channel, json!({})).await.click().await;

    table.bot.ticks(1).await;
    let log = table.bot.log();
    let reports: Vec<&str> = log.lines().filter(|line| line.contains("unreadable")).collect();
    let [report] = reports[..] else { panic!("{reports:?}") };
    assert!(report.contains(&format!("game={}", damaged.number)), "{report}");
}

async fn assert_refused_untouched(folder: &Folder, reason: &str) {
    let before = fs::read(folder.database()).unwrap();
    let outcome = Bot::spawn(&mut folder.bot()).exit().await;
    assert_eq!(outcome.status, MISCONFIGURED);
    assert!(outcome.stderr.contains(reason), "{}", outcome.stderr);
    assert!(fs::read(folder.database()).unwrap() == before, "the file has changed");
}

#[tokio::test]
async fn a_database_from_a_newer_release_is_refused_untouched() {
    let mut table = Table::open().await;
    table.shut_down().await;
    let mut database = table.database().await;
    let migrate = "INSERT INTO _sqlx_migrations (version, description, success, checksum,
                   execution_time) VALUES (9999, 'from the future', TRUE, x'00', 0)";
    database.execute(migrate).await;
    database.close().await;
    assert_refused_untouched(&table.folder, "newer release").await;
}

#[tokio::test]
async fn a_file_that_is_no_database_is_refused_untouched() {
    let folder = Folder::new(&Discord::start());
    fs::write(folder.database(), "Dear diary,\n".repeat(100)).unwrap();
    assert_refused_untouched(&folder, "not a Senet database").await;
}

#[tokio::test]
async fn another_programs_database_is_refused_untouched() {
    let folder = Folder::new(&Discord::start());
    let mut database = Database::open(&folder.database()).await;
    database.execute("CREATE TABLE recipes (name TEXT)").await;
    database.close().await;
    assert_refused_untouched(&folder, "not a Senet database").await;
}

#[tokio::test]
async fn a_second_copy_on_the_same_file_refuses_and_the_first_plays_on() {
    let table = Table::open().await;
    let mut game = table.game(json!({})).await;
    std::os::unix::fs::symlink(table.folder.database(), table.folder.file("link.db")).unwrap();
    for name in ["senet.db", "link.db"] {
        let outcome = Bot::spawn(table.folder.bot().env("DATABASE_URL", name)).exit().await;
        assert_eq!(outcome.status, Some(1));
        assert!(outcome.stderr.contains("another copy"), "{}", outcome.stderr);
    }
    assert_eq!(table.discord.world().gateway.connections, 1);
    game.get_under_way().await;
}

#[tokio::test]
async fn a_folder_that_cannot_be_written_is_a_lasting_fault() {
    const NOBODY: u32 = 65534;
    let discord = Discord::start();
    // Root may write anywhere, so the bot runs as someone else, from where they can reach it.
    let folder = tempfile::TempDir::new().unwrap();
    let binary = folder.path().join("senet");
    fs::copy(env!("CARGO_BIN_EXE_senet"), &binary).unwrap();
    fs::set_permissions(&folder, fs::Permissions::from_mode(0o555)).unwrap();
    let mut command = tokio::process::Command::new(binary);
    command
        .current_dir(&folder)
        .env_clear()
        .env("DISCORD_API_URL", &*discord.url)
        .env("DISCORD_TOKEN", TOKEN);
    if rustix::process::geteuid().is_root() {
        command.uid(NOBODY).gid(NOBODY);
    }

    let exited = Bot::spawn(&mut command).exit().await;
    fs::set_permissions(&folder, fs::Permissions::from_mode(0o755)).unwrap();
    assert!(
        exited.status == MISCONFIGURED && exited.stderr.contains("cannot write to"),
        "{exited:?}"
    );
}

#[tokio::test]
async fn the_news_of_damage_quotes_no_row() {
    let mut table = Table::open().await;
    table.shut_down().await;
    let mut database = table.database().await;
    let stray_row = "PRAGMA writable_schema = ON;
        INSERT INTO sqlite_schema VALUES ('table', '[7,\"Anastasia\"]', 'slots', 0, 'rubbish')";
    database.execute(stray_row).await;
    database.close().await;
    let outcome = Bot::spawn(&mut table.folder.bot()).exit().await;
    assert_eq!(outcome.status, MISCONFIGURED);
    assert!(outcome.stderr.contains("is damaged") && !outcome.stderr.contains("Anastasia"));
}
