//! A tournament under way: every way in which a game can end must move it on.

use crate::app::tests::support::test_bot::*;
use crate::app::tests::support::tournament::mover_and_waiter;
use crate::game::{ChannelId, Stakes, limits};

#[tokio::test]
async fn eight_players_have_a_champion_after_three_rounds_with_nobody_organising() {
    let mut bot = TestBot::with_tournament(8, "name=Cup").await;
    bot.live().await.says("Round 1 of 3").says("4 games left").says("Guest1 v Guest5");
    for round in 1..=3 {
        assert_eq!(bot.round().await, round);
        for player in 1..=8 {
            if bot.round().await == round && bot.pairing_of(player).await.is_some() {
                bot.won_by(&[player]).await;
            }
        }
        bot = bot.restart_after(5).await;
    }
    assert_eq!(bot.posts_saying("game is ready").len(), 12);
    let [podium] = bot.posts_saying("champion")[..] else { panic!("not one podium") };
    podium.says("Cup").says("🥇 <@1>: 3 points");
    bot.live().await.says("Final standings").says("1 Guest1");
    bot.slash(1, "stats").await.says("Tournaments: 1 won, 1 on the podium");
    bot.slash(2, "stats").await.says("Tournaments: 0 won, 1 on the podium");
    bot.slash(8, "stats").await.says("0 won, 3 lost").omits("stats-titles");
    bot.go_to(Some(8), 80);
    bot.slash(1, "stats").await.omits("stats-titles");
}

#[tokio::test]
async fn each_pair_is_pinged_once_in_a_thread_that_the_live_message_links_to() {
    let mut bot = TestBot::new().await;
    bot.slash(4, "settings pings=false").await;
    bot.enter(4, "").await;
    assert_eq!(bot.chat.iter().filter(|it| it.screen.text.contains("still ping you")).count(), 1);
    bot.start().await;
    let (game, calls) = (bot.pairing_of(1).await.unwrap(), bot.posts_saying("game is ready"));
    let (thread, board) = (game.thread_note.unwrap().thread(), bot.board(game.id).at);
    assert_eq!((calls[0].at.channel, board.channel), (thread, thread));
    assert_eq!([calls[0].pings(), calls[1].pings()], [vec![1, 3], vec![4, 2]]);
    assert_eq!(bot.public().iter().filter(|it| !it.pings().is_empty()).count(), 2);
    bot.live().await.says(&format!("[game 1](https://discord.com/channels/7/{thread})"));
    bot.go_to(Some(7), thread.0);
    bot.slash(1, "tournament standings").await.privately("You play Guest3");
}

#[tokio::test]
async fn a_pair_whose_thread_is_refused_is_pinged_in_the_channel() {
    let mut bot = TestBot::with_entrants(3, "").await;
    bot.refuses_threads = true;
    bot.start().await;
    let [call] = bot.posts_saying("game is ready")[..] else { panic!("not one call") };
    assert_eq!((call.at.channel, call.says("[game 1]").pings()), (ChannelId(70), vec![1, 2]));
    bot.won_by(&[1]).await;
    assert_eq!(bot.round().await, 2);
}

#[tokio::test]
async fn no_limit_on_games_blocks_a_pairing() {
    let mut bot = TestBot::new().await;
    bot.permissions.open_threads = false;
    for _ in 0..limits::RATED_PER_DAY {
        bot.win(1, 2, "").await;
    }
    bot.begin(1, 2, "").await;
    for other in 1..limits::UNFINISHED_GAMES {
        bot.begin(1, 100 + i64::from(other), "").await;
    }
    bot.win(3, 4, "").await;
    bot.slash(1, "tournament create format=knockout").await;
    let live = bot.live().await;
    for player in 1..=4 {
        bot.press(player, &live, "Join").await;
    }
    bot.start().await;
    let game = bot.pairing_of(1).await.unwrap();
    assert_eq!(bot.pairing_of(2).await.unwrap().id, game.id);
    assert_eq!((game.terms.stakes, game.channel()), (Stakes::DailyLimit, Some(ChannelId(70))));
    assert_eq!(bot.posts_saying("game is ready")[0].pings(), [1, 2]);
    bot.won_by(&[1, 3]).await;
    assert_eq!(bot.round().await, 2);
}

