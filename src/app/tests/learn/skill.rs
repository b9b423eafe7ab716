//! The count of best moves: on the last board, in a shared result, the leaderboard and the stars.

use crate::app::tests::support::test_bot::*;
use crate::engine::Verdict;
use crate::game::{Game, GameId, Score, Seat, State};

/// Sets a seat's verdicts, as though it had chosen so.
async fn chose(bot: &TestBot, game: GameId, seat: Seat, found: usize, missed: usize) {
    let verdicts = [vec![Verdict::Best; found], vec![Verdict::LargeCost; missed]].concat();
    let set = move |game: &mut Game| {
        let State::Playing(snapshot) = &mut game.state else { panic!("not under way") };
        snapshot.verdicts[seat] = verdicts;
    };
    bot.app.store.change(game, bot.now, set).await.unwrap();
}

async fn against_novice(bot: &mut TestBot, user: i64, found: usize, missed: usize) -> GameId {
    let game = bot.slash(user, "computer level=novice rules=quick").await.game();
    chose(bot, game, Seat::Challenger, found, missed).await;
    game
}

async fn beat_novice(bot: &mut TestBot, user: i64, found: usize, missed: usize) -> Message {
    let game = against_novice(bot, user, found, missed).await;
    bot.bear_off(game, user).await
}

#[tokio::test]
async fn a_choice_is_judged_at_once_and_nothing_of_it_shows_until_the_end() {
    for (step, verdict) in [("22-24", Verdict::Best), ("25-27", Verdict::LargeCost)] {
        let mut bot = TestBot::new().await;
        let board = bot.throw_in("rules=quick", "........../........../LD.LD.....:D", TWO).await;
        let board = bot.play(ANA, &board, step).await;
        assert_eq!(bot.stored(board.game()).await.verdicts(Seat::Challenger), [verdict]);
        bot.press(ANA, board.omits("skill-found"), "More").await.omits("skill-found");
        bot.slash(ANA, "stats").await.omits("stats-skill");
        let live = bot.send(bot.asking(ANA, "replay:1:1:moves"), None).await;
        assert!(!live.omits("replay-chances").offers("button-compare-moves"));
    }
}

#[tokio::test]
async fn the_last_board_and_the_review_give_one_figure_for_each_player() {
    for rules in ["quick", "valentino"] {
        let mut bot = TestBot::new().await;
        let game = bot.begin(ANA, BEN, &format!("rules={rules}")).await.game();
        let last = bot.play_out(game).await;
        for (user, name, seat) in [(ANA, "Ana", Seat::Challenger), (BEN, "Ben", Seat::Opponent)] {
            let Score { choices, found } = bot.stored(game).await.score(seat);
            assert!(0 < found && found < choices);
            let figure = format!(" found {found} of {choices}");
            bot.press(user, last.says(&figure), "Review").await.says(&format!("{name}{figure}"));
            // The review of a game from an earlier release counts in the same way.
            let mut uncounted = bot.stored(game).await;
            let State::Finished(snapshot, _) = &mut uncounted.state else { panic!("unfinished") };
            snapshot.verdicts[seat].clear();
            let review = bot.app.reviewed(&uncounted).await.unwrap();
            assert_eq!(review.score(&uncounted, seat), Score { choices, found });
        }
    }
}

#[tokio::test]
async fn a_loser_who_chose_better_is_told_so() {
    let mut bot = TestBot::new().await;
    for (winner, is_told) in [(ANA, true), (BEN, false)] {
        let game = bot.begin(ANA, BEN, "").await.game();
        chose(&bot, game, Seat::Challenger, 5, 5).await;
        chose(&bot, game, Seat::Opponent, 4, 1).await;
        let text = bot.bear_off(game, winner).await.screen.text;
        assert_eq!(text.contains(&words_of("skill-loser-better")), is_told);
    }
}

#[tokio::test]
async fn a_shared_result_has_a_square_for_each_choice_or_sums_them_up() {
    let mut bot = TestBot::new().await;
    for (found, squares) in [(3, "🟩🟩🟩🟥🟥"), (40, "🟩 40 · 🟨 0 · 🟥 2")] {
        let game = bot.slash(ANA, "computer private=true").await.game();
        chose(&bot, game, Seat::Challenger, found, 2).await;
        let last = bot.bear_off(game, ANA).await;
        bot.press(ANA, &last, "Share").await.has_row(squares).tells("skill-found");
    }
}

#[tokio::test]
async fn skill_goes_by_the_latest_ten_games_of_one_rule_set_in_one_server() {
    let mut bot = TestBot::new().await;
    let first = beat_novice(&mut bot, ANA, 0, 10).await.game();
    for _ in 0..10 {
        beat_novice(&mut bot, ANA, 4, 1).await;
    }
    beat_novice(&mut bot, BEN, 45, 5).await;
    beat_novice(&mut bot, CAT, 49, 0).await;
    let table = bot.slash(CAT, "leaderboard by=skill").await;
    table.has_row("1 Ben 90% 50").has_row("2 Ana 80% 50").has_row("Cat 100% 49");
    table.tells("leaderboard-own-skill-placing");
    bot.press(CAT, &table, "Rating").await.tells("leaderboard-empty");
    bot.slash(CAT, "leaderboard by=skill rules=classic").await.tells("leaderboard-skill-empty");
    bot.slash(CAT, "leaderboard by=skill period=month").await.refuses("refused-skill-period");

    let question = bot.as_admin(&format!("admin void game={}", first.0 + 1)).await;
    bot.press_as_admin(&question, "Void it").await;
    bot.as_admin(&format!("admin ban player={BEN}")).await;
    let wins = bot.slash(BEN, "leaderboard by=wins period=month").await;
    bot.press(BEN, &wins, "Skill").await.has_row("1 Ana 65% 55").tells("leaderboard-absent");
    bot.go_to(Some(8), 80);
    bot.slash(ANA, "leaderboard by=skill").await.tells("leaderboard-skill-empty");
}

#[tokio::test]
async fn an_abandoned_game_counts_as_far_as_it_went_but_earns_no_star() {
    let mut bot = TestBot::new().await;
    against_novice(&mut bot, ANA, 20, 0).await;
    bot.wait(3 * DAY).await;
    let resigned = against_novice(&mut bot, ANA, 29, 1).await;
    bot.arrange(resigned, "DL......../........../..........:D").await;
    bot.send(bot.asking(ANA, &format!("resign:{resigned}")), None).await;
    bot.slash(ANA, "leaderboard by=skill").await.has_row("1 Ana 98% 50");
    bot.slash(ANA, "stats").await.hides("★");
}

#[tokio::test]
async fn a_rung_keeps_its_best_stars_and_the_trend_takes_every_game_until_forgotten() {
    let mut bot = TestBot::new().await;
    beat_novice(&mut bot, ANA, 4, 0).await.says("★☆☆");
    beat_novice(&mut bot, ANA, 7, 3).await.says("★★☆");
    beat_novice(&mut bot, ANA, 9, 1).await.says("★★★");
    beat_novice(&mut bot, ANA, 1, 9).await.says("★☆☆");
    let stats = bot.slash(ANA, "stats").await;
    stats.says("Novice ★★★ · Scribe ☆☆☆").says("50% of choices, in the latest 2").says("from 78%");
    bot.send(bot.asking(ANA, "forget-me"), None).await;
    let left = "SELECT (SELECT count(*) FROM scores) + (SELECT count(*) FROM skill)";
    assert_eq!(bot.app.store.number(left).await, 0);
}
