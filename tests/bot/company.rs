//! What finding somebody to play needs of Discord: its picker, its Apps menu and direct messages.

use serde_json::json;

use crate::stand_in::{Action, Table};

#[tokio::test]
async fn choosing_someone_in_the_picker_or_the_apps_menu_challenges_them() {
    let table = Table::open().await;
    let [ana, ben, cat, outsider] = ["Ana", "Ben", "Cat", "Dan"].map(|name| table.user(name));
    table.discord.world().account(outsider).permissions = 0;
    let help = table.slash(ana, "senet help", json!({})).await;
    let picker = table.discord.click(ana, &help, "Play a friend").await;
    let challenge = table.discord.send(ana, Action::Pick(&picker, ben)).message().await;
    assert!(!challenge.private && !challenge.is_silent && challenge.pinged == [ben]);
    for refused in [ana, ben, outsider] {
        assert!(table.discord.send(ana, Action::Pick(&picker, refused)).message().await.private);
    }
    let menu = Action::Menu(table.channel, "Challenge to Senet", cat);
    assert_eq!(table.discord.send(ana, menu).message().await.pinged, [cat]);
    assert_eq!(table.database().await.number("SELECT count(*) FROM games").await, 2);
}

#[tokio::test]
async fn a_reminder_is_kept_only_if_its_first_direct_message_arrives() {
    let table = Table::open().await;
    let ana = table.user("Ana");
    for is_refused in [true, false] {
        table.discord.world().refuses_direct_messages = is_refused;
        let settings = table.slash(ana, "senet settings", json!({})).await;
        let answer = table.discord.click(ana, &settings, "Remind me").await;
        assert_eq!(answer.button("Stop reminders").is_none(), is_refused);
        let kept = table.database().await.number("SELECT count(*) FROM puzzle_reminders").await;
        let sent =
            table.discord.world().messages().filter(|it| it.channel != table.channel).count();
        assert_eq!((kept == 0, sent == 0), (is_refused, is_refused));
    }
}

#[tokio::test]
async fn a_board_that_answers_a_command_notifies_nobody() {
    let table = Table::open().await;
    let mut game = table.game(json!({})).await;
    game.command().await;
    assert!(game.board.is_silent);
}
