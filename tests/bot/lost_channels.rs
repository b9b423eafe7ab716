//! The board, the channel or the bot's place in it is taken away in mid-game.

use serde_json::json;

use crate::stand_in::{Condition, Game, Route, Table, World, permission};

/// Each loss, and whether a reminder can still be posted after it.
type Loss = (&'static str, fn(&mut World, &Game), bool);

const LOSSES: [Loss; 7] = [
    ("board deleted", |world, game| world.delete_message(game.board.id), true),
    (
        "archived",
        |world, game| world.room(game.board.channel).condition = Condition::Archived,
        true,
    ),
    ("locked", |world, game| world.room(game.board.channel).condition = Condition::Locked, false),
    ("deleted", |world, game| world.room(game.board.channel).condition = Condition::Deleted, false),
    ("muted", |world, game| world.room(game.board.channel).permissions = permission::VIEW, false),
    ("hidden", |world, game| world.room(game.board.channel).permissions = 0, false),
    ("bot removed", |world, game| world.room(game.board.channel).has_bot = false, false),
];

/// A game for each loss, each in a channel of its own that has just suffered it.
async fn stricken_games(table: &Table) -> Vec<Game> {
    let mut games = Vec::new();
    for (_, strike, _) in LOSSES {
        let channel = table.discord.world().add_channel_beside(table.channel);
        let mut game = Game::begin(&table.discord, channel, json!({})).await;
        game.get_under_way().await;
        strike(&mut table.discord.world(), &game);
        games.push(game);
    }
    games
}

#[tokio::test]
async fn a_reminder_is_not_pressed_on_a_lost_channel_and_the_game_goes_on_in_another() {
    let table = Table::open().await;
    let mut games = stricken_games(&table).await;
    let mut database = table.database().await;
    for game in &games {
        database.let_time_pass(game.number, 600).await;
    }
    let posts = |world: &World| world.arrivals(Route::Post).len();
    table.discord.until("the reminders", |world| posts(world) >= LOSSES.len()).await;
    table.bot.ticks(2).await;
    {
        let world = table.discord.world();
        let calls =
            posts(&world) + world.arrivals(Route::Edit).len() + world.arrivals(Route::Delete).len();
        assert!(calls <= 8 * LOSSES.len(), "{calls} calls");
    }

    for (game, (loss, _, reminded)) in games.iter_mut().zip(LOSSES) {
        let latest = table.discord.world().boards(game.number).pop().expect(loss);
        assert_eq!(latest.id > game.board.id, reminded, "{loss}");
        let squares = game.board.squares();
        game.see(table.slash(game.waiter(), "senet board", json!({ "game": game.number })).await);
        assert_eq!((game.board.channel, game.board.squares()), (table.channel, squares), "{loss}");
        game.click().await;
        game.command().await;
    }
}

#[tokio::test]
async fn a_stranded_game_can_be_resigned_from_anywhere_and_the_pair_can_play_again() {
    let table = Table::open().await;
    let far_away = table.discord.world().add_direct_message();
    let mut database = table.database().await;
    for (game, (loss, ..)) in stricken_games(&table).await.iter().zip(LOSSES) {
        game.resign(game.mover(), far_away).await;
        let cause = format!("SELECT ifnull(cause, status) FROM games WHERE id = {}", game.number);
        assert_eq!(database.value::<String>(&cause).await, "resigned", "{loss}");
        Game::between(&table.discord, game.players, table.channel, json!({})).await.click().await;
    }
}

#[tokio::test]
async fn a_game_is_lost_on_time_only_where_it_could_be_played() {
    let mut table = Table::open().await;
    let games = stricken_games(&table).await;
    let mut database = table.database().await;
    for (game, (loss, ..)) in games.iter().zip(LOSSES) {
        if loss == "bot removed" {
            table.discord.world().remove_bot(table.channel);
        }
        database.let_time_pass(game.number, 2 * 24 * 3600).await;
        let ended = format!("FROM games WHERE id = {}", game.number);
        database.await_truth(&format!("SELECT NOT live {ended}")).await;
        let is_void = ["locked", "deleted", "bot removed"].contains(&loss);
        assert_eq!(
            database.number(&format!("SELECT winner ISNULL {ended}")).await == 1,
            is_void,
            "{loss}"
        );
    }
    // A new session's list of servers tells of a removal too.
    database.execute("UPDATE installs SET unused_since = NULL, ask_at = NULL").await;
    table.shut_down().await;
    table.reopen().await;
    database.await_truth("SELECT unused_since NOTNULL FROM installs").await;
}

#[tokio::test]
async fn a_private_thread_takes_a_tournament_only_if_the_bot_is_in_it() {
    let table = Table::open().await;
    let (ana, thread) =
        (table.user("Ana"), table.discord.world().add_private_thread(table.channel));
    for is_member in [false, true] {
        table.discord.world().room(thread).hides_bot = !is_member;
        let answer = table.discord.slash(ana, thread, "senet tournament create", json!({})).await;
        assert_eq!(answer.button("Join").is_some(), is_member, "{answer:?}");
    }
}

#[tokio::test]
async fn a_game_whose_thread_is_deleted_or_locked_goes_on_in_the_parent_channel() {
    let table = Table::open().await;
    let mut database = table.database().await;
    for condition in [Condition::Deleted, Condition::Locked] {
        let mut game = table.game(json!({ "thread": true })).await;
        game.follow().await;
        database.await_truth("SELECT count(*) = 0 FROM outbox").await;
        table.discord.world().room(game.board.channel).condition = condition;
        database.let_time_pass(game.number, 600).await;
        game.follow().await;
        assert_eq!((game.board.channel, &game.board.pinged), (table.channel, &vec![game.mover()]));
        game.get_under_way().await;
    }
}
