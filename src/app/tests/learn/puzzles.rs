//! The daily puzzles.

use futures_util::future::join_all;

use crate::app::Status;
use crate::app::tests::support::test_bot::*;
use crate::game::puzzles::{Day, Puzzle};

/// The label of the play that has this rank in one of today's puzzles.
fn label(bot: &TestBot, number: usize, rank: usize) -> String {
    Puzzle::of(Day::of(bot.now), number).ranked[rank].play.to_string().replace('-', "→")
}

/// Tries each of today's puzzles with the play of that rank, and returns the last answer.
async fn try_today(bot: &mut TestBot, user: i64, ranks: [usize; 3]) -> Message {
    let mut answer = None;
    for (number, rank) in ranks.into_iter().enumerate() {
        let question = bot.slash(user, "puzzle").await;
        question.privately(&format!("Puzzle {} of 3", number + 1));
        answer = Some(bot.press(user, &question, &label(bot, number, rank)).await);
    }
    answer.unwrap()
}

#[tokio::test]
async fn everyone_gets_the_same_puzzle_and_one_try_at_it() {
    let mut bot = TestBot::new().await;
    let question = bot.slash(ANA, "puzzle").await;
    assert_eq!(bot.slash(BEN, "puzzle").await.screen, question.screen);
    let answer = bot.press(ANA, &question, &label(&bot, 0, 1)).await;
    answer.says(&format!("Not quite: {} was best", label(&bot, 0, 0)));
    answer.says(&format!("%` {} · yours", label(&bot, 0, 1)));
    assert_eq!(answer.screen.text.matches("%`").count(), 3);
    bot.press(ANA, &question, &label(&bot, 0, 0)).await.privately("one try");
    bot.press(ANA, &answer, "Next").await.says("Puzzle 2 of 3");

    let requests = [0, 1, 2].map(|rank| bot.pressing(BEN, &question, &label(&bot, 0, rank)));
    let answers = join_all(requests.iter().map(|request| bot.handle(request))).await;
    assert_eq!(answers.iter().filter(|answer| answer.status == Status::Done).count(), 1);

    bot.idle(DAY);
    bot.press(CAT, &question, question.labels()[0]).await.privately("another day");
    assert_ne!(bot.slash(ANA, "puzzle").await.says("Puzzle 1 of 3").screen, question.screen);
}

#[tokio::test]
async fn sharing_gives_the_result_and_no_answer() {
    let mut bot = TestBot::new().await;
    let last = try_today(&mut bot, ANA, [0, 2, 0]).await;
    let shared = bot.press(ANA, last.says("Right: "), "Share").await;
    assert_eq!(
        shared.screen.text,
        "**Ana · Senet puzzles, 10 Dec 2026**\n✅❌✅ 2 of 3 solved\nPuzzle streak: 1 day · best: 1"
    );
    assert!(!shared.screen.private);
    bot.press(BEN, &shared, "Try").await.privately("Puzzle 1 of 3");
    bot.slash(ANA, "puzzle").await.privately("New puzzles");
}

#[tokio::test]
async fn a_streak_counts_days_with_a_puzzle_solved_until_one_is_missed_or_it_is_forgotten() {
    let mut bot = TestBot::new().await;
    for (ranks, streak) in [([0, 0, 0], "1 day · best: 1"), ([1, 1, 0], "2 days · best: 2")] {
        try_today(&mut bot, ANA, ranks).await.says(streak);
        bot.idle(DAY);
    }
    bot.slash(ANA, "stats").await.says("Puzzle streak: 2 days");
    bot.idle(DAY);
    bot.slash(ANA, "stats").await.says("Puzzle streak: 0 days · best: 2");
    try_today(&mut bot, ANA, [0, 1, 1]).await.says("1 day · best: 2");

    let player = bot.app.store.player(&bot.person(ANA)).await.unwrap().unwrap().id;
    let question = bot.slash(ANA, "forget-me").await;
    bot.press(ANA, &question, "Forget me").await;
    assert_eq!(bot.app.store.puzzle_record(player).await.unwrap(), Default::default());
}