#[tokio::test]
async fn a_no_show_forfeits_unrated_and_is_paired_again_only_after_joining_again() {
    for clock in ["5m+3s", "2m", "10m"] {
        let mut bot = TestBot::with_tournament(6, &format!("clock={clock}")).await;
        let game = bot.pairing_of(1).await.unwrap();
        let [absent, present] = mover_and_waiter(&game);
        bot.show_up(&game).await;
        bot.won_by(&[2, 3]).await;
        bot.wait(3 * MINUTE - 1).await;
        assert_eq!(bot.round().await, 1);
        bot.wait(1).await;
        bot.sit_out_any_break().await;
        let last = bot.board(game.id);
        last.says(&format!("<@{present}> wins by forfeit")).says("made no first move");
        assert_eq!(bot.stored(game.id).await.ending().unwrap().ratings.0, [None, None]);
        bot.slash(9, "leaderboard").await.hides("Guest1").hides("Guest4");
        assert!(bot.round().await == 2 && bot.pairing_of(absent).await.is_none());
        bot.slash(absent, "tournament standings").await.privately("until you join again");

        let live = bot.live().await;
        bot.press(absent, live.says("absent"), "Join").await.privately("from the next round");
        while bot.round().await == 2 {
            let games = bot.app.store.awaited_games(&bot.details().await.tournament).await;
            bot.won_by(&mover_and_waiter(&games.unwrap()[0])[..1]).await;
        }
        assert!(bot.pairing_of(absent).await.is_some());
    }
}

#[tokio::test]
async fn the_second_player_has_three_minutes_too_and_neither_is_charged_for_arriving() {
    let mut bot = TestBot::with_tournament(3, "").await;
    let game = bot.pairing_of(1).await.unwrap();
    let ([first, second], seat) = (mover_and_waiter(&game), game.to_act().unwrap());
    bot.wait(170).await;
    let mut rng = rand::SeedableRng::seed_from_u64(1);
    bot.play_at_random(game.id, &mut rng).await;
    assert_eq!(bot.stored(game.id).await.time_left(seat), Some(5 * MINUTE));
    while mover_and_waiter(&bot.stored(game.id).await)[0] == first {
        bot.play_at_random(game.id, &mut rng).await;
    }
    assert_eq!(bot.stored(game.id).await.deadline, Some(bot.now + 3 * MINUTE));
    bot.wait(3 * MINUTE).await;
    bot.board(game.id).says(&format!("<@{second}> made no first move"));
}

#[tokio::test]
async fn a_league_allows_its_whole_clock_for_a_first_move() {
    let mut bot = TestBot::with_tournament(3, "clock=1d").await;
    bot.show_up(&bot.pairing_of(1).await.unwrap()).await;
    bot.wait(DAY - 1).await;
    assert_eq!(bot.round().await, 1);
    bot.wait(1).await;
    assert_eq!(bot.round().await, 2);
}

#[tokio::test]
async fn an_outage_is_given_back_to_a_first_move() {
    let mut bot = TestBot::with_tournament(3, "").await;
    let game = bot.pairing_of(1).await.unwrap().id;
    bot.wait(MINUTE).await;
    let mut bot = bot.restart_after(60 * MINUTE).await;
    bot.wait(2 * MINUTE - 1).await;
    assert!(bot.stored(game).await.is_unfinished());
    bot.wait(1).await;
    assert!(!bot.stored(game).await.is_unfinished());
}

#[tokio::test]
async fn the_three_minutes_count_from_the_ping_however_late_that_is() {
    let mut bot = TestBot::with_entrants(3, "").await;
    bot.fails_calls = true;
    bot.start().await;
    bot.wait(10 * MINUTE).await;
    bot.fails_calls = false;
    bot.wait(MINUTE).await;
    assert_eq!((bot.posts_saying("game is ready").len(), bot.round().await), (1, 1));
    assert_eq!(bot.pairing_of(1).await.unwrap().deadline, Some(bot.now + 3 * MINUTE));
}

