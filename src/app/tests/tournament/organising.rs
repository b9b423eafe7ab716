//! An organiser's tools, which work from any channel of the server.

use crate::app::tests::support::test_bot::*;
use crate::game::{GameId, Stakes};

#[tokio::test]
async fn finishing_asks_first_and_gives_a_podium_from_the_standings_so_far() {
    for format in ["swiss", "knockout", "round-robin", "arena"] {
        let mut bot = TestBot::with_entrants(4, &format!("format={format}")).await;
        bot.slash(1, "tournament finish").await.privately("has not started");
        bot.start().await;
        bot.won_by(&[2]).await;
        bot.go_to(Some(7), 71);
        bot.slash(2, "tournament finish").await.privately("creator or an admin");
        let question = bot.slash(1, "tournament finish").await;
        assert!(bot.podiums().is_empty());
        bot.press(1, &question, "End it now").await.privately("ended the tournament early");
        assert_eq!(bot.posts_saying("<@2> is the champion")[0].pings().len(), 2, "{format}");
        assert_eq!(bot.app.store.number("SELECT count(*) FROM games WHERE live").await, 0);
    }
}

#[tokio::test]
async fn removing_someone_forfeits_all_their_games_and_bans_them_from_nothing() {
    let mut bot = TestBot::with_tournament(4, "format=round-robin clock=1d").await;
    let join = format!("tournament:{}:join", bot.details().await.id);
    bot.go_to(Some(7), 71);
    bot.slash(2, "tournament remove player=3").await.privately("creator or an admin");
    bot.as_admin("tournament remove player=9").await.privately("not in this tournament");
    bot.as_admin("tournament remove player=3").await.privately("can still play in others");
    assert!(bot.pairing_of(3).await.is_none());
    bot.slash(3, "tournament standings").await.says("3 games left").says("taken out");
    bot.send(bot.asking(3, &join), None).await.refuses("refused-tournament-out");
    assert!(!bot.slash(3, "challenge").await.screen.private);
}

#[tokio::test]
async fn an_award_settles_a_game_unrated_even_if_it_cannot_be_read() {
    let mut bot = TestBot::with_tournament(4, "rounds=1").await;
    bot.arrange(GameId(1), "L........./........../L........D:D").await;
    bot.app.store.run_sql("UPDATE games SET snapshot = '{' WHERE id = 2").await;
    bot.go_to(Some(8), 80);
    bot.slash(1, "tournament award game=1 winner=3")
        .await
        .privately("No tournament in this server");
    bot.go_to(Some(7), 71);
    bot.slash(3, "tournament award game=1 winner=3").await.privately("creator or an admin");
    bot.as_admin("tournament award game=1 winner=2").await.privately("one of that game's two");
    bot.as_admin("tournament award game=1 winner=3").await.privately("Guest3 wins game 1");
    bot.board(GameId(1))
        .says("<@3> wins against <@1>")
        .says("An organiser chose")
        .omits("rating-change");
    assert_eq!(bot.stored(GameId(1)).await.terms.stakes, Stakes::Unrated);
    bot.slash(1, "tournament award game=1 winner=1")
        .await
        .privately("No tournament in this server");

    bot.slash(1, "tournament award game=2 winner=2").await.privately("Guest2 wins game 2");
    bot.podiums()[0].tells("tournament-champions").says("<@2> and <@3>");
}

#[tokio::test]
async fn a_cancelled_one_keeps_its_table() {
    let mut bot = TestBot::with_tournament(4, "").await;
    bot.won_by(&[1]).await;
    let question = bot.slash(1, "tournament cancel").await;
    bot.press(1, &question, "Cancel the").await;
    bot.slash(2, "tournament standings")
        .await
        .says("is cancelled")
        .has_row("1 Guest1 1 0")
        .says("Guest4");
}

#[tokio::test]
async fn one_whose_channel_is_gone_is_called_off_and_awards_no_title() {
    let mut bot = TestBot::with_tournament(4, "rounds=1 starts=in_1_hour repeat=daily").await;
    let threads = bot.members.iter().map(|(thread, _)| thread.0);
    bot.gone = threads.chain([70]).collect();
    bot.wait(MINUTE).await;
    bot.go_to(Some(7), 71);
    bot.slash(1, "tournament list").await.says("cancelled").omits("stage-open");
    assert_eq!(bot.app.store.number("SELECT count(*) FROM games WHERE live").await, 0);
}

#[tokio::test]
async fn each_thread_is_named_for_its_round_and_players_and_put_away_after_its_game() {
    let bot = TestBot::with_tournament(4, "").await;
    assert_eq!(bot.thread_names, ["Round 1 · Guest1 v Guest3", "Round 1 · Guest4 v Guest2"]);
    assert_eq!(bot.archived.len(), 2);

    let mut bot = TestBot::with_tournament(4, "clock=1d").await;
    assert!(bot.archived.is_empty());
    let last = bot.won_by(&[1]).await;
    assert_eq!(bot.archived, [last.at.channel]);
}

#[tokio::test]
async fn the_live_message_shows_every_player_and_pairing_of_sixteen() {
    let bot = TestBot::with_tournament(16, "").await;
    let live = bot.live().await;
    let text = &live.omits("page-of").omits("tournament-key-swiss").screen.text;
    assert_eq!((text.matches("Guest").count(), text.matches("[game ").count()), (32, 8));
}

#[tokio::test]
async fn only_an_admin_referees_a_game_of_their_own() {
    let mut bot = TestBot::with_tournament(4, "format=knockout").await;
    let own = bot.pairing_of(1).await.unwrap().id;
    bot.arrange(own, "........../LDLDLD..../..........:D").await;
    for line in [
        "remove player=4",
        "remove player=1",
        &format!("award game={own} winner=1"),
        &format!("award game={own} winner=4"),
    ] {
        bot.slash(1, &format!("tournament {line}")).await.refuses("refused-tournament-own-game");
    }
    bot.permissions.manage_server = true;
    bot.slash(1, "tournament remove player=4").await.tells("tournament-removed");
    assert_eq!(bot.board(own).tells("won-by-removal").omits("won-by-resignation").pings(), [1]);
    assert_eq!(bot.posts_saying(&words_of("tournament-removal"))[0].pings(), [4]);
    bot.slash(1, "leaderboard").await.tells("leaderboard-empty");
}

#[tokio::test]
async fn being_forgotten_lets_nobody_back_in_who_was_removed() {
    for has_started in [false, true] {
        let mut bot = TestBot::with_entrants(4, "format=arena").await;
        if has_started {
            bot.start().await;
        }
        bot.as_admin("tournament remove player=2").await;
        let question = bot.slash(2, "forget-me").await;
        bot.press(2, &question, "Forget me").await;
        bot.press(2, &bot.live().await, "Join").await.refuses("refused-tournament-out");
        let question = bot.as_admin("tournament cancel").await;
        if has_started {
            bot.press_as_admin(&question, "Cancel").await;
        }
        assert_eq!(bot.app.store.number("SELECT count(*) FROM marks").await, 0);
    }
}
