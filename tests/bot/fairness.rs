//! One person cannot spoil it for others.

use serde_json::json;

use crate::stand_in::{Action, Game, Table, permission};

#[tokio::test]
async fn two_challenges_that_cross_start_one_game() {
    let table = Table::open().await;
    for _ in 0..5 {
        let (ana, ben) = (table.user("Ana"), table.user("Ben"));
        let sent = [(ana, ben), (ben, ana)].map(|(from, to)| {
            let options = json!({ "opponent": to });
            table.discord.send(from, Action::Command(table.channel, "senet challenge", options))
        });
        for pending in sent {
            assert!(!pending.message().await.private);
        }
    }
    let mut database = table.database().await;
    assert_eq!(database.number("SELECT count(*) FROM games").await, 5);
    assert_eq!(database.number("SELECT count(*) FROM games WHERE status = 'playing'").await, 5);
}

#[tokio::test]
async fn someone_who_cannot_view_the_channel_cannot_be_challenged_in_it() {
    let table = Table::open().await;
    let (ana, ben) = (table.user("Ana"), table.user("Ben"));
    table.discord.world().account(ben).permissions &= !permission::VIEW;
    let answer = table.slash(ana, "senet challenge", json!({ "opponent": ben })).await;
    assert!(answer.private && !answer.is_apology(), "{answer:?}");
    assert_eq!(table.database().await.number("SELECT count(*) FROM players").await, 0);
}

#[tokio::test]
async fn nobody_can_be_challenged_in_a_direct_message_with_the_bot() {
    let table = Table::open().await;
    let (ana, ben) = (table.user("Ana"), table.user("Ben"));
    let alone = table.discord.world().add_bot_dm();
    let answer =
        table.discord.slash(ana, alone, "senet challenge", json!({ "opponent": ben })).await;
    assert!(answer.private && !answer.is_apology(), "{answer:?}");
    assert_eq!(table.database().await.number("SELECT count(*) FROM games").await, 0);
}

#[tokio::test]
async fn a_board_calls_people_by_their_nicknames_as_its_mention_does() {
    let table = Table::open().await;
    let players = [table.user("Ana"), table.user("Ben")];
    let nickname = |seat: usize, name: &str| {
        table.discord.world().account(players[seat]).nickname = Some(name.into());
    };
    nickname(0, "Nefer");
    nickname(1, "Bastet");
    let mut game = Game::between(&table.discord, players, table.channel, json!({})).await;
    game.board.assert_says("Nefer");
    game.board.assert_says("Bastet");
    nickname(0, "Sobek");
    game.get_under_way().await;
    game.board.assert_says("Sobek");
    assert!(["Ana", "Ben", "Nefer"].iter().all(|old| !game.board.content.contains(old)));
}
