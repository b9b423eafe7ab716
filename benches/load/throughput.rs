//! An open loop: each click is sent when it is due, however the earlier ones are faring.

use std::collections::VecDeque;
use std::time::Duration;

use tokio::task::JoinSet;
use tokio::time::{Instant, sleep_until};

use crate::crowd;
use crate::figures::{Timings, processor_time, report, resident};
use crate::stand_in::Game;

const GAMES: usize = 10_000;
const GAMES_PER_SERVER: usize = 10;
const CLICKS_PER_SECOND: u32 = 2000;
const SECONDS: usize = 60;
const GIVE_UP_AFTER: Duration = Duration::from_secs(10);

/// A game with its new board and the time that took; `None` for no answer, or an apology.
type Click = Option<(Game, Duration)>;

pub async fn run(shrink: usize) {
    let (games, clicks) = (GAMES / shrink, SECONDS / shrink * CLICKS_PER_SECOND as usize);
    println!("throughput: {clicks} clicks at {CLICKS_PER_SECOND} a second over {games} games");
    let table = crowd::table().await;
    let servers = (0..games / GAMES_PER_SERVER).map(|_| table.discord.world().add_server());
    let channels = servers.flat_map(|channel| [channel; GAMES_PER_SERVER]);
    let idle = crowd::games(&table, channels).await;

    let mut database = table.database().await;
    let mut moves_stored = async || database.number("SELECT sum(version) FROM games").await;
    let processor = || [table.bot.pid().to_string(), "self".into()].map(processor_time);
    let (stored_before, processor_before, start) =
        (moves_stored().await, processor(), Instant::now());
    let timings = click_at_the_rate(idle.into(), clicks).await;
    let (took, processor_after) = (start.elapsed(), processor());

    let shown = timings.0.len();
    report("answered", format!("{:.0} a second", shown as f64 / took.as_secs_f64()));
    report("from due to answered", &timings);
    report("unanswered, refused or unsent", clicks - shown);
    report("shown but not stored", (shown as i64 - (moves_stored().await - stored_before)).max(0));
    report("late or invalid answers", std::mem::take(&mut table.discord.world().violations).len());
    for (index, who) in ["the bot", "the load"].into_iter().enumerate() {
        if let Some((before, after)) = processor_before[index].zip(processor_after[index]) {
            let each = (after - before) / clicks as u32;
            report(&format!("processor time a click, {who}"), format!("{} µs", each.as_micros()));
        }
    }
    report("resident", resident(&table.bot));
}

async fn click_at_the_rate(mut idle: VecDeque<Game>, clicks: usize) -> Timings {
    let mut under_way: JoinSet<Click> = JoinSet::new();
    let mut timings = Timings::default();
    let start = Instant::now();
    for number in 0..clicks as u32 {
        let due = start + Duration::from_secs(1) * number / CLICKS_PER_SECOND;
        sleep_until(due).await;
        while let Some(click) = under_way.try_join_next() {
            if let Some((game, took)) = click.unwrap() {
                idle.extend((!game.is_over()).then_some(game));
                timings.0.push(took);
            }
        }
        let Some(mut game) = idle.pop_front() else { continue };
        // Time by which the load itself fell behind counts too, or a stall would hide itself.
        let behind = due.elapsed();
        let pending = game.press();
        under_way.spawn(async move {
            let reply = pending.within(GIVE_UP_AFTER).await?;
            game.board = reply.message.filter(|board| !board.private)?;
            Some((game, behind + reply.took))
        });
    }
    timings.0.extend(under_way.join_all().await.into_iter().flatten().map(|(_, took)| took));
    timings
}
