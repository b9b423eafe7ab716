use crate::app::tests::support::test_bot::*;

async fn bot_of_admins() -> TestBot {
    let mut bot = TestBot::new().await;
    bot.permissions.manage_server = true;
    bot
}

#[tokio::test]
async fn every_admin_command_and_button_needs_manage_server() {
    let mut bot = bot_of_admins().await;
    let question = bot.slash(CAT, "admin season").await;
    bot.permissions.manage_server = false;
    for command in
        ["defaults rules=kendall", "void game=1", "hide player=1", "ban player=1", "season"]
    {
        bot.slash(ANA, &format!("admin {command}")).await.privately("Manage Server");
    }
    bot.press(CAT, &question, "Start season 2").await.privately("Manage Server");
}

#[tokio::test]
async fn a_servers_defaults_apply_only_there() {
    let mut bot = bot_of_admins().await;
    bot.slash(CAT, "admin defaults rules=kendall").await;
    bot.slash(CAT, "admin defaults clock=10m")
        .await
        .says("are Kendall")
        .privately("with 10 minutes");
    bot.slash(ANA, "challenge").await.says("**Kendall").says("10 minutes a move");
    bot.go_to(Some(8), 80);
    bot.slash(ANA, "challenge").await.says("choose the rules").says("1 day a move");
}

#[tokio::test]
async fn only_this_servers_games_can_be_voided() {
    let mut bot = bot_of_admins().await;
    bot.win(ANA, CAT, "").await;
    let game = bot.throw_in("", "..D..L..../......L.D./DLLD.....L:D", FOUR).await.game();
    bot.go_to(Some(8), 80);
    bot.slash(CAT, "admin void game=2").await.privately("no game 2 here");
    bot.go_to(Some(7), 71);
    bot.slash(CAT, "admin void game=2").await.privately("Game 2 is void");
    bot.board(game).says("An admin has voided it");
    bot.slash(CAT, "leaderboard").await.hides("Ben");
}

#[tokio::test]
async fn a_hidden_player_leaves_the_tables_until_shown_again() {
    let mut bot = bot_of_admins().await;
    bot.win(ANA, BEN, "").await;
    bot.slash(CAT, &format!("admin hide player={ANA}")).await;
    bot.slash(BEN, "leaderboard by=wins").await.hides("Ana").says("Ben, you are number 1 of 1");
    bot.slash(ANA, "stats").await.says("Rating 1517\n");
    bot.slash(CAT, &format!("admin hide player={ANA} hidden=false")).await;
    bot.slash(BEN, "leaderboard by=wins").await.says("Ben, you are number 2 of 2");
}

#[tokio::test]
async fn a_new_season_starts_once_and_keeps_the_old_table() {
    let mut bot = bot_of_admins().await;
    bot.win(ANA, BEN, "").await;
    let question = bot.slash(CAT, "admin season").await;
    bot.press(CAT, &question, "Start season 2").await.privately("Season 2 has begun");
    bot.press(CAT, &question, "Start season 2").await.privately("nothing was done");
    bot.slash(CAT, "leaderboard").await.says("season 2").says("Nobody");
    bot.win(BEN, ANA, "").await.says("Ben: rating 1517 (+17)");
    bot.slash(CAT, "leaderboard season=1").await.says("Ana               1517 1-0");
    bot.slash(CAT, "leaderboard season=3").await.privately("from 1 to 2");
}
