//! `/healthz`, `/metrics` and `senet health`.

use std::time::Duration;

use serde_json::json;

use crate::stand_in::{Bot, Break, Discord, Table, eventually};

async fn probe(table: &Table, address: &str) -> Option<i32> {
    Bot::spawn(table.folder.senet(&["health"]).env("SENET_HTTP_ADDR", address)).exit().await.status
}

/// Waits for the endpoint to say so, and checks that `senet health` agrees.
async fn await_health(table: &Table, healthy: bool) {
    let (http, exit) = if healthy { (200, 0) } else { (503, 1) };
    let says_so = async || (table.bot.get("/healthz").await.0 == http).then_some(());
    eventually(&format!("a {http} from /healthz"), says_so).await;
    assert_eq!(probe(table, &table.bot.http_address().await).await, Some(exit));
}

#[tokio::test]
async fn the_bot_is_healthy_only_while_it_is_connected() {
    let table = Table::open().await;
    await_health(&table, true).await;
    table.discord.world().gateway.is_down = true;
    table.discord.world().gateway.cut(Break::Drop);
    await_health(&table, false).await;
    table.discord.world().gateway.is_down = false;
    await_health(&table, true).await;
}

#[tokio::test]
async fn the_bot_is_healthy_only_while_it_can_write() {
    let table = Table::open().await;
    await_health(&table, true).await;
    let mut database = table.database().await;
    database.execute("BEGIN IMMEDIATE").await;
    assert!(table.slash(table.user("Ana"), "senet challenge", json!({})).await.is_apology());
    await_health(&table, false).await;
    database.execute("ROLLBACK").await;
    await_health(&table, true).await;
}

#[tokio::test]
async fn an_idle_bot_calls_nobody_and_writes_nothing_though_its_health_is_asked_for() {
    let discord = Discord::start();
    discord.world().gateway.heartbeat = Duration::from_secs(4_000_000);
    let table = Table::on(discord).await;
    table.bot.logged("boards are drawn with them").await;
    let mut database = table.database().await;
    let calls = table.discord.world().visits.len();
    let writes = database.number("SELECT beats FROM pulse").await;
    for _ in 0..3 {
        await_health(&table, true).await;
        table.bot.ticks(1).await;
    }
    // One of the two records in a minute may fall in this time.
    assert!(database.number("SELECT beats FROM pulse").await <= writes + 1);
    let world = table.discord.world();
    assert_eq!((world.visits.len(), world.gateway.heartbeats.len()), (calls, 0));
}

#[tokio::test]
async fn the_probe_fails_when_no_bot_answers() {
    let table = Table::open().await;
    let (nobody, _port) = Discord::unreachable();
    assert_eq!(probe(&table, nobody.url.trim_start_matches("http://")).await, Some(1));
}

#[tokio::test]
async fn the_metrics_count_interactions_and_name_nobody() {
    let table = Table::open().await;
    let mut game = table.game(json!({})).await;
    for _ in 0..5 {
        game.click().await;
    }
    let counted = async || table.bot.metric("senet_interactions_total").await;
    eventually("seven interactions", async || (counted().await == 7.0).then_some(())).await;

    let (status, metrics) = table.bot.get("/metrics").await;
    assert_eq!(status, 200);
    assert!(metrics.contains("# TYPE senet_sweep_seconds histogram"), "{metrics}");
    assert!(game.players.iter().all(|player| !metrics.contains(&player.0.to_string())));
}
