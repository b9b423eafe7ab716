//! The outbox is delivered: once, where the player is, and only while it is still true.

use crate::app::tests::support::test_bot::*;
use crate::game::{BotAccess, GameId, MessageAt, MessageId};

const GAME: GameId = GameId(1);

fn channels(bot: &TestBot) -> Vec<i64> {
    bot.public().iter().map(|message| message.at.channel.0).collect()
}

#[tokio::test]
async fn the_mover_keeps_a_board_and_is_reminded_there_wherever_the_other_goes() {
    for access in [BotAccess::Posts, BotAccess::Edits, BotAccess::Answers] {
        let mut bot = TestBot::new().await;
        bot.throw_in("", MIDGAME, FOUR).await;
        bot.go_to(Some(7), 71);
        bot.location.access = access;
        bot.slash(BEN, "board game=1").await;
        assert_eq!(channels(&bot), [70, 71]);

        bot.location.access = BotAccess::Posts;
        let reminder = bot.wait(MINUTE).await.remove(0);
        assert_eq!((reminder.at.channel.0, reminder.pings()), (70, vec![ANA]));
        assert_eq!(channels(&bot), [71, 70]);
        bot.play(ANA, &reminder, "3-7").await;
        assert_eq!(bot.stored(GAME).await.version, reminder.version() + 1);
    }
}

#[tokio::test]
async fn players_in_two_channels_each_see_every_move_and_the_result() {
    let mut bot = TestBot::new().await;
    bot.throw_in("clock=2m", MIDGAME, FOUR).await;
    bot.go_to(Some(7), 71);
    bot.slash(BEN, "board game=1").await;
    bot.go_to(Some(7), 70);
    let played = bot.slash(ANA, "move piece=3-7").await;
    let boards: Vec<_> =
        bot.public().iter().map(|board| (board.at.channel.0, board.version())).collect();
    assert_eq!(boards, [(71, played.version()), (70, played.version())]);

    let mut told: Vec<(i64, Vec<i64>)> =
        bot.wait(2 * MINUTE).await.iter().map(|it| (it.at.channel.0, it.pings())).collect();
    told.sort();
    assert_eq!(told, [(70, vec![ANA]), (71, vec![BEN])]);
    assert_eq!(bot.public().len(), 2);
}

#[tokio::test]
async fn a_challenge_carried_off_and_accepted_leaves_the_challenger_a_board() {
    let mut bot = TestBot::new().await;
    bot.slash(ANA, &format!("challenge opponent={BEN}")).await;
    bot.go_to(Some(7), 71);
    let carried = bot.slash(BEN, "board game=1").await;
    bot.script([0, ONE]);
    let board = bot.play(BEN, &carried, "accept").await;
    assert_eq!((channels(&bot), bot.public()[0].version()), (vec![70, 71], board.version()));
    assert_eq!(bot.wait(MINUTE).await[0].at.channel.0, 70);
}

#[tokio::test]
async fn a_reminder_outlasts_failures_and_a_restart_and_comes_once() {
    let mut bot = TestBot::new().await;
    bot.begin(ANA, BEN, "").await;
    bot.fails_calls = true;
    for _ in 0..10 {
        assert!(bot.wait(MINUTE).await.is_empty());
    }
    let mut bot = bot.restart_after(5).await;
    bot.fails_calls = false;
    assert_eq!(bot.wait(MINUTE).await.iter().map(Message::pings).collect::<Vec<_>>(), [[ANA]]);
    assert!(bot.wait(MINUTE).await.is_empty());
}

#[tokio::test]
async fn a_reminder_is_dropped_when_a_move_or_the_last_warning_overtakes_it() {
    for (moves, pings) in [(true, 0), (false, 1)] {
        let mut bot = TestBot::new().await;
        let board = bot.throw_in("", MIDGAME, FOUR).await;
        bot.fails_calls = true;
        bot.wait(MINUTE).await;
        bot.wait(DAY - 60 * MINUTE).await;
        if moves {
            bot.play(ANA, &board, "3-7").await;
        }
        bot.fails_calls = false;
        let posts = bot.wait(5).await;
        assert_eq!(posts.iter().filter(|post| post.pings() == [ANA]).count(), pings);
        assert!(bot.outbox().await.is_empty());
    }
}

