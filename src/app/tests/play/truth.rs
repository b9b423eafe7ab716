//! The board hides nothing: what a move leads to, how the sticks fell, and how the game ended.

use crate::app::tests::support::test_bot::*;

#[tokio::test]
async fn a_move_that_forces_a_drowning_says_so_wherever_it_is_offered() {
    let mut bot = TestBot::new().await;
    let board = bot.throw_in("rules=quick", "........../L........./.....D...D:D", TWO).await;
    assert_eq!(board.labels()[..2], ["26→28", "30→off · next drowns"]);
    let suggested = bot.choices(ANA, "move", "piece", "30").await;
    assert!(suggested[0].name.contains(&words_of("outlook-then-drowns")));

    // Another piece can take what is left of the throw.
    let board = bot.arrange(board.game(), "........../L........./D....D...D:D").await;
    bot.script([TWO]);
    assert_eq!(bot.press(ANA, &board, "Throw").await.labels()[..3], ["21→23", "26→28", "30→off"]);
}

#[tokio::test]
async fn an_attack_has_its_sign() {
    let mut bot = TestBot::new().await;
    let board = bot.throw_in("", "........../D.L......./D.........:D", TWO).await;
    assert_eq!(board.labels()[..2], ["11→13 ⚔️", "21→23"]);
}

#[tokio::test]
async fn a_throw_that_leaves_no_choice_shows_its_sticks_until_the_next_press() {
    let mut bot = TestBot::new().await;
    let board = bot.throw_in("", "LL......../D........./..........:D", TWO).await;
    board.has_row("Ana: ⚪⚪🟤🟤 = **2**");
    bot.script([THREE]);
    bot.press(BEN, &board, "Throw").await.hides("= **2**").says("= **3**");
    bot.finish(board.game(), ANA).await.tells("won").says("= **1**");

    let game = bot.begin(ANA, BEN, "points=9").await.game();
    bot.finish(game, ANA).await.says("wins round 1").says("= **1**");
    bot.board(game).says("Round 2").hides("Ana: ");
}

#[tokio::test]
async fn auto_throw_stops_once_either_side_could_win_with_one_throw() {
    for (position, waits) in [
        ("L........./D........./..........:D", false),
        ("........../D........./.....L....:D", true),
        ("L........./........../...D......:D", true),
    ] {
        let mut bot = TestBot::new().await;
        bot.slash(BEN, "settings auto-throw=true").await;
        let game = bot.begin(ANA, BEN, "").await.game();
        let board = bot.arrange(game, position).await;
        bot.script([TWO, TWO]);
        let board = bot.press(ANA, &board, "Throw").await;
        assert_eq!(board.screen.text.contains(&format!("<@{BEN}> to throw")), waits, "{position}");
    }
}
