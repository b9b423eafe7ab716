//! What the leaderboards count and rank, and what a server has chosen.

use crate::app::tests::support::test_bot::*;
use crate::game::puzzles::Day;
use crate::game::{Leaderboard, Period, Ranking, Seat, Selection, ServerId};
use crate::rules::RuleSet;

const SERVER: ServerId = ServerId(7);

async fn table(bot: &TestBot, ranking: Ranking, reader: i64) -> Leaderboard {
    let reader = bot.app.store.player(&bot.person(reader)).await.unwrap().map(|player| player.id);
    let selection = Selection { ranking, period: Period::Season(1), rules: None };
    bot.app.store.leaderboard(SERVER, selection, Day::default(), 0, reader).await.unwrap()
}

fn ranks(table: &Leaderboard) -> Vec<(Option<u32>, &str)> {
    table.rows.iter().map(|row| (row.rank, row.name.as_str())).collect()
}

#[tokio::test]
async fn those_still_placing_have_no_rank_by_rating_and_are_not_hidden() {
    let mut bot = TestBot::new().await;
    for winner in [ANA, ANA, CAT] {
        bot.win(winner, BEN, "").await;
    }
    let by_rating = table(&bot, Ranking::Rating, ANA).await;
    assert_eq!(ranks(&by_rating), [(Some(1), "Ben"), (None, "Ana"), (None, "Cat")]);
    assert_eq!((by_rating.ranked, by_rating.players), (1, 3));
    let own = by_rating.own.unwrap();
    assert_eq!((own.rank, own.hidden), (None, false));
    bot.slash(ANA, "stats").await.tells("stats-placing");
    assert_eq!(table(&bot, Ranking::Wins, ANA).await.own.unwrap().rank, Some(1));

    bot.permissions.manage_server = true;
    bot.slash(CAT, &format!("admin hide player={BEN}")).await;
    let own = table(&bot, Ranking::Rating, BEN).await.own.unwrap();
    assert_eq!((own.rank, own.hidden), (None, true));
}

#[tokio::test]
async fn the_tables_count_the_points_of_a_round_cut_short() {
    let mut bot = TestBot::new().await;
    let id = bot.throw_in("", "..D..L..../......L.D./DLLD.....L:D", FOUR).await.game();
    bot.wait(DAY).await;
    let points = bot.stored(id).await.points(Seat::Opponent);
    assert!(points > 0);
    bot.slash(BEN, "leaderboard by=points").await.has_row(&format!("1 Ben 1517 1-0 {points}"));
}

#[tokio::test]
async fn equal_figures_share_a_rank_across_pages() {
    let mut bot = TestBot::new().await;
    bot.win(ANA, BEN, "").await;
    bot.win(ANA, BEN, "").await;
    for winner in 1..=11 {
        bot.win(winner, CAT, "").await;
    }
    let first = bot.slash(11, "leaderboard by=wins").await;
    first.has_row("1 Ana 1532 2-0 8").says("\n2 Guest1 ").says("Guest11, you are number 2 of 14");
    let second = bot.press(11, &first, "Next").await;
    second.says("\n 2 Guest11 ").says("\n13 Ben ").says("\n13 Cat ");
}

#[tokio::test]
async fn ratings_that_are_shown_alike_are_ranked_alike() {
    let mut bot = TestBot::new().await;
    for _ in 0..3 {
        bot.win(ANA, BEN, "").await;
    }
    bot.app
        .store
        .run_sql("UPDATE standings SET rating = 1499.6 + wins / 4.0 WHERE rating NOTNULL")
        .await;
    assert_eq!(
        ranks(&table(&bot, Ranking::Rating, ANA).await),
        [(Some(1), "Ana"), (Some(1), "Ben")]
    );
}

#[tokio::test]
async fn a_server_has_no_rules_of_its_own_until_an_admin_chooses() {
    let mut bot = TestBot::new().await;
    bot.permissions.manage_server = true;
    let chosen = Some(RuleSet::Classic);
    for (options, rules) in [("clock=2m", None), ("rules=classic", chosen), ("clock=1d", chosen)] {
        bot.slash(CAT, &format!("admin defaults {options}")).await;
        assert_eq!(bot.app.store.server_settings(Some(SERVER)).await.unwrap().rules, rules);
    }
}
