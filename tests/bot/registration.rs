//! What the bot sets up with Discord at start: its commands and its tiles.

use serde_json::json;

use crate::stand_in::{APPLICATION, Discord, Fault, Game, Route, Table, eventually, permission};

const TILES: usize = 78;

#[tokio::test]
async fn the_commands_are_offered_to_servers_and_people_and_the_admins_to_managers() {
    let table = Table::open().await;
    let world = table.discord.world();
    let [play, admin] = &world.commands[..] else { panic!("{:?}", world.commands) };
    assert_eq!((&play["name"], &play["integration_types"]), (&json!("senet"), &json!([0, 1])));
    assert_eq!(admin["name"], "senet-admin");
    assert_eq!(admin["default_member_permissions"], permission::MANAGE_SERVER.to_string());
}

#[tokio::test]
async fn registration_succeeds_where_the_portal_has_user_installs_off() {
    let discord = Discord::start();
    discord.world().user_installs = false;
    let table = Table::on(discord).await;
    table.game(json!({})).await.click().await;
    assert_eq!(table.discord.world().arrivals(Route::SetCommands).len(), 1);
}

#[tokio::test]
async fn the_invite_link_asks_for_just_the_permissions_in_use() {
    let table = Table::open().await;
    let query = table.bot.logged("https://discord.com/oauth2/authorize?").await;
    let parts: Vec<&str> = query.split(['&', ' ']).collect();
    for part in [format!("client_id={APPLICATION}"), format!("permissions={}", permission::USUAL)] {
        assert!(parts.contains(&part.as_str()), "{part} is missing from {query}");
    }
}

async fn await_tiles(table: &Table, game: &mut Game) {
    table.discord.until("all the tiles", |world| world.emojis.len() >= TILES).await;
    game.board = eventually("a board of tiles", async || {
        let board = table.slash(game.mover(), "senet board", json!({})).await;
        board.content.contains("<:").then_some(board)
    })
    .await;
}

#[tokio::test]
async fn once_the_tiles_are_uploaded_every_board_of_a_game_is_made_of_them() {
    let table = Table::on(Discord::start()).await;
    // The longest names, and the rules with the most to tell, make the longest boards.
    let players = ["*", "_"].map(|mark| table.user(&mark.repeat(32)));
    let terms = json!({ "rules": "valentino" });
    let mut game = Game::between(&table.discord, players, table.channel, terms).await;
    await_tiles(&table, &mut game).await;

    let emojis = table.discord.world().emojis.clone();
    let tiles: Vec<String> = emojis.iter().map(|(name, id)| format!("<:{name}:{id}>")).collect();
    while !game.is_over() {
        game.click().await;
        let content = &game.board.content;
        let known: usize = tiles.iter().map(|tile| content.matches(tile).count()).sum();
        assert!(known >= 30 && known == content.matches("<:").count(), "{content}");
    }
}

#[tokio::test]
async fn a_restart_uploads_only_the_tiles_that_are_missing() {
    let mut table = Table::on(Discord::start()).await;
    let mut game = table.game(json!({})).await;
    await_tiles(&table, &mut game).await;
    table.shut_down().await;
    table.discord.world().emojis.pop_first();
    table.discord.world().emojis.pop_last();

    table.reopen().await;
    await_tiles(&table, &mut game).await;
    assert_eq!(table.discord.world().arrivals(Route::CreateEmoji).len(), TILES + 2);
}

#[tokio::test]
async fn boards_stay_in_unicode_while_a_tile_is_missing() {
    let discord = Discord::start();
    discord.world().fail(Route::CreateEmoji, usize::MAX, Fault::Status(403));
    let table = Table::on(discord).await;
    table.discord.until("an upload", |world| !world.arrivals(Route::CreateEmoji).is_empty()).await;
    let mut game = table.game(json!({})).await;
    game.get_under_way().await;
    assert_eq!(game.board.squares().len(), 30);
}
