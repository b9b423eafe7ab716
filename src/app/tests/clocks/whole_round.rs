//! The clocks that cover a whole round.

use crate::app::tests::support::test_bot::*;

#[tokio::test]
async fn each_press_is_charged_its_time_and_earns_the_increment() {
    let mut bot = TestBot::new().await;
    let board = bot.begin(ANA, BEN, "clock=5m+3s").await;
    board.says("🔴 5:00 🔶 5:00");
    bot.idle(20);
    bot.script([TWO, TWO]);
    let board = bot.play(ANA, &board, "throw").await;
    board.says("🔴 4:43 🔶 5:00");
    bot.idle(1);
    let board = bot.play(ANA, &board, "11-13").await;
    board.says("🔴 4:45 🔶 5:00").says(&format!("<t:{}:R>", bot.now.0 + 300));

    assert_eq!(bot.wait(MINUTE).await[0].pings(), [BEN]);
    let board = bot.play(BEN, &bot.board(board.game()), "throw").await;
    board.says("🔴 4:45 🔶 4:03");
    bot.wait(284).await;
    assert!(bot.stored(board.game()).await.is_unfinished());
    bot.wait(1).await;
    bot.board(board.game()).says(&format!("<@{ANA}> ran out of time"));
}

#[tokio::test]
async fn an_outage_is_charged_to_neither_clock() {
    let mut bot = TestBot::new().await;
    let board = bot.begin(ANA, BEN, "clock=15m+5s").await;
    bot.idle(30);
    let mut bot = bot.restart_after(DAY).await;
    bot.script([TWO]);
    bot.play(ANA, &board, "throw").await.says("🔴 14:35 🔶 15:00");
}

#[tokio::test]
async fn both_clocks_take_no_more_lines_than_one_deadline() {
    let mut bot = TestBot::new().await;
    let hour = bot.begin(ANA, BEN, "clock=1h").await;
    let fast = bot.begin(ANA, CAT, "clock=5m+3s").await;
    hour.says(&format!("time is up <t:{}:R>", bot.now.0 + 3600));
    assert_eq!(fast.screen.text.lines().count(), hour.screen.text.lines().count());
}
