use crate::app::tests::support::test_bot::*;

/// The names in the table's rows, in order.
fn ranked(table: &Message) -> Vec<&str> {
    let rows = table.screen.text.split("```").skip(1).step_by(2).flat_map(str::lines);
    rows.filter_map(|row| row.split(' ').find(|word| word.starts_with(char::is_alphabetic)))
        .collect()
}

#[tokio::test]
async fn those_still_placing_are_listed_apart_without_a_rank() {
    let mut bot = TestBot::new().await;
    for (winner, loser) in [(ANA, BEN), (ANA, BEN), (CAT, BEN)] {
        bot.win(winner, loser, "").await;
    }
    let table = bot.slash(CAT, "leaderboard").await;
    assert_eq!(ranked(&table), ["Ben", "Ana", "Cat"]);
    table.says("```\n1 Ben ").says("Not ranked yet (under 3 rated games)\n```\nAna ");
    assert!(!table.says("Cat, you get a rank after 2 more rated games").screen.private);
    assert_eq!(ranked(&bot.slash(CAT, "leaderboard by=wins").await), ["Ana", "Cat", "Ben"]);
}

#[tokio::test]
async fn no_name_makes_a_row_wider_than_a_phone() {
    let mut bot = TestBot::new().await;
    bot.name = |user| if user == ANA { "W".repeat(32) } else { "小".repeat(32) };
    bot.win(ANA, BEN, "").await;
    let table = bot.slash(CAT, "leaderboard by=wins").await;
    let rows: Vec<&str> = table.screen.text.split("```").nth(1).unwrap().trim().lines().collect();
    assert_eq!(
        rows.iter().map(|row| textwrap::core::display_width(row)).collect::<Vec<_>>(),
        [28, 28]
    );
}

#[tokio::test]
async fn paging_answers_privately_and_shows_the_callers_rank() {
    let mut bot = TestBot::new().await;
    for loser in 1..=11 {
        bot.win(ANA, loser, "").await;
    }
    let first = bot.slash(ANA, "leaderboard by=points").await;
    let second = bot.press(11, &first, "Next").await;
    second.says("Page 2 of 2").privately("Guest11, you are number 2 of 12");
    assert_eq!((ranked(&first).len(), ranked(&second)), (10, vec!["Guest10", "Guest11"]));
    assert_eq!(bot.press(11, &second, "Previous").await.at, second.at);
}

#[tokio::test]
async fn tables_are_kept_by_month_rule_set_and_server() {
    let mut bot = TestBot::new().await;
    bot.win(ANA, BEN, "rules=kendall").await;
    bot.wait(30 * DAY).await;
    bot.win(CAT, BEN, "").await;
    assert_eq!(
        ranked(bot.slash(ANA, "leaderboard period=month").await.says("January 2027")),
        ["Cat", "Ben"]
    );
    assert_eq!(ranked(&bot.slash(ANA, "leaderboard rules=kendall").await), ["Ana", "Ben"]);
    bot.slash(ANA, "leaderboard period=month rules=kendall").await.says("Nobody");
    bot.slash(ANA, "leaderboard by=rating period=month").await.privately("whole season");
    bot.slash(ANA, "leaderboard by=rating rules=kendall").await.privately("every rule set");
    bot.slash(ANA, "leaderboard period=month season=1").await.privately("a month or a season");
    bot.go_to(Some(8), 80);
    bot.slash(ANA, "leaderboard").await.says("Nobody");
}

#[tokio::test]
async fn only_three_games_a_day_between_two_people_are_rated() {
    let mut bot = TestBot::new().await;
    bot.win(ANA, BEN, "rated=false").await.omits("rating-change");
    for (winner, loser) in [(ANA, BEN), (BEN, ANA), (ANA, BEN)] {
        bot.win(winner, loser, "").await.says(": rating 1");
    }
    let fourth = bot.begin(ANA, BEN, "").await;
    bot.finish(fourth.says("had your 3 rated games for today").game(), ANA)
        .await
        .omits("rating-change");
    bot.win(ANA, CAT, "").await.says(": rating 1");
    bot.wait(DAY).await;
    bot.win(ANA, BEN, "").await.says(": rating 1");
    bot.slash(ANA, "leaderboard").await.says(" 4-1 16");
}

#[tokio::test]
async fn stats_give_records_streaks_rivalry_and_throws() {
    let mut bot = TestBot::new().await;
    bot.win(ANA, BEN, "").await;
    bot.win(ANA, CAT, "").await;
    bot.win(ANA, CAT, "rated=false").await;
    bot.win(BEN, ANA, "rules=kendall").await;
    let stats = bot.slash(BEN, &format!("stats player={ANA}")).await;
    stats
        .says("number 1 this season")
        .says("Classic: 2 won, 0 lost\nClassic, unrated: 1 won, 0 lost")
        .says("Kendall: 0 won, 1 lost")
        .says("Streak: 1 lost · best: 2 won")
        .says("Against you: 1 won, 1 lost");
    let throws = bot.press(BEN, &stats, "Throws").await;
    throws.privately("1: thrown 3 times (normal: 0-2)\n2: thrown 0 times (normal: 0-3)");
    bot.press(BEN, &throws, "Next").await.privately("Throws in Kendall");
}

#[tokio::test]
async fn a_new_name_reaches_the_leaderboard() {
    let mut bot = TestBot::new().await;
    let game = bot.begin(ANA, BEN, "").await.game();
    bot.name = |_| "Nefer".into();
    bot.finish(game, ANA).await;
    assert_eq!(ranked(&bot.slash(CAT, "leaderboard").await), ["Nefer", "Ben"]);
}
