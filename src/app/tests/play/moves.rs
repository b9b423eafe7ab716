use futures_util::future::join_all;

use crate::app::tests::support::test_bot::*;
use crate::app::{Content, Intent};
use crate::game::{Action, GameId};
use crate::rules::Place;
use crate::view::{BoardPress, Press, Screen};

#[tokio::test]
async fn the_throw_off_is_played_on_acceptance_and_told() {
    let mut bot = TestBot::new().await;
    let challenge = bot.slash(ANA, &format!("challenge opponent={BEN}")).await;
    bot.script([0, TWO, THREE, FOUR, ONE]);
    let board = bot.play(BEN, &challenge, "accept").await;
    board.says("Ben was first to throw a 1").says(&format!("🔴 <@{BEN}> to throw"));
    assert_eq!(board.at, challenge.at);
}

#[tokio::test]
async fn forced_steps_play_themselves_and_say_why() {
    for (rules, position, fall, told) in [
        (
            "classic",
            "LL......../....L...../....D.....:D",
            TWO,
            "25→27 (drowned; 15 is taken, so back to 3)",
        ),
        ("classic", "...L...DLL/L........./..........:D", FOUR, "8→4 (no way forward, swap)"),
        (
            "classic",
            ".D..LL..../........../..........:D",
            THREE,
            "threw 3: no move. The pair on 5-6 cannot be attacked.",
        ),
        (
            "classic",
            "........../......LL.D/..LL.....D:D",
            FOUR,
            "30→off; the remaining 3 cannot be played",
        ),
        (
            "valentino",
            ".........L/........../....D.....:D",
            0b01001,
            "25→27 (the whole throw must be used, drowned: back home)",
        ),
        ("valentino", "DDDDDLLLLL/........../..........:D", 0, "threw 0, and lost the turn"),
    ] {
        let board = TestBot::new().await.throw_in(&format!("rules={rules}"), position, fall).await;
        assert_eq!(board.says(told).labels()[0], "Throw");
    }
}

#[tokio::test]
async fn an_illegal_step_is_refused_with_its_rule() {
    for (rules, position, fall, typed, rule) in [
        (
            "classic",
            MIDGAME,
            FOUR,
            "19",
            "The pair on 22-23 cannot be attacked.\nYou can play 3→7, 21→25, or 24→28.",
        ),
        ("valentino-equal", "........../.....D.LLL/DD........:D", 0b11, "16", "The pair on 18-19"),
        ("classic", MIDGAME, FOUR, "6", "no piece to move on 6"),
        ("classic", MIDGAME, FOUR, "3-8", "move exactly 4"),
        ("classic", MIDGAME, FOUR, "24-20", "backward only when none of yours can move forward"),
        ("classic", MIDGAME, THREE, "21", "same colour is on 24"),
        ("classic", MIDGAME, FOUR, "x", "could not read"),
        (
            "classic",
            "DD.....DLL/L........./..........:D",
            FOUR,
            "8",
            "The block on 9-11 is in the way",
        ),
        (
            "classic",
            "DD......../........../........D.:D",
            FOUR,
            "29-off",
            "while one of its own pieces is in the top row",
        ),
        ("classic", "DD......../........../.D...L....:D", FOUR, "22", "26 is on a safe square"),
        ("kendall", "DD.......L/........../...D...D..:D", FOUR, "24", "land exactly on 26"),
        (
            "kendall",
            "DD.......L/........../...D...D..:D",
            FOUR,
            "28",
            "Bearing off from 28 takes exactly 3",
        ),
        ("valentino", "D........L/...D....../D.......D.:D", 0b00111, "14", "land exactly on 15"),
        ("valentino", "D........L/...D....../D.......D.:D", 0b00111, "29", "takes exactly 2"),
        (
            "valentino",
            "D........L/...D....../D.......D.:D",
            0b00111,
            "21-18",
            "never move backward",
        ),
    ] {
        let mut bot = TestBot::new().await;
        let board = bot
            .throw_in(
                &format!("rules={rules}"),
                &position.replace("DD......../....", "DD.......L/...."),
                fall,
            )
            .await;
        let before = bot.stored(board.game()).await;
        bot.slash(ANA, &format!("move piece={typed}")).await.privately(rule);
        assert_eq!(bot.stored(board.game()).await, before);
    }
}

