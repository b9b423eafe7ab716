//! From a game against the computer, or a first challenge, to a game between people.

use crate::app::tests::support::test_bot::*;
use crate::game::lessons::{Attempt, course};
use crate::rules::RuleSet;
use crate::view::Press;

async fn private_win(bot: &mut TestBot) -> Message {
    let game = bot.slash(ANA, "computer private=true").await.game();
    bot.bear_off(game, ANA).await
}

#[tokio::test]
async fn the_picker_is_offered_wherever_a_challenge_could_be_seen() {
    for is_seen in [true, false] {
        let mut bot = TestBot::new().await;
        bot.permissions.forced_private = !is_seen;
        let last_board = private_win(&mut bot).await;
        assert_eq!(last_board.offers("button-share"), is_seen);
        assert!(last_board.labels().len() <= 6 && last_board.labels()[0] == "Play Scribe");
        let mut screens = vec![last_board];
        for command in ["help", "lobby", "leaderboard"] {
            screens.push(bot.slash(ANA, command).await);
        }
        assert!(screens.iter().all(|screen| screen.offers("button-play-friend") == is_seen));
    }
}

#[tokio::test]
async fn a_result_is_shared_once_and_its_readers_can_challenge_its_player() {
    let mut bot = TestBot::new().await;
    let last_board = private_win(&mut bot).await;
    let unshared = format!("play-me:{}:{}", last_board.game(), last_board.version());
    bot.send(bot.asking(BEN, &unshared), None).await.refuses("refused-outdated-button");
    bot.press(BEN, &last_board, "Share").await.refuses("refused-no-such-game");

    let shared = bot.press(ANA, &last_board, "Share").await;
    assert!(!shared.tells("shared-won").screen.private && shared.pings().is_empty());
    bot.press(ANA, &last_board, "Share").await.refuses("refused-game-shared");
    bot.press(ANA, &shared, "Play me").await.refuses("refused-self");
    assert_eq!(bot.press(BEN, &shared, "Play me").await.pings(), [ANA]);
    bot.press(BEN, &shared, "Play me").await.refuses("refused-already-challenged");

    bot.slash(ANA, "settings challenges=false").await;
    bot.press(CAT, &shared, "Play me").await.refuses("refused-closed");
    let second = private_win(&mut bot).await;
    assert!(!bot.press(ANA, &second, "Share").await.offers("button-play-me"));
    bot.send(bot.asking(ANA, "forget-me"), None).await;
    bot.press(CAT, &shared, "Play me").await.refuses("refused-opponent-gone");
}

#[tokio::test]
async fn the_lessons_end_with_the_way_back_to_a_challenge() {
    for opponent in [format!(" opponent={BEN}"), String::new()] {
        let mut bot = TestBot::new().await;
        let challenge = bot.slash(ANA, &format!("challenge{opponent}")).await;
        let opening = bot.press(BEN, &challenge, "Learn").await;
        let mut page = bot.press(BEN, &opening, "First lesson").await;
        for lesson in course(RuleSet::Quick) {
            let is_right = |press: &Press| {
                press
                    .step()
                    .is_some_and(|(from, to)| matches!(lesson.judge(from, to), Attempt::Right(_)))
            };
            let right = page.screen.buttons().find(|it| is_right(&it.press)).unwrap().label.clone();
            page = bot.press(BEN, &page, &right).await;
            if page.labels() == ["Next"] {
                page = bot.press(BEN, &page, "Next").await;
            }
        }
        page.privately(&format!("https://discord.com/channels/7/70/{}", challenge.at.id));
        let board = bot.press(BEN, &page, "Quick").await;
        assert_eq!(bot.public().iter().map(|it| it.at).collect::<Vec<_>>(), [board.at]);
        bot.press(BEN, &page, "Quick").await.refuses("refused-not-open");
    }
}

#[tokio::test]
async fn a_command_that_cannot_be_played_yet_has_the_buttons_that_lead_on() {
    let mut bot = TestBot::new().await;
    bot.slash(ANA, &format!("challenge opponent={BEN} rules=quick")).await;
    bot.slash(ANA, "throw").await.refuses("refused-not-accepted");
    bot.slash(BEN, "move piece=3").await.refuses("refused-accept-first");
    let refusal = bot.slash(BEN, "throw").await;
    let first = bot.press(BEN, &refusal, "Accept").await.game();
    let second = bot.begin(BEN, CAT, "").await.game();
    for game in [first, second] {
        let stored = bot.stored(game).await;
        let is_dark = stored.seat_of(&bot.person(BEN)) == Some(stored.snapshot().unwrap().dark);
        let position =
            format!("DL......../........../..........:{}", if is_dark { 'D' } else { 'L' });
        bot.arrange(game, &position).await;
    }
    let which = bot.slash(BEN, "board").await;
    assert_eq!(
        bot.press(BEN, which.refuses("refused-which-game"), "Show game 2").await.game(),
        second
    );
}
