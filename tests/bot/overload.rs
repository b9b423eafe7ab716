//! More interactions at once than the bot has room for.

use std::time::Duration;

use futures_util::future::join_all;
use serde_json::json;

use crate::stand_in::{Action, Fault, Message, Pending, Route, Table, User};

fn write(table: &Table, user: User) -> Pending {
    let change = Action::Command(table.channel, "senet settings", json!({ "pings": false }));
    table.discord.send(user, change)
}

/// Floods a bot whose database is locked, so that no place is given back soon.
async fn flood_until_refused(table: &Table, sender: impl Fn() -> User) -> Vec<Pending> {
    let mut flood: Vec<Pending> = Vec::new();
    while table.bot.outcomes("busy").await == 0 {
        assert!(flood.len() < 5000, "nothing is turned away");
        flood.extend((0..100).map(|_| write(table, sender())));
        // On a busy machine some of a flood is answered late.
        flood.iter().for_each(|pending| table.discord.world().excuse_lateness(pending));
        tokio::time::sleep(Duration::from_millis(100)).await;
    }
    flood
}

async fn answers_to(flood: Vec<Pending>) -> Vec<Message> {
    let replies = join_all(flood.into_iter().map(|it| it.within(Duration::from_secs(6)))).await;
    replies.into_iter().filter_map(|reply| reply?.message).collect()
}

#[tokio::test]
async fn a_crowd_that_does_not_fit_is_turned_away_and_then_play_resumes() {
    let table = Table::open().await;
    let mut game = table.game(json!({})).await;
    let mut database = table.database().await;
    database.execute("BEGIN IMMEDIATE").await;
    let flood = flood_until_refused(&table, || table.user("Someone")).await;
    let sent = flood.len();
    assert!(sent > 384, "turned away within {sent}");
    database.execute("ROLLBACK").await;

    let answers = answers_to(flood).await;
    assert!(answers.iter().any(|answer| answer.content.contains("busy")), "nobody is told");
    assert!(answers.iter().all(|answer| answer.private));
    let stored =
        database.number("SELECT count(*) FROM profiles WHERE settings != '{}'").await as usize;
    assert!(
        stored <= sent - table.bot.outcomes("busy").await,
        "{stored} of {sent} were carried out"
    );
    game.get_under_way().await;
}

#[tokio::test]
async fn one_person_is_refused_at_once_while_others_are_served() {
    let table = Table::open().await;
    let (flooder, other) = (table.user("Flooder"), table.user("Cleo"));
    let mut database = table.database().await;
    database.execute("BEGIN IMMEDIATE").await;
    // Discord is slow to take the first answers, so their places stay taken.
    table.discord.world().fail(Route::Answer, 32, Fault::Slow(Duration::from_millis(500)));
    let mut flood: Vec<Pending> = (0..100).map(|_| write(&table, flooder)).collect();
    let asked = table.discord.send(other, Action::Command(table.channel, "senet help", json!({})));

    let refusal = flood.pop().unwrap().reply().await;
    assert!(!refusal.was_deferred && refusal.message.unwrap().private);
    assert_eq!(asked.message().await, table.slash(other, "senet help", json!({})).await);
    assert!(table.bot.outcomes("busy").await > 0);
    database.execute("ROLLBACK").await;
}
