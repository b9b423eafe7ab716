//! Where a game can be played, and how its board moves about.

use serde_json::json;

use crate::stand_in::{Channel, Game, Route, Table, World, permission};

#[tokio::test]
async fn bring_down_reposts_the_board_and_removes_the_old_one() {
    let table = Table::open().await;
    let mut game = table.game(json!({})).await;
    game.get_under_way().await;
    let more = table.discord.click(game.waiter(), &game.board, "More").await;
    let lower = table.discord.click(game.waiter(), &more, "Repost board").await;
    assert!(lower.id > game.board.id && lower.pinged.is_empty());
    assert_eq!(lower, game.board);

    game.see(lower);
    game.settle().await;
    game.click().await;
}

#[tokio::test]
async fn a_game_can_have_a_thread_of_its_own() {
    let table = Table::open().await;
    let [ana, ben] = ["Ana", "Ben"].map(|name| table.user(name));
    let terms = json!({ "opponent": ben, "thread": true });
    let challenge = table.slash(ana, "senet challenge", terms).await;
    table.discord.click(ben, &challenge, "Quick").await;
    let thread = Channel(challenge.id);
    let board = table.discord.find("a board in the thread", |world| {
        world.messages().find(|message| message.channel == thread && message.is_playable()).cloned()
    });

    let mut game = Game::on(&table.discord, [ana, ben], board.await);
    game.get_under_way().await;
    game.command().await;
    assert_eq!(game.board.channel, thread);
    let points_there = |world: &World| {
        let root = world.message(challenge.id).expect("the thread has lost its first message");
        !root.is_playable() && root.content.contains(&format!("<#{}>", thread.0))
    };
    table.discord.until("the channel to point to the thread", points_there).await;
}

#[tokio::test]
async fn a_game_stays_in_its_channel_when_no_thread_may_be_started() {
    let table = Table::open().await;
    table.discord.world().room(table.channel).permissions &= !permission::START_THREADS;
    let mut game = table.game(json!({ "thread": true })).await;
    game.get_under_way().await;
    game.command().await;
    assert_eq!(game.board.channel, table.channel);
}

/// Plays where the bot can only answer, and checks that it tries nothing else.
async fn play_by_answers_alone(table: &Table, channel: Channel) {
    let mut game = Game::begin(&table.discord, channel, json!({})).await;
    game.get_under_way().await;
    game.command().await;
    table.database().await.let_time_pass(game.number, 600).await;
    table.bot.ticks(1).await;
    game.resign(game.mover(), channel).await;

    let world = table.discord.world();
    for route in [Route::Post, Route::Edit, Route::Delete] {
        assert!(world.arrivals(route).is_empty(), "{route:?}");
    }
}

#[tokio::test]
async fn a_game_in_two_peoples_direct_messages_is_unrated() {
    let table = Table::open().await;
    let private = table.discord.world().add_direct_message();
    play_by_answers_alone(&table, private).await;

    let mut database = table.database().await;
    assert_eq!(database.number("SELECT count(*) FROM games WHERE winner NOTNULL").await, 1);
    assert_eq!(database.number("SELECT count(*) FROM standings").await, 0);
}

#[tokio::test]
async fn a_game_in_a_channel_that_the_bot_cannot_see_is_rated_all_the_same() {
    let table = Table::open().await;
    table.discord.world().room(table.channel).permissions = 0;
    play_by_answers_alone(&table, table.channel).await;

    let wins = "SELECT sum(wins) FROM standings WHERE rating NOTNULL";
    assert_eq!(table.database().await.number(wins).await, 1);
}
