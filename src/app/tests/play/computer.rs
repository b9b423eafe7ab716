use crate::app::tests::support::test_bot::*;
use crate::game::{GameId, Seat};

#[tokio::test]
async fn the_computer_answers_within_the_press_and_counts_apart() {
    let mut bot = TestBot::new().await;
    let game = bot
        .slash(ANA, "computer level=novice rules=classic-die")
        .await
        .says(&format!("<@{ANA}> to throw"))
        .game();
    bot.slash(ANA, "review game=1").await.privately("not finished");
    assert!(bot.wait(60 * MINUTE).await.is_empty());
    let last = bot.play_out(game).await;
    assert_eq!(bot.stored(game).await.ending().unwrap().ratings.0, [None, None]);
    bot.slash(ANA, "stats").await.says("Novice: ").omits("stats-rating").omits("stats-unrated");
    bot.slash(ANA, "leaderboard by=wins").await.says("Nobody");
    bot.press(ANA, &last, "Rematch").await.says("Novice").says("game 2");
}

#[tokio::test]
async fn a_hint_ranks_the_plays_but_only_against_the_computer() {
    let mut bot = TestBot::new().await;
    bot.slash(CAT, "computer level=novice").await;
    let board = bot.arrange(GameId(1), "........../........../.D..D....L:D").await;
    let side_of_cat = bot.stored(GameId(1)).await.to_act() == Some(Seat::Challenger);
    let board = if side_of_cat {
        board
    } else {
        bot.arrange(GameId(1), "........../........../.L..L....D:L").await
    };
    bot.slash(CAT, "hint").await.privately("must throw first");
    bot.script([TWO]);
    let board = bot.press(CAT, &board, "Throw").await;
    let more = bot.press(CAT, &board, "More").await;
    let question = bot.press(CAT, &more, "Hint").await;
    bot.press(CAT, &question, "Show the hint").await.says("%` 22→24").privately("%` 25→27");

    bot.throw_in("", "..D..L..../......L.D./DLLD.....L:D", FOUR).await;
    bot.slash(ANA, "hint").await.privately("only for games against the computer");
}
