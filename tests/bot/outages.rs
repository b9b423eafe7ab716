//! A clock runs only while its player could play.

use std::time::Duration;

use serde_json::json;
use tokio::time::sleep;

use crate::MISCONFIGURED;
use crate::stand_in::{Database, Fault, Game, Route, Table, eventually};

const REFUSE_MOVES: &str = "CREATE TRIGGER refuse BEFORE INSERT ON events
                            BEGIN SELECT raise(FAIL, 'database or disk is full'); END";

async fn game_under_way() -> (Table, Game, Database) {
    let table = Table::open().await;
    let mut game = table.game(json!({ "clock": "10m" })).await;
    game.get_under_way().await;
    let database = table.database().await;
    (table, game, database)
}

async fn run_down_the_clock(database: &mut Database) {
    database
        .execute("UPDATE games SET deadline = unixepoch(), wake_at = unixepoch() WHERE live")
        .await;
}

/// With the outage under way, the deadline passes and nobody presses.
async fn assert_held(table: &Table, database: &mut Database, cause: &str) {
    // Traffic in the same second would show that all was well at the deadline.
    table.bot.ticks(1).await;
    run_down_the_clock(database).await;
    table.bot.ticks(2).await;
    assert_eq!(database.number("SELECT live FROM games").await, 1);
    let (status, reason) = table.bot.get("/healthz").await;
    assert!(status == 503 && reason.contains(cause), "{status} {reason}");
    assert_eq!(table.bot.metric("senet_clocks_running").await, 0.0);
}

async fn assert_runs_out_after_all(table: &Table, database: &mut Database) {
    eventually("health", async || (table.bot.get("/healthz").await.0 == 200).then_some(())).await;
    table.bot.ticks(1).await;
    run_down_the_clock(database).await;
    database.await_truth("SELECT cause IS 'time' FROM games").await;
}

#[tokio::test]
async fn no_clock_runs_out_while_rest_fails_though_nobody_presses() {
    for fault in [Fault::Status(503), Fault::Hang] {
        let (table, _, mut database) = game_under_way().await;
        table.discord.world().fail_all(fault);
        assert_held(&table, &mut database, "REST").await;
        table.discord.world().clear_faults();
        assert_runs_out_after_all(&table, &mut database).await;
    }
}

#[tokio::test]
async fn no_clock_runs_out_while_moves_are_refused_though_other_writes_succeed() {
    let (table, _, mut database) = game_under_way().await;
    database.execute(REFUSE_MOVES).await;
    assert_held(&table, &mut database, "database").await;
    database.execute("DROP TRIGGER refuse").await;
    assert_runs_out_after_all(&table, &mut database).await;
}

#[tokio::test]
async fn no_clock_runs_out_after_a_real_move_failed_where_a_rehearsed_one_does_not() {
    let (table, mut game, mut database) = game_under_way().await;
    database.execute(&REFUSE_MOVES.replace("BEGIN", "WHEN NEW.number >= 0 BEGIN")).await;
    // A throw alone may log nothing.
    loop {
        match game.press().message().await {
            apology if apology.private => break,
            board => game.see(board),
        }
    }
    assert_held(&table, &mut database, "database").await;
}

#[tokio::test]
async fn no_clock_runs_out_while_answers_fail_though_other_routes_work() {
    for fault in [Fault::Status(502), Fault::Hang] {
        let (table, game, mut database) = game_under_way().await;
        table.discord.world().fail(Route::Answer, usize::MAX, fault);
        game.press();
        table.bot.logged("could not answer").await;
        assert_held(&table, &mut database, "answers").await;
        table.discord.world().clear_faults();
        table.slash(game.mover(), "senet help", json!({})).await;
        assert_runs_out_after_all(&table, &mut database).await;
    }
}

#[tokio::test]
async fn one_persons_refused_answers_stop_no_clock() {
    let (table, game, _) = game_under_way().await;
    table.discord.world().fail(Route::Answer, usize::MAX, Fault::Status(404));
    game.press();
    let counted = async || (table.bot.metric("senet_unanswered_total").await > 0.0).then_some(());
    eventually("the answer to fail", counted).await;
    assert_eq!(table.bot.get("/healthz").await.0, 200);
}

#[tokio::test]
async fn one_failing_route_stops_no_clock() {
    let (table, _, mut database) = game_under_way().await;
    table.discord.world().fail(Route::OwnUser, usize::MAX, Fault::Status(500));
    table.bot.ticks(1).await;
    run_down_the_clock(&mut database).await;
    database.await_truth("SELECT cause IS 'time' FROM games").await;
    assert_eq!(table.discord.world().arrivals(Route::OwnUser).len(), 1);
}

#[tokio::test]
async fn asking_whether_discord_is_there_obeys_a_429_and_a_401() {
    const WAIT: Duration = Duration::from_secs(4);
    let (mut table, _, mut database) = game_under_way().await;
    table.discord.world().fail(Route::OwnUser, 1, Fault::RetryAfter(WAIT));
    table.discord.world().fail(Route::OwnUser, usize::MAX, Fault::Status(401));
    table.bot.ticks(1).await;
    run_down_the_clock(&mut database).await;

    assert_eq!(table.bot.exit().await.status, MISCONFIGURED);
    let [first, second] = table.discord.world().arrivals(Route::OwnUser)[..] else {
        panic!("not asked twice")
    };
    assert!(second - first >= WAIT);
    assert_eq!(database.number("SELECT live FROM games").await, 1);
}

#[tokio::test]
async fn an_outage_of_rest_or_the_database_that_a_press_met_is_given_back() {
    const OUTAGE: Duration = Duration::from_secs(4);
    let (table, _, mut database) = game_under_way().await;
    let mut other = table.game(json!({})).await;
    let extended = async |database: &mut Database| {
        let deadline = database.number("SELECT deadline FROM games WHERE id = 1").await;
        format!("SELECT deadline >= {deadline} + {} FROM games WHERE id = 1", OUTAGE.as_secs())
    };

    let once = extended(&mut database).await;
    table.discord.world().fail_all(Fault::Status(502));
    assert!(other.press().within(OUTAGE).await.is_none());
    table.discord.world().clear_faults();
    other.click().await;
    database.await_truth(&once).await;

    let twice = extended(&mut database).await;
    database.execute("BEGIN IMMEDIATE").await;
    assert!(other.press().message().await.is_apology());
    sleep(OUTAGE).await;
    database.execute("ROLLBACK").await;
    other.click().await;
    database.await_truth(&twice).await;
}
