//! Resident memory: at rest, in ordinary play, and while newcomers keep arriving.

use std::cell::Cell;

use futures_util::future::join_all;
use serde_json::json;

use crate::crowd;
use crate::figures::{report, resident};
use crate::stand_in::{Game, Table};

const INTERACTIONS: usize = 500_000;
const READINGS: usize = 10;
const ORDINARY_GAMES: usize = 5;
const BUSY_GAMES: usize = 32;
/// One play in so many is made by slash command.
const COMMAND_EVERY: usize = 20;

pub async fn run(shrink: usize) {
    let interactions = INTERACTIONS / shrink;
    println!("memory: ordinary play, then {interactions} interactions");
    let table = crowd::table().await;
    report("connected", resident(&table.bot));

    let sent = Cell::new(0_usize);
    let count = || sent.set(sent.get() + 1);
    join_all((0..ORDINARY_GAMES).map(|_| play_a_game(&table, count))).await;
    report(&format!("after {ORDINARY_GAMES} games at once"), resident(&table.bot));
    play_the_computer(&table).await;
    report("after a game against Pharaoh, and its review", resident(&table.bot));

    sent.set(0);
    let count_and_read = || {
        count();
        if sent.get().is_multiple_of(interactions / READINGS) && sent.get() <= interactions {
            report(&format!("after {} interactions", sent.get()), resident(&table.bot));
        }
    };
    let keep_playing = async || {
        while sent.get() < interactions {
            play_a_game(&table, count_and_read).await;
        }
    };
    join_all((0..BUSY_GAMES).map(|_| keep_playing())).await;
}

/// Two newcomers play to the end, and one looks at the result.
async fn play_a_game(table: &Table, count: impl Fn()) {
    let mut game = crowd::game(table, table.channel).await;
    for play in 1.. {
        if play % COMMAND_EVERY == 0 {
            game.command().await
        } else {
            game.click().await
        }
        count();
        if game.is_over() {
            break;
        }
    }
    for page in ["senet leaderboard", "senet stats", "senet games"] {
        table.slash(game.players[0], page, json!({})).await;
        count();
    }
}

async fn play_the_computer(table: &Table) {
    let ana = table.user("Ana");
    let board = table.slash(ana, "senet computer", json!({ "level": "pharaoh" })).await;
    Game::on(&table.discord, [ana; 2], board).finish().await;
    let review = table.slash(ana, "senet review", json!({})).await;
    assert!(!review.files.is_empty(), "{review:?}");
}
