//! The limits on people: being forgotten lifts none, and a refusal stores nothing.

use crate::app::tests::support::test_bot::*;
use crate::app::{Intent, Permissions, Status};
use crate::game::limits::{PAUSE_SECONDS, RATED_PER_DAY, SANCTION_SECONDS};
use crate::game::puzzles::Day;
use crate::game::{Period, Ranking, Selection, ServerId, Stakes};
use crate::view::Press;

async fn forget(bot: &TestBot, users: &[i64]) {
    for &user in users {
        let answer = bot.handle(&bot.request(user, Intent::Press(Press::ForgetMe), None)).await;
        assert_eq!(answer.status, Status::Done);
        assert_eq!(bot.app.store.player(&bot.person(user)).await.unwrap(), None);
    }
}

/// Whether Ana's challenge reaches Ben.
async fn pings_ben(bot: &mut TestBot) -> bool {
    bot.slash(ANA, &format!("challenge opponent={BEN}")).await.pings() == [BEN]
}

async fn count(bot: &TestBot, table: &str) -> i64 {
    bot.app.store.number(&format!("SELECT count(*) FROM {table}")).await
}

#[tokio::test]
async fn forgetting_counts_as_withdrawing_and_lifts_no_pause() {
    for leaving in [&[ANA][..], &[ANA, BEN]] {
        let mut bot = TestBot::new().await;
        let mut pings = 0;
        for _ in 0..5 {
            pings += u32::from(pings_ben(&mut bot).await);
            forget(&bot, leaving).await;
        }
        assert_eq!(pings, 2);
        bot.wait(PAUSE_SECONDS - 1).await;
        assert!(!pings_ben(&mut bot).await);
        bot.wait(1).await;
        assert_eq!(count(&bot, "pair_counts").await, 0);
        assert!(pings_ben(&mut bot).await);
    }
}

#[tokio::test]
async fn forgetting_gives_a_pair_no_more_rated_games() {
    for leaving in [&[ANA][..], &[BEN, ANA]] {
        let mut bot = TestBot::new().await;
        for played in 0..=RATED_PER_DAY {
            let (winner, loser) = if played % 2 == 0 { (ANA, BEN) } else { (BEN, ANA) };
            let game = bot.begin(winner, loser, "").await.game();
            let stakes = if played < RATED_PER_DAY { Stakes::Rated } else { Stakes::DailyLimit };
            assert_eq!(bot.stored(game).await.terms.stakes, stakes);
            // The game ends by their being forgotten.
            bot.arrange(game, "L........./........../L........D:D").await;
            forget(&bot, leaving).await;
        }
        bot.wait(DAY).await;
        assert_eq!(count(&bot, "pair_counts").await, 0);
        let game = bot.begin(ANA, BEN, "").await.game();
        assert!(bot.stored(game).await.is_rated());
    }
}

/// Who is in the table once Ana has beaten a newcomer.
async fn lists_ana_after_a_win(bot: &mut TestBot, newcomer: i64) -> bool {
    bot.win(ANA, newcomer, "").await;
    let selection = Selection { ranking: Ranking::Wins, period: Period::Season(1), rules: None };
    let table = bot
        .app
        .store
        .leaderboard(bot.location.server.unwrap(), selection, Day::default(), 0, None)
        .await;
    table.unwrap().rows.iter().any(|row| row.name == "Ana")
}

#[tokio::test]
async fn a_mark_outlasts_forgetting_by_a_year_and_only_in_its_server() {
    let mut bot = TestBot::new().await;
    bot.permissions.manage_server = true;
    bot.slash(CAT, &format!("admin hide player={ANA}")).await;
    assert_eq!(count(&bot, "profiles").await, 0);
    assert!(!lists_ana_after_a_win(&mut bot, 1).await);

    forget(&bot, &[ANA]).await;
    bot.wait(SANCTION_SECONDS - 1).await;
    bot.go_to(Some(8), 80);
    assert!(lists_ana_after_a_win(&mut bot, 2).await);
    bot.wait(SANCTION_SECONDS).await;
    bot.location.server = Some(ServerId(7));
    assert!(!lists_ana_after_a_win(&mut bot, 3).await, "it holds for good once they are back");

    forget(&bot, &[ANA]).await;
    bot.wait(SANCTION_SECONDS).await;
    assert_eq!(count(&bot, "marks").await, 0);
    assert!(lists_ana_after_a_win(&mut bot, 4).await);
}

