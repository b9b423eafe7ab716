//! Every screen that any test sees is held to Discord's limits. These tests see the worst ones.

use std::collections::HashSet;

use rand::prelude::*;

use super::test_bot::*;
use crate::game::GameId;
use crate::rules::RuleSet;
use crate::view::{Press, Screen, tiles};

pub fn assert_discord_would_take(screen: &Screen) {
    let text = &screen.text;
    assert!(
        (1..=2000).contains(&text.encode_utf16().count()),
        "{} units:\n{text}",
        text.encode_utf16().count()
    );
    let emoji =
        text.chars().filter(|&c| c >= '\u{2600}' && c != '\u{fe0f}' || c == '\u{20e3}').count();
    assert!(
        emoji + text.matches('<').count() + text.matches("**").count() / 2 < 200,
        "too many emoji:\n{text}"
    );
    assert!(!text.contains("@everyone"), "{text}");
    assert!(screen.rows.len() <= 5 && screen.rows.iter().all(|row| (1..=5).contains(&row.len())));
    let mut ids = HashSet::new();
    for button in screen.buttons() {
        let id = button.press.to_string();
        assert!(button.label.chars().count() <= 34, "{} is cut off on a phone", button.label);
        assert_eq!(Press::parse(&id), Some(button.press));
        assert!(id.len() <= 100 && ids.insert(id));
    }
}

fn hostile_name(user: i64) -> String {
    ["*_".repeat(16), "@everyone <@1> ".repeat(2), "🐈".repeat(32), "`".repeat(32)]
        [user as usize % 4]
        .clone()
}

async fn bot_with_tiles(seed: u64) -> TestBot {
    let mut bot = TestBot::in_folder(tempfile::TempDir::new().unwrap(), seed).await;
    bot.name = hostile_name;
    bot.go_to(Some(i64::MAX), i64::MAX);
    let uploaded = tiles::all().map(|tile| (tile.name, u64::MAX)).collect();
    bot.app.markup.set_tiles(Some(tiles::TileSet::complete(&uploaded).unwrap()));
    bot
}

#[tokio::test]
async fn whole_games_fit_in_every_rule_set_and_style() {
    let mut bot = bot_with_tiles(3).await;
    bot.refuses_posts = true;
    for (index, rules) in RuleSet::ALL.iter().enumerate() {
        let other = index as i64 * 4 + 4;
        bot.slash(ANA, "settings auto-throw=true").await;
        bot.slash(
            other,
            &format!("settings auto-throw=true style={}", ["tiles", "text", "unicode"][index % 3]),
        )
        .await;
        let game = bot.begin(ANA, other, &format!("rules={rules}")).await.game();
        bot.wait(MINUTE).await;
        let (mut rng, mut with_tiles) = (StdRng::seed_from_u64(5), 0);
        while let Some(board) = bot.play_at_random(game, &mut rng).await {
            with_tiles += u32::from(board.screen.text.matches("<:").count() >= 30);
        }
        assert!(with_tiles > 5, "{rules}: tiles hardly ever fit");
        bot.board(game).says("wins with");
        for command in [
            "stats",
            "games",
            "leaderboard",
            "help",
            &format!("rules rules={rules}"),
            &format!("replay game={game}"),
        ] {
            bot.slash(ANA, command).await.lacks("Sorry");
        }
    }
    bot.slash(ANA, "review").await.says("accuracy");
}

#[tokio::test]
async fn full_lists_fit() {
    let mut bot = bot_with_tiles(1).await;
    for other in (4..).step_by(4).take(11) {
        bot.win(ANA, other, "").await;
        bot.begin(ANA, other, "rules=valentino-equal").await;
    }
    bot.slash(ANA, "games").await.says("https://discord.com/channels/");
    bot.slash(ANA, "leaderboard").await.says("Page 1 of 2");
    bot.slash(ANA, "throw").await.privately("Which game?");
}

#[tokio::test]
async fn the_board_reads_as_designed() {
    let mut bot = TestBot::new().await;
    let board = bot.throw_in("", "..D..L..../......L.D./DLLD.....L:D", FOUR).await;
    let lines: Vec<&str> = board.screen.text.lines().collect();
    assert_eq!(
        lines[..6],
        [
            &format!("🔴 <@{ANA}> to move · threw 4"),
            "⬜⬜1️⃣⬜⬜🔶⬜⬜⬜⬜ 1→10",
            "⬜🔴⬜🔶⬜🌱⬜⬜⬜⬜ 20←11",
            "2️⃣🔶🔶3️⃣⬜🌸🌊🦆👁️🔶 21→30",
            "Sticks: ⚪⚪⚪⚪ = 4 · another throw follows",
            "🔴 Ana 1 off · 🔶 Ben 0 off · Classic · game 1",
        ]
    );
    assert_eq!(
        board.labels(),
        ["3→7", "21→25", "24→28 safe", "Auto-throw", "Bring down", "How to play"]
    );
}

#[tokio::test]
async fn the_text_style_lists_squares_and_steps_in_words() {
    let mut bot = TestBot::new().await;
    bot.slash(ANA, "settings style=text").await.privately("screen readers");
    let board = bot.throw_in("", "..D..L..../....D...../..........:D", THREE).await;
    board
        .says("Dark: on 3 and 15 (House of Rebirth); 3 borne off.")
        .says("You can play: 3 to 6, swaps; 15 to 18.");
    assert!(board.screen.text.chars().all(|c| c < '\u{2000}'), "{}", board.screen.text);

    bot.press(ANA, &board, "15→18").await.says("🔶");
    bot.slash(ANA, "board").await.lacks("🔶");
    assert_eq!(bot.board(GameId(1)).labels()[0], "Throw");
}
