//! Games against the computer, from the first to the top of the ladder.

use crate::app::tests::support::test_bot::*;
use crate::game::{GameId, Seat};

/// Ana wins with her next throw.
async fn win(bot: &mut TestBot, id: GameId) -> Message {
    let position = match bot.stored(id).await.snapshot().unwrap().dark {
        Seat::Challenger => "L........./........../L........D:D",
        Seat::Opponent => "D........./........../D........L:L",
    };
    let board = bot.arrange(id, position).await;
    bot.script([ONE]);
    bot.press(ANA, &board, "Throw").await
}

#[tokio::test]
async fn each_win_offers_the_next_level_and_then_a_longer_game() {
    let mut bot = TestBot::new().await;
    let mut board = bot.slash(ANA, "computer").await;
    assert_eq!(bot.slash(ANA, "computer").await.game(), board.game());
    for (level, next) in
        [("Novice", "Play Scribe"), ("Scribe", "Play Pharaoh"), ("Pharaoh", "Play Classic")]
    {
        let last = win(&mut bot, board.says(level).says("Quick · game").game()).await;
        assert_eq!(last.labels()[0], next);
        board = bot.press(ANA, &last, next).await;
    }
    win(&mut bot, board.says("Novice").says("Classic · game").game()).await;
    bot.slash(ANA, "stats")
        .await
        .says("Quick: has beaten Pharaoh")
        .says("Classic: has beaten Novice; Scribe is next");

    bot.go_to(Some(8), 80);
    bot.slash(ANA, "computer").await.says("Scribe").says("Classic · game");
    bot.slash(BEN, "computer level=pharaoh").await.says("Pharaoh").says("Quick · game");
    bot.as_admin("admin defaults rules=kendall").await;
    bot.slash(CAT, "computer").await.says("Novice").says("Kendall · game");
}

#[tokio::test]
async fn a_win_with_hints_is_counted_apart_and_climbs_nothing() {
    let mut bot = TestBot::new().await;
    let id = bot.slash(ANA, "computer").await.game();
    let position = match bot.stored(id).await.snapshot().unwrap().dark {
        Seat::Challenger => "........../........../.D..D....L:D",
        Seat::Opponent => "........../........../.L..L....D:L",
    };
    let board = bot.arrange(id, position).await;
    bot.script([TWO]);
    let board = bot.press(ANA, &board, "Throw").await;
    bot.press(ANA, &board, "Hint").await.privately("does not take you to the next level");
    assert_eq!(bot.stored(id).await.version, board.version());

    let last = win(&mut bot, id).await;
    assert_eq!(last.says("Win without hints").labels()[..2], ["Review", "Rematch"]);
    bot.slash(ANA, "stats").await.says("Against Novice, with hints: 1 won").omits("stats-ladder");
    bot.slash(ANA, "computer").await.says("Novice");
}

#[tokio::test]
async fn auto_throw_is_offered_at_the_end_of_a_first_game_and_never_again() {
    let mut bot = TestBot::new().await;
    let first = bot.win(ANA, BEN, "").await;
    bot.slash(ANA, "board game=1").await.says("I can throw for you");
    bot.win(ANA, BEN, "").await.omits("auto-throw-offer");
    bot.press(BEN, &first, "Throw for me").await.privately("I throw the sticks for you");
    bot.slash(BEN, "settings").await.says("thrown for you");
}
