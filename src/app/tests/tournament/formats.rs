//! The arena, the round robin, and a Swiss that people come late to or leave.

use crate::app::tests::support::test_bot::*;
use crate::app::tests::support::tournament::mover_and_waiter;

#[tokio::test]
async fn an_arena_takes_latecomers_and_pauses_and_its_last_games_go_on_rated() {
    let mut bot = TestBot::with_tournament(2, "format=arena minutes=10").await;
    let live = bot.live().await;
    bot.press(3, live.says("The arena ends <t:"), "Join")
        .await
        .privately("as soon as an opponent is free");
    let paused = bot.press(2, &live, "Pause").await;
    bot.won_by(&[1]).await;
    bot.wait(5).await;
    let second = bot.pairing_of(3).await.unwrap();
    assert_eq!(bot.pairing_of(1).await.unwrap().id, second.id);
    bot.live().await.says("paused");

    // Whoever has played tonight is taken to be there.
    let (absent, present) = (3, 1);
    assert_eq!(mover_and_waiter(&second), [absent, present]);
    bot.wait(3 * MINUTE).await;
    bot.press(2, &paused, "Join").await;
    let mut bot = bot.restart_after(DAY).await;
    bot.wait(5).await;
    assert!(bot.pairing_of(absent).await.is_none());
    let last = bot.pairing_of(present).await.unwrap().id;

    bot.wait(2 * MINUTE).await;
    bot.arrange(last, "L........./........../L........D:D").await;
    bot.app
        .store
        .change(last, bot.now, move |game| game.deadline = Some(START + 2 * DAY))
        .await
        .unwrap();
    bot.wait(5 * MINUTE - 11).await;
    assert!(bot.podiums().is_empty(), "the outage is given back");
    bot.wait(1).await[0].says(&format!("<@{present}> is the champion"));
    let before = bot.live().await.screen;
    bot.won_by(&[2]).await.says("rating");
    assert_eq!(bot.live().await.screen, before);
}

#[tokio::test]
async fn a_league_opens_all_its_games_shares_out_the_first_move_and_shows_a_cross_table() {
    for rules in ["quick", "classic"] {
        let mut bot =
            TestBot::with_tournament(3, &format!("format=round-robin clock=1d rules={rules}"))
                .await;
        let games = bot.app.store.awaited_games(&bot.details().await.tournament).await.unwrap();
        let mut firsts: Vec<i64> = games.iter().map(|game| mover_and_waiter(game)[0]).collect();
        firsts.sort();
        assert_eq!(firsts, [1, 2, 3]);
        bot.slash(2, "tournament standings").await.says("You play Guest1").says("You play Guest3");

        bot.won_by(&[3, 3]).await;
        bot.live()
            .await
            .says("1 game left")
            .has_row("A B C")
            .has_row("A Guest3 \\ 1 1 2")
            .has_row("B Guest1 0 \\ . 0");
        bot.won_by(&[2]).await;
        bot.posts_saying("<@3> is the champion")[0]
            .says("🥈 <@2>: 1 point")
            .omits("tie-break-games");
    }
}

#[tokio::test]
async fn a_round_robin_of_twelve_fits_a_phone_and_takes_no_more() {
    let mut bot = TestBot::with_entrants(12, "format=round-robin").await;
    let join = format!("tournament:{}:join", bot.details().await.id);
    assert!(!bot.live().await.offers("button-join"));
    bot.send(bot.asking(13, &join), None).await.privately("12 players");
    bot.start().await;
    let live = bot.live().await;
    let rows: Vec<&str> = live
        .says("Round 1 of 11")
        .screen
        .text
        .split("```")
        .nth(1)
        .unwrap()
        .trim_matches('\n')
        .lines()
        .collect();
    assert!(rows.len() == 13 && rows.iter().all(|row| row.len() == 28), "{rows:#?}");
}

#[tokio::test]
async fn a_swiss_takes_latecomers_until_half_its_rounds_are_played() {
    let mut bot = TestBot::with_tournament(6, "rounds=4").await;
    let live = bot.live().await;
    for round in 1..=4 {
        let answer = bot.press(10 + round as i64, &live, "Join").await;
        answer.privately(if round <= 2 { "from the next round" } else { "already started" });
        assert_eq!(
            bot.live().await.says(&format!("Round {round} of 4")).offers("button-join"),
            round <= 2
        );
        while bot.round().await == round
            && let Some(game) =
                bot.app.store.awaited_games(&bot.details().await.tournament).await.unwrap().pop()
        {
            bot.won_by(&mover_and_waiter(&game)[..1]).await;
        }
    }
    bot.live().await.says("Final standings").says("Guest12").omits("tournament-out-of-pairs");
}

#[tokio::test]
async fn a_swiss_that_withdrawals_cut_short_says_why() {
    let mut bot = TestBot::with_tournament(4, "rounds=3").await;
    for leaver in [2, 4] {
        let question = bot.slash(leaver, "tournament leave").await;
        bot.press(leaver, &question, "Leave").await;
    }
    bot.won_by(&[1]).await;
    bot.posts_saying("<@1> is the champion")[0].says("after round 1 of 3").says("dropped out");
}
