//! Whole games, and what follows them.

use serde_json::{Value, json};

use crate::stand_in::{Action, Game, Table, User, permission};

fn assert_one_side_is_off(game: &Game) {
    let squares = game.board.squares();
    assert_ne!(squares.contains('D'), squares.contains('L'), "it stopped at {:?}", game.board);
}

async fn play_by_buttons(rules: &str) {
    let table = Table::open().await;
    let mut game = table.game(json!({ "rules": rules })).await;
    let first_board = game.board.id;
    game.finish().await;

    assert_one_side_is_off(&game);
    assert_eq!(game.board.id, first_board);
    let stored = "SELECT rules || ' ' || cause FROM games";
    assert_eq!(table.database().await.value::<String>(stored).await, format!("{rules} borne-off"));
    let leaderboard = table.slash(game.players[0], "senet leaderboard", json!({})).await;
    assert!(!leaderboard.private);
    leaderboard.assert_says("Ana");
    leaderboard.assert_says("Ben");
}

#[tokio::test]
async fn classic_is_played_to_its_end_by_buttons() {
    play_by_buttons("classic").await;
}

#[tokio::test]
async fn classic_with_a_die_is_played_to_its_end_by_buttons() {
    play_by_buttons("classic-die").await;
}

#[tokio::test]
async fn valentino_is_played_to_its_end_by_buttons() {
    play_by_buttons("valentino").await;
}

#[tokio::test]
async fn valentino_with_equal_sticks_is_played_to_its_end_by_buttons() {
    play_by_buttons("valentino-equal").await;
}

#[tokio::test]
async fn kendall_is_played_to_its_end_by_buttons() {
    play_by_buttons("kendall").await;
}

#[tokio::test]
async fn a_game_played_by_slash_commands_leaves_one_board() {
    let table = Table::open().await;
    let mut game = table.game(json!({})).await;
    while !game.is_over() {
        game.command().await;
    }
    assert_one_side_is_off(&game);
    game.settle().await;
}

#[tokio::test]
async fn a_finished_round_of_a_match_stays_and_the_next_has_a_board_of_its_own() {
    let table = Table::open().await;
    let mut game = table.game(json!({ "points": 30 })).await;
    game.finish().await;
    assert_one_side_is_off(&game);
    let first_round = game.board.clone();
    assert_eq!(first_round.buttons().count(), 0);

    game.follow().await;
    game.get_under_way().await;
    let second_round = game.board.id;
    game.command().await;
    table.discord.until("the old board to go", |world| world.message(second_round).is_none()).await;
    assert_eq!(table.discord.world().message(first_round.id), Some(first_round));
}

#[tokio::test]
async fn a_match_ends_at_its_points_and_counts_as_one_game() {
    let table = Table::open().await;
    let mut game = table.game(json!({ "points": 2 })).await;
    game.finish().await;
    while game.board.button("Rematch").is_none() {
        game.follow().await;
        game.finish().await;
    }
    let mut database = table.database().await;
    let season = "FROM standings WHERE rating NOTNULL";
    assert_eq!(database.number(&format!("SELECT sum(wins) {season}")).await, 1);
    assert!(database.number(&format!("SELECT points {season} AND wins")).await >= 2);
}

#[tokio::test]
async fn a_game_against_the_computer_offers_hints_and_ends_with_a_review() {
    let table = Table::open().await;
    let ana = table.user("Ana");
    let board = table.slash(ana, "senet computer", json!({ "level": "novice" })).await;
    let mut game = Game::on(&table.discord, [ana; 2], board);
    game.reach_a_choice().await;
    let question = table.slash(ana, "senet hint", json!({})).await;
    let hint = table.discord.click(ana, &question, "Show the hint").await;
    let steps: Vec<&str> = game.board.plays().filter_map(|button| button.step()).collect();
    assert!(hint.private && steps.iter().any(|step| hint.text().contains(step)), "{hint:?}");

    game.finish().await;
    assert_one_side_is_off(&game);
    let review = table.slash(ana, "senet review", json!({})).await;
    let [chart] = &review.files[..] else { panic!("no chart in {review:?}") };
    assert!(chart.name.ends_with(".png"));
    let mut png = png::Decoder::new(std::io::Cursor::new(&chart.bytes)).read_info().unwrap();
    png.next_frame(&mut vec![0; png.output_buffer_size().unwrap()]).unwrap();
}

