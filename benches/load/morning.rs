//! A reminder on a fast clock, while every server's daily post is due.

use std::time::{Duration, Instant};

use serde_json::json;
use tokio::time::sleep;

use crate::crowd;
use crate::figures::{Timings, report};
use crate::stand_in::{Game, Route, World};

const SERVERS: usize = 8000;
const REMINDERS: usize = 10;

pub async fn run(shrink: usize) {
    let servers = SERVERS / shrink;
    println!("morning: {servers} daily posts are due at once");
    let table = crowd::table().await;
    let mut database = table.database().await;
    let row = |_| {
        let channel = table.discord.world().add_server().0;
        format!("({channel}, {channel}, 'en', unixepoch(), unixepoch(), unixepoch() / 86400)")
    };
    let rows = (0..servers).map(row).collect::<Vec<String>>().join(",");
    let columns = "server, channel, language, first_at, due_at, played_on";
    database.execute(&format!("INSERT INTO daily_posts ({columns}) VALUES {rows}")).await;
    let began = Instant::now();
    database.await_truth("SELECT count(*) > 0 FROM outbox").await;

    let mut waits = Timings::default();
    for reminder in 0..REMINDERS {
        // Each comes at another moment between two ticks.
        let pause = 4000 / shrink + reminder * 1000 / REMINDERS;
        sleep(Duration::from_millis(pause as u64)).await;
        let channel = table.discord.world().add_server();
        let mut game = Game::begin(&table.discord, channel, json!({ "clock": "2m" })).await;
        game.get_under_way().await;
        database.let_time_pass(game.number, 100).await;
        let (mover, board, due) = (game.mover(), game.board.id, Instant::now());
        let is_pinged = |world: &World| {
            world.messages().rev().take(99).any(|it| it.id > board && it.pinged.contains(&mover))
        };
        table.discord.until("the reminder", is_pinged).await;
        waits.0.push(due.elapsed());
    }
    report("from when a reminder is due until its ping", waits);
    let posts = table.discord.world().arrivals(Route::Post).len();
    report("posts a second", format!("{:.0}", posts as f64 / began.elapsed().as_secs_f64()));
    report("posts still waiting", database.number("SELECT count(*) FROM outbox").await);
}
