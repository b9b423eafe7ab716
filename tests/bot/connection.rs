//! Reaching Discord, staying connected, and knowing when to give up.

use std::time::{Duration, Instant};

use rustix::process::Signal;
use serde_json::json;

use crate::MISCONFIGURED;
use crate::stand_in::{Bot, Break, Discord, Fault, Folder, Game, Handshake, Route, Table};

async fn reconnect(table: &Table, how: Break) -> Handshake {
    let before = table.discord.world().gateway.handshakes.len();
    table.discord.world().gateway.cut(how);
    let next = table.discord.find("the bot to reconnect", |world| {
        world.gateway.handshakes.get(before).map(|(handshake, _)| *handshake)
    });
    next.await
}

async fn play_through(how: Break, discord: Discord) -> Handshake {
    let table = Table::on(discord).await;
    let mut game = table.game(json!({})).await;
    let handshake = reconnect(&table, how).await;
    game.get_under_way().await;
    handshake
}

#[tokio::test]
async fn the_session_is_resumed_after_the_socket_drops() {
    assert_eq!(play_through(Break::Drop, Discord::start()).await, Handshake::Resume);
}

#[tokio::test]
async fn the_bot_reconnects_after_a_close_with_no_code() {
    // With heartbeats this rare, only noticing the close itself can save the bot.
    let discord = Discord::start();
    discord.world().gateway.heartbeat = Duration::from_secs(600);
    play_through(Break::Close(None), discord).await;
}

#[tokio::test]
async fn the_session_is_resumed_when_discord_asks_for_that() {
    assert_eq!(play_through(Break::AskToReconnect, Discord::start()).await, Handshake::Resume);
}

#[tokio::test]
async fn the_bot_reconnects_after_the_gateway_goes_silent() {
    let discord = Discord::start();
    discord.world().gateway.heartbeat = Duration::from_secs(2);
    play_through(Break::Silence, discord).await;
}

#[tokio::test]
async fn an_invalid_session_is_replaced_without_a_second_timer() {
    let table = Table::open().await;
    let mut game = table.game(json!({})).await;
    let handshake = reconnect(&table, Break::InvalidateSession).await;
    assert_eq!(handshake, Handshake::Identify { shard: 0, intents: 0 });
    game.get_under_way().await;

    let ticks = async || table.bot.metric("senet_sweep_seconds_count").await;
    let (started, before) = (Instant::now(), ticks().await);
    table.bot.ticks(3).await;
    let (made, took) = (ticks().await - before, started.elapsed());
    // One timer rests for a second after each tick.
    assert!(made <= took.as_secs_f64() + 1.0, "{made} ticks in {took:?}");
}

#[tokio::test]
async fn a_gateway_that_stays_down_is_tried_at_a_slow_pace_until_it_is_back() {
    let table = Table::open().await;
    let mut game = table.game(json!({})).await;
    table.discord.world().gateway.is_down = true;
    table.discord.world().gateway.cut(Break::Drop);
    let cut = Instant::now();
    table.discord.until("three more tries", |world| world.gateway.connections > 3).await;
    assert!(cut.elapsed() > Duration::from_secs(1), "it spins");

    table.discord.world().gateway.is_down = false;
    table.discord.until("the bot to reconnect", |world| world.gateway.handshakes.len() > 1).await;
    game.click().await;
}

#[tokio::test]
async fn a_token_revoked_in_mid_run_ends_the_bot_for_good() {
    let mut table = Table::open().await;
    table.discord.world().gateway.cut(Break::Close(Some(4004)));
    let outcome = table.bot.exit().await;
    assert_eq!(outcome.status, MISCONFIGURED);
    assert!(outcome.stderr.contains("DISCORD_TOKEN"), "{}", outcome.stderr);
    assert_eq!(table.discord.world().gateway.connections, 1);
}

#[tokio::test]
async fn the_bot_waits_for_a_discord_that_is_unreachable_at_start() {
    let (discord, port) = Discord::unreachable();
    let folder = Folder::new(&discord);
    let bot = Bot::spawn(&mut folder.bot());
    bot.logged("WARN").await;
    discord.open(port);
    discord.until("the bot to connect", |world| !world.gateway.handshakes.is_empty()).await;
}

#[tokio::test]
async fn server_errors_at_start_are_retried_with_growing_pauses() {
    let discord = Discord::start();
    discord.world().fail(Route::Gateway, 2, Fault::Status(502));
    let table = Table::on(discord).await;
    let tries = table.discord.world().arrivals(Route::Gateway);
    assert!(tries[1] - tries[0] >= Duration::from_secs(1));
    assert!(tries[2] - tries[1] >= Duration::from_secs(2));
}

#[tokio::test]
async fn sigterm_ends_the_wait_for_an_unreachable_discord() {
    let (discord, _port) = Discord::unreachable();
    let folder = Folder::new(&discord);
    let mut bot = Bot::spawn(&mut folder.bot());
    bot.logged("WARN").await;
    assert_eq!(bot.stop(Signal::TERM).await.status, Some(0));
}

#[tokio::test]
async fn the_bot_shards_as_recommended_and_serves_every_shard() {
    let discord = Discord::start();
    discord.world().gateway.shards = 2;
    let table = Table::on(discord).await;
    let handshakes = table.discord.world().gateway.handshakes.clone();
    let [(first, earlier), (second, later)] = handshakes[..] else { panic!("{handshakes:?}") };
    assert_eq!([first, second], [0, 1].map(|shard| Handshake::Identify { shard, intents: 0 }));
    // Discord takes one every five seconds. A busy machine may have seen the first one late.
    assert!(later - earlier > Duration::from_secs(3));

    let on_the_other_shard = table.discord.world().add_server();
    for channel in [table.channel, on_the_other_shard] {
        Game::begin(&table.discord, channel, json!({})).await.get_under_way().await;
    }
}

#[tokio::test]
async fn a_session_that_discord_has_ended_is_not_resumed() {
    let handshake = play_through(Break::Close(Some(4009)), Discord::start()).await;
    assert_eq!(handshake, Handshake::Identify { shard: 0, intents: 0 });
}

#[tokio::test]
async fn a_close_that_blames_the_bots_settings_ends_it_for_good() {
    let mut table = Table::open().await;
    table.discord.world().gateway.cut(Break::Close(Some(4014)));
    let outcome = table.bot.exit().await;
    assert!(outcome.status == MISCONFIGURED && outcome.stderr.contains("4014"), "{outcome:?}");
    assert_eq!(table.discord.world().gateway.connections, 1);
}

#[tokio::test]
async fn a_passing_refusal_does_not_end_the_bot_at_start_or_later() {
    let discord = Discord::start();
    for (route, status) in
        [(Route::Application, 403), (Route::SetCommands, 400), (Route::Gateway, 404)]
    {
        discord.world().fail(route, 1, Fault::Status(status));
    }
    let table = Table::on(discord).await;
    table.discord.world().fail(Route::Gateway, 1, Fault::Status(403));
    reconnect(&table, Break::InvalidateSession).await;
    table.game(json!({})).await.click().await;
}

#[tokio::test]
async fn a_rate_limit_is_waited_out() {
    const WAIT: Duration = Duration::from_millis(2500);
    let discord = Discord::start();
    discord.world().fail(Route::Gateway, 1, Fault::RetryAfter(WAIT));
    let tries = Table::on(discord).await.discord.world().arrivals(Route::Gateway);
    assert!(tries[1] - tries[0] >= WAIT);
}
