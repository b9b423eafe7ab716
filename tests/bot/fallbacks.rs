//! Answers that Discord refuses or leaves in doubt, and interactions that come too late.

use std::time::Duration;

use futures_util::future::join_all;
use rustix::process::Signal;
use serde_json::json;

use crate::stand_in::{
    Action, Break, Fault, Message, Pending, Route, Table, User, eventually, permission,
};

fn ask_for_review(table: &Table, user: User) -> Pending {
    table.discord.send(user, Action::Command(table.channel, "senet review", json!({})))
}

#[tokio::test]
async fn a_press_on_a_message_that_has_just_gone_is_answered_with_a_new_board() {
    let table = Table::open().await;
    let mut game = table.game(json!({})).await;
    let gone = game.board.id;
    table.discord.world().delete_message(gone);
    game.click().await;

    assert_ne!(game.board.id, gone);
    let recorded = format!("SELECT board_message IS {} FROM games", game.board.id);
    table.database().await.await_truth(&recorded).await;
    game.click().await;
}

#[tokio::test]
async fn an_answer_that_is_refused_in_every_form_gives_way_to_a_private_line() {
    let table = Table::open().await;
    let game = table.game(json!({})).await;
    table.discord.world().fail(Route::Answer, 2, Fault::Status(400));
    let line = game.press().message().await;
    assert!(line.private && line.buttons().next().is_none(), "{line:?}");
}

#[tokio::test]
async fn an_acknowledgement_that_arrived_unconfirmed_is_still_completed() {
    let table = Table::open().await;
    table.discord.world().fail(Route::Answer, 1, Fault::NoReply);
    table.discord.world().fail(Route::Answer, usize::MAX, Fault::Hang);
    assert!(ask_for_review(&table, table.user("Ana")).reply().await.was_deferred);
}

#[tokio::test]
async fn a_completion_outlasts_a_run_of_server_errors() {
    let table = Table::open().await;
    table.discord.world().fail(Route::EditAnswer, 3, Fault::Status(502));
    assert!(ask_for_review(&table, table.user("Ana")).reply().await.was_deferred);
}

#[tokio::test]
async fn sigterm_leaves_nobody_with_thinking() {
    let mut table = Table::open().await;
    let mut database = table.database().await;
    database.execute("BEGIN IMMEDIATE").await;
    // One person's requests go in turn, and each waits a second for the lock.
    let change = || Action::Command(table.channel, "senet settings", json!({ "pings": false }));
    let ana = table.user("Ana");
    let queue: Vec<Pending> = (0..20).map(|_| table.discord.send(ana, change())).collect();
    table
        .discord
        .until("the deferrals", |world| queue.iter().all(|it| world.is_acknowledged(it)))
        .await;

    assert_eq!(table.bot.stop(Signal::TERM).await.status, Some(0));
    let replies = join_all(queue.into_iter().map(|it| it.within(Duration::ZERO))).await;
    let answers: Vec<Message> =
        replies.into_iter().map(|it| it.expect("left thinking").message.unwrap()).collect();
    assert!(answers.iter().any(|answer| answer.content.contains("restart")), "none was cut short");
}

/// A bystander's press that a resume replays is acknowledged first, so its refusal is a follow-up.
async fn follow_ups_after(fault: Fault) -> (usize, usize) {
    let table = Table::open().await;
    let game = table.game(json!({})).await;
    let private = || table.discord.world().messages().filter(|message| message.private).count();
    table.discord.world().fail(Route::FollowUp, 1, fault);
    table.discord.world().gateway.cut(Break::Drop);
    let press = Action::Press(&game.board, game.any_play().id);
    assert!(table.discord.send(table.user("Cleo"), press).reply().await.was_deferred);
    table.bot.ticks(2).await;
    (private(), table.discord.world().arrivals(Route::FollowUp).len())
}

#[tokio::test]
async fn a_follow_up_is_sent_again_only_if_it_cannot_have_arrived() {
    assert_eq!(follow_ups_after(Fault::LostReply).await, (1, 1));
    assert_eq!(follow_ups_after(Fault::Status(503)).await, (1, 2));
}

#[tokio::test]
async fn a_press_that_is_past_its_time_when_the_session_resumes_is_not_played() {
    let table = Table::open().await;
    let mut game = table.game(json!({})).await;
    let mut database = table.database().await;
    let before = database.version_of(game.number).await;
    table.discord.world().gateway.cut(Break::Silence);
    let press = game.press();
    table.discord.world().excuse_lateness(&press);
    tokio::time::sleep(Duration::from_secs(4)).await;
    table.discord.world().gateway.cut(Break::Drop);

    table.slash(game.mover(), "senet help", json!({})).await;
    table.bot.logged("dropped an interaction").await;
    table.bot.await_outcomes("late", 1).await;
    assert_eq!(database.version_of(game.number).await, before);
    game.click().await;
    assert_eq!(database.version_of(game.number).await, before + 1);
}

#[tokio::test]
async fn a_clock_that_is_an_hour_ahead_of_discords_drops_nothing() {
    let table = Table::open().await;
    table.discord.world().interactions_seem_older_by = Duration::from_secs(3600);
    let mut game = table.game(json!({})).await;
    game.get_under_way().await;
    assert_eq!(table.bot.outcomes("late").await, 0);
}

#[tokio::test]
async fn an_interaction_that_cannot_be_parsed_is_answered_and_logged_without_its_token() {
    let table = Table::open().await;
    // The parser's error would quote it.
    table.discord.world().garble = Some(|event| event["version"] = event["token"].clone());
    assert!(table.slash(table.user("Ana"), "senet challenge", json!({})).await.private);
    assert!(table.bot.logged("could not parse an interaction").await.contains("(token)"));
    table.game(json!({})).await.click().await;
}

#[tokio::test]
async fn a_challenge_whose_answer_comes_out_private_is_closed() {
    let table = Table::open().await;
    table.discord.world().room(table.channel).forces_private = true;
    let terms = json!({ "opponent": table.user("Ben") });
    let challenge = table.slash(table.user("Ana"), "senet challenge", terms).await;
    eventually("its buttons to go", async || {
        let now = table.discord.world().message(challenge.id)?;
        now.buttons().all(|button| !button.id.ends_with("accept")).then_some(())
    })
    .await;
    assert_eq!(table.database().await.number("SELECT count(*) FROM games WHERE live").await, 0);
}

#[tokio::test]
async fn a_challenge_is_refused_beforehand_where_it_is_plain_that_nobody_would_see_it() {
    let table = Table::open().await;
    let (ana, ben) = (table.user("Ana"), table.user("Ben"));
    let (alone, foreign) = {
        let mut world = table.discord.world();
        let foreign = world.add_server();
        world.room(foreign).has_bot = false;
        world.account(ana).permissions &= !permission::EXTERNAL_APPS;
        (world.add_bot_dm(), foreign)
    };
    for channel in [alone, foreign] {
        table.discord.slash(ana, channel, "senet challenge", json!({ "opponent": ben })).await;
    }
    table.bot.await_outcomes("refused", 2).await;
    assert!(!table.discord.slash(ben, foreign, "senet challenge", json!({})).await.private);
}