#[tokio::test]
async fn a_split_throw_is_chosen_a_step_at_a_time_and_survives_a_restart() {
    let mut bot = TestBot::new().await;
    let board =
        bot.throw_in("rules=valentino", "D........L/........../D.D.......:D", 0b01111).await;
    board.says("⚪⚪⚪ 3 + ⚪🟤 1");
    let board = bot.press(ANA, &board, "23→26").await;
    board.says("1 left").omits("told-play-with-waste");

    let mut bot = bot.restart_after(5).await;
    bot.slash(ANA, "move piece=26-27").await.privately("already moved with this throw");
    bot.press(ANA, &board, "21→22")
        .await
        .says(": throw again")
        .says("23→26 (extra throw), then 21→22");
}

#[tokio::test]
async fn a_bare_number_that_fits_two_pieces_asks_which() {
    let mut bot = TestBot::new().await;
    let game = bot.throw_in("", ".D......../.D......../L.........:D", THREE).await.game();
    let question = bot.slash(ANA, "move piece=2").await;
    question.privately("2→5 or 12→15");
    bot.press(ANA, &question, "12→15").await.says("Ana threw 3: 12→15");
    assert_eq!(bot.public().len(), 1);
    bot.board(game).says("to throw");
}

#[tokio::test]
async fn only_the_player_to_act_can_act() {
    let mut bot = TestBot::new().await;
    let board = bot.begin(ANA, BEN, "").await;
    bot.press(BEN, &board, "Throw").await.privately("not your turn: Ana is to play");
    bot.press(CAT, &board, "Throw").await.privately("two other players");
    bot.press(CAT, &board, "Auto: off").await.privately("two other players");
    bot.slash(ANA, "move piece=11").await.privately("must throw first");
    bot.slash(CAT, "throw").await.privately("no game under way here");
    assert_eq!(bot.stored(board.game()).await.version, board.screen.shows.unwrap().version);
}

#[tokio::test]
async fn outdated_and_made_up_buttons_change_nothing() {
    let mut bot = TestBot::new().await;
    let first = bot.begin(ANA, BEN, "").await;
    bot.script([TWO]);
    let second = bot.press(ANA, &first, "Throw").await;
    let before = bot.stored(first.game()).await;
    assert_eq!(bot.press(ANA, &first, "Throw").await.screen, second.screen);

    let step = BoardPress::Act(Action::Step(Place::Square(2), Place::Off));
    for (game, what, answer) in [
        (1, step, "must move exactly"),
        (1, BoardPress::Accept, "no longer open"),
        (9, step, "no game 9"),
    ] {
        let press =
            Intent::Press(Press::Play { game: GameId(game), version: before.version, what });
        bot.send(bot.request(ANA, press, Some(&second)), Some(&second)).await.privately(answer);
    }
    assert_eq!(bot.stored(first.game()).await, before);
}

#[tokio::test]
async fn twenty_copies_of_the_winning_press_end_and_rate_the_game_once() {
    let mut bot = TestBot::new().await;
    let game = bot.begin(ANA, BEN, "").await.game();
    let board = bot.arrange(game, "L........./........../L........D:D").await;
    let request = bot.pressing(ANA, &board, "Throw");
    for answer in join_all((0..20).map(|_| bot.handle(&request))).await {
        let Content::Update(Screen { text, .. }) = &answer.content else {
            panic!("{:?}", answer.content)
        };
        assert!(text.contains("Ana: rating 1517 (+17)\n-# Ben: rating 1483 (-17)"), "{text}");
    }
    assert_eq!(bot.app.store.log(&bot.stored(game).await).await.unwrap().len(), 3);
    bot.slash(ANA, "leaderboard").await.has_row("Ana 1517 1-0 4");
}

#[tokio::test]
async fn a_command_or_a_repost_replaces_the_board() {
    let mut bot = TestBot::new().await;
    let first = bot.begin(ANA, BEN, "").await;
    let second = bot.slash(ANA, "throw").await;
    let more = bot.press(BEN, &second, "More").await;
    let third = bot.press(BEN, &more, "Repost board").await;
    assert!(first.at != second.at && second.at != third.at);
    assert_eq!(bot.public().iter().map(|message| message.at).collect::<Vec<_>>(), [third.at]);
}

