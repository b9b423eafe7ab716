//! Nobody loses where they could not move, and a server that has removed the bot is erased in time.

use std::collections::BTreeSet;
use std::sync::atomic::Ordering::Relaxed;

use crate::app::tests::support::test_bot::*;
use crate::game::{BotAccess, Cause, GameId};
use crate::tournament::State;

async fn outcome(bot: &TestBot, game: GameId) -> (Cause, bool) {
    let ending = bot.stored(game).await.ending().unwrap().clone();
    (ending.cause, ending.winner.is_some())
}

/// How many rows of any table hold the server.
async fn rows_of(bot: &TestBot, server: i64) -> i64 {
    let mut rows =
        bot.app.store.number(&format!("SELECT count(*) FROM servers WHERE id = {server}")).await;
    for table in bot.app.store.tables_with("server").await {
        rows += bot
            .app
            .store
            .number(&format!("SELECT count(*) FROM {table} WHERE server = {server}"))
            .await;
    }
    rows
}

#[tokio::test]
async fn a_game_that_runs_out_after_the_bots_removal_is_void_even_with_pings_off() {
    let mut bot = TestBot::new().await;
    bot.slash(ANA, "settings pings=false").await;
    let lost = bot.throw_in("", MIDGAME, FOUR).await.game();
    bot.wait(DAY).await;
    assert_eq!(
        (outcome(&bot, lost).await, bot.servers_asked.load(Relaxed)),
        ((Cause::Time, true), 0)
    );
    let void = bot.throw_in("", MIDGAME, FOUR).await.game();
    bot.is_removed = true;
    bot.wait(DAY).await;
    assert_eq!(outcome(&bot, void).await, (Cause::Unreachable, false));
}

#[tokio::test]
async fn a_server_where_people_use_their_own_accounts_is_not_touched() {
    let mut bot = TestBot::new().await;
    (bot.permissions.in_server, bot.location.access, bot.is_removed) =
        (false, BotAccess::Answers, true);
    let game = bot.throw_in("", MIDGAME, FOUR).await.game();
    bot.app.note_servers(BTreeSet::new(), |_| true, bot.now).await;
    bot.wait(DAY).await;
    bot.wait(100 * DAY).await;
    assert_eq!(
        (outcome(&bot, game).await, bot.servers_asked.load(Relaxed)),
        ((Cause::Time, true), 0)
    );
}

#[tokio::test]
async fn a_tournament_gives_no_title_after_the_bots_removal() {
    for options in ["format=round-robin clock=1d", "format=arena minutes=10 clock=15m+5s"] {
        let mut bot = TestBot::with_tournament(4, options).await;
        bot.won_by(&[1]).await;
        bot.is_removed = true;
        for _ in 0..2 {
            bot.wait(9 * DAY).await;
        }
        assert_eq!(bot.details().await.tournament.state(), State::Cancelled, "{options}");
        assert_eq!(bot.app.store.number("SELECT count(place) FROM entries").await, 0);
        assert_eq!(bot.app.store.number("SELECT count(winner) + sum(live) FROM games").await, 1);
    }
}

#[tokio::test]
async fn a_game_against_the_computer_that_runs_out_is_no_loss() {
    let mut bot = TestBot::new().await;
    let game = bot.slash(ANA, "computer private=true").await.game();
    bot.arrange(game, "........../LDLDLD..../..........:D").await;
    bot.wait(3 * DAY).await;
    assert_eq!(outcome(&bot, game).await, (Cause::Time, false));
    bot.slash(ANA, "stats").await.tells("stats-none");
}

/// A server with some of everything, which has just been found to have removed the bot.
async fn abandoned() -> TestBot {
    let mut bot = TestBot::with_tournament(4, "rounds=1").await;
    bot.won_by(&[1, 2]).await;
    bot.script([0]);
    let game = bot.slash(ANA, "computer rules=classic").await.game();
    bot.bear_off(game, ANA).await;
    for line in ["admin defaults zone=UTC", "admin hide player=3", "admin daily at=09:00"] {
        bot.as_admin(line).await;
    }
    bot.is_removed = true;
    // The daily post is refused.
    bot.wait(DAY / 2).await;
    bot.wait(1).await;
    bot
}

#[tokio::test]
async fn a_server_is_erased_after_90_days_without_the_bot_but_its_players_ladders_are_not() {
    let mut bot = abandoned().await;
    bot.wait(90 * DAY - 1).await;
    assert_eq!(bot.app.store.number("SELECT count(*) FROM games").await, 3);
    for _ in 0..3 {
        bot.wait(1).await;
    }
    assert_eq!(rows_of(&bot, 7).await, 0);
    assert_eq!(bot.app.store.number("SELECT count(*) FROM events").await, 0);
    bot.go_to(Some(8), 80);
    bot.slash(ANA, "computer rules=classic").await.says("Scribe");
}

#[tokio::test]
async fn a_server_that_invites_the_bot_again_or_goes_on_using_it_keeps_its_data() {
    for is_invited in [true, false] {
        let mut bot = abandoned().await;
        bot.wait(60 * DAY).await;
        if is_invited {
            bot.is_removed = false;
        } else {
            bot.permissions.in_server = false;
            bot.slash(ANA, "stats").await;
        }
        bot.wait(60 * DAY).await;
        assert_eq!(bot.app.store.number("SELECT count(*) FROM games").await, 3);
    }
}
