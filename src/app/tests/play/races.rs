//! Requests that arrive together end as if they had come in turn.

use crate::app::tests::support::test_bot::*;
use crate::app::{Answer, Request, Status};
use crate::game::{Cause, GameId, Seat, State};

const GAME: GameId = GameId(1);

/// Handles both at once, with one or the other a moment ahead. The answers keep their order.
async fn together(bot: &TestBot, one: &Request, other: &Request, swap: bool) -> (Answer, Answer) {
    if swap {
        let (other, one) = tokio::join!(bot.handle(other), bot.handle(one));
        return (one, other);
    }
    tokio::join!(bot.handle(one), bot.handle(other))
}

#[tokio::test]
async fn nothing_but_a_move_outdates_a_button_or_undoes_a_move() {
    for swap in [false, true] {
        for nuisance in ["auto", "down:1", "board game=1", "settings style=text pings=false"] {
            let mut bot = TestBot::new().await;
            let board = bot.throw_in("", MIDGAME, FOUR).await;
            bot.go_to(Some(7), 71);
            bot.name = |user| format!("Renamed {user}");
            let nuisance = match nuisance {
                "auto" => bot.playing(BEN, &board, "auto"),
                other => bot.asking(BEN, other),
            };
            bot.handle(&nuisance).await;
            assert_eq!(bot.stored(GAME).await.version, board.version());

            bot.script([TWO]);
            together(&bot, &bot.playing(ANA, &board, "3-7"), &nuisance, swap).await;
            let log = bot.app.store.log(&bot.stored(GAME).await).await.unwrap();
            assert_eq!(log[1].step().unwrap().to_string(), "3-7");
            assert_eq!(bot.stored(GAME).await.snapshot().unwrap().events as usize, log.len());
        }
    }
}

#[tokio::test]
async fn a_board_drawn_before_a_move_and_shown_after_it_is_corrected() {
    for nuisance in ["auto", "down:1"] {
        let mut bot = TestBot::new().await;
        let board = bot.throw_in("", MIDGAME, FOUR).await;
        let request = match nuisance {
            "auto" => bot.playing(BEN, &board, "auto"),
            other => bot.asking(BEN, other),
        };
        let slow = bot.handle(&request).await;
        let played = bot.play(ANA, &board, "3-7").await;
        bot.show(&request, slow, Some(&board)).await;
        assert_eq!((bot.public().len(), bot.board(GAME).version()), (1, played.version()));
    }
}

#[tokio::test]
async fn a_resignation_holds_against_a_move() {
    for swap in [false, true] {
        let mut bot = TestBot::new().await;
        let board = bot.throw_in("", MIDGAME, FOUR).await;
        let (step, resign) = (bot.playing(ANA, &board, "3-7"), bot.asking(BEN, "resign:1"));
        let (step, resign) = together(&bot, &step, &resign, swap).await;
        assert_eq!((step.status, resign.status), (Status::Done, Status::Done));
        let ending = bot.stored(GAME).await.ending().cloned().unwrap();
        assert_eq!((ending.cause, ending.winner), (Cause::Resigned, Some(Seat::Challenger)));
    }
}

#[tokio::test]
async fn one_of_two_acceptances_starts_the_game_and_both_see_it() {
    let mut bot = TestBot::new().await;
    let challenge = bot.slash(ANA, "challenge").await;
    let [ben, cat] = [BEN, CAT].map(|user| bot.playing(user, &challenge, "accept"));
    let (first, second) = together(&bot, &ben, &cat, false).await;
    let first = bot.show(&ben, first, Some(&challenge)).await;
    assert_eq!(bot.show(&cat, second, Some(&challenge)).await.screen, first.screen);
    assert_eq!(bot.stored(GAME).await.version, challenge.version() + 1);
}

#[tokio::test]
async fn withdrawing_a_challenge_never_ends_the_game_that_it_has_just_become() {
    for swap in [false, true] {
        let mut bot = TestBot::new().await;
        let challenge = bot.slash(ANA, &format!("challenge opponent={BEN}")).await;
        let (accept, withdraw) =
            (bot.playing(BEN, &challenge, "accept"), bot.asking(ANA, "resign"));
        let (accept, withdraw) = together(&bot, &accept, &withdraw, swap).await;
        assert_eq!((accept.status, withdraw.status), (Status::Done, Status::Done));
        let game = bot.stored(GAME).await;
        assert!(
            matches!(game.state, State::Playing(_) | State::Closed(_))
                && game.version == challenge.version() + 1
        );
    }
}

#[tokio::test]
async fn a_move_in_time_and_the_tick_do_not_both_count() {
    for due in [MINUTE, 2 * MINUTE] {
        let mut bot = TestBot::new().await;
        let board = bot.throw_in("clock=2m", MIDGAME, FOUR).await;
        bot.idle(due - 1);
        let step = bot.playing(ANA, &board, "3-7");
        bot.idle(1);
        let (answer, ()) = tokio::join!(bot.handle(&step), bot.tick());
        assert_eq!(answer.status, Status::Done);

        let game = bot.stored(GAME).await;
        let has_moved = game.snapshot().unwrap().events == 2;
        assert!(has_moved != game.ending().is_some() && (has_moved || due > MINUTE));
        assert_eq!(bot.wait(5).await.len(), usize::from(!has_moved));
    }
}
