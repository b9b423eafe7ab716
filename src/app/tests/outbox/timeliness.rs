//! What is urgent goes first, and what is too late does not go.

use crate::app::tests::support::test_bot::*;
use crate::game::GameId;
use crate::store::Task;

#[tokio::test]
async fn a_reminder_goes_before_the_daily_posts_that_were_queued_first() {
    let mut bot = TestBot::new().await;
    bot.begin(ANA, BEN, "clock=2m").await;
    bot.as_admin("admin daily").await;
    bot.tick().await;
    bot.idle(110);
    bot.tick().await;
    let tasks: Vec<Task> = bot.outbox().await.iter().map(|entry| entry.task).collect();
    assert!(matches!(tasks[..], [Task::Reminder(..), Task::Daily(_)]), "{tasks:?}");
}

#[tokio::test]
async fn nobody_is_called_to_an_arena_that_has_ended() {
    let mut bot = TestBot::with_entrants(2, "format=arena minutes=10 starts=in_1_hour").await;
    bot.refuses_posts = true;
    for _ in 0..80 {
        bot.wait(MINUTE).await;
    }
    bot.refuses_posts = false;
    let posts = bot.wait(DAY).await;
    assert!(posts.iter().all(|post| post.pings().is_empty() && post.screen.shows.is_none()));
    assert_eq!(bot.stored(GameId(1)).await.ending().unwrap().winner, None);
    assert!(bot.outbox().await.is_empty());
}
