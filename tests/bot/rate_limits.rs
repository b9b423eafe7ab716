//! Calls with the bot's token keep within Discord's buckets, and its limit on all of them together.

use std::time::Duration;

use serde_json::json;

use crate::stand_in::{Discord, Fault, Route, TOKEN, Table, User};

#[tokio::test]
async fn a_round_of_64_players_is_called_without_one_429() {
    let table = Table::open().await;
    table.discord.world().buckets.window = Duration::from_secs(1);
    let players: Vec<User> = (1..=64).map(|n| table.user(&format!("Player {n}"))).collect();
    let live = table.enter_tournament(table.channel, &players, json!({ "clock": "10m" })).await;
    table.discord.click(players[0], &live, "Start").await;

    assert_eq!(table.tournament_games().await.len(), 32);
    let world = table.discord.world();
    let pings = |player: &User| world.messages().filter(|it| it.pinged.contains(player)).count();
    assert_eq!(players.iter().map(pings).collect::<Vec<_>>(), [1; 64]);
    assert_eq!((world.arrivals(Route::StartThread).len(), world.buckets.refused), (32, 0));
}

#[tokio::test]
async fn a_long_wait_is_logged() {
    let table = Table::open().await;
    let game = table.game(json!({})).await;
    table.discord.world().fail(Route::Post, 1, Fault::RetryAfter(Duration::from_secs(600)));
    table.database().await.let_time_pass(game.number, 600).await;
    table.bot.logged("a rate limit makes one route or message wait for 600").await;
}

#[tokio::test]
async fn a_round_is_played_in_the_channel_if_threads_cannot_be_had_soon() {
    for fault in [Fault::RetryAfter(Duration::from_secs(280)), Fault::Status(500)] {
        let table = Table::open().await;
        let players: Vec<User> = (1..=4).map(|n| table.user(&format!("Player {n}"))).collect();
        let live = table.enter_tournament(table.channel, &players, json!({})).await;
        table.discord.world().fail(Route::StartThread, usize::MAX, fault);
        table.discord.click(players[0], &live, "Start").await;

        let games = table.tournament_games().await;
        assert!(games.len() == 2 && games.iter().all(|game| game.board.channel == table.channel));
        let world = table.discord.world();
        assert!(players.iter().all(|player| world.messages().any(|it| it.pinged.contains(player))));
    }
}

#[tokio::test]
async fn a_long_wait_for_one_message_stops_no_edit_of_another() {
    let table = Table::open().await;
    let mut database = table.database().await;
    table.discord.world().fail(Route::Edit, 1, Fault::RetryAfter(Duration::from_secs(1200)));
    for game in [1, 2] {
        table.slash(table.user("Ana"), "senet challenge", json!({ "clock": "2m" })).await;
        database.await_truth(&format!("SELECT count(board_message) = {game} FROM games")).await;
        database.let_time_pass(game as u64, 3600).await;
        table.discord.until("an edit", |world| world.arrivals(Route::Edit).len() == game).await;
    }
}

#[tokio::test]
async fn the_stand_in_refuses_a_sixth_post_in_a_channels_window() {
    let discord = Discord::start();
    discord.world().buckets.window = Duration::from_secs(600);
    let url =
        format!("{}/api/v10/channels/{}/messages", discord.url, discord.world().add_server().0);
    let client = reqwest::Client::builder().no_proxy().build().unwrap();
    let mut statuses: Vec<u16> = Vec::new();
    for _ in 0..6 {
        let post = client.post(&url).header("Authorization", format!("Bot {TOKEN}"));
        let sent = post.json(&json!({ "content": "Hello", "allowed_mentions": {} })).send().await;
        statuses.push(sent.unwrap().status().as_u16());
    }
    assert_eq!(
        (statuses, discord.world().buckets.refused),
        (vec![200, 200, 200, 200, 200, 429], 1)
    );
}

#[tokio::test]
async fn old_boards_do_not_pile_up_to_be_deleted_faster_than_discord_allows() {
    let table = Table::open().await;
    let game = table.game(json!({})).await;
    table.discord.world().fail(Route::Delete, 1, Fault::RetryAfter(Duration::from_secs(600)));
    for _ in 0..1030 {
        table.slash(game.mover(), "senet board", json!({})).await;
    }
    table.bot.logged("further ones will stay").await;
}
