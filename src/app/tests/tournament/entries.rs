//! Creating a tournament, its entries, and calling it off.

use crate::app::tests::support::test_bot::*;
use crate::app::tests::support::tournament::mover_and_waiter;
use crate::game::{BotAccess, Clock, Person, Stakes};
use crate::rules::RuleSet;
use crate::tournament::FormatChoice;

#[tokio::test]
async fn one_command_opens_a_quick_swiss_with_one_live_message() {
    let mut bot = TestBot::with_entrants(3, "").await;
    let plan = bot.details().await.tournament.plan;
    assert_eq!(
        (plan.format.choice(), plan.terms.rules, plan.terms.clock, plan.terms.stakes),
        (FormatChoice::Swiss, RuleSet::Quick, Some(Clock::FiveMinutesPlusThree), Stakes::Rated)
    );
    let live = bot.live().await;
    assert_eq!(live.says("3 players: Guest1, Guest2, Guest3").labels(), ["Join", "Leave", "Start"]);
    bot.press(2, &live, "Leave").await.privately("You have left");
    bot.live().await.says("2 players: Guest1, Guest3");
    bot.press(2, &live, "Join").await.privately("You are in");
    assert_eq!(bot.public().len(), 1);
}

#[tokio::test]
async fn it_needs_a_server_a_channel_of_its_own_and_leave_to_post() {
    let mut bot = TestBot::new().await;
    for command in ["start", "standings", "leave", "cancel"] {
        bot.slash(1, &format!("tournament {command}")).await.privately("no tournament here");
    }
    bot.location.access = BotAccess::Edits;
    bot.slash(1, "tournament create").await.privately("I cannot post in this channel");
    bot.location.access = BotAccess::Posts;
    bot.permissions.in_server = false;
    bot.slash(1, "tournament create").await.privately("server that has added me");
    bot.permissions.in_server = true;
    let mut at_terminal = bot.asking(1, "tournament create");
    at_terminal.caller = Person::new(None, "Ana".into(), None);
    bot.send(at_terminal, None).await.privately("in a Discord server");
    assert!(bot.public().is_empty());

    bot.enter(0, "").await;
    bot.slash(2, "tournament create").await.privately("already has a tournament");
    bot.go_to(Some(7), 71);
    bot.slash(2, "tournament create").await.privately("open for players to join");
    let live = bot.live().await;
    let lobby = bot.slash(3, "lobby").await;
    lobby
        .says("Tournaments to join")
        .says("0 players")
        .says(&format!("channels/7/71/{}", live.at.id));
    lobby.hides("channels/7/70/");
    bot.go_to(Some(8), 80);
    bot.press(3, &live, "Join").await.privately("no tournament");
    bot.slash(3, "lobby").await.privately("Nobody is playing");
    bot.go_to(None, 90);
    bot.slash(1, "tournament create").await.privately("in a Discord server");
}

#[tokio::test]
async fn a_plan_that_is_refused_stores_nothing() {
    let mut bot = TestBot::new().await;
    for (options, cause) in [
        (format!("name={}", "x".repeat(51)), "at most 50 characters"),
        ("format=knockout rounds=2".into(), "Leave out `rounds`"),
        ("rounds=0".into(), "`rounds` is missing, or"),
        ("rounds=64".into(), "`rounds` is missing, or"),
        ("format=ladder".into(), "`format` is missing, or"),
        ("minutes=20".into(), "Leave out `minutes`"),
        ("format=arena clock=1d".into(), "counted in minutes"),
        ("repeat=weekly".into(), "Give `starts` too"),
        ("starts=19:30".into(), "do not know your time zone"),
        ("starts=19:30 zone=Narnia".into(), "do not know that time zone"),
        ("starts=3/4_19:30 zone=UTC".into(), "in two ways"),
        ("starts=2020-01-01_19:30 zone=UTC".into(), "in the past"),
        ("starts=whenever".into(), "cannot read that time"),
    ] {
        bot.slash(1, &format!("tournament create {options}")).await.privately(cause);
    }
    assert!(bot.public().is_empty());
    assert!(bot.app.store.player(&bot.person(1)).await.unwrap().is_none());
}

