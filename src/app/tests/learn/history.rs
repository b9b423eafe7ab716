use crate::app::tests::support::test_bot::*;
use crate::rules::RuleSet;

#[tokio::test]
async fn games_lists_the_unfinished_then_the_finished() {
    let mut bot = TestBot::new().await;
    let board = bot.begin(ANA, BEN, "").await;
    for other in 1..=11 {
        bot.idle(1);
        if other % 2 == 0 {
            bot.win(ANA, other, "").await
        } else {
            bot.win(other, ANA, "").await
        };
    }
    let first = bot.slash(CAT, &format!("games player={ANA}")).await;
    let link = format!("https://discord.com/channels/7/70/{}", board.at.id);
    first.privately(&format!(
        "`1` against Ben\n-# **time to play** · time is up <t:1796950800:R> · Classic · {link}\n`12` against Guest11\n-# lost · Classic"
    ));
    let second = bot.press(CAT, first.says("`6`").hides("`5`"), "Next").await;
    assert_eq!(
        second.says("`3` against Guest2\n-# won · Classic").says("`2`").labels(),
        ["Previous"]
    );

    bot.go_to(Some(8), 80);
    bot.slash(CAT, &format!("games player={ANA}")).await.privately("no games here yet");
    bot.slash(CAT, "replay game=2").await.refuses("refused-no-such-game");
}

#[tokio::test]
async fn a_replay_pages_to_the_end_and_its_record_is_a_legal_game() {
    for rules in [RuleSet::Classic, RuleSet::Valentino] {
        let mut bot = TestBot::new().await;
        let game = bot.begin(ANA, BEN, &format!("rules={rules}")).await.game();
        let last = bot.play_out(game).await;
        let start = bot.press(CAT, &last, "Replay").await;
        start.privately("0 of");
        assert_eq!(bot.press(CAT, &start, "Next").await.says("1 of").says(" threw ").at, start.at);
        bot.press(CAT, &start, "End").await.says(" wins against ");

        let file = bot.press(CAT, &start, "Download").await.screen.files.remove(0);
        let mut position = rules.start();
        for line in String::from_utf8(file.bytes)
            .unwrap()
            .lines()
            .filter(|line| line.starts_with(['D', 'L']))
        {
            let [_, throw, _, after] = line.split('\t').collect::<Vec<_>>()[..] else {
                panic!("{line}")
            };
            let plays = rules.plays(position, rules.parse_throw(throw).unwrap());
            position = rules.parse_position(after).unwrap();
            assert!(plays.iter().any(|play| play.after() == position), "{line}");
        }
        assert!(position.winner().is_some());
    }
}

#[tokio::test]
async fn ones_own_games_come_from_every_server_with_those_that_wait_first() {
    let mut bot = TestBot::new().await;
    bot.win(ANA, CAT, "").await;
    bot.begin(ANA, BEN, "").await;
    bot.go_to(Some(8), 80);
    bot.begin(CAT, ANA, "").await;
    bot.go_to(None, 90);
    let list = bot.slash(ANA, "games").await;
    list.privately(
        "`2` against Ben\n-# **time to play** · time is up <t:1796950800:R> · Classic · https://discord.com/channels/7/70/",
    );
    let places = ["`2`", "`3` against Cat\n-# opponent's turn", "`1` against Cat\n-# won"];
    assert!(places.map(|entry| list.screen.text.find(entry).expect(entry)).is_sorted());
}

#[tokio::test]
async fn a_private_game_is_listed_and_replayed_for_its_player_alone() {
    let mut bot = TestBot::new().await;
    let game = bot.slash(ANA, "computer level=novice rules=quick private=true").await.game();
    for _ in ["under way", "finished"] {
        bot.slash(BEN, &format!("games player={ANA}")).await.privately("no games here yet");
        bot.slash(BEN, "replay game=1").await.privately("no game 1 here");
        bot.slash(BEN, "lobby").await.privately("Nobody is playing");
        bot.slash(ANA, "games").await.privately("`1` against Novice");
        bot.send(bot.asking(ANA, "more:1"), None).await.privately("The latest moves in game 1");
        bot.app.end(game, bot.now, |game| game.void(START)).await.ok();
    }
}
