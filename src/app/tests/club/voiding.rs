//! An admin takes back a result, and a season ends with its podium.

use crate::app::tests::support::test_bot::*;
use crate::game::{BotAccess, Game, GameId};

async fn void(bot: &mut TestBot, game: GameId) -> Message {
    let question = bot.as_admin(&format!("admin void game={game}")).await;
    bot.press_as_admin(&question, "Void it").await
}

/// Everything that a result adds to.
async fn tallies(bot: &mut TestBot) -> Vec<String> {
    let mut shown: Vec<String> = Vec::new();
    for (user, asked) in [
        (ANA, format!("stats player={BEN}")),
        (BEN, format!("stats player={ANA}")),
        (ANA, "leaderboard".into()),
        (ANA, "leaderboard season=1".into()),
        (ANA, "leaderboard period=month".into()),
        (ANA, "leaderboard rules=classic".into()),
        (ANA, "leaderboard period=month rules=classic".into()),
    ] {
        shown.push(bot.slash(user, &asked).await.screen.text);
    }
    if let Some(ana) = bot.app.store.player(&bot.person(ANA)).await.unwrap() {
        let stats = bot
            .app
            .store
            .stats(bot.location.server, ana.id, None, Default::default())
            .await
            .unwrap();
        shown.extend(stats.records.iter().map(|record| format!("{:?}", record.throws)));
    }
    shown
}

async fn resigned_by_ben(bot: &mut TestBot) -> GameId {
    let game = bot.throw_in("", MIDGAME, FOUR).await.game();
    let question = bot.slash(BEN, "resign").await;
    bot.press(BEN, &question, "Resign").await;
    game
}

async fn start_season(bot: &mut TestBot) {
    let question = bot.as_admin("admin season").await;
    bot.press_as_admin(&question, "Start season").await;
}

#[tokio::test]
async fn voiding_a_finished_game_leaves_every_tally_as_it_was_before() {
    let mut bot = TestBot::new().await;
    for _ in 0..3 {
        let before = tallies(&mut bot).await;
        let game = resigned_by_ben(&mut bot).await;
        assert_ne!(tallies(&mut bot).await, before);
        void(&mut bot, game).await.privately("is void");
        assert_eq!(tallies(&mut bot).await, before);
        assert_eq!(bot.board(game).says("is void").pings(), [ANA, BEN]);
        bot.win(ANA, BEN, "").await;
        bot.idle(DAY);
    }
}

#[tokio::test]
async fn unrated_games_and_those_against_the_computer_are_taken_back_too() {
    let mut bot = TestBot::new().await;
    bot.win(BEN, ANA, "").await;
    let before = tallies(&mut bot).await;
    let unrated = bot.win(ANA, BEN, "rated=false").await.game();
    let computer = bot.slash(ANA, "computer level=novice").await.game();
    bot.play_out(computer).await;
    void(&mut bot, unrated).await;
    void(&mut bot, computer).await;
    assert_eq!(tallies(&mut bot).await, before);
}

#[tokio::test]
async fn it_asks_first_needs_an_admin_and_happens_once() {
    let mut bot = TestBot::new().await;
    bot.win(ANA, BEN, "").await;
    let game = bot.win(ANA, BEN, "").await.game();
    let question = bot.as_admin(&format!("admin void game={game}")).await;
    question.privately("Void game 2, in which Ana beat Ben?");
    bot.press(BEN, &question, "Void it").await.privately("Manage Server");
    bot.go_to(Some(8), 80);
    bot.press_as_admin(&question, "Void it").await.privately("no game 2 here");
    bot.go_to(Some(7), 70);
    bot.slash(ANA, "stats").await.says("2 won");
    bot.press_as_admin(&question, "Void it").await.privately("Game 2 is void");
    bot.press_as_admin(&question, "Void it").await.privately("already void");
    bot.as_admin("admin void game=2").await.privately("already void");
    bot.slash(ANA, "stats").await.says("Rating 1517").says("1 won, 0 lost");
}

#[tokio::test]
async fn a_game_is_taken_from_the_season_in_which_it_ended() {
    let mut bot = TestBot::new().await;
    let mut games: Vec<GameId> = Vec::new();
    for _ in 0..3 {
        games.push(bot.win(ANA, BEN, "").await.game());
        start_season(&mut bot).await;
    }
    void(&mut bot, games[1]).await;
    bot.slash(CAT, "leaderboard season=2").await.says("Nobody");
    bot.slash(CAT, "leaderboard season=1").await.has_row("Ana 1517 1-0 4");
    void(&mut bot, games[0]).await;
    bot.slash(CAT, "leaderboard season=1").await.says("Nobody");
    bot.slash(CAT, "leaderboard season=3").await.has_row("Ana 1517 1-0 4");
}

