use crate::app::tests::support::test_bot::*;

const BANNED: &str = "An admin has banned Ana";

async fn ban_ana(bot: &mut TestBot) {
    bot.as_admin(&format!("admin ban player={ANA}")).await.privately("Ana is banned");
}

#[tokio::test]
async fn a_ban_keeps_someone_from_every_challenge_and_tournament_in_that_server() {
    let mut bot = TestBot::with_entrants(1, "").await;
    let last = bot.win(ANA, BEN, "").await;
    bot.slash(BEN, &format!("admin ban player={ANA}")).await.privately("Manage Server");
    ban_ana(&mut bot).await;

    bot.slash(ANA, "challenge").await.privately(BANNED);
    bot.slash(ANA, &format!("challenge opponent={BEN}")).await.privately(BANNED);
    bot.slash(BEN, &format!("challenge opponent={ANA}")).await.privately(BANNED);
    bot.press(ANA, &last, "Rematch").await.privately(BANNED);
    let (open, live) = (bot.slash(BEN, "challenge").await, bot.live().await);
    bot.play(ANA, &open, "accept").await.privately(BANNED);
    bot.press(ANA, &live, "Join").await.privately(BANNED);
    bot.go_to(Some(7), 71);
    bot.slash(ANA, "tournament create").await.privately(BANNED);
    bot.slash(ANA, "computer").await.says("Novice");
    bot.go_to(Some(8), 80);
    bot.slash(ANA, "challenge").await.says("wants a game");

    bot.go_to(Some(7), 70);
    bot.as_admin(&format!("admin ban player={ANA} banned=false")).await.privately("may take part");
    bot.press(ANA, &live, "Join").await.privately("You are in");
}

#[tokio::test]
async fn a_ban_closes_their_challenges_there_and_lets_their_games_finish() {
    let mut bot = TestBot::new().await;
    let game = bot.begin(ANA, BEN, "").await.game();
    let made = bot.slash(ANA, "challenge").await.game();
    let received = bot.slash(CAT, &format!("challenge opponent={ANA}")).await.game();
    bot.go_to(Some(8), 80);
    let elsewhere = bot.slash(ANA, "challenge").await.game();
    bot.go_to(Some(7), 70);
    ban_ana(&mut bot).await;
    assert!([made, received].iter().all(|&closed| bot.board(closed).labels().is_empty()));
    assert!(bot.stored(elsewhere).await.is_unfinished());
    bot.finish(game, ANA).await.says("wins against");
}

#[tokio::test]
async fn neither_being_forgotten_nor_never_having_played_lifts_a_ban() {
    let mut bot = TestBot::new().await;
    ban_ana(&mut bot).await;
    bot.slash(ANA, "challenge").await.privately(BANNED);
    bot.slash(ANA, "settings pings=false").await;
    let question = bot.slash(ANA, "forget-me").await;
    bot.press(ANA, &question, "Forget me").await;
    bot.wait(300 * DAY).await;
    bot.slash(ANA, "challenge").await.privately(BANNED);
    bot.slash(ANA, "tournament create").await.privately(BANNED);
    assert!(bot.app.store.player(&bot.person(ANA)).await.unwrap().is_none());
}

#[tokio::test]
async fn a_ban_forfeits_the_present_game_of_a_tournament_and_its_creators_say() {
    let mut bot = TestBot::with_tournament(4, "").await;
    bot.won_by(&[2]).await;
    bot.as_admin("admin ban player=1").await;
    bot.sit_out_any_break().await;
    bot.live()
        .await
        .says("Round 2")
        .says("Guest2 v Guest3")
        .has_row("4 Guest1 left 0 1")
        .says("bye");
    assert!(bot.pairing_of(1).await.is_none());
    bot.slash(1, "tournament cancel").await.privately("has banned Guest1");
}
