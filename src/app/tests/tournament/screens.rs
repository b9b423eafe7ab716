//! A tournament's screens at their largest, and in words.

use crate::app::tests::support::test_bot::*;

/// Sixteen players, their eight games and the headings.
const MOST_LINES: usize = 34;

fn long_name(user: i64) -> String {
    let filler = ["*_", "@everyone", "🐈", "`", "小"][user as usize % 5];
    format!("{user}{}", filler.repeat(32)).chars().take(32).collect()
}

#[tokio::test]
async fn sixty_four_long_names_fit_and_everyone_is_on_some_page() {
    for style in ["tiles", "text"] {
        let mut bot = TestBot::new().await;
        bot.name = long_name;
        bot.go_to(Some(i64::MAX), i64::MAX);
        bot.slash(64, &format!("settings style={style}")).await;
        bot.enter(64, &format!("name={}", "*@everyone".repeat(5))).await;
        let open = bot.live().await;
        assert!(!open.offers("button-join"));
        bot.press(65, &open, "Next").await.privately("Page 2 of 4");
        bot.start().await;

        let live = bot.live().await;
        let mut page = bot.press(64, live.says("Page 1 of 4"), "Standings").await;
        let mut all = String::new();
        for number in 1..=4 {
            page.says("You play 32").says("You are number 1 of 64");
            page.privately(&format!("Page {number} of 4"));
            assert!(page.screen.text.lines().count() <= MOST_LINES, "{}", page.screen.text);
            all += &page.screen.text;
            if number < 4 {
                page = bot.press(64, &page, "Next").await;
            }
        }
        assert_eq!(all.matches(" v ").count(), 32, "{all}");
        assert_eq!(page.labels(), ["Previous", "Leave"]);
        assert_eq!(bot.live().await.screen, live.screen);
    }
}

#[tokio::test]
async fn the_name_is_text() {
    let bot = TestBot::with_entrants(0, "name=[a](b)<@1>**\n#").await;
    let live = bot.live().await;
    assert!(live.says("**\\[a\\]\\(b\\)\\<@\u{200b}1\\>\\*\\* \\#**\n").pings().is_empty());
}

#[tokio::test]
async fn one_entrant_who_reads_in_words_has_every_public_screen_in_words() {
    let mut bot = TestBot::new().await;
    bot.slash(3, "settings style=text").await;
    bot.enter(3, "rounds=1").await;
    bot.start().await;
    bot.live().await.says("(1) Guest3: 1 point · bye").hides("```");
    bot.slash(3, "tournament standings").await.privately("You sit this round out");
    bot.slash(1, "tournament standings").await.privately("```");
    bot.won_by(&[1]).await;
    let podium = bot.posts_saying("champion")[0].says("(1) <@1>: 1 point").hides("<@3>");
    assert!(podium.screen.text.is_ascii(), "{}", podium.screen.text);
}