#[tokio::test]
async fn a_command_means_the_only_game_that_waits_for_the_caller() {
    let mut bot = TestBot::new().await;
    bot.begin(BEN, ANA, "").await;
    bot.begin(ANA, CAT, "").await;
    bot.slash(ANA, "board").await.says("game 2");
    bot.begin(ANA, 4, "").await;
    bot.slash(ANA, "throw").await.privately("Which game?");
    assert_eq!(bot.suggestions(ANA, "throw", "game", "cat").await, ["2"]);
    bot.script([TWO]);
    bot.slash(ANA, "throw game=3").await.says("game 3");
    assert_eq!(bot.suggestions(ANA, "move game=3", "piece", "").await, ["8-10", "11-13"]);
    assert_eq!(bot.suggestions(ANA, "move game=3", "piece", "11 to").await, ["11-13"]);
}

#[tokio::test]
async fn a_game_moves_within_its_server_and_is_resigned_from_anywhere() {
    let mut bot = TestBot::new().await;
    let game = bot.throw_in("", MIDGAME, FOUR).await.game();
    bot.go_to(Some(7), 71);
    bot.slash(ANA, "throw").await.privately("To bring one here");
    bot.slash(BEN, "board game=1").await;
    bot.slash(ANA, "board game=1").await;
    assert_eq!(bot.public().iter().map(|message| message.at.channel.0).collect::<Vec<_>>(), [71]);

    bot.go_to(Some(8), 80);
    bot.slash(ANA, "board game=1").await.refuses("board-elsewhere");
    bot.slash(ANA, "move piece=3 game=1").await.refuses("refused-other-conversation");
    let question = bot.slash(ANA, "resign").await;
    bot.press(ANA, &question, "Keep playing").await.privately("Nothing was changed");
    bot.press(ANA, &question, "Resign").await.privately("You resigned game 1");
    bot.board(game).says(&format!("<@{BEN}> wins against <@{ANA}>.\n<@{ANA}> resigned"));
    bot.press(ANA, &question, "Resign").await.privately("Game 1 is over");
}

#[tokio::test]
async fn the_auto_throw_button_switches_the_setting_and_throws_at_once() {
    let mut bot = TestBot::new().await;
    let board = bot.begin(ANA, BEN, "").await;
    bot.slash(ANA, "settings").await.privately("You throw for yourself");
    bot.script([ONE, TWO]);
    let board = bot.press(ANA, &board, "Auto: off").await;
    assert!(board.labels().contains(&"Auto: on"));
    bot.press(ANA, &board, "11→12").await.says("to move").says("**2**");
    bot.slash(ANA, "settings").await.privately("I throw for you");
}

#[tokio::test]
async fn a_finished_round_keeps_its_message_and_the_match_counts_as_one_game() {
    let mut bot = TestBot::new().await;
    let game = bot.begin(ANA, BEN, "points=6").await.game();
    let last = bot.arrange(game, "L........./........../L........D:D").await;
    bot.script([ONE, 1, ONE]);
    let round = bot.press(ANA, &last, "Throw").await;
    assert!(round.says("Ana wins round 1 with 4 points").labels().is_empty());
    bot.board(game).says("Round 2, to 6: Ana 4, Ben 0").has_row("🔴 Ben 🏁0 🔶 Ana 🏁0");
    bot.press(ANA, &last, "Throw").await.says("Ana wins round 1");
    assert_eq!(bot.public().len(), 2);

    let question = bot.slash(ANA, "resign").await;
    bot.press(ANA, question.says("whole match"), "Resign").await;
    bot.board(game).says(&format!("<@{BEN}> wins the match against <@{ANA}>"));
    bot.slash(ANA, "leaderboard").await.has_row("Ben 1517 1-0 15").has_row("Ana 1483 0-1 4");
}

#[tokio::test]
async fn a_match_goes_on_from_the_old_buttons_if_the_next_board_was_never_sent() {
    let mut bot = TestBot::new().await;
    let game = bot.begin(ANA, BEN, "points=6").await.game();
    let last = bot.arrange(game, "L........./........../L........D:D").await;
    bot.handle(&bot.pressing(ANA, &last, "Throw")).await;
    bot.press(ANA, &last, "Throw").await.says("wins round 1");
    bot.board(game).says("Round 2");
}

#[tokio::test]
async fn an_unreadable_game_is_set_aside_and_blocks_nothing() {
    let mut bot = TestBot::new().await;
    let board = bot.begin(ANA, BEN, "").await;
    bot.begin(CAT, 4, "").await;
    bot.app.store.run_sql("UPDATE games SET snapshot = '{' WHERE id = 1").await;
    assert_eq!(bot.wait(MINUTE).await.len(), 1);
    bot.press(ANA, &board, "Throw").await.privately("set it aside");
    bot.begin(ANA, BEN, "").await.says("game 3");
}