#[tokio::test]
async fn after_a_void_the_ratings_are_as_if_the_game_had_never_been_played() {
    let results = [(ANA, 1), (ANA, 2), (BEN, ANA), (CAT, BEN), (2, CAT), (BEN, ANA), (1, BEN)];
    let mut tables: Vec<Vec<String>> = Vec::new();
    for skipped in [0, 2] {
        let mut bot = TestBot::new().await;
        for &(winner, loser) in &results[skipped..] {
            bot.win(winner, loser, "").await;
        }
        // Their games still count for their opponents.
        let question = bot.slash(CAT, "forget-me").await;
        bot.press(CAT, &question, "Forget me").await;
        for game in 1..=2 - skipped {
            void(&mut bot, GameId(game as i64)).await;
        }
        bot.win(ANA, 2, "").await;
        tables.push(tallies(&mut bot).await);
    }
    assert_eq!(tables[0], tables[1]);
}

#[tokio::test]
async fn a_void_that_a_crash_has_cut_short_is_finished_at_the_next_start() {
    let mut bot = TestBot::new().await;
    let game = bot.win(ANA, BEN, "").await.game();
    bot.win(CAT, ANA, "").await;
    bot.app.store.change(game, bot.now, Game::void_result).await.unwrap();
    let mut bot = bot.restart_after(1).await;
    bot.slash(CAT, "leaderboard").await.has_row("Cat 1517 1-0 4");
}

#[tokio::test]
async fn medals_are_shared_and_go_only_to_those_with_a_rank_who_are_not_banned() {
    let mut bot = TestBot::new().await;
    for (winner, loser) in [(1, 2), (3, 4), (5, 6)].repeat(3).into_iter().chain([(7, 8), (7, 8)]) {
        bot.win(winner, loser, "").await;
    }
    bot.as_admin("admin ban player=5").await;
    start_season(&mut bot).await;
    let podium = bot.posts_saying(&words_of("season-over"))[0];
    podium.says("🥇 Guest1").says("🥇 Guest3").says("🥉 Guest2").hides("Guest5").hides("Guest7");
}

#[tokio::test]
async fn voiding_brings_back_nothing_of_a_forgotten_player() {
    let mut bot = TestBot::new().await;
    let game = bot.win(ANA, BEN, "").await.game();
    let question = bot.slash(BEN, "forget-me").await;
    bot.press(BEN, &question, "Forget me").await;
    void(&mut bot, game).await.privately("is void");
    bot.slash(CAT, "leaderboard").await.says("Nobody");
}

#[tokio::test]
async fn a_tournaments_game_is_played_again_while_its_round_lasts() {
    let mut bot = TestBot::with_tournament(4, "").await;
    bot.as_admin("admin void game=1").await.privately("the two play again");
    let second = bot.won_by(&[1]).await.game();
    assert_eq!(second, GameId(3));
    void(&mut bot, second).await.privately("the two play again");
    bot.live().await.says("2 games left").has_row("1 Guest1 0");
    let third = bot.won_by(&[2, 3]).await.game();
    assert_eq!(bot.posts_saying("<@1> and <@3>, your tournament game").len(), 3);

    let before = bot.details().await.tournament;
    void(&mut bot, third).await.privately("still counts there");
    assert_eq!(bot.details().await.tournament, before);
    bot.slash(3, "stats").await.says("no finished games");
}

#[tokio::test]
async fn a_new_season_posts_the_old_ones_podium_once() {
    for access in [BotAccess::Posts, BotAccess::Answers] {
        let mut bot = TestBot::new().await;
        for (winner, loser) in [(1, 2), (1, 3), (1, 4), (1, 5), (2, 3), (2, 4), (3, 4), (5, 4)] {
            bot.win(winner, loser, "").await;
        }
        bot.as_admin("admin hide player=2").await;
        bot.location.access = access;
        let question = bot.as_admin("admin season").await;
        for _ in 0..2 {
            bot.press_as_admin(&question, "Start season 2").await;
        }
        let [podium] = bot.posts_saying("Season 1 is over")[..] else { panic!("not one podium") };
        podium.says("🥇 Guest1: rating").says("🥈 Guest3").says("🥉 Guest4").hides("Guest2");
        start_season(&mut bot).await;
        bot.posts_saying("Season 2 is over")[0].tells("season-no-medals");
    }
}
