//! A club's night, and rounds that start exactly once whatever happens at that moment.

use std::time::{Duration, UNIX_EPOCH};

use futures_util::future::join_all;
use rustix::process::Signal;
use serde_json::json;

use crate::stand_in::{Game, Message, Route, Table, User, World, permission};

/// Leaves the side to throw in each game with one piece, which any throw bears off.
const ONE_THROW_FROM_THE_END: &str = "
    UPDATE games SET snapshot = json_set(snapshot, '$.position', iif(
        snapshot ->> 'position' GLOB '*:D',
        'L........./........../L........D:D', 'D........./........../D........L:L'))
    WHERE live";

async fn four_players_in(table: &Table, rounds: u32) -> Message {
    let players = ["Ana", "Ben", "Cat", "Dov"].map(|name| table.user(name));
    let channel = table.discord.world().add_channel_beside(table.channel);
    let plan = json!({ "rounds": rounds, "clock": "1d" });
    let live = table.enter_tournament(channel, &players, plan).await;
    table.discord.click(players[0], &live, "Start").await;
    live
}

/// The round's two games, each of which its next click wins.
async fn last_games(table: &Table) -> Vec<Game> {
    let games = table.tournament_games().await;
    assert_eq!(games.len(), 2);
    table.database().await.execute(ONE_THROW_FROM_THE_END).await;
    games
}

/// Who has been pinged by each public message with these words.
fn pinged_by(table: &Table, words: &str) -> Vec<Vec<User>> {
    let world = table.discord.world();
    let saying = world.messages().filter(|it| !it.private && it.content.contains(words));
    saying.map(|message| message.pinged.clone()).collect()
}

async fn assert_played(table: &Table, tournaments: usize, rounds: usize) {
    assert!(table.tournament_games().await.is_empty());
    let mut database = table.database().await;
    database.assert_sound().await;
    assert_eq!(
        database.number("SELECT count(*) FROM games").await as usize,
        tournaments * rounds * 2
    );
    let results = "SELECT count(*) FROM tournaments, json_tree(snapshot) WHERE key = 'winner'";
    assert_eq!(database.number(results).await as usize, tournaments * rounds * 2);
    let calls = pinged_by(table, "game is ready");
    assert_eq!(
        calls.iter().map(Vec::len).collect::<Vec<usize>>(),
        vec![2; tournaments * rounds * 2]
    );
    assert_eq!(pinged_by(table, "🥇").len(), tournaments);
    assert!(table.discord.world().arrivals(Route::EditThread).len() >= tournaments * rounds * 2);
}

#[tokio::test]
async fn two_last_games_that_end_at_once_start_the_next_round_once() {
    let table = Table::open().await;
    let live = four_players_in(&table, 3).await;
    for round in 1..=3 {
        let mut games = last_games(&table).await;
        table.discord.world().message(live.id).unwrap().assert_says(&format!("Round {round} of 3"));
        join_all(games.iter_mut().map(Game::click)).await;
        assert!(games.iter().all(Game::is_over));
    }
    assert_played(&table, 1, 3).await;
    table.discord.world().message(live.id).unwrap().assert_says("Final standings");
}

#[tokio::test]
async fn a_kill_as_the_last_games_end_loses_no_result_and_repeats_no_round() {
    // From before the clicks arrive, through their commit, to the posts that follow it.
    let milliseconds = [[0, 1, 2], [3, 5, 8], [12, 20, 40]];
    let mut table = Table::open().await;
    for moments in milliseconds {
        four_players_in(&table, 3).await;
        for moment in moments {
            let mut games = last_games(&table).await;
            let clicks: Vec<_> = games.iter().map(Game::press).collect();
            tokio::time::sleep(Duration::from_millis(moment)).await;
            table.bot.stop(Signal::KILL).await;
            drop(clicks);
            table.reopen().await;
            // A click that was stored only redraws the board, and one that was lost now plays.
            join_all(games.iter_mut().map(Game::click)).await;
            assert!(games.iter().all(Game::is_over));
        }
    }
    assert_played(&table, milliseconds.len(), 3).await;
}

#[tokio::test]
async fn a_weekly_arena_starts_at_its_time_and_ends_at_its_bell_beside_the_daily_post() {
    let table = Table::open().await;
    let players = ["Ana", "Ben"].map(|name| table.user(name));
    table.discord.world().account(players[0]).permissions |= permission::MANAGE_SERVER;
    table.slash(players[0], "senet-admin daily", json!({})).await;
    let starts = format!("<t:{}>", UNIX_EPOCH.elapsed().unwrap().as_secs() + 3);
    let plan = json!({ "format": "arena", "starts": starts, "repeat": "weekly" });
    let live = table.enter_tournament(table.channel, &players, plan).await;
    let mut database = table.database().await;
    database.await_truth("SELECT count(*) = 1 FROM games").await;

    let mut game = table.tournament_games().await.remove(0);
    game.get_under_way().await;
    while game.board.button("Throw").is_none() {
        game.click().await;
    }
    database.execute(ONE_THROW_FROM_THE_END).await;
    game.click().await;
    assert!(game.board.button("Pause").is_some());
    let note = game.board.channel.0;
    table.discord.until("the note to go", |world| world.message(note).is_none()).await;

    let ring = "UPDATE tournaments SET wake_at = 1, snapshot = json_set(snapshot, '$.plan.format.bell', 1)";
    database.execute(ring).await;
    let next = |world: &World| {
        world.messages().any(|it| !it.private && it.id > live.id && it.button("Leave").is_some())
    };
    table.discord.until("next week's to open", next).await;
    database.await_truth("SELECT count(*) = 0 FROM outbox").await;
    assert_eq!(
        (pinged_by(&table, "🥇").len(), pinged_by(&table, "Senet puzzles for").len()),
        (1, 1)
    );
}
