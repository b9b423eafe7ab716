//! Calls that are refused or left in doubt, and channels that are gone.

use crate::app::tests::support::test_bot::*;
use crate::app::{Call, CallResult};
use crate::game::{ChannelId, GameId, MessageAt, MessageId};

const GAME: GameId = GameId(1);

#[tokio::test]
async fn a_game_whose_thread_is_gone_goes_on_in_the_parent_with_a_board_that_works() {
    let mut bot = TestBot::new().await;
    let note = bot.begin(ANA, BEN, "thread=true").await;
    bot.gone.push(note.at.thread().0);
    let [reminder] = &bot.wait(MINUTE).await[..] else { panic!("not one post") };
    assert_eq!((reminder.at.channel, reminder.pings()), (ChannelId(70), vec![ANA]));

    let played = bot.press(ANA, reminder, "Throw").await;
    assert_eq!((played.at, played.version()), (reminder.at, reminder.version() + 1));
    assert_eq!(bot.wait(DAY).await[0].says("ran out of time").at.channel, ChannelId(70));
}

#[tokio::test]
async fn a_game_begun_in_someones_own_thread_falls_back_to_its_parent_too() {
    let mut bot = TestBot::new().await;
    bot.location.parent = Some(ChannelId(60));
    bot.begin(ANA, BEN, "").await;
    bot.gone.push(70);
    assert_eq!(bot.wait(MINUTE).await[0].at.channel, ChannelId(60));
}

#[tokio::test]
async fn a_round_that_is_refused_is_called_later_and_nobody_forfeits_meanwhile() {
    for open_threads in [true, false] {
        let mut bot = TestBot::new().await;
        bot.permissions.open_threads = open_threads;
        bot.enter(4, "").await;
        bot.refuses_posts = true;
        bot.start().await;
        for _ in 0..10 {
            bot.wait(MINUTE).await;
        }
        bot.refuses_posts = false;
        bot.wait(2 * MINUTE).await;

        assert_eq!((bot.posts_saying("game is ready").len(), bot.round().await), (2, 1));
        let game = bot.pairing_of(1).await.unwrap();
        assert_eq!(game.deadline, Some(bot.now + 3 * MINUTE));
        assert!(bot.board(game.id).omits("board-no-reminders").labels().contains(&"Throw"));
    }
}

#[tokio::test]
async fn a_podium_that_is_refused_is_posted_later() {
    let mut bot = TestBot::with_tournament(3, "format=knockout").await;
    bot.won_by(&[2]).await;
    bot.refuses_posts = true;
    bot.won_by(&[2]).await;
    bot.wait(2).await;
    assert!(bot.posts_saying("<@2> is the champion").is_empty());
    bot.refuses_posts = false;
    bot.wait(5).await;
    assert_eq!(bot.posts_saying("<@2> is the champion").len(), 1);
}

#[tokio::test]
async fn a_post_that_may_have_arrived_keeps_its_nonce_when_it_is_asked_for_again() {
    let mut bot = TestBot::new().await;
    bot.fails_calls = true;
    bot.slash(1, "tournament create").await;
    let [first] = bot.outbox().await[..] else { panic!("not one entry") };
    let join = format!("tournament:{}:join", bot.details().await.id);
    bot.send(bot.asking(2, &join), Some(&bot.chat[0].clone())).await.says("You are in");
    let [second] = bot.outbox().await[..] else { panic!("not one entry") };
    assert!(second.nonce == first.nonce && second.may_have_arrived());
}

#[tokio::test]
async fn a_board_that_discord_may_have_had_before_a_move_is_brought_up_to_date() {
    let mut bot = TestBot::new().await;
    let board = bot.throw_in("", MIDGAME, FOUR).await;
    bot.gone.push(board.at.id.0);
    bot.app.bring_up_to_date(GAME, bot.now).await;
    bot.fails_calls = true;
    let edit = bot.outbox().await[0];
    let delivery = bot.app.prepare(edit, bot.now).await.unwrap().unwrap();
    bot.app.record_delivery(edit, &delivery, CallResult::Gone, bot.now).await.unwrap();
    bot.wait(0).await;

    // Discord answers the repeat with the first post, whatever that showed.
    let post = bot.outbox().await[0];
    let delivery = bot.app.prepare(post, bot.now).await.unwrap().unwrap();
    let at = MessageAt { id: MessageId(5000), ..board.at };
    bot.app.record_delivery(post, &delivery, CallResult::Posted(at), bot.now).await.unwrap();
    let next = bot.app.prepare(bot.outbox().await[0], bot.now).await.unwrap().unwrap();
    assert!(matches!(next.call, Call::Edit(edited, _) if edited == at), "{:?}", next.call);
}
