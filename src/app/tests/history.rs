use super::test_bot::*;
use crate::rules::RuleSet;

#[tokio::test]
async fn games_lists_the_unfinished_then_the_finished() {
    let mut bot = TestBot::new().await;
    let board = bot.begin(ANA, BEN, "").await;
    for other in 1..=11 {
        bot.idle(1).await;
        if other % 2 == 0 {
            bot.win(ANA, other, "").await
        } else {
            bot.win(other, ANA, "").await
        };
    }
    let first = bot.slash(CAT, &format!("games player={ANA}")).await;
    let link = format!("https://discord.com/channels/7/70/{}", board.at.id);
    first.privately(&format!(
        "`1` against Ben · Classic · **to play** {link}\n`12` against Guest11 · Classic · lost"
    ));
    let second = bot.press(CAT, first.says("`4`").lacks("`3`"), "Next").await;
    assert_eq!(
        second.says("`3` against Guest2 · Classic · won").says("`2`").labels(),
        ["Previous"]
    );

    bot.go_to(Some(8), 80);
    bot.slash(ANA, "games").await.privately("None here yet");
    bot.slash(ANA, "replay game=2").await.privately("no game 2 here");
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
        bot.press(CAT, &start, "End").await.says(" won, with ");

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