#[tokio::test]
async fn its_creator_or_an_admin_starts_it_with_three_or_more() {
    let mut bot = TestBot::with_entrants(2, "").await;
    let live = bot.live().await;
    bot.press(2, &live, "Join").await.privately("already in");
    bot.press(3, &live, "Leave").await.privately("You are not in");
    bot.press(1, &live, "Start").await.privately("at least 3 players");
    bot.press(3, &live, "Join").await;
    for other in [2, 9] {
        bot.press(other, &live, "Start").await.privately("creator or an admin");
        bot.slash(other, "tournament cancel").await.privately("creator or an admin");
    }
    bot.as_admin("tournament start").await.privately("has begun");
    bot.press(1, &live, "Start").await.privately("already started");
    bot.press(4, &live, "Join").await.privately("from the next round");
    assert_eq!(bot.posts_saying("game is ready").len(), 1);
    bot.slash(5, "lobby").await.says("Games to watch").says("Tournaments to join");
}

#[tokio::test]
async fn a_knockout_is_seeded_by_rating_with_a_bye_for_the_best() {
    let mut bot = TestBot::new().await;
    bot.win(3, 1, "").await;
    bot.enter(3, "format=knockout").await;
    bot.start().await;
    bot.live().await.says("Guest2 v Guest1").has_row("Guest3 bye 1");
    bot.won_by(&[1]).await;
    bot.slash(2, "tournament standings").await.privately("knocked out");
    let join = format!("tournament:{}:join", bot.details().await.id);
    let live = bot.live().await;
    let mut again = bot.asking(2, &join);
    again.public_message = Some(live.at);
    bot.send(again, None).await.privately("knocked out");
    bot.won_by(&[1]).await;
    assert_eq!(bot.posts_saying("<@1> is the champion")[0].pings(), [1, 3, 2]);
}

#[tokio::test]
async fn one_that_never_starts_lapses_and_frees_its_channel() {
    for (clock, seconds) in [("5m+3s", 120 * MINUTE), ("1d", 7 * DAY)] {
        let mut bot = TestBot::with_entrants(3, &format!("clock={clock}")).await;
        bot.wait(seconds - 1).await;
        let open = bot.live().await;

        assert!(bot.wait(1).await.is_empty());
        assert!(bot.live().await.says("has expired").labels().is_empty());
        bot.press(4, &open, "Join").await.privately("is over");
        bot.enter(1, "").await;
    }
}

#[tokio::test]
async fn cancelling_one_under_way_asks_first_and_lets_begun_games_finish() {
    let mut bot = TestBot::with_entrants(3, "").await;
    bot.slash(1, "tournament cancel").await.privately("is cancelled");
    bot.enter(4, "").await;
    bot.start().await;
    let (begun, unbegun) = (bot.pairing_of(1).await.unwrap(), bot.pairing_of(2).await.unwrap());
    bot.arrange(begun.id, "L........./........../L........D:D").await;
    let question = bot.slash(1, "tournament cancel").await;
    bot.live().await.says("Round 1");
    bot.press(1, &question, "Cancel the").await.privately("is cancelled");
    bot.live().await.says("is cancelled");
    assert_eq!(bot.board(unbegun.id).says("is void").pings(), [4, 2]);
    bot.won_by(&[mover_and_waiter(&begun)[0]]).await.says("rating 1517");
    assert!(bot.pairing_of(1).await.is_none() && bot.podiums().is_empty());
    bot.slash(1, "tournament cancel").await.privately("is over");
}

#[tokio::test]
async fn an_unreadable_tournament_holds_up_neither_its_games_nor_its_channel() {
    for damage in
        ["UPDATE tournaments SET snapshot = '{'", "UPDATE tournaments SET snapshot = '{}'"]
    {
        let mut bot = TestBot::with_tournament(4, "").await;
        bot.app.store.run_sql(damage).await;
        bot.slash(1, "tournament standings").await.privately("no tournament");
        bot.won_by(&[1]).await.says("wins against");
        bot.enter(1, "").await;
    }
}
