//! The gateway's manners: heartbeats, identifying, resuming and leaving.

use std::time::Duration;

use futures_util::future::join_all;
use serde_json::json;

use crate::stand_in::{Break, Discord, Handshake, Table};

#[tokio::test]
async fn heartbeats_keep_discords_interval_after_a_first_at_a_random_moment() {
    const INTERVAL: Duration = Duration::from_secs(1);
    let discord = Discord::start();
    discord.world().gateway.heartbeat = INTERVAL;
    let table = Table::on(discord).await;
    table.discord.until("four heartbeats", |world| world.gateway.heartbeats.len() >= 4).await;
    let beats = table.discord.world().gateway.heartbeats.clone();
    assert!(beats[3] >= 3 * INTERVAL, "{beats:?}");
    assert_eq!(table.discord.world().gateway.connections, 1);
}

#[tokio::test]
async fn bots_that_connect_together_do_not_beat_together() {
    const INTERVAL: Duration = Duration::from_secs(2);
    let first_beat = async |_| {
        let discord = Discord::start();
        discord.world().gateway.heartbeat = INTERVAL;
        let table = Table::on(discord).await;
        table.discord.find("a heartbeat", |world| world.gateway.heartbeats.first().copied()).await
    };
    let firsts = join_all((0..8).map(first_beat)).await;
    let (earliest, latest) = (*firsts.iter().min().unwrap(), *firsts.iter().max().unwrap());
    assert!(earliest < INTERVAL && latest - earliest > INTERVAL / 10, "{firsts:?}");
}

#[tokio::test]
async fn a_shutdown_ends_the_session_with_code_1000() {
    let mut table = Table::open().await;
    table.shut_down().await;
    assert_eq!(table.discord.world().gateway.goodbyes, [1000]);
}

#[tokio::test]
async fn identifies_keep_their_distance_though_the_first_hello_is_late() {
    let discord = Discord::start();
    discord.world().gateway.shards = 2;
    discord.world().gateway.hello_after = [Duration::from_secs(3)].into();
    let table = Table::on(discord).await;
    let [(_, first), (_, second)] = table.discord.world().gateway.handshakes[..] else {
        panic!("not two")
    };
    // Discord takes one every five seconds. A busy machine may have seen the first one late.
    assert!(second - first > Duration::from_secs(4), "{:?}", second - first);
}

#[tokio::test]
async fn a_slow_ready_is_waited_for_while_heartbeats_are_answered() {
    let discord = Discord::start();
    discord.world().gateway.heartbeat = Duration::from_secs(2);
    discord.world().gateway.ready_after = Duration::from_secs(17);
    let table = Table::on(discord).await;
    table.bot.logged("connected as").await;
    table.game(json!({})).await.click().await;
    assert_eq!(table.discord.world().gateway.connections, 1);
}

#[tokio::test]
async fn resumes_that_keep_being_closed_come_further_and_further_apart() {
    let table = Table::open().await;
    table.discord.world().gateway.closes_resumes = true;
    table.discord.world().gateway.cut(Break::Drop);
    table.discord.until("four resumes", |world| world.gateway.handshakes.len() > 4).await;
    let handshakes = table.discord.world().gateway.handshakes.clone();
    assert!(handshakes[1..].iter().all(|&(kind, _)| kind == Handshake::Resume));
    assert!(handshakes[4].1 - handshakes[3].1 > Duration::from_secs(3), "{handshakes:?}");
}
