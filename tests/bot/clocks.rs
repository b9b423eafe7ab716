//! What happens with nobody present.

use std::time::Duration;

use rustix::process::Signal;
use serde_json::json;

use crate::stand_in::{Break, Discord, Fault, Route, Table, World};

#[tokio::test]
async fn an_absent_player_is_pinged_once_by_a_board_that_replaces_the_old_one() {
    let table = Table::open().await;
    let mut game = table.game(json!({})).await;
    game.get_under_way().await;
    // The bot has to try again, and must not ping twice for that.
    table.discord.world().fail(Route::Post, 1, Fault::LostReply);
    table.database().await.let_time_pass(game.number, 600).await;

    game.follow().await;
    assert_eq!(game.board.pinged, [game.mover()]);
    table.bot.ticks(1).await;
    game.settle().await;
    game.click().await;
}

#[tokio::test]
async fn running_out_of_time_loses_the_game_and_both_are_told() {
    let table = Table::open().await;
    let mut game = table.game(json!({ "clock": "10m" })).await;
    game.get_under_way().await;
    let winner = game.waiter();
    let mut database = table.database().await;
    database.let_time_pass(game.number, 3600).await;

    game.follow().await;
    assert!(game.is_over());
    assert!(game.players.iter().all(|player| game.board.pinged.contains(player)));
    game.settle().await;
    let won = "SELECT discord_id FROM standings JOIN profiles USING (player) WHERE wins";
    assert_eq!(database.number(won).await as u64, winner.0);
}

#[tokio::test]
async fn a_challenge_left_unanswered_loses_its_buttons() {
    let table = Table::open().await;
    let challenge = table.slash(table.user("Ana"), "senet challenge", json!({})).await;
    let mut database = table.database().await;
    // The bot learns a new message's id only after people have seen the message.
    database.await_truth("SELECT board_message NOTNULL FROM games").await;
    database.let_time_pass(1, 8 * 24 * 3600).await;

    let lapsed = |world: &World| {
        world.message(challenge.id).is_some_and(|message| message.button("Decline").is_none())
    };
    table.discord.until("the challenge to lapse", lapsed).await;
}

#[tokio::test]
async fn time_that_the_bot_was_down_is_charged_to_nobody() {
    let mut table = Table::open().await;
    let mut game = table.game(json!({ "clock": "10m" })).await;
    game.get_under_way().await;
    table.bot.ticks(0).await;
    table.bot.stop(Signal::KILL).await;
    let mut database = table.database().await;
    database.let_time_pass(game.number, 3600).await;
    database.execute("UPDATE pulse SET alive_at = alive_at - 3600").await;

    table.reopen().await;
    game.click().await;
    assert!(!game.is_over(), "{:?}", game.board);
}

#[tokio::test]
async fn time_that_the_bot_was_cut_off_is_charged_to_nobody() {
    let table = Table::open().await;
    let mut game = table.game(json!({})).await;
    let mut database = table.database().await;
    let before = database.number("SELECT deadline FROM games").await;
    table.discord.world().gateway.is_down = true;
    table.discord.world().gateway.cut(Break::Drop);
    tokio::time::sleep(Duration::from_secs(3)).await;
    table.discord.world().gateway.is_down = false;

    database.await_truth(&format!("SELECT deadline >= {before} + 2 FROM games")).await;
    game.click().await;
}

#[tokio::test]
async fn a_clock_does_not_run_out_while_the_gateway_is_silent() {
    const LEFT: u64 = 4;
    let discord = Discord::start();
    discord.world().gateway.heartbeat = Duration::from_secs(600);
    let table = Table::on(discord).await;
    table.game(json!({})).await.get_under_way().await;
    let mut database = table.database().await;
    table.discord.world().gateway.cut(Break::Silence);
    tokio::time::sleep(Duration::from_secs(LEFT)).await;
    database.execute("UPDATE games SET deadline = unixepoch(), wake_at = unixepoch()").await;
    table.bot.ticks(1).await;
    assert_eq!(database.number("SELECT live FROM games").await, 1);

    table.discord.world().gateway.cut(Break::Drop);
    // Whole seconds are stored, so each end of the silence may round one away.
    database.await_truth(&format!("SELECT deadline >= unixepoch() + {LEFT} - 2 FROM games")).await;
}
