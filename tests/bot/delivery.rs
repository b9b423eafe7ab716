//! The outbox is delivered, whatever Discord or the machine does meanwhile.

use std::time::Duration;

use rustix::process::Signal;
use serde_json::json;

use crate::stand_in::{Channel, Condition, Fault, Game, Message, Route, Table, User, World};

fn pings(world: &World, user: User, after: &Message) -> Vec<Message> {
    let is_ping = |message: &&Message| message.id > after.id && message.pinged.contains(&user);
    world.messages().filter(is_ping).cloned().collect()
}

/// Waits for the outbox to empty, and returns the mover's pings since the board last seen.
async fn reminders(table: &Table, game: &Game) -> Vec<Message> {
    let found = |world: &World| pings(world, game.mover(), &game.board);
    table.discord.until("a reminder", |world| !found(world).is_empty()).await;
    table.database().await.await_truth("SELECT count(*) = 0 FROM outbox").await;
    found(&table.discord.world())
}

#[tokio::test]
async fn a_reminder_outlasts_a_run_of_errors() {
    let table = Table::open().await;
    let game = table.game(json!({})).await;
    table.discord.world().fail(Route::Post, 3, Fault::Status(503));
    table.database().await.let_time_pass(game.number, 600).await;
    assert_eq!(reminders(&table, &game).await.len(), 1);
}

#[tokio::test]
async fn a_reminder_that_was_posted_as_the_bot_died_is_not_repeated() {
    let mut table = Table::open().await;
    let game = table.game(json!({})).await;
    table.discord.world().fail(Route::Post, 1, Fault::NoReply);
    table.database().await.let_time_pass(game.number, 600).await;
    table.discord.until("the post", |world| world.boards(game.number).len() == 2).await;
    table.bot.stop(Signal::KILL).await;

    table.reopen().await;
    assert_eq!(reminders(&table, &game).await.len(), 1);
    assert_eq!(table.discord.world().arrivals(Route::Post).len(), 2);
}

#[tokio::test]
async fn a_rate_limited_or_hanging_channel_holds_up_no_other() {
    let table = Table::open().await;
    let mut database = table.database().await;
    for fault in [Fault::RetryAfter(Duration::from_secs(600)), Fault::Hang] {
        let slow = table.discord.world().add_channel_beside(table.channel);
        let held = Game::begin(&table.discord, slow, json!({})).await;
        table.discord.world().fail_in(slow, Route::Post, usize::MAX, fault);
        database.let_time_pass(held.number, 600).await;
    }
    table.discord.until("both tries", |world| world.arrivals(Route::Post).len() >= 2).await;

    let mut game = table.game(json!({})).await;
    database.let_time_pass(game.number, 600).await;
    game.follow().await;
    assert_eq!(game.board.pinged, [game.mover()]);
    let waits = "SELECT failures = 1 AND due_at > unixepoch() + 500 FROM outbox ORDER BY id";
    database.await_truth(waits).await;
}

#[tokio::test]
async fn a_thread_has_its_players_and_shows_a_resignation_though_archived() {
    let table = Table::open().await;
    table.discord.world().fail(Route::StartThread, 1, Fault::LostReply);
    table.discord.world().fail(Route::AddThreadMember, 1, Fault::Status(503));
    let mut game = table.game(json!({ "thread": true })).await;
    let (note, thread) = (game.board.id, Channel(game.board.id));
    game.follow().await;
    let mut database = table.database().await;
    database.await_truth("SELECT count(*) = 0 FROM outbox").await;
    let members = table.discord.world().room(thread).members.clone();
    assert!(game.players.iter().all(|player| members.contains(player)), "{members:?}");

    game.get_under_way().await;
    let playing = table.discord.world().message(note).unwrap();
    table.discord.world().room(thread).condition = Condition::Archived;
    game.resign(game.waiter(), table.channel).await;
    let [result] = &reminders(&table, &game).await[..] else { panic!("told more than once") };
    assert!(result.channel == thread && !result.is_playable());
    assert_ne!(table.discord.world().message(note).unwrap().content, playing.content);
}

#[tokio::test]
async fn an_unreadable_finished_game_is_logged_once() {
    let table = Table::open().await;
    let game = table.game(json!({})).await;
    game.resign(game.mover(), table.channel).await;
    table.database().await.execute("UPDATE games SET rules = 'later'").await;
    for _ in 0..3 {
        table.slash(game.mover(), "senet replay", json!({ "game": game.number })).await;
    }
    table.bot.ticks(1).await;
    assert_eq!(table.bot.log().matches("unreadable").count(), 1);
}

#[tokio::test]
async fn a_post_whose_delivery_cannot_be_recorded_is_sent_once() {
    let table = Table::open().await;
    let game = table.game(json!({})).await;
    let mut database = table.database().await;
    let refuse = "CREATE TRIGGER refuse BEFORE DELETE ON outbox BEGIN SELECT raise(FAIL, 'disk is full'); END";
    database.execute(refuse).await;
    database.let_time_pass(game.number, 600).await;
    table.bot.logged("cannot record").await;
    table.bot.ticks(3).await;
    database.execute("DROP TRIGGER refuse").await;
    assert_eq!(reminders(&table, &game).await.len(), 1);
    assert_eq!(table.discord.world().arrivals(Route::Post).len(), 1);
}
