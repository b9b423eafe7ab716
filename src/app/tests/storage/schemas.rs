//! A database from every schema that has been released opens whole.

use crate::app::Intent;
use crate::app::tests::support::test_bot::*;
use crate::app::tests::support::tournament::mover_and_waiter;
use crate::game::puzzles::{Day, Puzzle};
use crate::game::{ChannelId, GameId, MessageAt, MessageId, Seat};
use crate::view::{Press, Screen};

/// Each was written by [`write_sample`] and is never edited.
const SAMPLES: [&str; 5] = [
    include_str!("../../../../tests/schemas/0001.sql"),
    include_str!("../../../../tests/schemas/0002.sql"),
    include_str!("../../../../tests/schemas/0003.sql"),
    include_str!("../../../../tests/schemas/0004.sql"),
    include_str!("../../../../tests/schemas/0005.sql"),
];

/// Leaves `target/sample.db`. `docs/architecture.md` says when to run it, and what to do next.
#[tokio::test]
#[ignore = "writes the sample for a new schema"]
async fn write_sample() {
    let mut bot = TestBot::new().await;
    bot.permissions.manage_server = true;
    let whole = bot.begin(ANA, BEN, "rules=classic-die").await.game();
    bot.play_out(whole).await;
    let question = bot.slash(CAT, "admin season").await;
    bot.press(CAT, &question, "Start season 2").await;
    bot.win(ANA, BEN, "").await;
    let split = bot
        .throw_in("rules=valentino points=9", "D........L/........../D.D.......:D", 0b01111)
        .await;
    bot.play(ANA, &split, "23-26").await;
    bot.slash(BEN, &format!("challenge opponent={CAT} clock=3d")).await;
    bot.slash(CAT, "settings style=text auto-throw=true").await;
    bot.slash(CAT, "admin defaults rules=kendall").await;
    bot.slash(CAT, "computer level=novice").await;

    // From schema 2.
    bot.go_to(Some(8), 80);
    bot.enter(4, "name=Cup").await;
    bot.start().await;
    bot.won_by(&[1]).await;
    bot.slash(CAT, &format!("admin ban player={BEN}")).await;
    let puzzle = bot.slash(2, "puzzle").await;
    let answer = &Puzzle::of(Day::of(bot.now), 0).ranked[0].play;
    bot.press(2, &puzzle, &answer.to_string().replace('-', "→")).await;
    bot.slash(5, "settings language=de").await;
    bot.slash(5, "computer level=novice rules=quick private=true").await;
    // From schema 3.
    bot.go_to(Some(7), 70);
    bot.slash(ANA, &format!("review game={whole}")).await;
    let puzzle = bot.slash(6, "puzzle").await;
    bot.press(6, &puzzle, &answer.to_string().replace('-', "→")).await;
    // From schema 4.
    bot.go_to(Some(9), 90);
    bot.slash(CAT, "admin defaults zone=Europe/Berlin").await;
    bot.slash(CAT, "admin daily at=09:00").await;
    bot.enter(2, "format=arena starts=friday_19:30 repeat=weekly name=Night").await;
    // From schema 5.
    bot.send(bot.asking(8, "call-me:on-here"), None).await;
    bot.send(bot.asking(8, "remind-me:true"), None).await;
    bot.app.close(bot.now).await;
    std::fs::copy(bot.file(), concat!(env!("CARGO_MANIFEST_DIR"), "/target/sample.db")).unwrap();
}

/// `count` is its version, without the random tag that games have had since schema 5.
async fn press_old_button(
    bot: &mut TestBot,
    user: i64,
    game: i64,
    count: i64,
    what: &str,
) -> Message {
    let (game, tag) = (GameId(game), bot.stored(GameId(game)).await.version >> 32 << 32);
    let press = Press::parse(&format!("play:{game}:{}:{what}", tag + count)).unwrap();
    let at = bot
        .stored(game)
        .await
        .board()
        .unwrap_or(MessageAt { channel: ChannelId(70), id: MessageId(1) });
    let old = Message { at, screen: Screen::default() };
    bot.send(bot.request(user, Intent::Press(press), Some(&old)), Some(&old)).await
}

/// The bot on a sample, long after it was written.
async fn opened(sample: &'static str) -> TestBot {
    let folder = tempfile::TempDir::new().unwrap();
    crate::store::tests::restore(&folder.path().join("senet.db"), sample).await;
    TestBot::in_folder(folder, 1).await.restart_after(400 * DAY).await
}

#[tokio::test]
async fn tournaments_bans_puzzles_and_languages_are_kept_from_schema_2() {
    for sample in &SAMPLES[1..] {
        let mut bot = opened(sample).await;
        bot.go_to(Some(8), 80);
        bot.slash(3, "tournament standings").await.says("Cup").says("Guest1 beat");
        let game = bot.pairing_of(2).await.unwrap().id;
        bot.app.end(game, bot.now, |game| game.leave(Seat::Opponent, START)).await.unwrap();
        bot.sit_out_any_break().await;
        assert_eq!(bot.round().await, 2);
        while let Some(game) =
            bot.app.store.awaited_games(&bot.details().await.tournament).await.unwrap().pop()
        {
            bot.won_by(&mover_and_waiter(&game)[..1]).await;
        }
        assert_eq!(bot.posts_saying("is the champion").len(), 1);
        bot.slash(BEN, "challenge").await.privately("banned");
        bot.slash(2, "stats").await.says("Puzzle streak: 0 days · best: 1");
        bot.slash(5, "board").await.privately("Schnell");
    }
}

