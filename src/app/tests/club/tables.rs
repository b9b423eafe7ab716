//! What the leaderboards count and rank, and what a server has chosen.

use crate::app::tests::support::test_bot::*;
use crate::game::{Leaderboard, Order, Period, Seat, Selection, ServerId};
use crate::rules::RuleSet;

const SERVER: ServerId = ServerId(7);

async fn table(bot: &TestBot, order: Order, reader: i64) -> Leaderboard {
    let reader = bot.app.store.player(&bot.person(reader)).await.unwrap().map(|player| player.id);
    let selection = Selection { order, period: Period::Season(1), rules: None };
    bot.app.store.leaderboard(SERVER, selection, 0, reader).await.unwrap()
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
    let by_rating = table(&bot, Order::Rating, ANA).await;
    assert_eq!(ranks(&by_rating), [(Some(1), "Ben"), (None, "Ana"), (None, "Cat")]);
    assert_eq!((by_rating.ranked, by_rating.players), (1, 3));
    let own = by_rating.own.unwrap();
    assert_eq!((own.rank, own.hidden), (None, false));
    let stats = bot.app.store.stats(Some(SERVER), own.player, None).await.unwrap();
    assert_eq!(stats.standing, Some(own));
    assert_eq!(table(&bot, Order::Wins, ANA).await.own.unwrap().rank, Some(1));

    bot.permissions.manage_server = true;
    bot.slash(CAT, &format!("admin hide player={BEN}")).await;
    let own = table(&bot, Order::Rating, BEN).await.own.unwrap();
    assert_eq!((own.rank, own.hidden), (None, true));
}

#[tokio::test]
async fn the_tables_count_the_points_of_a_round_cut_short() {
    let mut bot = TestBot::new().await;
    let id = bot.throw_in("", "..D..L..../......L.D./DLLD.....L:D", FOUR).await.game();
    bot.wait(DAY).await;
    let points = bot.stored(id).await.points(Seat::Opponent);
    assert!(points > 0);
    assert_eq!(table(&bot, Order::Points, BEN).await.own.unwrap().points, points);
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
