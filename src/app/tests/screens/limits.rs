//! Every screen that any test sees is held to Discord's limits. These tests see the worst ones.

use std::collections::HashSet;

use rand::prelude::*;

use crate::app::tests::support::test_bot::*;
use crate::rules::RuleSet;
use crate::view::board::tiles;
use crate::view::{Press, Screen, fitted};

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
    assert_eq!(fitted(text), *text, "it would be cut");
    for shown in screen.buttons().map(|button| &button.label).chain([text]) {
        for stray in ["@everyone", "No localization", "{$", "{ "] {
            assert!(!shown.contains(stray), "{shown}");
        }
    }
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

pub async fn bot_with_tiles(seed: u64) -> TestBot {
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
        bot.board(game).says("wins against");
        bot.slash(ANA, &format!("replay game={game}")).await.privately("0 of");
        bot.slash(ANA, "review").await.refuses("skill-key");
    }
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
            &format!("🔴 <@{ANA}> to move"),
            "⬜⬛1️⃣⬛⬜🔶🟩⬛⬜⬛ →",
            "⬛🔴⬛🔶⬛🌱⬛⬜⬛⬜ ←",
            "2️⃣🔶🔶3️⃣🟩🌸🌊🦆👁️🔶 →",
            "🔴 Ana 🏁1 🔶 Ben 🏁0",
            "⚪⚪⚪⚪ = **4** · then throw again",
        ]
    );
    assert_eq!(board.labels(), ["3→7", "21→25", "24→28", "Auto: off", "More"]);
}

#[tokio::test]
async fn the_board_keeps_its_lines_and_offers_few_buttons_through_a_game() {
    for rules in ["quick", "valentino"] {
        let mut bot = TestBot::new().await;
        let game = bot.begin(ANA, BEN, &format!("rules={rules}")).await.game();
        let mut rng = StdRng::seed_from_u64(2);
        while let Some(board) = bot.play_at_random(game, &mut rng).await {
            if bot.stored(game).await.is_unfinished() {
                let lines: Vec<&str> = board.screen.text.lines().collect();
                assert!(lines[1].ends_with('→') && lines[4].contains('🏁'), "{lines:#?}");
                assert!(
                    lines.len() <= 9 && (board.labels().len() <= 8 || rules == "valentino"),
                    "{lines:#?}"
                );
            }
        }
    }
}

#[tokio::test]
async fn a_split_throw_shows_every_step_with_a_row_for_each_piece() {
    let mut bot = TestBot::new().await;
    let board =
        bot.throw_in("rules=valentino", ".........L/.....D...D/...D......:D", 0b01011).await;
    let rows: Vec<Vec<&str>> = board
        .screen
        .rows
        .iter()
        .map(|row| row.iter().map(|it| it.label.as_str()).collect())
        .collect();
    assert_eq!(
        rows[..3],
        [
            ["16→17", "16→18", "16→19"],
            ["20→21", "20→22", "20→23"],
            ["24→25", "24→26", "24→27 drowns"]
        ]
    );

    let fullest = bot.arrange(board.game(), "D........L/.....D...D/...D...D..:D").await;
    bot.script([0b01011]);
    let fullest = bot.press(ANA, &fullest, "Throw").await;
    assert_eq!((fullest.screen.rows.len(), fullest.labels().len()), (5, 16));
}

#[tokio::test]
async fn more_tells_the_latest_throws_and_offers_a_bystander_nothing_to_change() {
    let mut bot = TestBot::new().await;
    let board = bot.throw_in("", "L........./........../....D.....:D", TWO).await;
    let more = bot.press(ANA, &board, "More").await;
    more.privately("Ana threw 2: 25→27 (drowned: back to 15)");
    assert_eq!(more.labels(), ["How to play", "Replay", "Repost board", "Resign"]);
    assert_eq!(bot.press(CAT, &board, "More").await.labels(), ["How to play", "Replay"]);
    bot.press(ANA, &more, "Resign").await.privately("Resign game 1 against Ben?");
}

#[tokio::test]
async fn each_setting_is_described_as_it_is_and_switched_by_a_button() {
    let mut bot = TestBot::new().await;
    let mut shown = bot.slash(ANA, "settings").await;
    for (was, button, is) in [
        ("You throw for yourself", "Turn auto-throw on", "I throw for you"),
        ("You are pinged for", "Turn pings off", "only by the tournaments"),
        ("Others may challenge", "Refuse challenges", "Nobody may challenge"),
        ("with tiles", "Use text", "in words"),
    ] {
        let changed = bot.press(ANA, shown.says(was), button).await;
        assert_eq!(changed.says(is).hides(was).at, shown.at);
        shown = changed;
    }
    bot.slash(ANA, "settings").await.says("I throw for you").says("only by the tournaments");
}

#[tokio::test]
async fn the_text_style_says_who_the_reader_is_and_keeps_their_own_last_move() {
    let mut bot = TestBot::new().await;
    bot.slash(ANA, "settings style=text").await.privately("screen readers");
    bot.slash(BEN, "settings auto-throw=true").await;
    let board = bot.throw_in("", "L.D......./....D...../..........:D", THREE).await;
    board
        .says("you are Dark. Your move.")
        .says("Dark, Ana: 3 and 15 (Rebirth); 3 borne off.")
        .says("You can play 3 to 6 or 15 to 18.");
    assert!(board.screen.text.chars().all(|c| c < '\u{2000}'), "{}", board.screen.text);

    bot.script([ONE, FOUR, ONE, ONE, ONE, ONE, ONE, ONE, ONE, TWO]);
    let board = bot.press(ANA, &board, "15→18").await;
    board.says("Ana threw 3: 15 to 18").says("Ben threw 2: 13 to 15").hides("🔶");
}
