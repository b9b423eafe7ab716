//! Games against the computer, from the first to the top of the ladder.

use crate::app::tests::support::test_bot::*;
use crate::game::Seat;

#[tokio::test]
async fn each_win_offers_the_next_level_and_then_a_longer_game() {
    let mut bot = TestBot::new().await;
    let mut board = bot.slash(ANA, "computer").await;
    assert_eq!(bot.slash(ANA, "computer").await.game(), board.game());
    for (level, next) in
        [("Novice", "Play Scribe"), ("Scribe", "Play Pharaoh"), ("Pharaoh", "Play Classic")]
    {
        let last = bot.bear_off(board.says(level).says("Quick · game").game(), ANA).await;
        let is_new = last.screen.text.contains(&words_of("differs-classic"));
        assert_eq!(last.labels()[0], if is_new { "Learn Classic" } else { next });
        assert_eq!(is_new, level == "Pharaoh");
        board = bot.press(ANA, &last, next).await;
    }
    bot.bear_off(board.says("Novice").says("Classic · game").game(), ANA).await;
    bot.slash(ANA, "stats").await.says("Pharaoh ★☆☆").says("Classic: Novice ★☆☆ · Scribe ☆☆☆");

    bot.go_to(Some(8), 80);
    bot.slash(ANA, "computer").await.says("Scribe").says("Classic · game");
    bot.slash(BEN, "computer level=pharaoh").await.says("Pharaoh").says("Quick · game");
    bot.as_admin("admin defaults rules=kendall").await;
    bot.slash(CAT, "computer").await.says("Novice").says("Kendall · game");
}

#[tokio::test]
async fn a_command_that_climbs_to_new_rules_introduces_them_and_their_lessons() {
    let mut bot = TestBot::new().await;
    let game = bot.slash(ANA, "computer level=pharaoh").await.game();
    bot.bear_off(game, ANA).await;
    bot.slash(ANA, "computer").await.says("Classic · game");
    let introduction = bot.chat.last().unwrap().clone();
    let lessons = bot.press(ANA, introduction.refuses("differs-classic"), "Learn Classic").await;
    let others = bot.press(ANA, &lessons, "Other rules").await;
    bot.press(ANA, &others, "Valentino").await.tells("lessons-length").tells("differs-valentino");
}

#[tokio::test]
async fn a_win_with_hints_is_counted_apart_and_climbs_nothing() {
    let mut bot = TestBot::new().await;
    let id = bot.slash(ANA, "computer").await.game();
    let position = match bot.stored(id).await.snapshot().unwrap().dark {
        Seat::Challenger => "L........./........../.D..D.....:D",
        Seat::Opponent => "D........./........../.L..L.....:L",
    };
    let board = bot.arrange(id, position).await;
    bot.script([TWO]);
    let board = bot.press(ANA, &board, "Throw").await;
    let question = bot.press(ANA, &board, "Hint").await;
    assert!(!bot.stored(id).await.snapshot().unwrap().hinted);
    bot.press(ANA, question.refuses("hint-confirm").hides("→"), "Show the hint")
        .await
        .refuses("hint-chances");
    bot.press(ANA, &board, "Hint").await.refuses("hint-chances");
    bot.play(ANA, &board, "25-27").await;
    assert_eq!(bot.stored(id).await.verdicts(Seat::Challenger), []);

    let last = bot.bear_off(id, ANA).await;
    assert_eq!(last.says("Win without hints").labels()[..2], ["Review", "Rematch"]);
    bot.slash(ANA, "stats").await.says("Against Novice, with hints: 1 won").omits("stars-key");
    bot.slash(ANA, "computer").await.says("Novice");
}

#[tokio::test]
async fn auto_throw_is_offered_at_the_end_of_a_first_game_and_never_again() {
    let mut bot = TestBot::new().await;
    let first = bot.win(ANA, BEN, "").await;
    bot.slash(ANA, "board game=1").await.says("I can throw for you");
    bot.win(ANA, BEN, "").await.omits("auto-throw-offer");
    bot.press(BEN, &first, "Throw for me").await.privately("I throw for you");
    bot.slash(BEN, "settings").await.says("I throw for you");
}
