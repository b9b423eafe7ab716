//! A whole Swiss tournament and some of an arena, one click at a time, with an ordinary game beside each of its games.

use std::time::Duration;

use serde_json::json;

use crate::crowd;
use crate::figures::{Timings, milliseconds, report, report_violations};
use crate::stand_in::{Action, Game, Table, User};

const PLAYERS: usize = 64;
const ARENA_GAMES_EACH: usize = 6;

pub async fn run(shrink: usize) {
    let count = (PLAYERS / shrink).max(4);
    swiss(count).await;
    arena(count).await;
}

/// Whoever finishes is paired again, so each result also looks at those who are free.
async fn arena(count: usize) {
    println!("An arena of {count} players, for {} games", ARENA_GAMES_EACH * count / 2);
    let table = crowd::table().await;
    let mut players: Vec<User> = Vec::new();
    for number in 0..count {
        players.push(quiet_player(&table, &format!("Player {number}")).await);
    }
    let terms = json!({ "rules": "quick", "clock": "10m" });
    let plan = json!({ "format": "arena", "minutes": 180, "clock": "10m" });
    let live = table.enter_tournament(table.channel, &players, plan).await;
    table.discord.click(players[0], &live, "Start").await;

    let [mut in_arena, mut ordinary, mut results] = <[Timings; 3]>::default();
    while results.0.len() < ARENA_GAMES_EACH * count / 2 {
        for game in &mut table.tournament_games().await {
            let pair = [quiet_player(&table, "Ana").await, quiet_player(&table, "Ben").await];
            play_out(
                &mut Game::between(&table.discord, pair, table.channel, terms.clone()).await,
                &mut ordinary,
            )
            .await;
            results.0.push(play_out(game, &mut in_arena).await);
        }
        tokio::time::sleep(Duration::from_millis(500)).await;
    }
    report("a result, with any pairings that it makes", results);
    report("a click in the arena", in_arena);
    report("a click in an ordinary game", ordinary);
    report_violations(&table);
}

async fn swiss(count: usize) {
    println!("A Swiss tournament of {count} players");
    let table = crowd::table().await;
    let mut players: Vec<User> = Vec::new();
    for number in 0..count {
        players.push(quiet_player(&table, &format!("Player {number}")).await);
    }
    // No clock runs out while one game waits for the others.
    let terms = json!({ "rules": "quick", "clock": "1d" });
    let live = table.enter_tournament(table.channel, &players, terms.clone()).await;
    let start = Action::Press(&live, live.button("Start").unwrap().id);
    let started = table.discord.send(players[0], start).reply().await.took;

    let [mut in_tournament, mut ordinary, mut next_round] = <[Timings; 3]>::default();
    let mut games = table.tournament_games().await;
    while !games.is_empty() {
        let mut last_result = Duration::ZERO;
        for game in &mut games {
            let pair = [quiet_player(&table, "Ana").await, quiet_player(&table, "Ben").await];
            let mut beside =
                Game::between(&table.discord, pair, table.channel, terms.clone()).await;
            play_out(&mut beside, &mut ordinary).await;
            last_result = play_out(game, &mut in_tournament).await;
        }
        games = table.tournament_games().await;
        next_round.0.extend((!games.is_empty()).then_some(last_result));
    }
    report("Start, which pairs and opens the first round", milliseconds(started));
    report("a round's last result, which opens the next", next_round);
    report("a click in the tournament", in_tournament);
    report("a click in an ordinary game", ordinary);
    report_violations(&table);
}

/// No reminder will replace their board while it waits.
async fn quiet_player(table: &Table, name: &str) -> User {
    let player = table.user(name);
    table.slash(player, "senet settings", json!({ "pings": false })).await;
    player
}

/// Times every click, and returns the time of the last.
async fn play_out(game: &mut Game, clicks: &mut Timings) -> Duration {
    loop {
        let reply = game.press().reply().await;
        game.see(reply.message.expect("a board"));
        clicks.0.push(reply.took);
        if game.is_over() {
            return reply.took;
        }
    }
}
