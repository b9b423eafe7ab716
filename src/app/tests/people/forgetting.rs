use crate::app::tests::support::test_bot::*;
use crate::game::GameId;

async fn forget(bot: &mut TestBot, user: i64) {
    let question = bot.slash(user, "forget-me").await;
    bot.press(user, &question, "Forget me").await.privately("no longer know who you are");
}

/// Every byte of the database and of the files beside it.
fn on_disk(bot: &TestBot) -> Vec<u8> {
    let files = std::fs::read_dir(bot.folder.path()).unwrap();
    files.flat_map(|file| std::fs::read(file.unwrap().path()).unwrap()).collect()
}

fn holds(bytes: &[u8], part: &[u8]) -> bool {
    bytes.windows(part.len()).any(|window| window == part)
}

#[tokio::test]
async fn forgetting_ends_their_games_and_leaves_opponents_their_results() {
    let mut bot = TestBot::new().await;
    bot.win(ANA, BEN, "").await;
    bot.throw_in("", "..D..L..../......L.D./DLLD.....L:D", FOUR).await;
    bot.slash(ANA, &format!("challenge opponent={CAT}")).await;
    bot.slash(ANA, "settings pings=false").await;
    forget(&mut bot, ANA).await;

    bot.board(GameId(2)).says("**(former player)** resigned").hides("Ana");
    bot.board(GameId(3)).says("(former player) withdrew");
    bot.slash(BEN, "leaderboard").await.says(" 1-1 ").hides("Ana");
    bot.slash(BEN, "games").await.says("against (former player)");
    bot.slash(BEN, "board game=1").await.says("Ben: rating 1483 (-17)").hides("1517");
    bot.press(BEN, &bot.board(GameId(2)), "Rematch").await.privately("has left Senet");
    bot.slash(ANA, "stats").await.says("no finished games");
    bot.slash(ANA, "settings").await.says("You are pinged");
}

#[tokio::test]
async fn no_byte_of_their_id_or_name_stays_in_the_files() {
    let mut bot = TestBot::new().await;
    bot.name = |user| format!("name-{user}-end");
    // Enough people, in scattered order, for SQLite to have moved rows between pages.
    let users: Vec<i64> = (1..=1500).map(|n| ANA + n * 7919 % 1501 * 1_000_003).collect();
    let people: Vec<_> = users.iter().map(|&user| bot.person(user)).collect();
    futures_util::future::join_all(
        people.iter().map(|person| bot.app.store.change_settings(person, |_| ())),
    )
    .await;

    let traces = |user: i64| [user.to_be_bytes().to_vec(), user.to_string().into_bytes()];
    let leaving: Vec<i64> = users.iter().copied().step_by(100).collect();
    for &user in &leaving {
        forget(&mut bot, user).await;
    }
    let bytes = on_disk(&bot);
    assert!(traces(users[1]).iter().any(|trace| holds(&bytes, trace)), "the search finds nobody");
    assert!(!leaving.into_iter().flat_map(traces).any(|trace| holds(&bytes, &trace)));
}
