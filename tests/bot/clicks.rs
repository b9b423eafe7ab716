//! Clicks and typing that must change nothing, or change it only once.

use futures_util::future::join_all;
use serde_json::json;

use crate::stand_in::{Action, Game, Pending, Table, User};

#[tokio::test]
async fn twenty_copies_of_a_click_make_one_move() {
    let table = Table::open().await;
    let mut game = table.game(json!({})).await;
    let mut database = table.database().await;
    for _ in 0..10 {
        let before = database.version_of(game.number).await;
        let (mover, button) = (game.mover(), game.any_play().id);
        let copies = (0..20).map(|_| table.discord.send(mover, Action::Press(&game.board, button)));
        let answers = join_all(copies.map(Pending::message)).await;

        assert_eq!(database.version_of(game.number).await, before + 1);
        assert!(answers.iter().all(|answer| *answer == answers[0]), "{answers:#?}");
        game.see(answers[0].clone());
    }
}

#[tokio::test]
async fn twenty_copies_of_a_resignation_end_and_rate_the_game_once() {
    let table = Table::open().await;
    let mut game = table.game(json!({})).await;
    game.get_under_way().await;
    let question = table.slash(game.mover(), "senet resign", json!({})).await;
    join_all((0..20).map(|_| table.discord.click(game.mover(), &question, "Resign"))).await;

    let results = "SELECT sum(wins + losses) FROM standings WHERE rating NOTNULL";
    assert_eq!(table.database().await.number(results).await, 2);
}

#[tokio::test]
async fn only_the_player_to_act_can_act() {
    let table = Table::open().await;
    let game = table.game(json!({})).await;
    let mut database = table.database().await;
    let before = database.version_of(game.number).await;
    for intruder in [game.waiter(), table.user("Cleo")] {
        assert!(table.discord.click(intruder, &game.board, "Throw").await.private);
        assert!(table.slash(intruder, "senet throw", json!({})).await.private);
    }
    assert_eq!(database.version_of(game.number).await, before);
}

#[tokio::test]
async fn a_made_up_button_is_answered_and_changes_nothing() {
    let table = Table::open().await;
    let game = table.game(json!({})).await;
    let mut database = table.database().await;
    let before = database.version_of(game.number).await;
    let real = game.any_play().id;
    let no_such_game = real.replacen(&game.number.to_string(), "999", 1);
    for id in ["", "nonsense", "🦅:🦅", &"9".repeat(100), &format!("{real}:1"), &no_such_game] {
        let answer = table.discord.send(game.mover(), Action::Press(&game.board, id));
        let answer = answer.message().await;
        assert!(answer.private, "{id} gave {answer:?}");
    }
    table.bot.await_outcomes("refused", 6).await;
    assert_eq!(database.version_of(game.number).await, before);
}

#[tokio::test]
async fn a_click_on_an_outdated_board_only_redraws_it() {
    let table = Table::open().await;
    let mut game = table.game(json!({})).await;
    let (first_mover, outdated) = (game.mover(), game.board.clone());
    game.get_under_way().await;
    assert_eq!(table.discord.click(first_mover, &outdated, "Throw").await, game.board);
}

#[tokio::test]
async fn a_challenge_to_oneself_or_to_a_bot_is_refused() {
    let table = Table::open().await;
    let (ana, robot) = (table.user("Ana"), table.user("Robot"));
    table.discord.world().account(robot).is_bot = true;
    for opponent in [ana, robot] {
        let refusal = table.slash(ana, "senet challenge", json!({ "opponent": opponent })).await;
        assert!(refusal.private, "{refusal:?}");
    }
    table.bot.await_outcomes("refused", 2).await;
    assert_eq!(table.database().await.number("SELECT count(*) FROM games").await, 0);
}

#[tokio::test]
async fn hostile_names_and_text_ping_nobody_and_break_no_formatting() {
    let table = Table::open().await;
    let victim = table.user("Victim");
    let mention = format!("<@{}>", victim.0);
    let names = [format!("@everyone {mention}"), "```\n# [a](http://b.c) ||**".into()];
    let players: [User; 2] = names.each_ref().map(|name| table.user(name));
    let mut game = Game::between(&table.discord, players, table.channel, json!({})).await;
    game.get_under_way().await;
    game.reach_a_choice().await;
    table.slash(game.mover(), "senet move", json!({ "piece": names.join(" ") })).await;
    game.resign(players[0], table.channel).await;
    for path in ["senet leaderboard", "senet stats", "senet games"] {
        table.slash(players[0], path, json!({})).await;
    }

    let world = table.discord.world();
    assert!(world.messages().any(|message| message.text().contains("everyone")));
    for message in world.messages() {
        assert!(message.pinged.iter().all(|user| players.contains(user)), "{message:?}");
        // What a backslash escapes is shown as it is, and means nothing.
        // So is what stands in a code block, which a name must not be able to open or close.
        let text = message.text();
        assert_eq!(text.matches("```").count() % 2, 0, "{message:?}");
        let text: String = text.split("```").step_by(2).collect();
        let active: String = text.split('\\').flat_map(|run| run.chars().skip(1)).collect();
        for markup in [&mention, "\n# [", "[a](", "||"] {
            assert!(!active.contains(markup), "{markup:?} takes effect in {message:?}");
        }
    }
}

#[tokio::test]
async fn autocomplete_offers_the_legal_steps_and_the_callers_games() {
    let table = Table::open().await;
    let mut game = table.game(json!({})).await;
    game.reach_a_choice().await;
    let suggest = async |path: &str, option: &str| {
        let typing = Action::Typing(table.channel, path, json!({ option: "" }), option);
        table.discord.send(game.mover(), typing).reply().await.choices
    };

    let games = suggest("senet board", "game").await;
    let [only] = &games[..] else { panic!("{games:?}") };
    assert_eq!(only["value"], game.number.to_string());

    let pieces = suggest("senet move", "piece").await;
    let steps: Vec<&str> = game.board.plays().filter_map(|button| button.step()).collect();
    assert_eq!(pieces.len(), steps.len());
    for (choice, step) in pieces.iter().zip(steps) {
        assert!(choice["name"].as_str().unwrap().contains(step), "{choice} is not {step}");
    }
    let chosen = json!({ "piece": pieces[0]["value"] });
    game.see(table.slash(game.mover(), "senet move", chosen).await);
}

#[tokio::test]
async fn a_persons_cosmetics_cannot_lock_them_out() {
    let table = Table::open().await;
    table.discord.world().garble = Some(|interaction| {
        let member = &mut interaction["member"];
        member["avatar_decoration_data"] = json!({ "asset": "a_1", "sku_id": null });
        member["user"]["collectibles"] = json!({ "nameplate": { "sku_id": null } });
        member["user"]["primary_guild"] = json!({ "badge": "new" });
        member["nick"] = json!(r#"x"avatar":"#);
    });
    let mut game = table.game(json!({})).await;
    game.click().await;
    game.board.assert_says(r#""avatar""#);
}
