//! A database from every schema that has been released opens whole.

use super::club::*;
use crate::app::Intent;
use crate::game::{ChannelId, GameId, MessageAt, MessageId};
use crate::view::{Press, Screen};

/// Each was written by [`write_sample`] and is never edited.
const SAMPLES: [&str; 1] = [include_str!("../../../tests/schemas/0001.sql")];

/// Leaves `target/sample.db`. `docs/architecture.md` says when to run it, and what to do next.
#[tokio::test]
#[ignore = "writes the sample for a new schema"]
async fn write_sample() {
    let mut club = Club::new().await;
    club.powers.manage_server = true;
    let whole = club.begin(ANA, BEN, "rules=classic-die").await.game();
    club.play_out(whole).await;
    let question = club.slash(CAT, "admin season").await;
    club.press(CAT, &question, "Start season 2").await;
    club.win(ANA, BEN, "").await;
    let split = club
        .throw_in("rules=valentino points=9", "D........L/........../D.D.......:D", 0b01111)
        .await;
    club.press(ANA, &split, "23→26").await;
    club.slash(BEN, &format!("challenge opponent={CAT} clock=3d")).await;
    club.slash(CAT, "settings style=text auto-throw=true").await;
    club.slash(CAT, "admin defaults rules=kendall").await;
    club.slash(CAT, "computer level=novice").await;
    club.app.close().await;
    std::fs::copy(club.file(), concat!(env!("CARGO_MANIFEST_DIR"), "/target/sample.db")).unwrap();
}

async fn press_old_button(club: &mut Club, user: i64, id: &str) -> Message {
    let press = Press::parse(id).unwrap();
    let Press::Play { game, .. } = press else { panic!("not a board's button") };
    let at = club
        .stored(game)
        .await
        .board
        .unwrap_or(MessageAt { channel: ChannelId(70), id: MessageId(1) });
    let old = Message { at, screen: Screen::default() };
    club.send(club.request(user, Intent::Press(press), Some(&old)), Some(&old)).await
}

#[tokio::test]
async fn every_released_schema_opens_whole() {
    for sample in SAMPLES {
        let folder = tempfile::TempDir::new().unwrap();
        crate::store::tests::restore(&folder.path().join("senet.db"), sample).await;
        let mut club = Club::in_folder(folder, 1).await;
        club.now = club.now + 400 * DAY;

        press_old_button(&mut club, ANA, "play:3:4:21-22")
            .await
            .says("23→26 (earns another throw), then 21→22")
            .says("to throw again")
            .says("Round 1 of a match to 9");
        press_old_button(&mut club, CAT, "play:4:0:accept").await.says("Classic · game 4");
        club.slash(CAT, "board game=5").await.says("Novice").says("Kendall").says("You can play");

        club.slash(ANA, "leaderboard")
            .await
            .says("season 2")
            .says("Ana · 1662? · 1 won, 0 lost · 4 points");
        club.slash(ANA, "leaderboard season=1").await.says("1662?").says("1338?");
        club.slash(BEN, &format!("stats player={ANA}"))
            .await
            .says("Classic with a die: rated")
            .says("Against you");
        club.slash(CAT, "settings").await.says("`auto-throw` on").says("screen readers");
        club.slash(ANA, "challenge").await.says("**Kendall**");

        let whole = club.stored(GameId(1)).await;
        let log = club.app.store.log(&whole).await.unwrap();
        assert!(log.len() > 50 && log.len() as u32 == whole.contest().unwrap().events);
        let start = club.slash(ANA, "replay game=1").await;
        club.press(ANA, &start, "End").await.says(" won, with ");
    }
}
