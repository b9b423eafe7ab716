//! A whole Swiss tournament, one click at a time, with an ordinary game beside each of its games.

use std::time::Duration;

use serde_json::json;

use crate::crowd;
use crate::figures::{Timings, milliseconds, report, report_violations};
use crate::stand_in::{Action, Game, Table, User};

const PLAYERS: usize = 64;

pub async fn run(shrink: usize) {
    let count = (PLAYERS / shrink).max(4);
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
