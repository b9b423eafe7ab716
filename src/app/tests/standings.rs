use super::test_bot::*;

fn ranked(table: &Message) -> Vec<&str> {
    let rows =
        table.screen.text.lines().filter_map(|line| line.strip_prefix('`')?.split_once("` "));
    rows.map(|(_, row)| row.split(' ').next().unwrap()).collect()
}

#[tokio::test]
async fn provisional_players_come_after_the_others_by_wins() {
    let mut bot = TestBot::new().await;
    for (winner, loser) in [(ANA, BEN), (ANA, BEN), (CAT, BEN)] {
        bot.win(winner, loser, "").await;
    }
    let table = bot.slash(CAT, "leaderboard").await;
    assert_eq!(ranked(&table), ["Ben", "Ana", "Cat"]);
    assert!(!table.says("You are still placing").screen.private);
    assert_eq!(
        table
            .screen
            .text
            .lines()
            .filter(|line| line.starts_with('`') && line.contains('?'))
            .count(),
        2
    );
    assert_eq!(ranked(&bot.slash(CAT, "leaderboard by=wins").await), ["Ana", "Cat", "Ben"]);
}

#[tokio::test]
async fn paging_answers_privately_and_shows_the_callers_rank() {
    let mut bot = TestBot::new().await;
    for loser in 1..=11 {
        bot.win(ANA, loser, "").await;
    }
    let first = bot.slash(ANA, "leaderboard by=points").await;
    let second = bot.press(11, &first, "Next").await;
    second.says("Page 2 of 2").privately("Your rank, Guest11: 12 of 12");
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
    bot.win(ANA, BEN, "rated=false").await.says("No rating changed");
    for (winner, loser) in [(ANA, BEN), (BEN, ANA), (ANA, BEN)] {
        bot.win(winner, loser, "").await.says("Ratings:");
    }
    let fourth = bot.begin(ANA, BEN, "").await;
    bot.finish(fourth.says("had your 3 rated games for today").game(), ANA)
        .await
        .says("No rating changed");
    bot.win(ANA, CAT, "").await.says("Ratings:");
    bot.wait(DAY).await;
    bot.win(ANA, BEN, "").await.says("Ratings:");
    bot.slash(ANA, "leaderboard").await.says("4 won, 1 lost · 16 points");
}

#[tokio::test]
async fn stats_give_records_streaks_rivalry_and_throws() {
    let mut bot = TestBot::new().await;
    bot.win(ANA, BEN, "").await;
    bot.win(ANA, CAT, "").await;
    bot.win(ANA, CAT, "rated=false").await;
    bot.win(BEN, ANA, "rules=kendall").await;
    bot.slash(BEN, &format!("stats player={ANA}"))
        .await
        .says("rank 1 this season")
        .says("Classic: rated 2 won, 0 lost · unrated 1 won, 0 lost")
        .says("Kendall: rated 0 won, 1 lost")
        .says("Streak: 1 lost · best: 2 won")
        .says("Against you: 1 won, 1 lost")
        .says("\n1      3   25% 0-2\n2      0   38% 0-3");
}

#[tokio::test]
async fn a_new_name_reaches_the_leaderboard() {
    let mut bot = TestBot::new().await;
    let game = bot.begin(ANA, BEN, "").await.game();
    bot.name = |_| "Nefer".into();
    bot.finish(game, ANA).await;
    assert_eq!(ranked(&bot.slash(CAT, "leaderboard").await), ["Nefer", "Ben"]);
}
