use crate::app::tests::support::test_bot::*;
use crate::game::{BotAccess, GameId};

const GAME: GameId = GameId(1);

#[tokio::test]
async fn running_out_loses_with_nobody_present_and_both_are_told() {
    let mut bot = TestBot::new().await;
    bot.throw_in("clock=2m", MIDGAME, FOUR).await.says(&format!("<t:{}:R>", START.0 + 120));
    bot.wait(119).await;
    let told = bot.wait(1).await;
    told[0]
        .says(&format!("<@{BEN}> wins against <@{ANA}>.\n<@{ANA}> ran out of time"))
        .says("Ben: rating 1517");
    assert_eq!(told[0].pings(), [ANA, BEN]);
    assert_eq!(bot.public().len(), 1);
    assert!(bot.wait(DAY).await.is_empty());
}

#[tokio::test]
async fn a_press_judges_no_deadline_so_one_that_comes_before_the_tick_is_played() {
    let mut bot = TestBot::new().await;
    let board = bot.throw_in("clock=2m", MIDGAME, FOUR).await;
    bot.idle(120);
    bot.press(ANA, &board, "3→7").await.says("Ana threw 4: 3→7");
    assert!(bot.wait(0).await.is_empty() && bot.stored(GAME).await.is_unfinished());
}

#[tokio::test]
async fn each_decision_has_the_whole_clock_but_a_switch_is_no_decision() {
    let mut bot = TestBot::new().await;
    let board = bot.throw_in("clock=2m", MIDGAME, FOUR).await;
    bot.idle(50);
    let board = bot.press(ANA, &board, "Auto: off").await;
    board.says(&format!("<t:{}:R>", START.0 + 120));
    bot.press(ANA, &board, "3→7").await.says(&format!("<t:{}:R>", START.0 + 170));
}

#[tokio::test]
async fn downtime_is_charged_to_nobody() {
    for downtime in [4, 5 * DAY] {
        let mut bot = TestBot::new().await;
        bot.throw_in("clock=2m", MIDGAME, FOUR).await;
        bot.wait(100).await;
        let mut bot = bot.restart_after(downtime).await;
        assert!(bot.wait(19).await.is_empty());
        bot.wait(1).await[0].says("ran out of time");
    }
}

#[tokio::test]
async fn an_absent_player_gets_one_ping_and_a_last_warning_on_a_new_board() {
    let mut bot = TestBot::new().await;
    let first = bot.begin(ANA, BEN, "").await;
    assert!(bot.wait(59).await.is_empty());
    assert_eq!(bot.wait(1).await[0].pings(), [ANA]);
    assert!(bot.wait(DAY - 2 * 60 * MINUTE - 61).await.is_empty());
    assert_eq!(bot.wait(1).await[0].says("Last warning").pings(), [ANA]);
    assert!(bot.wait(60 * MINUTE).await.is_empty());
    assert_eq!(bot.public().len(), 1);

    // A press that was on its way when the board was replaced still counts, and shows.
    bot.script([TWO]);
    bot.press(ANA, &first, "Throw").await;
    bot.board(GAME).says("to move").says("**2**");
}

#[tokio::test]
async fn players_who_are_there_or_want_no_pings_get_none() {
    let mut bot = TestBot::new().await;
    let mut rng = rand::SeedableRng::seed_from_u64(1);
    bot.begin(ANA, BEN, "").await;
    for _ in 0..10 {
        bot.wait(59).await;
        bot.play_at_random(GAME, &mut rng).await;
    }
    for user in [ANA, BEN] {
        bot.slash(user, "settings pings=false").await;
    }
    bot.wait(DAY - 1).await;
    assert!(bot.posts_tried == 0 && bot.public().len() == 1);
    assert!(bot.wait(1).await[0].says("ran out of time").pings().is_empty());
}

#[tokio::test]
async fn a_late_acceptance_pings_the_challenger_once() {
    let mut bot = TestBot::new().await;
    let challenge = bot.slash(ANA, &format!("challenge opponent={BEN}")).await;
    bot.wait(5 * MINUTE).await;
    bot.script([0, ONE]);
    bot.play(BEN, &challenge, "accept").await;
    assert_eq!(bot.public()[1].says("Ben accepted").pings(), [ANA]);
    assert!(bot.wait(5 * MINUTE).await.is_empty());
}

#[tokio::test]
async fn a_refused_reminder_is_said_on_the_board_and_arrives_once_the_bot_may_post() {
    let mut bot = TestBot::new().await;
    bot.refuses_posts = true;
    bot.throw_in("", MIDGAME, FOUR).await.omits("board-no-reminders");
    bot.wait(MINUTE).await;
    bot.board(GAME).says("I cannot post here");
    for _ in 0..60 {
        bot.wait(MINUTE).await;
    }
    assert!((2..25).contains(&bot.posts_tried), "{} tries in an hour", bot.posts_tried);

    bot.refuses_posts = false;
    let [reminder] = &bot.wait(60 * MINUTE).await[..] else { panic!("not one post") };
    assert_eq!(reminder.omits("board-no-reminders").pings(), [ANA]);
    assert!(bot.outbox().await.is_empty());
}

#[tokio::test]
async fn without_permission_no_post_is_tried_and_the_clock_goes_on() {
    let mut bot = TestBot::new().await;
    bot.location.access = BotAccess::Edits;
    bot.throw_in("clock=10m", MIDGAME, FOUR).await.says("I cannot post here");
    bot.wait(MINUTE).await;
    bot.wait(9 * MINUTE).await;
    bot.board(GAME).says("ran out of time");
    assert_eq!(bot.posts_tried, 0);
}