#[tokio::test]
async fn resigning_and_running_out_of_time_both_count() {
    let mut bot = TestBot::with_tournament(8, "").await;
    let question = bot.slash(5, "resign").await;
    bot.press(5, question.says("counts as a loss"), "Resign").await;

    for player in 2..=4 {
        let game = bot.pairing_of(player).await.unwrap().id;
        bot.arrange(game, "L........./........../L........D:D").await;
    }
    let question = bot.slash(6, "resign").await;
    bot.press(6, &question, "Resign").await;
    bot.live().await.says("Guest1 beat Guest5").says("Guest2 beat Guest6").says("2 games left");

    bot.wait(5 * MINUTE).await;
    bot.live().await.says("Round 1 of 3").says("the next starts <t:");
    bot.wait(14).await;
    assert_eq!(bot.round().await, 1);
    bot.wait(1).await;
    bot.live().await.says("Round 2 of 3").says("4 games left");
}

#[tokio::test]
async fn leaving_asks_first_forfeits_the_present_game_and_changes_no_earlier_result() {
    let mut bot = TestBot::with_tournament(4, "rounds=3").await;
    bot.won_by(&[1, 2]).await;
    let (game, live) = (bot.pairing_of(1).await.unwrap().id, bot.live().await);
    let question = bot.press(1, &live, "Leave").await;
    assert!(bot.stored(game).await.is_unfinished());
    bot.press(1, &question, "Leave").await.privately("You have left");
    assert_eq!(bot.board(game).says("<@2> wins by forfeit").pings(), [2]);
    bot.live().await.says("Guest1 forfeited to Guest2").has_row("2 Guest1 left 1 2");
    bot.slash(1, "tournament leave").await.privately("cannot join it again");
    bot.won_by(&[3]).await;
    assert!(bot.round().await == 3 && bot.pairing_of(1).await.is_none());
}

#[tokio::test]
async fn being_forgotten_leaves_every_tournament_and_erases_the_name_and_the_titles() {
    let mut bot = TestBot::with_tournament(3, "format=knockout").await;
    bot.won_by(&[2, 2]).await;
    let finished = bot.details().await.id;
    bot.go_to(Some(7), 71);
    bot.enter(2, "").await;
    bot.go_to(Some(7), 72);
    bot.enter(4, "rounds=3").await;
    bot.start().await;
    let other = bot.pairing_of(2).await.unwrap();
    let mut bystanders = (1..=4).filter(|&it| other.seat_of(&bot.person(it)).is_none());
    let bystander = bystanders.next().unwrap();
    bot.won_by(&[bystander]).await;

    let question = bot.slash(2, "forget-me").await;
    bot.press(2, &question, "Forget me").await;
    bot.sit_out_any_break().await;
    bot.live().await.says("Round 2").says("(former play").hides("Guest2");
    assert_eq!(bot.details().await.tournament.undecided().count(), 1);
    bot.go_to(Some(7), 71);
    bot.live().await.says("1 player: Guest1");
    let old = bot.app.store.tournament_details(finished).await.unwrap().unwrap();
    let champion = old.tournament.podium()[0].player;
    assert!(old.who(champion).person().is_none());
    assert_eq!(
        bot.app
            .store
            .stats(bot.location.server, champion, None, Default::default())
            .await
            .unwrap()
            .podiums,
        0
    );
}

#[tokio::test]
async fn a_first_place_that_stays_level_is_shared() {
    let mut bot = TestBot::with_tournament(3, "rounds=3").await;
    for _ in 0..3 {
        let games = bot.app.store.awaited_games(&bot.details().await.tournament).await;
        let [one, other] = mover_and_waiter(&games.unwrap()[0]);
        bot.won_by(&[if one % 3 + 1 == other { one } else { other }]).await;
    }
    assert_eq!(bot.podiums()[0].tells("tournament-champions").pings(), [1, 2, 3]);
    bot.slash(2, "stats").await.says("1 won");
}

#[tokio::test]
async fn a_live_message_that_has_been_deleted_is_posted_again() {
    let mut bot = TestBot::with_entrants(1, "").await;
    let old = bot.live().await;
    bot.gone.push(old.at.id.0);
    bot.handle(&bot.pressing(2, &old, "Join")).await;
    let [new] = &bot.wait(0).await[..] else { panic!("not one post") };
    assert_eq!(new.says("2 players").at, bot.live().await.at);
}
