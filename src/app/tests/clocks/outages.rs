//! A clock runs only while its player could play.

use std::sync::atomic::Ordering::Relaxed;

use strum::VariantArray;

use crate::app::Dependency;
use crate::app::tests::support::test_bot::*;
use crate::game::{GameId, Time};

const GAME: GameId = GameId(1);
const DEADLINE: Time = Time(START.0 + 2 * MINUTE);

async fn bot_with_ana_to_move() -> (TestBot, Message) {
    let mut bot = TestBot::new().await;
    let board = bot.throw_in("clock=2m", MIDGAME, FOUR).await;
    (bot, board)
}

fn works(bot: &TestBot, dependency: Dependency) {
    bot.app.health.worked(dependency, bot.now);
}

fn begins_to_fail(bot: &mut TestBot, dependency: Dependency) {
    bot.app.health.failed_since(dependency, bot.now, bot.now, "a test");
    bot.down = Some(dependency);
}

async fn tick_through(bot: &mut TestBot, seconds: i64) {
    for _ in 0..seconds {
        bot.wait(1).await;
    }
}

/// The seconds that have been added to the deadline, once all is well.
async fn given_back(bot: &mut TestBot) -> i64 {
    bot.wait(0).await;
    assert_eq!(bot.app.health.trouble(), None);
    bot.stored(GAME).await.deadline.unwrap() - DEADLINE
}

#[tokio::test]
async fn even_a_second_is_given_back_whatever_was_down() {
    for &dependency in Dependency::VARIANTS {
        let (mut bot, _) = bot_with_ana_to_move().await;
        bot.wait(30).await;
        begins_to_fail(&mut bot, dependency);
        bot.wait(1).await;
        works(&bot, dependency);
        assert_eq!(given_back(&mut bot).await, 1, "{dependency:?}");
    }
}

#[tokio::test]
async fn an_outage_of_unknown_beginning_counts_from_the_last_success_for_at_most_a_minute() {
    for (quiet, credit) in [(2, 5), (100, 63)] {
        let (mut bot, _) = bot_with_ana_to_move().await;
        works(&bot, Dependency::Rest);
        bot.wait(quiet).await;
        bot.app.health.failed(Dependency::Rest, bot.now, "a test");
        bot.wait(3).await;
        works(&bot, Dependency::Rest);
        assert_eq!(given_back(&mut bot).await, credit);
    }
}

#[tokio::test]
async fn outages_that_overlap_are_given_back_once() {
    let (mut bot, _) = bot_with_ana_to_move().await;
    begins_to_fail(&mut bot, Dependency::Gateway);
    tick_through(&mut bot, 20).await;
    begins_to_fail(&mut bot, Dependency::Rest);
    tick_through(&mut bot, 40).await;
    assert_eq!(bot.app.health.trouble(), Some(Dependency::Rest));
    works(&bot, Dependency::Rest);
    assert_eq!(given_back(&mut bot).await, 60);
}

#[tokio::test]
async fn an_outage_that_ends_in_a_restart_is_given_back_whole() {
    let (mut bot, _) = bot_with_ana_to_move().await;
    begins_to_fail(&mut bot, Dependency::Rest);
    tick_through(&mut bot, 100).await;
    assert_eq!(given_back(&mut bot.restart_after(7).await).await, 107);
}

#[tokio::test]
async fn a_freeze_or_a_step_of_the_clock_is_charged_to_nobody() {
    for jump in [4, 12, DAY, -4, -DAY] {
        let (mut bot, _) = bot_with_ana_to_move().await;
        bot.now = bot.now + jump;
        bot.tick().await;
        assert_eq!(given_back(&mut bot).await, jump);
        assert_eq!(given_back(&mut bot.restart_after(300).await).await, jump + 300);
    }
}

