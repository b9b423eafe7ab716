use super::club::*;
use crate::game::{GameId, Reach};

const MIDGAME: &str = "..D..L..../......L.D./DLLD.....L:D";
const GAME: GameId = GameId(1);

#[tokio::test]
async fn running_out_loses_with_nobody_present_and_both_are_told() {
    let mut club = Club::new().await;
    club.throw_in("clock=2m", MIDGAME, FOUR).await.says(&format!("<t:{}:R>", START.0 + 120));
    club.wait(119).await;
    let told = club.wait(1).await;
    told[0]
        .says(&format!("<@{BEN}> wins with 8 points: <@{ANA}> ran out of time"))
        .says("Ben 1662");
    assert_eq!(told[0].pings(), [ANA, BEN]);
    assert_eq!(club.public().len(), 1);
    assert!(club.wait(DAY).await.is_empty());
}

#[tokio::test]
async fn a_late_press_loses_even_before_the_sweep() {
    let mut club = Club::new().await;
    let board = club.throw_in("clock=2m", MIDGAME, FOUR).await;
    club.idle(120).await;
    club.press(ANA, &board, "3→7").await.says("ran out of time");
    assert_eq!(club.board(GAME).pings(), [ANA, BEN]);
}

#[tokio::test]
async fn each_decision_has_the_whole_clock_but_a_switch_is_no_decision() {
    let mut club = Club::new().await;
    let board = club.throw_in("clock=2m", MIDGAME, FOUR).await;
    club.idle(50).await;
    let board = club.press(ANA, &board, "Auto-throw").await;
    board.says(&format!("<t:{}:R>", START.0 + 120));
    club.press(ANA, &board, "3→7").await.says(&format!("<t:{}:R>", START.0 + 170));
}

#[tokio::test]
async fn downtime_is_charged_to_nobody() {
    for downtime in [3, 5 * DAY] {
        let mut club = Club::new().await;
        club.throw_in("clock=2m", MIDGAME, FOUR).await;
        club.wait(100).await;
        let mut club = club.restart_after(downtime).await;
        assert!(club.wait(19).await.is_empty());
        club.wait(1).await[0].says("ran out of time");
    }
}

#[tokio::test]
async fn the_first_press_after_downtime_is_not_judged_late() {
    let mut club = Club::new().await;
    let board = club.throw_in("clock=2m", MIDGAME, FOUR).await;
    club.now = club.now + DAY;
    club.press(ANA, &board, "3→7").await.says("Ana threw 4: 3→7");
}

#[tokio::test]
async fn time_cut_off_before_it_was_noticed_is_given_back() {
    let mut club = Club::new().await;
    club.throw_in("clock=2m", MIDGAME, FOUR).await;
    club.wait(90).await;
    club.app.cut_off(START + 10);
    assert!(club.wait(109).await.is_empty());
    club.wait(1).await[0].says("ran out of time");
}

#[tokio::test]
async fn an_absent_player_gets_one_ping_and_a_last_warning_on_a_new_board() {
    let mut club = Club::new().await;
    let first = club.begin(ANA, BEN, "").await;
    assert!(club.wait(59).await.is_empty());
    assert_eq!(club.wait(1).await[0].pings(), [ANA]);
    assert!(club.wait(DAY - 2 * 60 * MINUTE - 61).await.is_empty());
    assert_eq!(club.wait(1).await[0].says("Last warning").pings(), [ANA]);
    assert!(club.wait(60 * MINUTE).await.is_empty());
    assert_eq!(club.public().len(), 1);

    // A press that was on its way when the board was replaced still counts, and shows.
    club.script([TWO]);
    club.press(ANA, &first, "Throw").await;
    club.board(GAME).says("threw 2");
}

#[tokio::test]
async fn players_who_are_there_or_want_no_pings_get_none() {
    let mut club = Club::new().await;
    let mut rng = rand::SeedableRng::seed_from_u64(1);
    club.begin(ANA, BEN, "").await;
    for _ in 0..10 {
        club.wait(59).await;
        club.play_at_random(GAME, &mut rng).await;
    }
    for user in [ANA, BEN] {
        club.slash(user, "settings pings=false").await;
    }
    club.wait(DAY - 1).await;
    assert!(club.posts_tried == 0 && club.public().len() == 1);
    assert!(club.wait(1).await[0].says("ran out of time").pings().is_empty());
}

#[tokio::test]
async fn a_late_acceptance_pings_the_challenger_once() {
    let mut club = Club::new().await;
    let offer = club.slash(ANA, &format!("challenge opponent={BEN}")).await;
    club.wait(5 * MINUTE).await;
    club.script([0, ONE]);
    club.press(BEN, &offer, "Accept").await;
    assert_eq!(club.public()[1].says("Ben accepted").pings(), [ANA]);
    assert!(club.wait(5 * MINUTE).await.is_empty());
}

#[tokio::test]
async fn a_refused_post_is_said_on_the_board_and_not_tried_again() {
    let mut club = Club::new().await;
    club.refuses_posts = true;
    club.throw_in("", MIDGAME, FOUR).await.lacks("cannot post");
    club.wait(MINUTE).await;
    club.press(ANA, club.board(GAME).says("I cannot post here"), "3→7").await;
    club.wait(DAY - 1).await;
    club.wait(1).await;
    club.board(GAME).says("ran out of time");
    assert_eq!(club.posts_tried, 1);
}

#[tokio::test]
async fn without_permission_no_post_is_tried_and_the_clock_goes_on() {
    let mut club = Club::new().await;
    club.site.reach = Reach::Edits;
    club.throw_in("clock=10m", MIDGAME, FOUR).await.says("I cannot post here");
    club.wait(MINUTE).await;
    club.wait(9 * MINUTE).await;
    club.board(GAME).says("ran out of time");
    assert_eq!(club.posts_tried, 0);
}
