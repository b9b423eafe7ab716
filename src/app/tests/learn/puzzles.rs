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

    bot.idle(2 * DAY);
    bot.press(CAT, &question, question.labels()[0]).await.privately("have closed");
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
    bot.slash(ANA, "puzzle").await.privately("The next puzzles come");

    bot.press(ANA, &last, "Share").await.privately("already shared");
    bot.go_to(Some(7), 71);
    let summary = bot.slash(ANA, "puzzle").await;
    assert!(!bot.press(ANA, &summary, "Share").await.screen.private);
}

#[tokio::test]
async fn a_streak_counts_days_with_a_puzzle_solved_until_one_is_missed_or_it_is_forgotten() {
    let mut bot = TestBot::new().await;
    for (ranks, streak) in [([0, 0, 0], "1 day · best: 1"), ([1, 1, 0], "2 days · best: 2")] {
        try_today(&mut bot, ANA, ranks).await.says(streak);
        bot.idle(DAY);
    }
    bot.slash(ANA, "stats").await.says("Puzzle streak: 2 days");
    bot.idle(2 * DAY);
    bot.slash(ANA, "stats").await.says("Puzzle streak: 0 days · best: 2");
    try_today(&mut bot, ANA, [0, 1, 1]).await.says("1 day · best: 2");

    let player = bot.app.store.player(&bot.person(ANA)).await.unwrap().unwrap().id;
    let question = bot.slash(ANA, "forget-me").await;
    bot.press(ANA, &question, "Forget me").await;
    assert_eq!(bot.app.store.puzzle_record(player).await.unwrap(), Default::default());
}

#[tokio::test]
async fn a_days_puzzles_stay_open_through_the_next_and_count_for_their_own() {
    for today_first in [false, true] {
        let mut bot = TestBot::new().await;
        try_today(&mut bot, ANA, [0, 1, 1]).await;
        bot.idle(DAY);
        let (question, right) = (bot.slash(ANA, "puzzle").await, label(&bot, 0, 0));
        bot.idle(DAY);
        if today_first {
            let last = try_today(&mut bot, ANA, [0, 1, 1]).await;
            assert_eq!(last.says("to keep your streak").labels()[0], "Yesterday's puzzles");
        }
        let answer = bot.press(ANA, &question, &right).await;
        bot.press(ANA, answer.says("Right: "), "Next").await.says("Puzzle 2 of 3 · 11 Dec");
        if !today_first {
            try_today(&mut bot, ANA, [0, 1, 1]).await;
        }
        bot.slash(ANA, "stats").await.says("Puzzle streak: 3 days · best: 3");
        bot.press(ANA, &question, &right).await.privately("one try");
    }
}

#[tokio::test]
async fn practice_takes_any_number_of_tries_touches_no_streak_and_gives_no_open_puzzle_away() {
    let mut bot = TestBot::new().await;
    let last = try_today(&mut bot, ANA, [1, 1, 1]).await;
    let question = bot.press(ANA, &last, "Practise").await;
    let mut answers: Vec<Message> = Vec::new();
    for label in question.labels() {
        answers.push(bot.press(ANA, &question, label).await);
    }
    answers.retain(|answer| !answer.screen.text.contains(&words_of("puzzle-try-again")));
    assert_eq!(answers.len(), 1);
    assert_ne!(
        bot.press(ANA, answers[0].says("Right: "), "Next").await.says("Practice").screen,
        question.screen
    );
    bot.slash(ANA, "stats").await.omits("puzzle-streak");

    let today = Day::of(bot.now);
    let step = &Puzzle::of(today, 0).ranked[0].play;
    bot.send(bot.asking(BEN, &format!("old-puzzle:{}:0:{step}", today.0)), Some(&question))
        .await
        .omits("puzzle-solved")
        .hides("10 Dec 2026");
}

#[tokio::test]
async fn the_leaderboard_of_streaks_has_those_who_solved_here_and_are_neither_hidden_nor_forgotten()
{
    let mut bot = TestBot::new().await;
    bot.slash(ANA, "leaderboard by=puzzles").await.says("Nobody has solved");
    try_today(&mut bot, BEN, [0, 1, 1]).await;
    bot.idle(DAY);
    for user in [ANA, BEN, 4, 5] {
        try_today(&mut bot, user, [0, 1, 1]).await;
    }
    try_today(&mut bot, 6, [1, 1, 1]).await;
    bot.as_admin("admin hide player=4").await;
    bot.handle(&bot.asking(5, "forget-me")).await;
    bot.go_to(Some(8), 80);
    try_today(&mut bot, CAT, [0, 0, 0]).await;
    bot.go_to(Some(7), 70);

    let table = bot.slash(ANA, "leaderboard by=puzzles").await;
    table.has_row("1 Ben 2 2").has_row("2 Ana 1 1").says("number 2 of 2");
    assert_eq!(bot.app.store.number("SELECT count(*) FROM puzzle_solvers").await, 4);
    bot.slash(ANA, "leaderboard by=puzzles rules=quick").await.privately("belongs to no season");
}
