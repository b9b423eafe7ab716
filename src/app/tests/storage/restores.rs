//! The database goes back in time, or forward a release, while its buttons stay posted.

use std::fs;

use crate::app::tests::support::test_bot::*;
use crate::game::GameId;

const GAME: GameId = GameId(1);

/// Stops the application, and starts it on these bytes; on a new machine, if it has `moved`.
async fn restore(bot: TestBot, database: &[u8], moved: bool) -> TestBot {
    bot.app.close(bot.now).await;
    fs::write(bot.file(), database).unwrap();
    if moved {
        fs::write(bot.folder.path().join("senet.db.lock"), "").unwrap();
    }
    bot.restart_after(5).await
}

async fn backup_of(bot: &TestBot) -> Vec<u8> {
    let copy = bot.folder.path().join("copy.db");
    crate::store::backup(&bot.file(), &copy).await.unwrap();
    fs::read(copy).unwrap()
}

#[tokio::test]
async fn new_games_take_short_numbers_that_were_never_used() {
    let mut bot = TestBot::new().await;
    assert_eq!(bot.begin(ANA, BEN, "").await.game(), GAME);
    let backup = backup_of(&bot).await;
    let mut last = bot.begin(ANA, CAT, "").await.game();
    for _ in 0..2 {
        bot = restore(bot, &backup, false).await;
        let next = bot.begin(ANA, CAT, "").await.game();
        assert_eq!(next.0, last.0 + 1);
        last = next;
    }
    let mut bot = bot.restart_after(5).await;
    assert_eq!(bot.begin(BEN, CAT, "").await.game().0, last.0 + 1);
}

#[tokio::test]
async fn whoever_was_forgotten_stays_so_whichever_backups_are_restored_and_nobody_else_is() {
    let mut bot = TestBot::new().await;
    let back_up = async |bot: &TestBot, name: &str| {
        crate::store::backup(&bot.file(), &bot.folder.path().join(name)).await.unwrap()
    };
    let go_back = async |bot: TestBot, name: &str, erased: usize| {
        bot.app.close(bot.now).await;
        // Closing keeps the lock, so the restore is to a copy of the folder.
        let folder = tempfile::TempDir::new().unwrap();
        for file in ["senet.db", "early", "late"] {
            fs::copy(bot.folder.path().join(file), folder.path().join(file)).unwrap();
        }
        let (database, backup) = (folder.path().join("senet.db"), folder.path().join(name));
        let restored = crate::store::restore(&database, &backup, bot.now).await.unwrap();
        assert_eq!(restored.forgotten, Some(erased));
        TestBot::in_folder(folder, 1).await
    };
    bot.win(ANA, BEN, "").await;
    back_up(&bot, "early").await;
    bot.win(CAT, 4, "").await;
    back_up(&bot, "late").await;
    for user in [ANA, CAT] {
        bot.handle(&bot.asking(user, "forget-me")).await;
    }

    let mut bot = go_back(bot, "early", 1).await;
    bot.slash(BEN, "leaderboard").await.says("Ben").hides("Ana");
    assert_eq!(bot.begin(5, 6, "").await.game(), GameId(3));
    bot.handle(&bot.asking(6, "forget-me")).await;
    let mut bot = go_back(bot, "late", 2).await;
    bot.slash(BEN, "leaderboard").await.says("Ben").says("Guest4").hides("Ana").hides("Cat");
}

#[tokio::test]
async fn a_plain_copy_of_the_file_is_recognised_by_the_games_that_it_lacks() {
    let mut bot = TestBot::new().await;
    bot.begin(ANA, BEN, "").await;
    bot.app.close(bot.now).await;
    let copy = fs::read(bot.file()).unwrap();
    let mut bot = bot.restart_after(5).await;
    bot.begin(ANA, CAT, "").await;
    assert_eq!(restore(bot, &copy, false).await.begin(ANA, CAT, "").await.game(), GameId(3));
}

#[tokio::test]
async fn an_old_button_does_not_play_in_a_new_databases_first_game() {
    let mut bot = TestBot::new().await;
    let old = bot.slash(ANA, "challenge").await;
    let mut bot = restore(bot, b"", false).await;
    let challenge = bot.slash(CAT, "challenge").await;
    bot.play(BEN, &old, "accept").await;
    assert_eq!((challenge.game(), bot.stored(GAME).await.version), (GAME, challenge.version()));
}

#[tokio::test]
async fn a_restored_game_never_returns_to_a_version_that_was_lost() {
    let mut bot = TestBot::new().await;
    let board = bot.throw_in("", MIDGAME, FOUR).await;
    let backup = backup_of(&bot).await;
    let lost = bot.play(ANA, &board, "3-7").await;

    let mut bot = restore(bot, &backup, true).await;
    assert_eq!(bot.play(ANA, &lost, "throw").await.version(), board.version());
    let played = bot.play(ANA, &board, "21-25").await;
    let before = bot.stored(GAME).await;
    assert!(played.version() > lost.version() && before.waits_for_throw(before.to_act().unwrap()));
    for user in [ANA, BEN] {
        bot.play(user, &lost, "throw").await;
    }
    assert_eq!(bot.stored(GAME).await, before);
}

#[tokio::test]
async fn a_game_that_was_set_aside_comes_back_once_it_can_be_read() {
    for (unknown, known) in [
        ("UPDATE games SET rules = 'later'", "UPDATE games SET rules = 'classic'"),
        ("UPDATE games SET clock = '9y'", "UPDATE games SET clock = '1d'"),
    ] {
        let mut bot = TestBot::new().await;
        let board = bot.throw_in("", MIDGAME, FOUR).await;
        bot.app.store.run_sql(unknown).await;
        assert!(bot.wait(2 * DAY).await.is_empty());
        let mut bot = bot.restart_after(5).await;
        assert!(bot.play(ANA, &board, "3-7").await.screen.private);

        bot.app.store.run_sql(known).await;
        let mut bot = bot.restart_after(5).await;
        bot.now = crate::game::Time::now();
        assert_eq!(bot.play(ANA, &board, "3-7").await.version(), board.version() + 1);
        assert!(bot.stored(GAME).await.is_unfinished());
    }
}
