//! Private games, the offer of a Quick game, and what is at stake when.

use crate::app::Status;
use crate::app::tests::support::test_bot::*;
use crate::game::{GameId, Happening, Seat};
use crate::rules::RuleSet;

const GAME: GameId = GameId(1);

#[tokio::test]
async fn leaving_is_a_loss_once_anyone_has_thrown_by_hand() {
    for (has_thrown, how, winner) in [
        (false, "resign:1", None),
        (true, "resign:1", Some(Seat::Challenger)),
        (true, "forget-me", Some(Seat::Challenger)),
    ] {
        let mut bot = TestBot::new().await;
        let board = bot.begin(ANA, BEN, "rules=valentino").await;
        if has_thrown {
            bot.play(ANA, &board, "throw").await;
        }
        assert_eq!(bot.stored(GAME).await.resigning_is_a_loss(), has_thrown);
        bot.handle(&bot.asking(BEN, how)).await;
        assert_eq!(bot.stored(GAME).await.ending().unwrap().winner, winner);
    }
}

#[tokio::test]
async fn running_out_of_time_is_void_only_for_someone_who_never_turned_up() {
    for (has_stepped, winner) in [(false, Some(Seat::Opponent)), (true, None)] {
        let mut bot = TestBot::new().await;
        let board = bot.begin(ANA, BEN, "").await;
        bot.script([TWO]);
        let board = bot.play(ANA, &board, "throw").await;
        if has_stepped {
            bot.play(ANA, &board, "11-13").await;
        }
        bot.wait(DAY).await;
        assert_eq!(bot.stored(GAME).await.ending().unwrap().winner, winner);
    }
}

#[tokio::test]
async fn someone_who_could_play_no_throw_is_passed_without_a_press() {
    let mut bot = TestBot::new().await;
    bot.begin(ANA, BEN, "").await;
    let board = bot.arrange(GAME, "LDDD....../.D......../..........:D").await;
    bot.script([TWO, ONE, TWO]);
    let board = bot.play(ANA, &board, "throw").await;
    bot.play(ANA, &board, "12-14").await;

    let game = bot.stored(GAME).await;
    assert!(game.waits_for_throw(Seat::Challenger));
    let last = game.recent.last().unwrap();
    assert!(last.seat == Seat::Opponent && matches!(last.what, Happening::Pass { .. }));
}

#[tokio::test]
async fn a_challenge_becomes_a_quick_game_only_if_it_offered_that() {
    let mut bot = TestBot::new().await;
    let challenge = bot.slash(ANA, &format!("challenge opponent={BEN} rules=classic")).await;
    assert_eq!(bot.handle(&bot.playing(BEN, &challenge, "quick")).await.status, Status::Refused);

    bot.app.store.run_sql("UPDATE games SET either_rules = 1").await;
    assert_eq!(bot.handle(&bot.playing(CAT, &challenge, "quick")).await.status, Status::Refused);
    bot.play(BEN, &challenge, "quick").await;
    let game = bot.stored(GAME).await;
    assert_eq!(game.terms.rules, RuleSet::Quick);
    assert_eq!(game.snapshot().unwrap().position(), RuleSet::Quick.start());
}

#[tokio::test]
async fn the_switch_on_a_private_screen_holds_after_a_move_and_posts_no_board() {
    let mut bot = TestBot::new().await;
    let board = bot.throw_in("", MIDGAME, FOUR).await;
    let mut aside = board.clone();
    (aside.at.id.0, aside.screen.private) = (1, true);
    bot.play(ANA, &board, "3-7").await;
    assert!(bot.play(BEN, &aside, "auto").await.screen.private);

    let game = bot.stored(GAME).await;
    assert!(game.seats[Seat::Opponent].settings().auto_throw);
    assert_eq!(bot.public().len(), 1);
    assert_eq!(bot.board(GAME).screen, bot.app.board_of(bot.permissions, &game));
}

#[tokio::test]
async fn a_private_match_stays_on_its_message_and_posts_nothing() {
    let mut bot = TestBot::new().await;
    bot.script([0, ONE]);
    bot.handle(&bot.asking(ANA, "computer level=novice points=9")).await;
    bot.app.store.run_sql("UPDATE games SET private = 1").await;
    let first = bot.slash(ANA, "board").await;
    let next_round = bot.finish(GAME, ANA).await;
    let game = bot.stored(GAME).await;
    assert_eq!((game.snapshot().unwrap().round, game.board()), (2, None));
    for board in [next_round, bot.play(ANA, &first, "throw").await] {
        assert_eq!((board.at, board.version()), (first.at, game.version));
    }

    bot.wait(3 * DAY - 60 * MINUTE).await;
    bot.wait(60 * MINUTE).await;
    assert!(bot.stored(GAME).await.ending().is_some());
    assert!(bot.public().is_empty());
}