#[tokio::test]
async fn a_move_just_after_the_clock_is_set_back_keeps_its_time_and_so_does_a_break() {
    let (mut bot, board) = bot_with_ana_to_move().await;
    bot.enter(4, "rounds=2").await;
    bot.start().await;
    bot.won_by(&[1]).await;
    bot.bear_off(bot.pairing_of(2).await.unwrap().id, 2).await;
    let left = bot.details().await.tournament.break_until().unwrap() - bot.now;
    bot.now = bot.now + -DAY;
    let (from, to) = board.screen.buttons().find_map(|it| it.press.step()).unwrap();
    bot.play(ANA, &board, &format!("{from}-{to}")).await;
    bot.wait(left).await;
    assert_eq!(bot.stored(GAME).await.deadline, Some(DEADLINE + -DAY));
    assert_eq!(bot.round().await, 2);
}

#[tokio::test]
async fn a_failed_answer_holds_the_clocks_until_a_tick_asks() {
    let (mut bot, _) = bot_with_ana_to_move().await;
    bot.app.health.failed_since(Dependency::Rest, bot.now, bot.now, "a test");
    tick_through(&mut bot, 14).await;
    assert_eq!(
        (bot.app.health.trouble(), bot.times_asked.load(Relaxed)),
        (Some(Dependency::Rest), 0)
    );
    bot.wait(1).await;
    assert_eq!(given_back(&mut bot).await, 15);
}

#[tokio::test]
async fn a_deadline_in_an_outage_that_nobody_has_noticed_is_not_judged() {
    for dependency in [Dependency::Gateway, Dependency::Rest] {
        let (mut bot, _) = bot_with_ana_to_move().await;
        bot.down = Some(dependency);
        tick_through(&mut bot, 10 * MINUTE).await;
        assert!(bot.stored(GAME).await.is_unfinished());
        assert!(
            bot.times_asked.load(Relaxed) < 25,
            "asked {} times",
            bot.times_asked.load(Relaxed)
        );

        bot.down = None;
        tick_through(&mut bot, MINUTE - 1).await;
        assert!(
            bot.stored(GAME).await.is_unfinished(),
            "the minute before the deadline is given back"
        );
        tick_through(&mut bot, 31).await;
        bot.board(GAME).says("ran out of time");
    }
}

#[tokio::test]
async fn a_move_just_after_an_outage_is_not_charged_it_nor_credited_it_again() {
    let mut bot = TestBot::new().await;
    let board = bot.begin(ANA, BEN, "clock=5m+3s").await;
    begins_to_fail(&mut bot, Dependency::Gateway);
    bot.wait(20).await;
    works(&bot, Dependency::Gateway);
    bot.script([TWO]);
    let board = bot.play(ANA, &board, "throw").await;
    bot.wait(0).await;
    assert_eq!(bot.stored(GAME).await.deadline, Some(bot.now + 303), "{}", board.screen.text);
}

#[tokio::test]
async fn a_board_on_a_clock_of_minutes_shows_the_time_given_back_and_a_slow_one_is_left_alone() {
    let (mut bot, _) = bot_with_ana_to_move().await;
    let slow = bot.begin(ANA, CAT, "").await;
    bot.wait(20).await;
    let mut bot = bot.restart_after(90).await;
    bot.wait(0).await;
    bot.board(GAME).says(&format!("<t:{}:R>", DEADLINE.0 + 90));
    assert_eq!(bot.board(slow.game()).screen, slow.screen);
}

#[tokio::test]
async fn a_tournament_that_takes_entries_is_given_its_time_back() {
    let bot = TestBot::with_entrants(2, "").await;
    let mut bot = bot.restart_after(DAY).await;
    bot.wait(120 * MINUTE - 1).await;
    bot.live().await.says(&format!("<t:{}:", bot.now.0 + 1));
    bot.wait(1).await;
    bot.live().await.says("has expired");
}

#[tokio::test]
async fn with_nothing_due_nothing_is_asked_and_at_most_two_writes_are_made_a_minute() {
    let mut bot = TestBot::new().await;
    bot.slash(ANA, "computer level=novice").await;
    let before = bot.app.store.number("SELECT beats FROM pulse").await;
    tick_through(&mut bot, 5 * MINUTE).await;
    let writes = bot.app.store.number("SELECT beats FROM pulse").await - before;
    assert!((5..=10).contains(&writes), "{writes} writes");
    assert_eq!(bot.times_asked.load(Relaxed), 0);
}
