use futures_util::future::join_all;

use crate::app::tests::support::test_bot::*;
use crate::game::{BotAccess, GameId};

async fn challenge(bot: &mut TestBot, from: i64, to: i64) -> Message {
    bot.slash(from, &format!("challenge opponent={to}")).await
}

#[tokio::test]
async fn a_challenge_states_its_terms_and_pings_only_the_opponent() {
    let mut bot = TestBot::new().await;
    let offer =
        bot.slash(ANA, &format!("challenge opponent={BEN} rules=kendall points=9 clock=10m")).await;
    offer
        .says("**Kendall")
        .says(" min)")
        .says("first to 9 points")
        .says("-# rated · 10 minutes a move");
    assert_eq!(
        (offer.pings(), offer.labels()),
        (vec![BEN], vec!["Accept", "Decline", "Learn", "Rules"])
    );
    bot.play(ANA, &offer, "accept").await.privately("your own challenge");
    bot.play(CAT, &offer, "accept").await.privately("for someone else");
    bot.press(CAT, &offer, "Decline").await.privately("for someone else");
    bot.press(CAT, &offer, "Rules").await.privately("Kendall · The race");
    bot.press(BEN, &offer, "Decline").await.says("Ben declined");
}

#[tokio::test]
async fn impossible_challenges_are_refused_by_name() {
    let mut bot = TestBot::new().await;
    challenge(&mut bot, ANA, ANA).await.privately("yourself");
    bot.slash(ANA, "challenge points=31").await.privately("`points`");
    bot.slash(ANA, "challenge rules=chess").await.privately("`rules`");
    bot.slash(BEN, "settings challenges=false").await;
    challenge(&mut bot, ANA, BEN).await.privately("Ben is not taking challenges");
}

#[tokio::test]
async fn an_open_challenge_goes_to_exactly_one_of_those_who_race_for_it() {
    let mut bot = TestBot::new().await;
    let offer = bot.slash(ANA, "challenge").await;
    let requests: Vec<_> = (1..=10).map(|user| bot.playing(user, &offer, "accept")).collect();
    join_all(requests.iter().map(|request| bot.handle(request))).await;
    let mut seated = 0;
    for user in 1..=10 {
        seated += bot.app.unfinished_games(&bot.person(user)).await.unwrap().len();
    }
    assert_eq!(seated, 1);
}

#[tokio::test]
async fn challenging_back_accepts_unless_the_terms_differ() {
    let mut bot = TestBot::new().await;
    bot.slash(ANA, &format!("challenge opponent={BEN} rules=kendall")).await;
    challenge(&mut bot, BEN, ANA).await.says("to throw").says("Kendall · game 1");
    assert_eq!(bot.public().len(), 1);

    challenge(&mut bot, ANA, CAT).await;
    bot.slash(CAT, &format!("challenge opponent={ANA} points=5")).await.says("challenges you");
}

#[tokio::test]
async fn a_pair_has_one_game_in_a_channel() {
    let mut bot = TestBot::new().await;
    bot.begin(ANA, BEN, "").await;
    challenge(&mut bot, BEN, ANA).await.privately("already playing game 1");
    let open = bot.slash(ANA, "challenge").await;
    bot.play(BEN, &open, "accept").await.privately("already playing game 1");
    bot.go_to(Some(7), 71);
    bot.begin(BEN, ANA, "").await.says("game 3");
    bot.slash(ANA, "board game=1").await.privately("already playing game 3");
}

#[tokio::test]
async fn a_challenge_lapses_after_a_day_or_ten_minutes() {
    for (clock, lifetime) in [("3d", DAY), ("2m", 10 * MINUTE)] {
        let mut bot = TestBot::new().await;
        let offer = bot.slash(ANA, &format!("challenge opponent={BEN} clock={clock}")).await;
        bot.wait(lifetime - 1).await;
        bot.board(offer.game()).says("challenges you");
        assert!(bot.wait(1).await.is_empty());
        bot.board(offer.game()).says("expired");
        bot.play(BEN, &offer, "accept").await.says("expired");
        challenge(&mut bot, ANA, BEN).await.privately("You can send another");
    }
}

#[tokio::test]
async fn one_person_cannot_keep_pinging_another() {
    let mut bot = TestBot::new().await;
    let offer = challenge(&mut bot, ANA, BEN).await;
    challenge(&mut bot, ANA, BEN).await.privately("already challenged Ben");
    bot.press(ANA, &offer, "Decline").await.says("withdrew");
    challenge(&mut bot, ANA, BEN).await.says("challenges you");
    bot.slash(ANA, "resign").await.privately("withdrew");
    challenge(&mut bot, ANA, BEN).await.privately("You can send another");

    bot.wait(10 * MINUTE).await;
    let offer = challenge(&mut bot, ANA, BEN).await;
    bot.press(BEN, &offer, "Decline").await;
    challenge(&mut bot, ANA, BEN).await.privately("You can send another");
    challenge(&mut bot, BEN, ANA).await.says("challenges you");
}