#[tokio::test]
async fn an_admin_can_lift_a_mark_from_someone_forgotten() {
    let mut bot = TestBot::new().await;
    bot.permissions.manage_server = true;
    bot.win(ANA, BEN, "").await;
    bot.slash(CAT, &format!("admin hide player={ANA}")).await;
    forget(&bot, &[ANA]).await;
    bot.slash(CAT, &format!("admin hide player={ANA} hidden=false")).await;
    assert!(lists_ana_after_a_win(&mut bot, 1).await);
}

#[tokio::test]
async fn a_history_of_any_length_is_erased_whole() {
    let mut bot = TestBot::new().await;
    bot.win(ANA, BEN, "").await;
    for other in 1..=20 {
        bot.begin(other, ANA, "").await;
    }
    let ana = bot.app.store.player(&bot.person(ANA)).await.unwrap().unwrap().id;
    assert_eq!(ana.0, 1);
    let many =
        "WITH RECURSIVE n (server) AS (SELECT 100 UNION ALL SELECT server + 1 FROM n LIMIT 250)
                INSERT INTO streaks SELECT 1, server, 1, 1 FROM n";
    bot.app.store.run_sql(many).await;
    forget(&bot, &[ANA]).await;
    for left in ["games WHERE live", "games WHERE challenger_rating_after NOTNULL"] {
        assert_eq!(count(&bot, left).await, 0, "{left}");
    }
    for table in ["streaks", "standings", "records", "rivalries"] {
        assert_eq!(count(&bot, &format!("{table} WHERE player = {ana}")).await, 0, "{table}");
    }
}

#[tokio::test]
async fn a_refused_challenge_or_acceptance_enrols_nobody() {
    let mut bot = TestBot::new().await;
    bot.slash(BEN, "settings challenges=false").await;
    assert!(!pings_ben(&mut bot).await);
    assert_eq!(count(&bot, "players").await, 1);

    let open = bot.slash(ANA, "challenge").await;
    for other in 1..=20 {
        bot.begin(other, ANA, "").await;
    }
    let known = count(&bot, "players").await;
    assert!(bot.slash(ANA, &format!("challenge opponent={CAT}")).await.screen.private);
    assert!(bot.slash(CAT, &format!("challenge opponent={ANA}")).await.screen.private);
    assert!(bot.play(CAT, &open, "accept").await.screen.private);
    assert_eq!(count(&bot, "players").await, known);
}

#[tokio::test]
async fn a_challenge_is_refused_where_it_could_not_be_seen() {
    let usual = Permissions::default();
    for permissions in
        [Permissions { alone: true, ..usual }, Permissions { forced_private: true, ..usual }]
    {
        let mut bot = TestBot::new().await;
        bot.permissions = permissions;
        assert!(!pings_ben(&mut bot).await);
        assert!(bot.slash(ANA, "challenge").await.screen.private);
        assert_eq!((count(&bot, "games").await, count(&bot, "players").await), (0, 0));
        bot.slash(ANA, "computer level=novice").await;
        assert_eq!(count(&bot, "games WHERE status = 'playing'").await, 1);
    }
}

#[tokio::test]
async fn a_challenge_that_came_out_private_is_closed_and_brings_no_pause() {
    let mut bot = TestBot::new().await;
    for _ in 0..3 {
        let challenge = bot.slash(ANA, &format!("challenge opponent={BEN}")).await;
        assert!(
            bot.app
                .shown_privately(Default::default(), challenge.screen.shows.unwrap())
                .await
                .is_some()
        );
        assert!(!bot.stored(challenge.game()).await.is_unfinished());
    }
    let board = bot.begin(ANA, BEN, "").await;
    assert!(
        bot.app.shown_privately(Default::default(), board.screen.shows.unwrap()).await.is_none()
    );
    assert!(bot.stored(board.game()).await.is_unfinished());
}
