//! What the bot sets up with Discord at start: its commands and its tiles.

use serde_json::{Value, json};

use crate::MISCONFIGURED;
use crate::stand_in::{
    APPLICATION, Bot, Discord, Fault, Folder, Game, Route, Table, eventually, permission,
};

fn tile_count() -> usize {
    std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/src/view/board/art/tiles"))
        .unwrap()
        .count()
}

#[tokio::test]
async fn the_commands_are_offered_to_servers_and_people_and_the_admins_to_managers() {
    let table = Table::open().await;
    let world = table.discord.world();
    let [play, admin, menu] = &world.commands[..] else { panic!("{:?}", world.commands) };
    assert_eq!((&menu["name"], &menu["type"]), (&json!("Challenge to Senet"), &json!(2)));
    assert_eq!((&play["name"], &play["integration_types"]), (&json!("senet"), &json!([0, 1])));
    assert_eq!(admin["name"], "senet-admin");
    assert_eq!(admin["default_member_permissions"], permission::MANAGE_SERVER.to_string());
}

/// What Discord counts of a command: each field by its longest translation.
fn counted_length(node: &Value) -> usize {
    let longest = |field: &str| {
        let translations = node[format!("{field}_localizations")].as_object().into_iter().flatten();
        let texts = translations.map(|(_, text)| text).chain([&node[field]]);
        texts.filter_map(Value::as_str).map(|text| text.chars().count()).max().unwrap_or(0)
    };
    let own = ["name", "description", "value"].map(longest);
    assert!(own.iter().all(|&length| length <= 100), "{node}");
    let inner = ["options", "choices"].into_iter().filter_map(|list| node[list].as_array());
    own.iter().sum::<usize>() + inner.flatten().map(counted_length).sum::<usize>()
}

#[tokio::test]
async fn descriptions_and_choices_are_translated_within_discords_limits_and_names_are_not() {
    let table = Table::open().await;
    let commands = table.discord.world().commands.clone();
    assert!(commands.iter().all(|command| counted_length(command) <= 8000));
    let named = |node: &Value, name: &str| {
        node["options"].as_array().unwrap().iter().find(|it| it["name"] == name).unwrap().clone()
    };
    let clock = named(&named(&commands[0], "challenge"), "clock");
    for locale in "de es-ES es-419 fr it ja ko pl pt-BR ru tr zh-TW".split(' ') {
        let (choice, description) = (&clock["choices"][0], &clock["description_localizations"]);
        assert_ne!(description[locale].as_str().unwrap(), clock["description"]);
        assert_ne!(choice["name_localizations"][locale].as_str().unwrap(), choice["name"]);
        assert!(clock["name_localizations"][locale].is_null());
    }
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

#[tokio::test]
async fn the_link_for_a_user_install_is_printed_only_if_the_portal_allows_one() {
    for allowed in [true, false] {
        let discord = Discord::start();
        discord.world().user_installs = allowed;
        let table = Table::on(discord).await;
        table.bot.logged("scope=bot").await;
        table.bot.logged("connected as").await;
        assert_eq!(table.bot.log().contains("integration_type=1"), allowed);
        assert!(!table.bot.log().contains("Add App"));
    }
}

#[tokio::test]
async fn an_add_app_button_that_leaves_out_the_bot_is_warned_of() {
    let discord = Discord::start();
    discord.world().add_app_scopes = vec!["applications.commands"];
    Table::on(discord).await.bot.logged("Add App").await;
}

#[tokio::test]
async fn commands_that_are_not_the_bots_own_are_kept() {
    let discord = Discord::start();
    discord.world().commands = vec![
        json!({ "type": 4, "name": "launch", "description": "Launch", "handler": 2 }),
        json!({ "type": 1, "name": "senet", "description": "Outdated" }),
        json!({ "type": 1, "name": "other", "description": "Another program's" }),
    ];
    let commands = Table::on(discord).await.discord.world().commands.clone();
    let names: Vec<&str> =
        commands.iter().map(|command| command["name"].as_str().unwrap()).collect();
    assert_eq!(names, ["senet", "senet-admin", "Challenge to Senet", "launch", "other"]);
    assert_ne!(commands[0]["description"], "Outdated");
    assert_eq!(commands[3]["handler"], 2);
}

#[tokio::test]
async fn commands_that_are_refused_every_time_end_the_bot_and_the_first_fields_are_named() {
    let discord = Discord::start();
    // They have to be kept, but the portal no longer allows their kind of install.
    let other = |n| json!({ "name": format!("other{n}"), "description": "Other", "integration_types": [1] });
    discord.world().commands = (0..40).map(other).collect();
    discord.world().user_installs = false;
    let folder = Folder::new(&discord);
    let outcome = Bot::spawn(&mut folder.bot()).exit().await;
    assert_eq!(outcome.status, MISCONFIGURED);
    let last = outcome.stderr.lines().last().unwrap();
    assert!(last.contains(".integration_types") && last.contains("and 37 more"), "{outcome:?}");
    assert!(outcome.stderr.lines().all(|line| line.len() < 400), "{outcome:?}");
}

async fn await_tiles(table: &Table, game: &mut Game) {
    table.discord.until("all the tiles", |world| world.emojis.len() >= tile_count()).await;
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
    assert_eq!(table.discord.world().arrivals(Route::CreateEmoji).len(), tile_count() + 2);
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

#[tokio::test]
async fn uploading_goes_on_after_any_failure_and_repeats_nothing_that_arrived() {
    let discord = Discord::start();
    for fault in [Fault::LostReply, Fault::Status(403), Fault::RateLimit] {
        discord.world().fail(Route::CreateEmoji, 1, fault);
    }
    let table = Table::on(discord).await;
    await_tiles(&table, &mut table.game(json!({})).await).await;
    assert_eq!(table.discord.world().arrivals(Route::CreateEmoji).len(), tile_count() + 2);
    table.bot.logged(&format!("1 of {} tiles", tile_count())).await;
}

#[tokio::test]
async fn when_the_tiles_are_deleted_play_goes_on_and_they_come_back() {
    let table = Table::on(Discord::start()).await;
    let mut game = table.game(json!({})).await;
    await_tiles(&table, &mut game).await;
    table.discord.world().delete_emojis();
    game.get_under_way().await;
    game.reach_a_choice().await;
    await_tiles(&table, &mut game).await;
    game.click().await;
}

#[tokio::test]
async fn a_reminder_whose_tiles_were_deleted_is_posted_in_unicode() {
    let table = Table::on(Discord::start()).await;
    let mut game = table.game(json!({})).await;
    game.reach_a_choice().await;
    await_tiles(&table, &mut game).await;
    table.discord.world().delete_emojis();
    table.database().await.let_time_pass(game.number, 600).await;

    game.follow().await;
    assert!(!game.board.content.contains("<:"), "{:?}", game.board);
    assert_eq!(game.board.squares().len(), 30);
    assert_eq!(game.board.pinged, [game.mover()]);
}

#[tokio::test]
async fn the_help_links_the_privacy_policy_or_the_log_says_that_there_is_none() {
    let mut table = Table::open().await;
    let help = table.slash(table.user("Ana"), "senet help", json!({})).await;
    help.assert_says("[Privacy policy](<https://example.org/our%20policy>)");
    assert!(!table.bot.log().contains("privacy"));

    table.shut_down().await;
    table.discord.world().lacks_privacy_policy = true;
    table.reopen().await;
    assert_eq!(table.bot.log().matches("no privacy policy").count(), 1);
}
