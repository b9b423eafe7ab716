//! The puzzles' reminder, and the games that wait for someone.

use crate::app::tests::support::test_bot::*;
use crate::game::{ChannelId, GameId};

/// Tries all of today's puzzles, and returns the last answer.
async fn try_puzzles(bot: &mut TestBot) -> Message {
    let mut page = bot.slash(ANA, "puzzle").await;
    while !page.offers("button-share") {
        page = bot.press(ANA, &page, page.labels()[0]).await;
    }
    page
}

async fn reminded() -> TestBot {
    let mut bot = TestBot::new().await;
    let last = try_puzzles(&mut bot).await;
    bot.press(ANA, &last, "Remind me").await.refuses("reminders-on");
    bot
}

#[tokio::test]
async fn a_reminder_comes_each_day_that_is_untried_until_three_are_ignored() {
    let mut bot = reminded().await;
    assert!(!bot.slash(ANA, "puzzle").await.offers("button-remind-me"));
    assert!(bot.wait(DAY - 1).await.is_empty());
    let [first] = &bot.wait(1).await[..] else { panic!("not one reminder") };
    assert_eq!(first.tells("reminder").at.channel, ChannelId(ANA));
    bot.press(ANA, first, "Play").await.tells("puzzle-task");

    bot.wait(DAY - MINUTE).await;
    try_puzzles(&mut bot).await;
    assert!(bot.wait(MINUTE).await.is_empty());
    for _ in 0..2 {
        bot.wait(DAY).await[0].omits("reminder-last");
    }
    bot.wait(DAY).await[0].tells("reminder-last");
    assert!(bot.wait(DAY).await.is_empty());
    bot.slash(ANA, "settings").await.tells("settings-reminders-off");
}

#[tokio::test]
async fn an_outage_brings_no_heap_of_reminders_and_keeps_their_time() {
    let mut bot = reminded().await.restart_after(5 * DAY - MINUTE).await;
    assert!(bot.wait(1).await.is_empty());
    assert_eq!(bot.wait(MINUTE).await.len(), 1);
    assert!(bot.wait(DAY - MINUTE).await.is_empty());
}

#[tokio::test]
async fn reminders_end_on_request_on_being_forgotten_and_when_discord_refuses_them() {
    for ending in [Some("remind-me:false"), Some("forget-me"), None] {
        let mut bot = reminded().await;
        bot.slash(ANA, "settings").await.tells("settings-reminders-on");
        bot.fails_calls = true;
        bot.wait(DAY).await;
        assert_eq!(bot.outbox().await.len(), 1);
        (bot.fails_calls, bot.refuses_direct_messages) = (false, ending.is_none());
        if let Some(id) = ending {
            bot.send(bot.asking(ANA, id), None).await;
        }
        assert!(bot.wait(MINUTE).await.is_empty() && bot.outbox().await.is_empty());
        assert_eq!(bot.app.store.number("SELECT count(*) FROM puzzle_reminders").await, 0);
    }
}

#[tokio::test]
async fn someone_who_cannot_be_written_to_is_told_so_at_once() {
    let mut bot = TestBot::new().await;
    bot.refuses_direct_messages = true;
    let last = try_puzzles(&mut bot).await;
    bot.press(ANA, &last, "Remind me").await.refuses("refused-cannot-write");
    bot.slash(ANA, "settings").await.tells("settings-reminders-off");
}

async fn waiting_for_ana(bot: &mut TestBot, opponent: i64, clock: &str) -> GameId {
    let game = bot.begin(ANA, opponent, &format!("clock={clock}")).await.game();
    bot.arrange(game, MIDGAME).await;
    game
}

#[tokio::test]
async fn the_list_gives_deadlines_and_the_next_game_is_the_most_urgent() {
    let mut bot = TestBot::new().await;
    let slow = waiting_for_ana(&mut bot, 1, "3d").await;
    assert!(!bot.press(ANA, &bot.board(slow), "More").await.offers("button-next-game"));
    let urgent = waiting_for_ana(&mut bot, 2, "1h").await;
    let middling = waiting_for_ana(&mut bot, 3, "1d").await;
    let list = bot.slash(ANA, "games").await;
    let at =
        |seconds: i64| list.screen.text.find(&format!("<t:{}:R>", (START + seconds).0)).unwrap();
    assert!([60 * MINUTE, DAY, 3 * DAY].map(at).is_sorted());
    let board = bot.press(ANA, &list, "Next game").await;
    assert_eq!(board.game(), urgent);
    let more = bot.press(ANA, &board, "More").await;
    assert_eq!(bot.press(ANA, &more, "Next game").await.game(), middling);
    assert!(!bot.slash(1, &format!("games player={ANA}")).await.offers("button-next-game"));
}

#[tokio::test]
async fn the_next_game_is_not_put_before_another_channel_unasked() {
    for (server, is_private_thread, can_be_played) in
        [(7, false, true), (7, true, false), (8, false, false)]
    {
        let mut bot = TestBot::new().await;
        bot.go_to(Some(server), 71);
        bot.location.is_private_thread = is_private_thread;
        let game = waiting_for_ana(&mut bot, BEN, "1d").await;
        bot.go_to(Some(7), 70);
        let shown = bot.send(bot.asking(ANA, "next-game"), None).await;
        shown.privately(&format!("https://discord.com/channels/{server}/71/"));
        assert_eq!(bot.stored(game).await.channel(), Some(ChannelId(71)));
        assert_eq!(shown.offers("button-throw"), can_be_played);
        if can_be_played {
            assert_eq!(bot.press(ANA, &shown, "Throw").await.game(), game);
        }
    }
}
