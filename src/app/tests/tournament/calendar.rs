//! Tournaments with a set time, and those that repeat.

use crate::app::tests::support::test_bot::*;

const HOUR: i64 = 60 * MINUTE;

#[tokio::test]
async fn one_with_a_set_time_warns_and_starts_by_itself_across_a_restart() {
    let bot = TestBot::with_entrants(4, "starts=in_3_hours").await;
    bot.live().await.says(&format!("<t:{}:F>", START.0 + 3 * HOUR));
    let mut bot = bot.restart_after(HOUR).await;
    assert!(bot.wait(2 * HOUR - 10 * MINUTE - 1).await.is_empty());
    assert_eq!(bot.wait(1).await[0].says("starts <t:").pings(), [1, 2, 3, 4]);
    assert!(bot.wait(10 * MINUTE - 1).await.is_empty());
    bot.wait(1).await;
    assert_eq!(bot.posts_saying("game is ready").len(), 2);
}

#[tokio::test]
async fn those_that_wait_keep_no_other_out_and_are_told_apart_by_an_option() {
    let mut bot = TestBot::new().await;
    bot.as_admin("admin defaults zone=europe/berlin").await.privately("Europe/Berlin");
    for night in 0..10 {
        bot.slash(10 + night, &format!("tournament create starts=friday_19:30 name=Night{night}"))
            .await
            .privately("<t:1797013800:F>");
    }
    bot.slash(1, "tournament create starts=90m").await.privately("10 tournaments waiting");
    bot.enter(3, "name=Now").await;
    bot.slash(1, "tournament start").await.privately("several tournaments");
    bot.slash(1, "tournament start tournament=now").await.privately("has begun");
    bot.slash(2, "tournament standings").await.privately("Round 1");

    let [suggested] = &bot.suggestions(1, "tournament cancel", "tournament", "night3").await[..]
    else {
        panic!("not one")
    };
    bot.send(bot.asking(2, &format!("tournament:{suggested}:join")), None).await;
    bot.slash(13, &format!("tournament cancel tournament={suggested}"))
        .await
        .privately("is cancelled");
    let first = bot.slash(2, "tournament list").await;
    first.says("Now\n-# under way").says("open to join · <t:1797013800:F>").hides("Night3");
    bot.press(2, &first, "Next").await.says("Night3\n-# cancelled");
}

#[tokio::test]
async fn suggestions_show_how_a_time_is_read_and_which_zones_there_are() {
    let bot = TestBot::new().await;
    let read =
        async |line: &str, typed: &str| bot.choices(1, line, "starts", typed).await.remove(0).name;
    assert_eq!(
        read("tournament create zone=Asia/Tokyo", "fri 7:30pm").await,
        "fri 7:30pm · Friday 11 Dec 2026, 19:30 (Asia/Tokyo)"
    );
    let readings = bot.suggestions(1, "tournament create zone=UTC", "starts", "7:30").await;
    assert_eq!(readings, ["7:30am", "7:30pm"]);
    assert!(read("tournament create", "19:30").await.contains("do not know your time zone"));
    assert_eq!(bot.suggestions(1, "tournament create", "starts", "").await, ["in 30 minutes"]);
    assert_eq!(
        bot.suggestions(1, "tournament create", "zone", "new y").await,
        ["America/New_York"]
    );
}

#[tokio::test]
async fn the_next_in_a_series_takes_entries_even_after_an_early_start() {
    let mut bot =
        TestBot::with_tournament(3, "format=knockout starts=in_1_hour repeat=weekly").await;
    bot.won_by(&[2, 2]).await;
    let podium = bot.posts_saying("is the champion")[0].clone();
    podium.says(&format!("The next one starts on <t:{}:F>", START.0 + HOUR + 7 * DAY));
    assert!(!podium.offers("button-join"));
    bot.press(3, &bot.live().await, "Join").await.privately("You are in");
    bot.live().await.says("1 player: Guest3").says("every week");
}

#[tokio::test]
async fn a_series_stops_after_two_in_a_row_with_too_few_players_and_says_so() {
    let mut bot = TestBot::with_entrants(2, "starts=in_1_hour repeat=daily").await;
    bot.wait(HOUR).await[0].says("fewer than 3 players").says("The next one starts");
    bot.wait(DAY).await[0].says("fewer than 3 players").says("will not repeat");
    assert!(!bot.details().await.tournament.is_live());
}

#[tokio::test]
async fn a_start_that_an_outage_has_left_long_past_is_skipped() {
    for (late, is_held) in [(30 * MINUTE, true), (6 * HOUR, false)] {
        let bot = TestBot::with_entrants(3, "starts=in_1_hour repeat=daily").await;
        let mut bot = bot.restart_after(HOUR + late).await;
        bot.wait(0).await;
        assert_eq!(bot.pairing_of(1).await.is_some(), is_held);
        let next =
            format!("should have started.\nThe next one starts on <t:{}:F>", START.0 + HOUR + DAY);
        assert_eq!(bot.posts_saying(&next).len(), usize::from(!is_held));
    }
}
