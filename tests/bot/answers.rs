//! Answers that fail or run late.

use std::time::Duration;

use futures_util::future::join_all;
use serde_json::json;

use crate::stand_in::{Action, Fault, Pending, Route, Table, World};

/// Spoils the first try at an answer, and checks that the click makes exactly one move.
async fn click_through(fault: Fault) {
    let table = Table::open().await;
    let mut game = table.game(json!({})).await;
    let mut database = table.database().await;
    let before = database.version_of(game.number).await;
    let earlier = table.discord.world().arrivals(Route::Answer).len();
    table.discord.world().fail(Route::Answer, 1, fault);
    game.click().await;

    table.discord.until("a second try", |it| it.arrivals(Route::Answer).len() > earlier + 1).await;
    assert_eq!(database.version_of(game.number).await, before + 1);
    game.click().await;
    assert_eq!(database.version_of(game.number).await, before + 2);
}

#[tokio::test]
async fn an_answer_that_meets_a_server_error_is_sent_again() {
    click_through(Fault::Status(503)).await;
}

#[tokio::test]
async fn slow_answers_are_sent_once_and_stop_no_clock() {
    let table = Table::open().await;
    let mut game = table.game(json!({})).await;
    let earlier = table.discord.world().arrivals(Route::Answer).len();
    table.discord.world().fail(Route::Answer, usize::MAX, Fault::Slow(Duration::from_millis(1300)));
    for _ in 0..3 {
        game.click().await;
    }
    table.bot.await_outcomes("done", 5).await;
    assert_eq!(table.discord.world().arrivals(Route::Answer).len(), earlier + 3);
    assert_eq!(table.bot.get("/healthz").await.0, 200);
}

#[tokio::test]
async fn an_answer_that_is_rate_limited_is_sent_again() {
    click_through(Fault::RateLimit).await;
}

#[tokio::test]
async fn an_answer_that_arrived_despite_an_error_does_not_move_twice() {
    click_through(Fault::LostReply).await;
}

#[tokio::test]
async fn a_new_board_whose_id_was_lost_with_the_reply_still_replaces_the_old_one() {
    let table = Table::open().await;
    let mut game = table.game(json!({})).await;
    table.discord.world().fail(Route::Answer, 1, Fault::LostReply);
    game.command().await;
    game.settle().await;
}

#[tokio::test]
async fn after_an_answer_that_never_arrives_the_board_is_brought_up_to_date_unprompted() {
    let table = Table::open().await;
    let mut game = table.game(json!({})).await;
    let mut database = table.database().await;
    let before = database.version_of(game.number).await;
    table.discord.world().fail(Route::Answer, usize::MAX, Fault::Status(500));
    assert!(game.press().within(Duration::from_secs(4)).await.is_none());
    let tries = table.discord.world().arrivals(Route::Answer).len();
    assert!(tries < 20, "{tries} tries");
    table.discord.world().clear_faults();

    let edited = |world: &World| world.message(game.board.id).filter(|now| *now != game.board);
    game.board = table.discord.find("the edit", edited).await;
    assert_eq!(database.version_of(game.number).await, before + 1);
    game.click().await;
    assert_eq!(database.version_of(game.number).await, before + 2);
}

#[tokio::test]
async fn slow_handling_is_acknowledged_in_time_and_completed_afterwards() {
    let table = Table::open().await;
    let mut clicked = table.game(json!({})).await;
    let mut typed = table.game(json!({})).await;
    let mut database = table.database().await;
    // One person's requests go in turn, and each waits a second for the lock.
    database.execute("BEGIN IMMEDIATE").await;
    let change =
        || Action::Command(table.channel, "senet settings", json!({ "challenges": false }));
    let queue: Vec<Pending> = [[clicked.mover(); 10], [typed.mover(); 10]]
        .concat()
        .into_iter()
        .map(|player| table.discord.send(player, change()))
        .collect();
    table.slash(table.user("Cleo"), "senet help", json!({})).await;
    let throw = Action::Command(table.channel, "senet throw", json!({}));
    let slow = [clicked.press(), table.discord.send(typed.mover(), throw)];
    table
        .discord
        .until("the deferrals", |world| slow.iter().all(|it| world.is_acknowledged(it)))
        .await;
    database.execute("ROLLBACK").await;

    for (game, pending) in [&mut clicked, &mut typed].into_iter().zip(slow) {
        let reply = pending.reply().await;
        assert!(reply.was_deferred);
        assert_ne!(reply.message.as_ref(), Some(&game.board));
        game.see(reply.message.unwrap());
        game.settle().await;
        game.click().await;
    }
    let settings = join_all(queue.into_iter().map(Pending::message)).await;
    assert!(settings.iter().all(|answer| answer.private));
}
