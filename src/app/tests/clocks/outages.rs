//! A clock runs only while its player could play.

use crate::app::Dependency;
use crate::app::tests::support::test_bot::*;
use crate::game::{GameId, Time};

const GAME: GameId = GameId(1);
const DEADLINE: Time = Time(START.0 + 2 * MINUTE);

async fn bot_with_ana_to_move() -> (TestBot, Message) {
    let mut bot = TestBot::new().await;
    let board = bot.throw_in("clock=2m", "..D..L..../......L.D./DLLD.....L:D", FOUR).await;
    (bot, board)
}

fn works(bot: &TestBot, link: Dependency) {
    bot.app.health.worked(link, bot.now);
}

fn fails(bot: &TestBot, link: Dependency) {
    bot.app.health.failed(link, bot.now, "a test");
}

/// The seconds that have been added to the deadline, once all is well.
async fn given_back(bot: &TestBot) -> i64 {
    assert_eq!(bot.app.check_health(bot.now).await, None);
    bot.stored(GAME).await.deadline.unwrap() - DEADLINE
}

#[tokio::test]
async fn even_a_second_is_given_back_whichever_link_was_down() {
    for link in [
        Dependency::Gateway,
        Dependency::Rest,
        Dependency::Database,
        Dependency::Answers,
        Dependency::Moves,
        Dependency::Capacity,
    ] {
        let (mut bot, _) = bot_with_ana_to_move().await;
        bot.idle(30).await;
        works(&bot, link);
        fails(&bot, link);
        bot.idle(1).await;
        works(&bot, link);
        bot.idle(30).await;
        assert_eq!(given_back(&bot).await, 1, "{link:?}");
    }
}

#[tokio::test]
async fn an_outage_counts_from_the_last_check_that_passed() {
    let (mut bot, _) = bot_with_ana_to_move().await;
    works(&bot, Dependency::Rest);
    bot.idle(2).await;
    fails(&bot, Dependency::Rest);
    bot.idle(3).await;
    works(&bot, Dependency::Rest);
    assert_eq!(given_back(&bot).await, 5);
}

#[tokio::test]
async fn outages_that_overlap_are_given_back_once() {
    let (mut bot, _) = bot_with_ana_to_move().await;
    fails(&bot, Dependency::Gateway);
    bot.idle(20).await;
    fails(&bot, Dependency::Rest);
    bot.idle(20).await;
    works(&bot, Dependency::Gateway);
    assert_eq!(bot.app.check_health(bot.now).await, Some(Dependency::Rest));
    bot.idle(20).await;
    works(&bot, Dependency::Rest);
    assert_eq!(given_back(&bot).await, 60);
}

#[tokio::test]
async fn an_outage_that_ends_in_a_restart_is_given_back_whole() {
    let (mut bot, _) = bot_with_ana_to_move().await;
    fails(&bot, Dependency::Rest);
    for _ in 0..50 {
        bot.now = bot.now + 2;
        bot.app.check_health(bot.now).await;
    }
    assert_eq!(given_back(&bot.restart_after(7).await).await, 107);
}

#[tokio::test]
async fn a_failed_answer_holds_the_clocks_for_a_while_unless_another_succeeds() {
    let (mut bot, _) = bot_with_ana_to_move().await;
    fails(&bot, Dependency::Answers);
    works(&bot, Dependency::Answers);
    assert_eq!(given_back(&bot).await, 0);

    fails(&bot, Dependency::Answers);
    bot.idle(14).await;
    assert_eq!(bot.app.check_health(bot.now).await, Some(Dependency::Answers));
    bot.idle(1).await;
    assert_eq!(given_back(&bot).await, 15);
}

#[tokio::test]
async fn a_press_that_seems_late_is_played_if_a_link_is_down_or_just_was() {
    for has_recovered in [false, true] {
        let (mut bot, board) = bot_with_ana_to_move().await;
        bot.idle(118).await;
        fails(&bot, Dependency::Rest);
        bot.idle(4).await;
        if has_recovered {
            works(&bot, Dependency::Rest);
        }
        bot.press(ANA, &board, "3→7").await;
        let game = bot.stored(GAME).await;
        assert!(game.is_unfinished());
        assert_eq!(game.deadline, Some(bot.now + 2 * MINUTE));
    }
}
