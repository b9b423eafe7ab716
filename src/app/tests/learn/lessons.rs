//! The way in: the help, the lessons, and a first game.

use rand::prelude::*;

use crate::app::tests::support::test_bot::*;
use crate::game::ladder;
use crate::game::lessons::course;

#[tokio::test]
async fn a_newcomer_goes_from_the_help_through_the_lessons_to_the_end_of_a_game_in_private() {
    let mut bot = TestBot::new().await;
    let help = bot.slash(ANA, "help").await;
    let opening = bot.press(ANA, &help, "Learn").await;
    let mut page = bot.press(ANA, opening.says("modern version: Quick"), "First lesson").await;
    for (wrong, why, right) in [
        ("4→7", "Yours on 9", "9→12"),
        ("22→26", "The one on 12 is furthest behind", "12→16"),
        ("11→13", "That square is empty", "18→20"),
        ("11→14", "The pair on 13-14 cannot be attacked", "19→22"),
        ("16→20", "The block on 17-19 is in the way", "9→13"),
        ("14→17", "The block on 17-19 is in the way", "16→13"),
        ("25→27 drowns", "would drown", "20→22"),
        ("22→24", "needs only a 2", "29→off"),
    ] {
        let again = bot.press(ANA, &page, wrong).await;
        assert_eq!(again.says(why).says("Try again").labels(), page.labels());
        page = bot.press(ANA, &again, right).await;
        assert_eq!(page.says("Good").at, help.at);
        if page.labels() == ["Next"] {
            page = bot.press(ANA, &page, "Next").await;
        }
    }
    assert!(bot.app.store.player(&bot.person(ANA)).await.unwrap().is_none());

    let board = bot.press(ANA, &page, "Play Quick").await;
    board.says("Novice").privately("Quick · game 1");
    assert_eq!(bot.press(ANA, &help, "Play the computer").await.game(), board.game());
    let (mut board, mut rng) = (board, StdRng::seed_from_u64(1));
    while !board.offers("button-replay") {
        let plays = board.labels().into_iter().filter(|it| it.contains('→') || *it == "Throw");
        let label = plays.choose(&mut rng).unwrap().to_owned();
        board = bot.press(ANA, &board, &label).await;
    }
    board.privately("wins against");
    assert!(bot.public().is_empty());
}

#[tokio::test]
async fn a_challenge_offers_a_quick_game_unless_someone_has_chosen_the_rules() {
    let mut bot = TestBot::new().await;
    let help = bot.slash(ANA, "help").await;
    let challenge = bot.press(ANA, &help, "Challenge anyone").await;
    assert_eq!(challenge.labels()[..2], ["Quick (6-7 min)", "Classic (16-58 min)"]);
    bot.press(BEN, &challenge, "Quick").await.says("Quick · game 1");

    let named = bot.slash(ANA, "challenge rules=classic").await;
    assert_eq!(named.labels(), ["Accept", "Decline", "Learn", "Rules"]);
    bot.permissions.manage_server = true;
    bot.slash(CAT, "admin defaults clock=10m").await.privately("as the opponent likes");
    bot.slash(CAT, "challenge").await.says("choose the rules");
    bot.slash(CAT, "admin defaults rules=classic").await;
    bot.slash(BEN, "challenge points=5").await.omits("challenge-either").says("Classic (");
}

#[tokio::test]
async fn each_rule_set_has_lessons_with_one_right_move_and_ends_in_a_game_under_it() {
    for rules in ladder::rule_sets() {
        let mut bot = TestBot::new().await;
        let page = bot.slash(ANA, &format!("rules rules={rules}")).await;
        let opening = bot.press(ANA, &page, "Learn").await;
        let mut page = bot.press(ANA, &opening, "First lesson").await;
        for _ in course(rules) {
            let mut right: Vec<Message> = Vec::new();
            for label in page.labels() {
                let tried = bot.press(ANA, &page, label).await;
                right.extend(
                    (!tried.screen.text.contains(&words_of("lesson-try-again"))).then_some(tried),
                );
            }
            assert!(right.len() == 1 && page.labels().len() > 1, "{rules}: {}", page.screen.text);
            page = bot.press(ANA, right[0].says("Good"), right[0].labels()[0]).await;
        }
        assert_eq!(bot.stored(page.game()).await.terms.rules, rules);
    }
}

#[tokio::test]
async fn the_lessons_are_those_of_ones_game_or_else_of_the_tournament_or_the_server() {
    let mut bot = TestBot::new().await;
    bot.as_admin("admin defaults rules=classic-die").await;
    bot.slash(ANA, "learn").await.says("version: Classic with a die");
    bot.enter(1, "rules=kendall").await;
    bot.slash(ANA, "learn").await.says("version: Kendall");
    bot.begin(ANA, BEN, "rules=valentino").await;
    let help = bot.slash(ANA, "help").await;
    bot.press(ANA, &help, "Learn").await.says("version: Valentino").says("6 lessons");
}