async fn resigned_game(table: &Table, rules: &str) -> (Game, User) {
    let mut game = table.game(json!({ "rules": rules })).await;
    game.get_under_way().await;
    let loser = game.waiter();
    game.resign(loser, table.channel).await;
    game.board = table.discord.find("the last board", |world| game.last_board(world)).await;
    (game, loser)
}

#[tokio::test]
async fn a_rematch_keeps_the_terms() {
    let table = Table::open().await;
    let (game, loser) = resigned_game(&table, "kendall").await;
    let winner = game.opponent_of(loser);
    let challenge = table.discord.click(loser, &game.board, "Rematch").await;
    assert_eq!(challenge.pinged, [winner]);
    let board = table.discord.click(winner, &challenge, "Accept").await;
    board.assert_says("Kendall");

    let mut rematch = Game::on(&table.discord, game.players, board);
    assert_ne!(rematch.number, game.number);
    rematch.get_under_way().await;
}

#[tokio::test]
async fn a_replay_downloads_as_text_with_the_position_reached() {
    let table = Table::open().await;
    let (game, loser) = resigned_game(&table, "classic").await;
    let replay = table.slash(loser, "senet replay", json!({ "game": game.number })).await;
    let download = table.discord.click(loser, &replay, "Download").await;
    assert!(replay.private && download.private);

    let [record] = &download.files[..] else { panic!("no file in {download:?}") };
    let record = std::str::from_utf8(&record.bytes).unwrap();
    let last = "SELECT position FROM events ORDER BY number DESC";
    let position: String = table.database().await.value(last).await;
    assert!(record.contains(&position), "{position} is missing from\n{record}");
}

#[tokio::test]
async fn only_someone_who_manages_the_server_may_void_a_game() {
    let table = Table::open().await;
    let mut game = table.game(json!({})).await;
    let (cleo, which) = (table.user("Cleo"), json!({ "game": game.number }));
    let refusal = table.slash(cleo, "senet-admin void", which.clone()).await;
    assert!(refusal.private);
    refusal.assert_says("Manage Server");
    game.get_under_way().await;

    table.discord.world().account(cleo).permissions |= permission::MANAGE_SERVER;
    table.slash(cleo, "senet-admin void", which).await;
    let last = table.discord.find("the last board", |world| game.last_board(world)).await;
    last.assert_says("void");
}

#[tokio::test]
async fn every_registered_command_is_understood() {
    let table = Table::open().await;
    let (game, player) = resigned_game(&table, "classic").await;
    table.discord.world().account(player).permissions |= permission::MANAGE_SERVER;
    let commands = table.discord.world().commands.clone();
    let runnable: Vec<_> = commands.iter().filter(|it| it["type"] == 1).flat_map(leaves).collect();
    assert!(runnable.iter().any(|(path, _)| path == "senet tournament start"));
    for (path, declared) in runnable {
        let mut options = json!({});
        for option in declared.iter().filter(|option| option["required"] == true) {
            let name = option["name"].as_str().unwrap();
            options[name] = match name {
                "game" => json!(game.number),
                "player" | "winner" => json!(player),
                _ => json!("12"),
            };
        }
        let action = Action::Command(table.channel, &path, options);
        let answer = table.discord.send(player, action).message().await;
        let unknown = answer.text().contains("I do not know that command");
        assert!(!answer.is_apology() && !unknown, "/{path} gave {answer:?}");
    }
}

/// The commands that can be run, each with its options.
fn leaves(node: &Value) -> Vec<(String, Vec<Value>)> {
    let name = node["name"].as_str().unwrap();
    let inner = node["options"].as_array().cloned().unwrap_or_default();
    if inner.iter().all(|option| option["type"].as_u64() > Some(2)) {
        return vec![(name.into(), inner)];
    }
    let below = inner.iter().flat_map(leaves);
    below.map(|(path, options)| (format!("{name} {path}"), options)).collect()
}
