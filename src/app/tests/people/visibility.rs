//! A game or a tournament is seen where it is played, by its own people, and with an admin's tools.

use crate::app::Intent;
use crate::app::tests::support::test_bot::*;
use crate::game::{ChannelId, GameId};
use crate::view::Press;

const OUTSIDER: i64 = 99;

/// Ben's finished game 1, his game 2 under way, his open challenge and his tournament.
async fn play_here(bot: &mut TestBot) {
    bot.win(ANA, BEN, "").await;
    bot.throw_in("", MIDGAME, FOUR).await;
    bot.slash(BEN, "challenge").await;
    bot.slash(BEN, "tournament create name=Surprise").await;
}

/// The requests that show someone any of that.
async fn showing(bot: &mut TestBot, user: i64) -> Vec<String> {
    let games = format!("games player={ANA}");
    let mut seen: Vec<(String, String)> = Vec::new();
    for line in [
        "lobby",
        &games,
        "replay game=1",
        "review game=1",
        "more:2",
        "tournament list",
        "tournament standings",
        "tournament standings tournament=Surprise",
    ] {
        let request = bot.asking(user, line);
        seen.push((line.into(), format!("{:?}", bot.handle(&request).await.content)));
    }
    for (line, option) in [("tournament standings", "tournament"), ("admin void", "game")] {
        seen.push((format!("{line}?"), format!("{:?}", bot.choices(user, line, option, "").await)));
    }
    seen.retain(|(_, shown)| {
        ["Ana ", "Ben", "Surprise"].iter().any(|name| shown.replace("Ana's", "").contains(name))
    });
    seen.into_iter().map(|(line, _)| line).collect()
}

#[tokio::test]
async fn a_private_thread_or_another_channel_shows_an_outsider_nothing() {
    for is_thread in [true, false] {
        let mut bot = TestBot::new().await;
        if is_thread {
            bot.go_to_thread(71, true)
        } else {
            bot.go_to(Some(7), 71)
        }
        play_here(&mut bot).await;
        assert_eq!(showing(&mut bot, OUTSIDER).await.len(), 9, "all but the admins' suggestions");
        let join = Press::parse(&format!("tournament:{}:join", bot.details().await.id)).unwrap();

        bot.go_to(Some(7), 70);
        assert_eq!(showing(&mut bot, OUTSIDER).await, [""; 0]);
        let joining = bot.request(OUTSIDER, Intent::Press(join), None);
        bot.send(joining, None).await.refuses("refused-tournament-none");
        bot.slash(BEN, "tournament standings").await.says("Surprise");
        bot.permissions.manage_server = true;
        let tools = showing(&mut bot, OUTSIDER).await;
        assert!(
            tools.len() == 5
                && tools.iter().all(|it| it.starts_with("tournament") || it.starts_with("admin")),
            "{tools:?}"
        );
    }
}

#[tokio::test]
async fn a_public_thread_and_its_parent_are_one_place() {
    let mut bot = TestBot::new().await;
    bot.go_to_thread(71, false);
    play_here(&mut bot).await;
    bot.go_to(Some(7), 70);
    assert_eq!(showing(&mut bot, OUTSIDER).await.len(), 9);
    bot.go_to_thread(72, true);
    assert_eq!(showing(&mut bot, OUTSIDER).await, [""; 0]);
}

#[tokio::test]
async fn an_admin_has_no_say_over_a_private_game_or_their_own_in_another_server() {
    let mut bot = TestBot::new().await;
    bot.slash(ANA, "computer private=true").await;
    bot.win(BEN, CAT, "").await;
    bot.slash(BEN, "tournament create").await;
    bot.press(CAT, &bot.live().await, "Join").await;
    let cancel = format!("tournament cancel tournament={}", bot.details().await.id);
    bot.permissions.manage_server = true;
    assert!(bot.choices(CAT, "admin void", "game", "").await.is_empty());
    bot.as_admin("admin void game=1").await.refuses("refused-no-such-game");
    bot.go_to(Some(8), 80);
    bot.as_admin("admin void game=2").await.refuses("refused-no-such-game");
    bot.as_admin(&cancel).await.refuses("refused-tournament-not-organiser");
}

#[tokio::test]
async fn ones_own_games_open_privately_from_anywhere() {
    let mut bot = TestBot::new().await;
    bot.win(ANA, BEN, "").await;
    bot.slash(ANA, &format!("challenge opponent={BEN}")).await;
    for (server, channel) in [(Some(8), 80), (None, 90)] {
        bot.go_to(server, channel);
        let posted = bot.public().len();
        assert!(bot.slash(ANA, "replay game=1").await.offers("button-download"));
        bot.slash(ANA, "review game=1").await.tells("review-heading");
        bot.slash(ANA, "board game=1").await.tells("won");
        let refusal = bot.slash(ANA, &format!("challenge opponent={BEN}")).await;
        bot.press(ANA, &refusal, "Show game 2")
            .await
            .tells("board-elsewhere")
            .says("/channels/7/70");
        bot.send(bot.asking(ANA, "rematch:1"), None).await.refuses("refused-rematch-elsewhere");
        assert_eq!(bot.public().len(), posted);
    }
}

#[tokio::test]
async fn nothing_leads_out_of_a_private_thread_or_into_one() {
    let mut bot = TestBot::new().await;
    bot.go_to_thread(71, true);
    play_here(&mut bot).await;
    bot.gone.push(71);
    assert!(bot.wait(MINUTE).await.is_empty() && bot.wait(DAY).await.is_empty());
    assert_eq!(bot.stored(GameId(2)).await.ending().unwrap().winner, None);

    bot.go_to(Some(7), 72);
    let game = bot.throw_in("", MIDGAME, FOUR).await.game();
    bot.go_to_thread(73, true);
    bot.slash(BEN, &format!("board game={game}")).await;
    bot.gone.push(72);
    bot.wait(MINUTE).await;
    assert!(bot.chat.iter().all(|it| it.at.channel != ChannelId(73) || it.pings().is_empty()));
}

#[tokio::test]
async fn a_board_from_another_database_is_not_redrawn_as_the_game_of_its_number() {
    let old = TestBot::new().await.begin(ANA, BEN, "").await;
    let mut bot = TestBot::new().await;
    assert_eq!(bot.begin(ANA, CAT, "").await.game(), old.game());
    let answer = bot.press(ANA, &old, "Throw").await;
    assert!(answer.refuses("refused-outdated-button").offers("button-my-games"));
}
