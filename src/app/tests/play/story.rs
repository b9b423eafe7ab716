//! The board tells each player what they did, and the one who is away how it ended.

use rand::prelude::*;

use crate::app::tests::support::test_bot::*;
use crate::game::{BotAccess, Event, Seat};
use crate::view::board::narration::height;

const LAST_TWO: &str = "L........./........../L.......DD:D";

/// Plays at random, and checks that each board shows the move that the press made, forced or not.
async fn count_overflowing_stories(
    bot: &mut TestBot,
    board: Message,
    rng: &mut StdRng,
) -> (u32, u32) {
    let (id, mut overflowing, mut boards) = (board.game(), 0, 0);
    loop {
        let before = bot.stored(id).await;
        let Some(board) = bot.play_at_random(id, rng).await else { return (overflowing, boards) };
        let log = bot.app.store.log(&bot.stored(id).await).await.unwrap();
        let made = log
            .get(before.snapshot().unwrap().events as usize)
            .filter(|it| Some(it.seat) == before.to_act());
        if let Some(step) = made.and_then(Event::step) {
            board.says(&step.to_string().replace('-', "→"));
        }
        let lines: Vec<&str> = board.screen.text.lines().collect();
        let story = lines[5..lines.len() - 1]
            .iter()
            .map(|line| if line.contains(['⚪', '🟤']) { 1 } else { height(line) });
        overflowing += u32::from(story.sum::<usize>() > 3 && bot.stored(id).await.is_unfinished());
        boards += 1;
    }
}

#[tokio::test]
async fn every_press_shows_its_own_move_and_nearly_always_within_three_lines() {
    let mut rng = StdRng::seed_from_u64(7);
    for (rules, auto) in
        [("quick", false), ("quick", true), ("valentino", false), ("valentino", true)]
    {
        let mut bot = TestBot::new().await;
        for user in [ANA, BEN] {
            bot.slash(user, &format!("settings auto-throw={auto}")).await;
        }
        let against_computer = bot.slash(ANA, &format!("computer rules={rules}")).await;
        for board in [against_computer, bot.begin(ANA, BEN, &format!("rules={rules}")).await] {
            let (overflowing, boards) = count_overflowing_stories(&mut bot, board, &mut rng).await;
            assert!(overflowing * 5 <= boards, "{rules}, auto {auto}: {overflowing} of {boards}");
        }
    }
}

#[tokio::test]
async fn whoever_comes_back_reads_their_own_move_and_the_others_whole_turn() {
    let mut bot = TestBot::new().await;
    let mut board = bot.throw_in("", "D........./L........./.L........:D", TWO).await;
    bot.script([ONE, ONE, FOUR, ONE, ONE, TWO]);
    for step in ["11→12", "12→13", "13→17", "17→18", "18→19", "19→21"] {
        let thrown = bot.press(BEN, &board, "Throw").await;
        board = bot.press(BEN, &thrown, step).await;
    }
    assert_eq!(bot.stored(board.game()).await.to_act(), Some(Seat::Challenger));
    board.says(
        "Ana threw 2: 1→3\nBen threw 1, 1, 4, 1, 1, 2: 11→12, 12→13, 13→17, 17→18, 18→19, 19→21",
    );
}

#[tokio::test]
async fn moves_are_summed_up_only_while_they_go_the_same_way() {
    let mut bot = TestBot::new().await;
    bot.slash(BEN, "settings auto-throw=true").await;
    let board = bot.throw_in("", "D........./L.....DDD./..........:D", TWO).await;
    bot.script([ONE, ONE, ONE, ONE, ONE, ONE, ONE, ONE, ONE, FOUR, ONE, TWO]);
    bot.play(ANA, &board, "1-3").await.says("Ben: 11→16, 16→15, 15→16");
}

#[tokio::test]
async fn a_game_that_ends_in_a_turn_of_over_a_minute_pings_the_player_who_was_waiting() {
    for (seconds, access, pings) in [
        (29, BotAccess::Posts, vec![]),
        (30, BotAccess::Posts, vec![BEN]),
        (30, BotAccess::Answers, vec![BEN]),
    ] {
        let mut bot = TestBot::new().await;
        bot.location.access = access;
        let id = bot.begin(ANA, BEN, "").await.game();
        let mut board = bot.arrange(id, LAST_TWO).await;
        bot.script([ONE, TWO]);
        bot.wait(seconds).await;
        board = bot.press(ANA, &board, "Throw").await;
        bot.wait(seconds).await;
        bot.press(ANA, &board, "Throw").await;
        let last = bot.board(id);
        assert_eq!(
            (last.says(&format!("wins against <@{BEN}>")).pings(), last.labels()[0]),
            (pings, "Rematch")
        );
    }
}

#[tokio::test]
async fn auto_pressed_on_the_others_turn_says_what_it_did() {
    let mut bot = TestBot::new().await;
    let board = bot.throw_in("", MIDGAME, FOUR).await;
    bot.press(BEN, &board, "Auto").await.privately("I throw for you");
    bot.press(BEN, &board, "Auto").await.privately("you throw for yourself");
}
