//! Backups, restoring them, and a database that is lost or damaged.

use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};

use rustix::process::Signal;
use serde_json::json;

use crate::stand_in::{Bot, Database, Discord, Folder, Table};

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

    let refused = table.folder.run(&["restore", "copy.db"]).await;
    assert!(refused.stderr.contains("stop it first"), "{refused:?}");
    table.bot.stop(Signal::KILL).await;
    fs::write(
        table.folder.file("cut.db"),
        &fs::read(table.folder.file("copy.db")).unwrap()[..99_999],
    )
    .unwrap();
    for (file, cause) in [("cut.db", "damaged"), ("none.db", "no database"), ("senet.db", "itself")]
    {
        let refused = table.folder.run(&["restore", file]).await;
        assert!(refused.status != Some(0) && refused.stderr.contains(cause), "{refused:?}");
    }
    let restored = table.folder.run(&["restore", "copy.db"]).await;
    let aside = restored.stdout.lines().find_map(|line| line.split_once("30 days, as ")).unwrap().1;
    Database::open(aside.as_ref()).await.assert_sound().await;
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

#[tokio::test]
async fn a_lost_or_damaged_database_stops_the_bot_with_a_command_that_mends_it() {
    let damages: [fn(&Folder, &[u8]); 4] = [
        |folder, _| fs::remove_file(folder.database()).unwrap(),
        |folder, _| fs::write(folder.database(), "").unwrap(),
        // Copied into place beside the log of a crash.
        |folder, backup| fs::write(folder.database(), backup).unwrap(),
        |folder, backup| {
            fs::remove_file(folder.file("senet.db-wal")).unwrap();
            fs::write(folder.database(), [&backup[..8192], &vec![7; backup.len() - 8192]].concat())
                .unwrap()
        },
    ];
    for damage in damages {
        let mut table = Table::open().await;
        let made = table.bot.logged("backed the database up to ").await;
        let backup = made.trim();
        assert!(table.bot.metric("senet_backup_timestamp_seconds").await > 0.0);
        table.game(json!({})).await;
        table.bot.stop(Signal::KILL).await;
        damage(&table.folder, &fs::read(backup).unwrap());

        let outcome = Bot::spawn(&mut table.folder.bot()).exit().await;
        assert_eq!(outcome.status, Some(78), "{outcome:?}");
        assert!(outcome.stderr.contains(&format!("senet restore {backup}")), "{outcome:?}");
        let restored = table.folder.run(&["restore", backup]).await;
        assert!(restored.stdout.contains("to tell who has been forgotten"), "{restored:?}");
        table.reopen().await;
        assert_eq!(table.game(json!({})).await.number, 2);
    }
}

#[tokio::test]
async fn a_backup_that_cannot_be_made_is_reported_and_they_can_be_switched_off() {
    let discord = Discord::start();
    let folder = Folder::new(&discord);
    let mut off = Bot::connect(folder.bot().env("SENET_BACKUPS", "Off"), &discord).await;
    off.stop(Signal::TERM).await;
    assert!(!folder.file("backups").exists() && !folder.file("Off").exists());

    fs::write(folder.file("shelf"), "mine").unwrap();
    let bot = Bot::connect(folder.bot().env("SENET_BACKUPS", "shelf"), &discord).await;
    bot.logged("could not make a backup").await;
    assert_eq!(bot.metric("senet_backup_failures_total").await, 1.0);
}

#[tokio::test]
async fn a_database_that_others_could_read_is_made_private() {
    let mut table = Table::open().await;
    table.bot.stop(Signal::KILL).await;
    let files = ["senet.db", "senet.db-wal", "senet.db-shm"].map(|name| table.folder.file(name));
    for file in &files {
        fs::set_permissions(file, fs::Permissions::from_mode(0o644)).unwrap();
    }
    table.reopen().await;
    assert_eq!(files.map(|file| file.metadata().unwrap().permissions().mode() & 0o077), [0; 3]);
}

#[tokio::test]
async fn an_operator_can_erase_someone_while_the_bot_runs() {
    let table = Table::open().await;
    let mut game = table.game(json!({})).await;
    game.get_under_way().await;
    let id = game.mover().0.to_string();
    for answer in ["Erased", "no record"] {
        let outcome = table.folder.run(&["forget", &id]).await;
        assert!(outcome.status == Some(0) && outcome.stdout.contains(answer), "{outcome:?}");
    }
    game.follow().await;
    assert!(game.is_over());
    assert_eq!(table.database().await.number("SELECT count(*) FROM profiles").await, 1);
    assert!(table.folder.run(&["forget", "Ana"]).await.stderr.contains("Copy User ID"));
}
