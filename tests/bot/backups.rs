//! `senet backup`, and restoring what it wrote.

use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};

use rustix::process::Signal;
use serde_json::json;

use crate::stand_in::{Database, Discord, Folder, Table};

#[tokio::test]
async fn a_backup_taken_during_play_restores_the_games_as_they_stood() {
    let mut table = Table::open().await;
    let mut resting = table.game(json!({})).await;
    resting.reach_a_choice().await;
    let mut busy = table.game(json!({})).await;
    let (backup, ()) = tokio::join!(table.folder.run(&["backup", "copy.db"]), busy.finish());
    assert_eq!(backup.status, Some(0), "{backup:?}");
    let backed_up = resting.board.clone();
    resting.get_under_way().await;

    table.bot.stop(Signal::KILL).await;
    for name in ["senet.db", "senet.db-wal", "senet.db-shm"] {
        fs::remove_file(table.folder.file(name)).unwrap();
    }
    fs::copy(table.folder.file("copy.db"), table.folder.database()).unwrap();
    table.reopen().await;

    // The board on screen is from a future that the restored game never had.
    resting.click().await;
    assert_eq!(resting.board.squares(), backed_up.squares());
    resting.get_under_way().await;
    table.database().await.assert_sound().await;
}

#[tokio::test]
async fn a_backup_never_overwrites_a_file() {
    let table = Table::open().await;
    table.game(json!({})).await;
    fs::write(table.folder.file("precious"), "mine").unwrap();
    symlink("gone", table.folder.file("link")).unwrap();
    for target in ["precious", "senet.db", "link"] {
        let outcome = table.folder.run(&["backup", target]).await;
        assert!(outcome.status != Some(0) && outcome.stderr.contains("exists"), "{outcome:?}");
    }
    assert_eq!(fs::read_to_string(table.folder.file("precious")).unwrap(), "mine");
    let mut database = Database::open(&table.folder.database()).await;
    assert_eq!(database.number("SELECT count(*) FROM games").await, 1);
}

#[tokio::test]
async fn a_backup_is_private_and_touches_no_other_file() {
    let table = Table::open().await;
    let shelf = table.folder.file("shelf");
    fs::create_dir(&shelf).unwrap();
    fs::write(shelf.join("copy.db.partial"), "mine").unwrap();
    assert_eq!(table.folder.run(&["backup", "shelf/copy.db"]).await.status, Some(0));
    assert_eq!(shelf.join("copy.db").metadata().unwrap().permissions().mode() & 0o077, 0);
    assert_eq!(fs::read_to_string(shelf.join("copy.db.partial")).unwrap(), "mine");
    assert_eq!(fs::read_dir(&shelf).unwrap().count(), 2);
}

#[tokio::test]
async fn of_two_backups_to_one_name_only_one_is_made() {
    let table = Table::open().await;
    let backup = || table.folder.run(&["backup", "copy.db"]);
    let (first, second) = tokio::join!(backup(), backup());
    assert!(matches!((first.status, second.status), (Some(0), Some(1)) | (Some(1), Some(0))));
    Database::open(&table.folder.file("copy.db")).await.assert_sound().await;
}

#[tokio::test]
async fn a_backup_of_no_database_fails_and_makes_none() {
    let folder = Folder::new(&Discord::start());
    let outcome = folder.run(&["backup", "copy.db"]).await;
    assert!(outcome.status != Some(0) && outcome.stderr.contains("no database"), "{outcome:?}");
    assert!(!folder.database().exists() && !folder.file("copy.db").exists());
}
