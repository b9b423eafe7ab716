//! The process is killed, or asked to stop, in the middle of play.

use std::time::{Duration, Instant};

use futures_util::future::join_all;
use rand::RngExt;
use rustix::process::Signal;
use serde_json::json;

use crate::stand_in::{Database, Fault, Game, Message, Route, Table};

const KILLS: usize = 50;
const GAMES: usize = 4;

/// The game's version when a board was drawn, as its buttons' ids hold it.
fn version_shown(board: &Message) -> Option<i64> {
    Some(board.plays().next()?.id.split(':').nth(2).unwrap().parse().unwrap())
}

async fn assert_stored(board: &Message, database: &mut Database) {
    let game = board.game_number().unwrap();
    match version_shown(board) {
        Some(shown) => assert!(database.version_of(game).await >= shown, "lost: {board:?}"),
        None => {
            let live = format!("SELECT live FROM games WHERE id = {game}");
            assert_eq!(database.number(&live).await, 0, "lost: {board:?}");
        }
    }
}

#[tokio::test]
async fn fifty_kills_in_busy_play_lose_nothing_that_was_shown() {
    let mut table = Table::open().await;
    let mut games: Vec<Game> = Vec::new();
    for _ in 0..KILLS {
        while games.iter().filter(|game| !game.is_over()).count() < GAMES {
            games.push(table.game(json!({})).await);
        }
        let moment = Duration::from_micros(rand::rng().random_range(0..50_000));
        tokio::time::timeout(moment, join_all(games.iter_mut().map(Game::finish))).await.ok();
        table.bot.stop(Signal::KILL).await;

        // The bot is the first to open the file, so the recovery is its own.
        table.reopen().await;
        let mut database = table.database().await;
        for game in &mut games {
            game.board = table.discord.world().boards(game.number).pop().unwrap();
            assert_stored(&game.board, &mut database).await;
        }
        database.close().await;
    }
    join_all(games.iter_mut().map(Game::finish)).await;

    let mut database = table.database().await;
    database.assert_sound().await;
    let logs_without_gaps = "SELECT count(*) FROM games WHERE cause = 'borne-off'
        AND snapshot ->> 'events' = (SELECT count(*) FROM events WHERE game = id)";
    assert_eq!(database.number(logs_without_gaps).await as usize, games.len());
    let ratings_that_match_results = "SELECT count(*) FROM standings AS s
        JOIN games ON player IN (challenger, opponent)
        WHERE s.rating = iif(player = challenger, challenger_rating_after, opponent_rating_after)
          AND wins = (player = iif(winner, opponent, challenger))
          AND wins + losses = 1 AND (s.rating > 1500) = wins";
    assert_eq!(database.number(ratings_that_match_results).await as usize, 2 * games.len());
}

/// The deadline moves by the time that the bot was down.
fn apart_from_the_clock(board: &Message) -> Vec<&str> {
    let lines = board.content.lines().filter(|line| !line.contains("<t:"));
    lines.chain(board.buttons().map(|button| button.id)).collect()
}

#[tokio::test]
async fn after_a_kill_in_mid_throw_the_same_throw_waits_and_the_old_buttons_work() {
    let mut table = Table::open().await;
    let mut game = table.game(json!({ "rules": "valentino" })).await;
    game.reach_a_choice().await;
    table.bot.stop(Signal::KILL).await;
    table.reopen().await;

    let old = game.board.clone();
    let new = table.slash(game.mover(), "senet board", json!({})).await;
    assert_eq!(apart_from_the_clock(&new), apart_from_the_clock(&old));
    game.see(new);
    game.click().await;
    assert_eq!(version_shown(&game.board), version_shown(&old).map(|version| version + 1));
}

#[tokio::test]
async fn sigterm_lets_an_answer_under_way_arrive_and_exits_cleanly() {
    let mut table = Table::open().await;
    let mut game = table.game(json!({})).await;
    let earlier = table.discord.world().arrivals(Route::Answer).len();
    table.discord.world().fail(Route::Answer, 3, Fault::Status(503));
    let click = game.press();
    table.discord.until("the first try", |it| it.arrivals(Route::Answer).len() > earlier).await;

    table.shut_down().await;
    game.see(click.within(Duration::ZERO).await.expect("it left unanswered").message.unwrap());
    table.reopen().await;
    game.click().await;
}

#[tokio::test]
async fn sigterm_does_not_wait_for_a_discord_that_hangs() {
    let mut table = Table::open().await;
    let game = table.game(json!({})).await;
    table.discord.world().fail(Route::Post, usize::MAX, Fault::Hang);
    table.database().await.let_time_pass(game.number, 600).await;
    table.discord.until("the reminder", |world| !world.arrivals(Route::Post).is_empty()).await;

    let asked = Instant::now();
    table.shut_down().await;
    // The promise is five seconds; the rest allows for a busy machine.
    assert!(asked.elapsed() < Duration::from_secs(8), "it took {:?}", asked.elapsed());
}