#[tokio::test]
async fn an_ordinary_move_puts_nothing_in_the_outbox() {
    let mut bot = TestBot::new().await;
    let board = bot.throw_in("", MIDGAME, FOUR).await;
    assert!(bot.handle(&bot.playing(ANA, &board, "3-7")).await.afterwards.is_empty());
    assert!(bot.outbox().await.is_empty());
}

#[tokio::test]
async fn an_ending_off_the_board_is_posted_with_a_ping_even_if_its_answer_is_lost() {
    let endings = [
        (ANA, "resign:1", vec![BEN]),
        (BEN, "forget-me", vec![ANA]),
        (CAT, "admin void game=1", vec![ANA, BEN]),
    ];
    for (user, how, told) in endings {
        let mut bot = TestBot::new().await;
        bot.permissions.manage_server = true;
        bot.throw_in("", MIDGAME, FOUR).await;
        bot.go_to(Some(7), 71);
        bot.handle(&bot.asking(user, how)).await;
        let result = bot.wait(5).await.remove(0);
        assert_eq!((result.pings(), channels(&bot)), (told, vec![70]), "{how}");
        assert_eq!(result.version(), bot.stored(GAME).await.version);
    }
}

#[tokio::test]
async fn a_resignation_where_the_bot_can_only_answer_pings_by_a_follow_up() {
    let mut bot = TestBot::new().await;
    bot.location.access = BotAccess::Answers;
    bot.throw_in("", MIDGAME, FOUR).await;
    let question = bot.slash(ANA, "resign").await;
    bot.send(bot.asking(ANA, "resign:1"), Some(&question)).await;
    assert_eq!((bot.board(GAME).pings(), bot.posts_tried), (vec![BEN], 0));
}

#[tokio::test]
async fn a_late_acceptance_and_a_next_round_arrive_though_the_reply_was_lost() {
    let mut bot = TestBot::new().await;
    let challenge = bot.slash(ANA, &format!("challenge opponent={BEN} points=9")).await;
    bot.wait(5 * MINUTE).await;
    bot.script([0, ONE]);
    bot.handle(&bot.playing(BEN, &challenge, "accept")).await;
    assert_eq!(bot.wait(5).await[0].pings(), [ANA]);

    let last = bot.arrange(GAME, "L........./........../L........D:D").await;
    bot.handle(&bot.playing(ANA, &last, "throw")).await;
    assert_eq!(bot.wait(5).await[0].version(), bot.stored(GAME).await.version);
}

#[tokio::test]
async fn a_thread_gets_its_players_and_its_note_gets_the_result() {
    let mut bot = TestBot::new().await;
    let starter = bot.begin(ANA, BEN, "thread=true").await;
    let thread = starter.at.thread();
    assert_eq!(bot.members, [(thread, ANA), (thread, BEN)]);
    let playing = bot.public()[0].screen.clone();

    // A press that was on its way to the starter counts, and leaves the game in its thread.
    assert_eq!(bot.play(ANA, &starter, "throw").await.screen, playing);
    assert_eq!(bot.board(GAME).version(), starter.version() + 1);
    assert_eq!(channels(&bot), [70, thread.0]);

    bot.finish(GAME, ANA).await;
    let note = bot.public()[0].says(&format!("<#{thread}>"));
    assert!(note.at == starter.at && note.screen != playing);
}

#[tokio::test]
async fn a_game_against_the_computer_opens_its_thread_even_with_nobody_present() {
    let mut bot = TestBot::new().await;
    bot.handle(&bot.asking(ANA, "computer level=novice thread=true")).await;
    bot.wait(5).await;
    let thread = bot.public()[0].at.thread();
    assert_eq!((channels(&bot), bot.members), (vec![70, thread.0], vec![(thread, ANA)]));
}

#[tokio::test]
async fn a_forgotten_players_direct_message_is_not_written_back() {
    let mut bot = TestBot::new().await;
    bot.go_to(None, 555);
    let board = bot.slash(ANA, "computer level=novice").await;
    bot.handle(&bot.asking(ANA, "forget-me")).await;
    let late = MessageAt { id: MessageId(9999), ..board.at };
    bot.app.board_posted(board.screen.shows.unwrap(), late, bot.now).await;
    bot.app.recheck(board.screen.shows.unwrap(), late, bot.now).await;

    let game = bot.stored(GAME).await;
    assert_eq!(game.main_channel, None);
    assert!(bot.outbox().await.is_empty());
}