#[tokio::test]
async fn a_player_has_at_most_five_challenges_and_twenty_games() {
    let mut bot = TestBot::new().await;
    let mut offers = Vec::new();
    for other in 1..=5 {
        offers.push(challenge(&mut bot, ANA, other).await);
    }
    challenge(&mut bot, ANA, 6).await.privately("5 challenges waiting");
    for other in 11..=30 {
        bot.begin(other, ANA, "").await.says("to throw");
    }
    challenge(&mut bot, BEN, ANA).await.privately("Ana has 20 unfinished games");
    bot.play(1, &offers[0], "accept").await.privately("Ana has 20 unfinished games");
    bot.slash(ANA, "computer level=novice").await.privately("Ana has 20 unfinished games");
}

#[tokio::test]
async fn a_rematch_offers_the_same_terms_and_two_presses_start_it() {
    let mut bot = TestBot::new().await;
    let last = bot.win(ANA, BEN, "rules=kendall points=2 clock=2m rated=false").await;
    bot.press(CAT, &last, "Rematch").await.privately("two other players");
    let offer = bot.press(BEN, &last, "Rematch").await;
    offer.says("**Kendall").says("first to 2 points").says("unrated · 2 minutes a move");
    assert_eq!(offer.pings(), [ANA]);
    bot.press(ANA, &last, "Rematch").await.says("to throw");
    bot.board(last.game()).says("wins");
}

#[tokio::test]
async fn a_game_with_a_thread_is_played_there() {
    let mut bot = TestBot::new().await;
    let starter = bot.begin(ANA, BEN, "thread=true").await;
    let board = bot.board(GameId(1));
    assert_ne!(board.at.channel, starter.at.channel);
    bot.public()[0].says(&format!("<#{}>", board.at.channel));
    assert_eq!(bot.wait(MINUTE).await[0].at.channel, board.at.channel);
    assert_eq!(bot.public().len(), 2);

    bot.permissions.open_threads = false;
    bot.slash(ANA, "challenge thread=true").await.says("cannot open a thread here");
}

#[tokio::test]
async fn a_direct_message_game_is_unrated_and_seen_only_by_its_players() {
    let mut bot = TestBot::new().await;
    bot.go_to(None, 5);
    bot.location.access = BotAccess::Answers;
    bot.begin(ANA, BEN, "").await.says("unrated").says("I cannot post here");
    bot.finish(GameId(1), ANA).await.says("wins");
    assert_eq!(bot.stored(GameId(1)).await.ending().unwrap().ratings.0, [None, None]);
    bot.slash(BEN, "replay game=1").await.privately("Game 1 · 0 of");
    bot.slash(BEN, &format!("games player={ANA}")).await.privately("against Ben");
    bot.go_to(None, 6);
    bot.slash(CAT, "replay game=1").await.privately("no game 1 here");
    bot.slash(CAT, &format!("games player={ANA}")).await.privately("no games here yet");
    bot.slash(CAT, &format!("stats player={ANA}")).await.says("no finished games");
    bot.slash(ANA, "leaderboard").await.privately("works only in a server");
}

#[tokio::test]
async fn a_challenge_says_rated_only_if_its_game_will_be() {
    let mut bot = TestBot::new().await;
    for _ in 0..3 {
        bot.win(ANA, BEN, "").await;
    }
    bot.slash(ANA, &format!("challenge opponent={BEN}")).await.says("unrated: you two have had");
    bot.slash(ANA, &format!("challenge opponent={CAT}")).await.says("-# rated · ");
    bot.slash(ANA, "challenge").await.says("rated, up to 3 a day");
}

#[tokio::test]
async fn a_challenge_is_in_its_opponents_language_if_that_is_known_and_no_admin_has_chosen() {
    let mut bot = TestBot::new().await;
    bot.locale = |user| if user == BEN { "de" } else { "en-US" };
    let language_for = async |bot: &mut TestBot, from: i64| {
        let challenge = bot.slash(from, &format!("challenge opponent={BEN}")).await;
        bot.stored(challenge.game()).await.language.tag()
    };
    assert_eq!(language_for(&mut bot, 1).await, "en");
    bot.slash(BEN, "help").await;
    assert_eq!(language_for(&mut bot, 2).await, "de");
    bot.slash(BEN, "settings language=ja").await;
    assert_eq!(language_for(&mut bot, 3).await, "ja");
    bot.as_admin("admin defaults language=fr").await;
    assert_eq!(language_for(&mut bot, 4).await, "fr");
}

#[tokio::test]
async fn two_who_are_already_playing_get_a_button_to_their_game() {
    let mut bot = TestBot::new().await;
    let board = bot.begin(ANA, BEN, "").await;
    let refusal = bot.slash(BEN, &format!("challenge opponent={ANA}")).await;
    assert_eq!(bot.press(BEN, &refusal, "Show game 1").await.screen, board.screen);
}