#[tokio::test]
async fn every_schema_takes_reviews_puzzles_and_the_ladder() {
    for (sample, schema) in SAMPLES.into_iter().zip(1..) {
        let mut bot = opened(sample).await;
        let stats = bot.slash(ANA, "stats").await;
        assert_eq!(stats.screen.text.contains(&words_of("stats-skill")), schema >= 3);
        bot.slash(BEN, "review game=1").await.tells("skill-found");

        let puzzle = bot.slash(2, "puzzle").await;
        let answer = &Puzzle::of(Day::of(bot.now), 0).ranked[0].play;
        bot.press(2, &puzzle, &answer.to_string().replace('-', "→")).await.says("Right");
        bot.slash(2, "leaderboard by=puzzles").await.has_row("1 Guest2 1 1");
        bot.slash(BEN, "computer").await.says("Novice");
    }
}

#[tokio::test]
async fn every_schema_takes_volunteers_and_reminders() {
    for sample in SAMPLES {
        let mut bot = opened(sample).await;
        bot.send(bot.asking(BEN, "call-me:on-here"), None).await;
        assert_eq!(bot.slash(9, "challenge").await.pings(), [BEN]);
        bot.send(bot.asking(BEN, "remind-me:true"), None).await;
        bot.wait(DAY).await;
        assert_eq!(bot.posts_saying(&words_of("reminder")).len(), 1);
    }
}

#[tokio::test]
async fn the_zone_and_the_calendar_are_kept_from_schema_4() {
    for sample in &SAMPLES[3..] {
        let mut bot = opened(sample).await;
        bot.go_to(Some(9), 90);
        bot.as_admin("admin defaults").await.says("Europe/Berlin");
        bot.slash(ANA, "tournament list").await.says("Night").says("not held").says("open to join");
        bot.wait(0).await;
        assert_eq!(bot.posts_saying("Senet puzzles for").len(), 1);
    }
}

#[tokio::test]
async fn calls_and_reminders_are_kept_from_schema_5() {
    let mut bot = opened(SAMPLES[4]).await;
    bot.go_to(Some(9), 90);
    bot.slash(8, "settings").await.tells("settings-calls-on").tells("settings-reminders-on");
}

#[tokio::test]
async fn every_released_schema_opens_whole() {
    for (sample, schema) in SAMPLES.into_iter().zip(1..) {
        let mut bot = opened(sample).await;
        press_old_button(&mut bot, ANA, 3, 4, "21-22")
            .await
            .says("23→26 (extra throw), then 21→22")
            .says(": throw again")
            .says("Round 1, to 9");
        press_old_button(&mut bot, CAT, 4, 0, "accept").await.says("Classic · game 4");
        bot.slash(CAT, "board game=5").await.says("Novice").says("Kendall").says("You can play");

        bot.slash(ANA, "leaderboard").await.says("season 2").has_row("Ana 1517 1-0 4");
        // A season that has closed keeps its table.
        let [won, lost] =
            if schema < 5 { [" 1662 1-0 ", " 1338 0-1 "] } else { [" 1517 1-0 ", " 1483 0-1 "] };
        bot.slash(ANA, "leaderboard season=1").await.says(won).says(lost);
        bot.slash(BEN, &format!("stats player={ANA}"))
            .await
            .says("Classic with a die: ")
            .says("Against you");
        bot.slash(CAT, "settings").await.says("I throw for you").says("screen readers");
        bot.slash(ANA, "challenge").await.says("**Kendall ");

        let whole = bot.stored(GameId(1)).await;
        let log = bot.app.store.log(&whole).await.unwrap();
        assert!(log.len() > 50 && log.len() as u32 == whole.snapshot().unwrap().events);
        let start = bot.slash(ANA, "replay game=1").await;
        bot.press(ANA, &start, "End").await.says(" wins against ");
    }
}

#[tokio::test]
async fn a_void_in_a_closed_season_keeps_the_scale_on_which_it_was_rated() {
    let mut bot = opened(SAMPLES[3]).await;
    // A second result of the first season, which has closed.
    let also = "UPDATE rated_results SET season = 1 WHERE game = 2;
        UPDATE standings SET wins = wins + 1, rating = rating + 50 WHERE period = 's1'";
    bot.app.store.run_sql(also).await;
    let question = bot.as_admin("admin void game=2").await;
    bot.press_as_admin(&question, "Void it").await;
    bot.slash(ANA, "leaderboard season=1").await.says(" 1662 ").says(" 1338 ");
}
