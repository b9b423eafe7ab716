//! Open challenges, and the volunteers whom they call.

use crate::app::tests::support::test_bot::*;
use crate::game::{Closing, GameId, State};

const REST: i64 = 12 * 60 * MINUTE;

async fn with_volunteers(users: impl IntoIterator<Item = i64>) -> TestBot {
    let mut bot = TestBot::new().await;
    for user in users {
        let lobby = bot.slash(user, "lobby").await;
        bot.press(user, &lobby, "Call me").await.tells("calls-on");
    }
    bot
}

/// Whom an open challenge of Ana's pings, before she withdraws it.
async fn called(bot: &mut TestBot) -> Vec<i64> {
    let challenge = bot.slash(ANA, "challenge").await;
    bot.press(ANA, &challenge, "Decline").await;
    challenge.pings()
}

#[tokio::test]
async fn three_are_called_at_a_time_in_turn_and_each_then_rests() {
    let mut bot = with_volunteers([ANA, 1, 2, 3, 4]).await;
    bot.slash(ANA, "lobby").await.says("call 3 players");
    assert_eq!(called(&mut bot).await, [1, 2, 3]);
    bot.chat.last().unwrap().privately("called 3 players");
    bot.wait(REST - 1).await;
    assert_eq!(called(&mut bot).await, [4]);
    assert_eq!(called(&mut bot).await, [0; 0]);
    bot.wait(REST).await;
    assert_eq!(called(&mut bot).await, [1, 2, 3]);
    bot.wait(REST).await;
    assert_eq!(called(&mut bot).await, [4, 1, 2]);
}

#[tokio::test]
async fn calls_are_for_one_channel_but_the_rest_between_them_is_for_all() {
    let mut bot = with_volunteers([1, 2]).await;
    bot.go_to(Some(7), 71);
    bot.send(bot.asking(1, "call-me:on-here"), None).await;
    assert_eq!(called(&mut bot).await, [1]);
    bot.go_to_thread(72, true);
    assert!(!bot.slash(1, "lobby").await.offers("button-call-me"));
    bot.send(bot.asking(1, "call-me:on-here"), None).await.refuses("refused-no-calls-here");
    bot.go_to_thread(73, false);
    assert_eq!(called(&mut bot).await, [2]);

    let settings = bot.slash(1, "settings").await;
    settings.tells("settings-calls-on").says("one other channel");
    bot.press(1, &settings, "Stop all calls").await;
    bot.wait(REST).await;
    assert_eq!(called(&mut bot).await, [2]);
}

#[tokio::test]
async fn nobody_is_called_who_could_not_accept() {
    let mut bot = with_volunteers(1..=7).await;
    bot.as_admin("admin ban player=1").await;
    bot.slash(2, "settings pings=false").await;
    bot.slash(3, "settings challenges=false").await;
    bot.begin(ANA, 4, "").await;
    for other in 100..120 {
        bot.begin(5, other, "").await;
    }
    bot.send(bot.asking(6, "forget-me"), None).await;
    assert_eq!(called(&mut bot).await, [7]);
    bot.send(bot.asking(2, "call-me:on-here"), None).await.tells("calls-barred");
    assert_eq!(bot.app.store.number("SELECT count(*) FROM volunteers").await, 6);
}

#[tokio::test]
async fn calls_end_on_request_or_after_five_that_are_ignored() {
    let mut bot = with_volunteers([1, 2, 3]).await;
    let call = bot.slash(ANA, "challenge").await;
    bot.press(3, &call, "Stop calling").await.refuses("calls-off");
    bot.press(ANA, &call, "Decline").await;
    for _ in 2..5 {
        bot.wait(REST).await;
        assert_eq!(called(&mut bot).await, [1, 2]);
    }
    bot.wait(REST).await;
    let fifth = bot.slash(CAT, "challenge").await;
    bot.wait(2 * DAY).await;
    bot.press(2, &fifth, "Quick").await.says("Guest2");
    assert_eq!(called(&mut bot).await, [2]);
    assert!(bot.slash(1, "settings").await.omits("settings-calls-on").offers("button-call-me"));
}

#[tokio::test]
async fn an_open_challenge_on_a_clock_of_days_waits_a_week_and_then_leads_on() {
    let mut bot = TestBot::new().await;
    bot.slash(ANA, "challenge").await;
    assert!(bot.chat.last().unwrap().offers("button-play-computer"));
    bot.slash(ANA, &format!("challenge opponent={BEN}")).await;
    bot.wait(7 * DAY - 1).await;
    assert_eq!(bot.stored(GameId(1)).await.state, State::Open);
    assert_eq!(bot.stored(GameId(2)).await.state, State::Closed(Closing::Lapsed));
    bot.wait(1).await;
    let lapsed = bot.board(GameId(1));
    assert!(lapsed.offers("button-play-friend") && lapsed.offers("button-call-me"));
    bot.press(ANA, lapsed.tells("challenge-lapsed"), "Challenge anyone")
        .await
        .tells("challenge-to-anyone");
}

#[tokio::test]
async fn an_empty_lobby_says_when_a_game_that_could_be_watched_last_ended_here() {
    let mut bot = TestBot::new().await;
    bot.slash(CAT, "lobby").await.omits("lobby-last-played");
    bot.win(ANA, BEN, "").await;
    bot.wait(DAY).await;
    let private = bot.slash(ANA, "computer private=true").await.game();
    bot.bear_off(private, ANA).await;
    bot.slash(CAT, "lobby").await.tells("lobby-last-played").says(&format!("<t:{}:R>", START.0));
}
