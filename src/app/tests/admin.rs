use super::club::*;

async fn club_of_admins() -> Club {
    let mut club = Club::new().await;
    club.powers.manage_server = true;
    club
}

#[tokio::test]
async fn every_admin_command_and_button_needs_manage_server() {
    let mut club = club_of_admins().await;
    let question = club.slash(CAT, "admin season").await;
    club.powers.manage_server = false;
    for command in ["defaults rules=kendall", "void game=1", "hide player=1", "season"] {
        club.slash(ANA, &format!("admin {command}")).await.privately("Manage Server");
    }
    club.press(CAT, &question, "Start season 2").await.privately("Manage Server");
}

#[tokio::test]
async fn a_servers_defaults_apply_only_there() {
    let mut club = club_of_admins().await;
    club.slash(CAT, "admin defaults rules=kendall").await;
    club.slash(CAT, "admin defaults clock=10m").await.privately("Kendall, with 10 minutes");
    club.slash(ANA, "challenge").await.says("**Kendall** · one round · 10 minutes");
    club.go_to(Some(8), 80);
    club.slash(ANA, "challenge").await.says("**Classic** · one round · 1 day");
}

#[tokio::test]
async fn only_this_servers_games_in_progress_can_be_voided() {
    let mut club = club_of_admins().await;
    club.win(ANA, CAT, "").await;
    let game = club.throw_in("", "..D..L..../......L.D./DLLD.....L:D", FOUR).await.game();
    club.go_to(Some(8), 80);
    club.slash(CAT, "admin void game=2").await.privately("no game 2 here");
    club.go_to(Some(7), 71);
    club.slash(CAT, "admin void game=1").await.privately("Game 1 is over");
    club.slash(CAT, "admin void game=2").await.privately("Game 2 is void");
    club.board(game).says("a server admin stopped it");
    club.slash(CAT, "leaderboard").await.lacks("Ben");
}

#[tokio::test]
async fn a_hidden_player_leaves_the_tables_until_shown_again() {
    let mut club = club_of_admins().await;
    club.win(ANA, BEN, "").await;
    club.slash(CAT, &format!("admin hide player={ANA}")).await;
    club.slash(BEN, "leaderboard").await.lacks("Ana").says("Your rank, Ben: 1 of 1");
    club.slash(ANA, "stats").await.says("Rating 1662?").lacks("rank");
    club.slash(CAT, &format!("admin hide player={ANA} hidden=false")).await;
    club.slash(BEN, "leaderboard").await.says("Your rank, Ben: 2 of 2");
}

#[tokio::test]
async fn a_new_season_starts_once_and_keeps_the_old_table() {
    let mut club = club_of_admins().await;
    club.win(ANA, BEN, "").await;
    let question = club.slash(CAT, "admin season").await;
    club.press(CAT, &question, "Start season 2").await.privately("Season 2 has begun");
    club.press(CAT, &question, "Start season 2").await.privately("nothing was done");
    club.slash(CAT, "leaderboard").await.says("season 2").says("Nobody");
    club.win(BEN, ANA, "").await.says("Ben 1662 (+162)");
    club.slash(CAT, "leaderboard season=1").await.says("Ana · 1662?");
    club.slash(CAT, "leaderboard season=3").await.privately("from 1 to 2");
}
