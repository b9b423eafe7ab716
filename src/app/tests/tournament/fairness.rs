//! Nobody gains by staying away, everyone is told, and no screen promises what will not happen.

use crate::app::tests::support::test_bot::*;
use crate::app::tests::support::tournament::mover_and_waiter;
use crate::game::GameId;

#[tokio::test]
async fn when_nobody_comes_nobody_wins_and_there_is_no_champion() {
    for format in ["swiss", "knockout"] {
        let mut bot = TestBot::with_tournament(4, &format!("format={format}")).await;
        bot.wait(3 * MINUTE).await;
        let board = bot.board(GameId(1));
        assert!(board.says("Neither player came").labels().ends_with(&["Standings", "Replay"]));
        assert!(bot.posts_saying("without a champion")[0].pings().is_empty());
    }
}

#[tokio::test]
async fn forfeits_alone_win_no_medal() {
    let mut bot = TestBot::with_tournament(4, "rounds=1").await;
    let unplayed = bot.pairing_of(1).await.unwrap();
    bot.show_up(&unplayed).await;
    bot.won_by(&[4]).await;
    bot.wait(3 * MINUTE).await;
    bot.board(unplayed.id).says(&format!("<@{}> wins by forfeit", mover_and_waiter(&unplayed)[1]));
    assert_eq!(bot.posts_saying("<@4> is the champion")[0].pings(), [4, 2]);
}

#[tokio::test]
async fn a_move_in_a_game_that_is_unfinished_at_the_end_counts_as_having_played() {
    let position = "L........./........../D.........:D";
    let mut bot = TestBot::with_tournament(3, "rounds=2").await;
    bot.won_by(&[1]).await;
    bot.arrange(bot.pairing_of(3).await.unwrap().id, position).await;
    let question = bot.slash(1, "tournament finish").await;
    bot.press(1, &question, "End it now").await;
    assert!(bot.posts_saying("is the champion")[0].pings().contains(&3));

    let mut bot = TestBot::with_tournament(3, "format=arena minutes=10").await;
    let [winner, _] = mover_and_waiter(&bot.stored(GameId(1)).await);
    bot.idle(6 * MINUTE);
    bot.won_by(&[winner]).await;
    bot.wait(5).await;
    bot.arrange(GameId(2), position).await;
    bot.app
        .store
        .change(GameId(2), bot.now, |game| game.deadline = Some(START + DAY))
        .await
        .unwrap();
    bot.wait(4 * MINUTE).await;
    assert_eq!(bot.posts_saying("is the champion")[0].pings().len(), 3);
}

#[tokio::test]
async fn someone_banned_before_the_end_has_no_medal_even_if_they_had_left() {
    for leaves_first in [false, true] {
        let mut bot = TestBot::with_tournament(4, "rounds=1").await;
        bot.won_by(&[1]).await;
        if leaves_first {
            let question = bot.slash(1, "tournament leave").await;
            bot.press(1, &question, "Leave").await;
        }
        bot.as_admin("admin ban player=1").await;
        bot.as_admin("admin void game=1")
            .await
            .says("forfeits the game")
            .omits("admin-void-replayed");
        bot.won_by(&[2]).await;
        assert!(!bot.posts_saying("<@2> is the champion")[0].pings().contains(&1));
    }
}

#[tokio::test]
async fn whoever_sits_a_round_out_is_pinged_even_with_pings_off() {
    for (format, player, news) in [
        ("swiss", 3, "score a point"),
        ("knockout", 1, "score a point"),
        ("round-robin", 1, "no game in this round"),
    ] {
        let mut bot = TestBot::new().await;
        bot.slash(player, "settings pings=false").await;
        bot.enter(3, &format!("format={format}")).await;
        bot.start().await;
        assert_eq!(bot.posts_saying(news)[0].pings(), [player], "{format}");
    }
}

#[tokio::test]
async fn a_challenge_to_anyone_is_offered_only_where_it_could_be_made() {
    let mut bot = TestBot::new().await;
    let offers = async |bot: &mut TestBot, user| {
        bot.slash(user, "help").await.labels().contains(&"Challenge anyone")
    };
    bot.slash(BEN, "settings pings=false").await;
    bot.as_admin(&format!("admin ban player={BEN}")).await;
    assert!(offers(&mut bot, ANA).await && !offers(&mut bot, BEN).await);
    bot.permissions.alone = true;
    assert!(!offers(&mut bot, ANA).await);
}

#[tokio::test]
async fn no_figure_follows_a_right_to_left_name_that_is_not_isolated() {
    let mut bot = TestBot::new().await;
    bot.name = |user| ["نور", "דנה כהן מתל אביב ומירושלים", "نور 2"][user as usize % 3].into();
    bot.enter(4, "rounds=1 name=ליגה").await;
    bot.start().await;
    bot.won_by(&[1, 2]).await;
    for command in [
        "leaderboard",
        "stats",
        "games",
        "tournament list",
        "tournament standings",
        "replay game=1",
    ] {
        bot.slash(1, command).await;
    }
    let mut names = 0;
    for line in bot.chat.iter().flat_map(|message| message.screen.text.lines()) {
        let mut is_isolated = false;
        for letter in line.chars() {
            is_isolated ^= letter == '\u{200e}';
            names += usize::from(is_isolated && letter == '\u{200e}');
            assert!(is_isolated || !('\u{590}'..'\u{700}').contains(&letter), "{line}");
        }
        assert!(!is_isolated, "{line}");
    }
    assert!(names > 20);
}
