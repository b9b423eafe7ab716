//! What a large database does to clicks, pages and the tick.

use std::cell::Cell;
use std::iter::repeat_n;
use std::time::{Duration, Instant};

use serde_json::json;
use tokio::time::sleep;

use crate::crowd;
use crate::figures::{Timings, milliseconds, report};
use crate::large::{self, Large, Sizes};
use crate::stand_in::{Action, Message, Table, User, permission};

const SIZES: Sizes =
    Sizes { played: 100, games: 1_000_000, logged: 10_000, players: 100_000, crowded: 20_000 };

const CLICKS: usize = 5000;
const CLICKED_GAMES: usize = 20;
const READINGS_OF_A_PAGE: usize = 20;
const VOIDS: u64 = 5;
const PLAYERS_ON_A_PAGE: i64 = 10;
const GAMES_ON_A_PAGE: i64 = 8;

pub async fn run(shrink: usize) {
    println!("scale: a large database");
    let sizes = SIZES.shrunk(shrink);
    let Large { table: mut full, regular, their_games } = large::table(sizes).await;

    read_leaderboards(&full, regular, sizes.crowded as i64).await;
    read_page(&full, regular, "stats", || command(&full, "senet stats")).await;
    let first = read_page(&full, regular, "games", || command(&full, "senet games")).await;
    let last = (their_games - 1) / GAMES_ON_A_PAGE;
    read_last_page(&full, regular, &format!("games, of {their_games}"), &first, last).await;
    // After the pages, since a game that ends here adds its players to the leaderboards.
    compare_clicks(&full, CLICKS / shrink).await;
    time_voids(&full, sizes.games / 10).await;
    time_backup(&mut full).await;
    time_idle_sweeps(&full).await;
}

fn command<'a>(table: &Table, path: &'a str) -> Action<'a> {
    Action::Command(table.channel, path, json!({}))
}

/// The two bots take turns, so that whatever else the machine does slows both alike.
async fn compare_clicks(full: &Table, clicks: usize) {
    let empty = crowd::table().await;
    let mut sides = Vec::new();
    for table in [&empty, full] {
        let games = crowd::games(table, repeat_n(table.channel, CLICKED_GAMES)).await;
        sides.push((table, games, Timings::default()));
    }
    for click in 0..clicks {
        for (table, games, timings) in &mut sides {
            let game = &mut games[click % CLICKED_GAMES];
            let reply = game.press().reply().await;
            timings.0.push(reply.took);
            game.see(reply.message.unwrap());
            if game.is_over() {
                *game = crowd::game(table, table.channel).await;
            }
        }
    }
    let [on_empty, on_full] = [&sides[0].2, &sides[1].2];
    report("a click, empty database", on_empty);
    report("a click, this database", on_full);
    let ratio = on_full.percentile(50).div_duration_f64(on_empty.percentile(50));
    report("ratio of the medians", format!("{ratio:.2}"));
}

/// Clicks, one after another, for as long as something else goes on.
async fn clicks_during(table: &Table, work: impl Future<Output = ()>) -> Timings {
    let (mut game, mut timings) = (crowd::game(table, table.channel).await, Timings::default());
    let is_done = Cell::new(false);
    let clicking = async {
        while !is_done.get() {
            let reply = game.press().reply().await;
            timings.0.push(reply.took);
            game.see(reply.message.unwrap());
            if game.is_over() {
                game = crowd::game(table, table.channel).await;
            }
        }
    };
    tokio::join!(clicking, async {
        work.await;
        is_done.set(true)
    });
    timings
}

/// Voids the season's first games, each of which changes nearly every rating that came after it.
async fn time_voids(table: &Table, games: usize) {
    let admin = table.user("Admin");
    table.discord.world().account(admin).permissions |= permission::MANAGE_SERVER;
    let mut voids = Timings::default();
    let clicks = clicks_during(table, async {
        for game in 1..=VOIDS {
            let question =
                table.slash(admin, "senet-admin void", json!({ "game": game.to_string() })).await;
            let began = Instant::now();
            table.discord.click(admin, &question, "Void it").await.assert_says("is void");
            voids.0.push(began.elapsed());
        }
    })
    .await;
    report(&format!("a void in a season of {games} games"), voids);
    report("a click meanwhile", clicks);
}

/// The bot's own backup, which it makes at a start if it finds none.
async fn time_backup(table: &mut Table) {
    let usual = clicks_during(table, sleep(Duration::from_secs(5))).await;
    table.shut_down().await;
    std::fs::remove_dir_all(table.folder.file("backups")).unwrap();
    let began = Instant::now();
    table.reopen().await;
    report("a start, which reads every page", milliseconds(began.elapsed()));
    let during = clicks_during(table, async {
        while !table.bot.log().contains("backed the database up") {
            sleep(Duration::from_millis(100)).await;
        }
    })
    .await;
    report("the start and a backup", milliseconds(began.elapsed()));
    report("a click during the backup", &during);
    let ratio = during.percentile(50).div_duration_f64(usual.percentile(50));
    report("ratio to the median before it", format!("{ratio:.2}"));
}

async fn read_leaderboards(table: &Table, reader: User, players: i64) {
    let mut selections = vec![json!({ "by": "rating" })];
    for by in ["wins", "points"] {
        selections.extend([
            json!({ "by": by }),
            json!({ "by": by, "period": "month" }),
            json!({ "by": by, "rules": "classic" }),
        ]);
    }
    for options in selections {
        let words = options.as_object().unwrap().values().filter_map(|value| value.as_str());
        let name = format!("leaderboard by {}", words.collect::<Vec<_>>().join(", "));
        let ask = || Action::Command(table.channel, "senet leaderboard", options.clone());
        let first = read_page(table, reader, &name, ask).await;
        read_last_page(table, reader, &name, &first, (players - 1) / PLAYERS_ON_A_PAGE).await;
    }
}

/// A paging button's id ends with its page, which saves pressing `Next` two thousand times.
async fn read_last_page(table: &Table, reader: User, name: &str, first: &Message, page: i64) {
    let (list, _) = first.button("Next").unwrap().id.rsplit_once(':').unwrap();
    let id = format!("{list}:{page}");
    let name = format!("{name}: last page");
    let last = read_page(table, reader, &name, || Action::Press(first, &id)).await;
    assert!(last.button("Previous").is_some() && last.button("Next").is_none(), "{last:?}");
}

async fn read_page<'a>(
    table: &Table,
    reader: User,
    name: &str,
    ask: impl Fn() -> Action<'a>,
) -> Message {
    let (mut timings, mut page) = (Timings::default(), None);
    for _ in 0..READINGS_OF_A_PAGE {
        let reply = table.discord.send(reader, ask()).reply().await;
        timings.0.push(reply.took);
        page = reply.message.filter(|message| !message.is_apology());
    }
    report(name, timings);
    page.expect("the bot apologised")
}

async fn time_idle_sweeps(table: &Table) {
    let totals = async || {
        let seconds = table.bot.metric("senet_sweep_seconds_sum").await;
        (seconds, table.bot.metric("senet_sweep_seconds_count").await)
    };
    let before = totals().await;
    table.bot.ticks(3).await;
    let after = totals().await;
    let mean = Duration::from_secs_f64((after.0 - before.0) / (after.1 - before.1));
    report("an idle tick, mean", milliseconds(mean));
}
