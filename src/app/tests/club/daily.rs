//! The daily post of the puzzles.

use crate::app::tests::support::test_bot::*;
use crate::game::puzzles::{Day, Puzzle};

/// Tries the first puzzle from the post, with the play of this rank.
async fn play_from(bot: &mut TestBot, user: i64, post: &Message, rank: usize) {
    let question = bot.press(user, post, "Play").await;
    let label = Puzzle::of(Day::of(bot.now), 0).ranked[rank].play.to_string().replace('-', "→");
    bot.press(user, &question, &label).await;
}

#[tokio::test]
async fn it_comes_each_day_and_names_those_who_solved_from_the_last_unless_hidden_or_forgotten() {
    let mut bot = TestBot::new().await;
    bot.slash(ANA, "admin daily").await.privately("Manage Server");
    bot.as_admin("admin daily at=09:00").await.privately("time zone");
    bot.as_admin("admin daily at=09:00 zone=Europe/Berlin")
        .await
        .privately(&format!("<t:{}:F>", START.0 + 7 * 3600));
    assert!(bot.wait(7 * 3600 - 1).await.is_empty());
    let post = bot.wait(1).await.remove(0);
    for (user, rank) in [(ANA, 0), (BEN, 1), (4, 0), (5, 0)] {
        play_from(&mut bot, user, post.omits("daily-solvers"), rank).await;
    }
    bot.as_admin("admin hide player=4").await;
    bot.handle(&bot.asking(5, "forget-me")).await;
    assert_eq!(bot.app.store.number("SELECT count(*) FROM daily_players").await, 3);

    let mut bot = bot.restart_after(MINUTE).await;
    let [next] = &bot.wait(DAY - MINUTE).await[..] else { panic!("not one post") };
    assert!(
        next.says("11 Dec")
            .says("Ana, on the first day of a streak")
            .hides("Ben")
            .hides("Guest")
            .pings()
            .is_empty()
    );
    bot.as_admin("admin daily off=true").await.privately("will not post");
    assert!(bot.wait(DAY).await.is_empty());
    assert_eq!(bot.app.store.number("SELECT count(*) FROM daily_players").await, 0);
}

#[tokio::test]
async fn it_stops_and_says_so_after_a_week_in_which_nobody_played() {
    let mut bot = TestBot::new().await;
    bot.as_admin("admin daily").await;
    let first = bot.wait(0).await.remove(0);
    play_from(&mut bot, ANA, &first, 1).await;
    for _ in 0..7 {
        bot.wait(DAY).await[0].says("Senet puzzles for");
    }
    bot.wait(DAY).await[0].says("stopped posting");
    assert!(bot.wait(DAY).await.is_empty());
}

#[tokio::test]
async fn it_stops_when_its_channel_is_gone() {
    let mut bot = TestBot::new().await;
    bot.as_admin("admin daily").await;
    bot.gone.push(70);
    bot.wait(0).await;
    bot.wait(DAY).await;
    assert_eq!(bot.posts_tried, 1);
}

#[tokio::test]
async fn a_puzzle_played_by_command_keeps_it_going() {
    let mut bot = TestBot::new().await;
    bot.as_admin("admin daily").await;
    for _ in 0..10 {
        let question = bot.slash(ANA, "puzzle").await;
        bot.press(ANA, &question, question.labels()[0]).await;
        bot.wait(DAY).await[0].says("Senet puzzles for");
    }
}

#[tokio::test]
async fn no_day_is_posted_twice_and_no_missed_day_is_made_up() {
    let mut bot = TestBot::new().await;
    bot.as_admin("admin daily at=09:00 zone=UTC").await;
    bot.refuses_posts = true;
    for _ in 0..3 {
        bot.wait(DAY).await;
    }
    bot.refuses_posts = false;
    let [post] = &bot.wait(2 * 60 * MINUTE).await[..] else { panic!("not one post") };
    post.says("13 Dec");
    assert!(bot.wait(12 * 60 * MINUTE).await.is_empty(), "at 09:00 the channel has the day's");

    let tomorrow = bot.now + DAY;
    bot.as_admin("admin daily").await.says(&format!("<t:{}:F>", tomorrow.0));
    assert!(bot.wait(0).await.is_empty());
    bot.wait(DAY).await[0].says("14 Dec");
}
