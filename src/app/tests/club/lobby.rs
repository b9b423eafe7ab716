//! Finding a game.

use futures_util::future::join;

use crate::app::tests::support::test_bot::*;
use crate::game::{GameId, State};

#[tokio::test]
async fn the_lobby_links_this_servers_open_challenges_and_games() {
    let mut bot = TestBot::new().await;
    let empty = bot.slash(CAT, "lobby").await;
    assert_eq!(
        empty.says("Nobody is playing").labels(),
        ["Play the computer", "Play a friend", "Challenge anyone", "Call me for a game"]
    );

    let challenge = bot.slash(ANA, "challenge rules=kendall clock=2m").await;
    bot.slash(BEN, "challenge opponent=4").await;
    let board = bot.begin(ANA, BEN, "").await;
    let link = |message: &Message| format!("https://discord.com/channels/7/70/{}", message.at.id);
    let lobby = bot.slash(CAT, "lobby").await;
    lobby.privately("**Waiting for an opponent**\nAna\n-# Kendall (");
    lobby
        .says(&format!("{}\n**Games to watch**\nAna and Ben", link(&challenge)))
        .says(&link(&board));

    bot.wait(10 * MINUTE).await;
    bot.slash(CAT, "lobby").await.omits("lobby-challenges").says("Games to watch");
    bot.go_to(Some(8), 80);
    bot.slash(CAT, "lobby").await.privately("Nobody is playing");
    bot.go_to(None, 90);
    bot.slash(CAT, "lobby").await.privately("works only in a server");
}

#[tokio::test]
async fn the_lobby_lists_a_tournament_under_way_only_if_it_takes_latecomers() {
    for (format, is_listed) in [("arena", true), ("swiss", true), ("knockout", false)] {
        let options = format!("format={format} starts=in_1_hour");
        let mut bot = TestBot::with_tournament(4, &options).await;
        let lobby = bot.slash(5, "lobby").await;
        let text = &lobby.hides("<t:").screen.text;
        assert_eq!(text.contains(&words_of("lobby-tournaments")), is_listed, "{format}");
    }
}

#[tokio::test]
async fn an_open_challenge_on_the_same_terms_in_the_same_channel_starts_the_game() {
    let mut bot = TestBot::new().await;
    bot.slash(ANA, "challenge rules=quick").await;
    bot.slash(BEN, "challenge rules=quick clock=2m").await.says("Anyone may accept");
    bot.go_to(Some(7), 71);
    bot.slash(BEN, "challenge rules=quick").await.says("Anyone may accept");
    bot.go_to(Some(7), 70);
    bot.slash(ANA, "challenge rules=quick").await.says("Anyone may accept");
    assert_eq!(bot.slash(CAT, "challenge rules=quick").await.says(" to throw").game(), GameId(1));
}

#[tokio::test]
async fn two_open_challenges_at_the_same_instant_make_one_game() {
    let bot = TestBot::new().await;
    let [ana, ben] = [ANA, BEN].map(|user| bot.request(user, bot.command("challenge"), None));
    join(bot.handle(&ana), bot.handle(&ben)).await;
    let games = bot.app.unfinished_games(&bot.person(ANA)).await.unwrap();
    assert!(matches!(&games[..], [game] if matches!(game.state, State::Playing(_))), "{games:?}");
}
