use futures_util::future::join_all;

use super::club::*;
use crate::game::{GameId, Reach};

async fn challenge(club: &mut Club, from: i64, to: i64) -> Message {
    club.slash(from, &format!("challenge opponent={to}")).await
}

#[tokio::test]
async fn a_challenge_states_its_terms_and_pings_only_the_opponent() {
    let mut club = Club::new().await;
    let offer = club
        .slash(ANA, &format!("challenge opponent={BEN} rules=kendall points=9 clock=10m"))
        .await;
    offer
        .says("**Kendall** · a match to 9 points · 10 minutes for each decision · rated")
        .says("throws");
    assert_eq!(
        (offer.pings(), offer.labels()),
        (vec![BEN], vec!["Accept", "Decline", "How to play"])
    );
    club.press(ANA, &offer, "Accept").await.privately("your own challenge");
    club.press(CAT, &offer, "Accept").await.privately("for someone else");
    club.press(CAT, &offer, "Decline").await.privately("for someone else");
    club.press(CAT, &offer, "How to play").await.privately("Senet: Kendall");
    club.press(BEN, &offer, "Decline").await.says("Ben declined");
}

#[tokio::test]
async fn impossible_challenges_are_refused_by_name() {
    let mut club = Club::new().await;
    challenge(&mut club, ANA, ANA).await.privately("yourself");
    club.slash(ANA, "challenge points=31").await.privately("`points`");
    club.slash(ANA, "challenge rules=chess").await.privately("`rules`");
    club.slash(BEN, "settings challenges=false").await;
    challenge(&mut club, ANA, BEN).await.privately("Ben is not taking challenges");
}

#[tokio::test]
async fn an_open_challenge_goes_to_exactly_one_of_those_who_race_for_it() {
    let mut club = Club::new().await;
    let offer = club.slash(ANA, "challenge").await;
    let requests: Vec<_> = (1..=10).map(|user| club.pressing(user, &offer, "Accept")).collect();
    join_all(requests.iter().map(|request| club.app.handle(request))).await;
    let mut seated = 0;
    for user in 1..=10 {
        seated += club.app.unfinished_games(&club.person(user)).await.unwrap().len();
    }
    assert_eq!(seated, 1);
}

#[tokio::test]
async fn challenging_back_accepts_unless_the_terms_differ() {
    let mut club = Club::new().await;
    club.slash(ANA, &format!("challenge opponent={BEN} rules=kendall")).await;
    challenge(&mut club, BEN, ANA).await.says("to throw").says("Kendall · game 1");
    assert_eq!(club.public().len(), 1);

    challenge(&mut club, ANA, CAT).await;
    club.slash(CAT, &format!("challenge opponent={ANA} points=5")).await.says("challenges you");
}

#[tokio::test]
async fn a_pair_has_one_game_in_a_channel() {
    let mut club = Club::new().await;
    club.begin(ANA, BEN, "").await;
    challenge(&mut club, BEN, ANA).await.privately("already playing game 1");
    let open = club.slash(ANA, "challenge").await;
    club.press(BEN, &open, "Accept").await.privately("already playing game 1");
    club.go_to(Some(7), 71);
    club.begin(BEN, ANA, "").await.says("game 3");
    club.slash(ANA, "board game=1").await.privately("already playing game 3");
}

#[tokio::test]
async fn a_challenge_lapses_after_a_day_or_ten_minutes() {
    for (clock, lifetime) in [("3d", DAY), ("2m", 10 * MINUTE)] {
        let mut club = Club::new().await;
        let offer = club.slash(ANA, &format!("challenge opponent={BEN} clock={clock}")).await;
        club.wait(lifetime - 1).await;
        club.board(offer.game()).says("challenges you");
        assert!(club.wait(1).await.is_empty());
        club.board(offer.game()).says("lapsed");
        club.press(BEN, &offer, "Accept").await.says("lapsed");
        challenge(&mut club, ANA, BEN).await.privately("You can send another");
    }
}

#[tokio::test]
async fn one_person_cannot_keep_pinging_another() {
    let mut club = Club::new().await;
    let offer = challenge(&mut club, ANA, BEN).await;
    challenge(&mut club, ANA, BEN).await.privately("already challenged Ben");
    club.press(ANA, &offer, "Decline").await.says("withdrew");
    challenge(&mut club, ANA, BEN).await.says("challenges you");
    club.slash(ANA, "resign").await.privately("withdrew");
    challenge(&mut club, ANA, BEN).await.privately("You can send another");

    club.wait(10 * MINUTE).await;
    let offer = challenge(&mut club, ANA, BEN).await;
    club.press(BEN, &offer, "Decline").await;
    challenge(&mut club, ANA, BEN).await.privately("You can send another");
    challenge(&mut club, BEN, ANA).await.says("challenges you");
}

#[tokio::test]
async fn a_player_has_at_most_five_challenges_and_twenty_games() {
    let mut club = Club::new().await;
    let mut offers = Vec::new();
    for other in 1..=5 {
        offers.push(challenge(&mut club, ANA, other).await);
    }
    challenge(&mut club, ANA, 6).await.privately("5 open challenges");
    for other in 11..=30 {
        club.begin(other, ANA, "").await.says("to throw");
    }
    challenge(&mut club, BEN, ANA).await.privately("Ana has 20 unfinished games");
    club.press(1, &offers[0], "Accept").await.privately("Ana has 20 unfinished games");
    club.slash(ANA, "computer level=novice").await.privately("Ana has 20 unfinished games");
}

#[tokio::test]
async fn a_rematch_offers_the_same_terms_and_two_presses_start_it() {
    let mut club = Club::new().await;
    let last = club.win(ANA, BEN, "rules=kendall points=2 clock=2m rated=false").await;
    club.press(CAT, &last, "Rematch").await.privately("two other players");
    let offer = club.press(BEN, &last, "Rematch").await;
    offer.says("**Kendall** · a match to 2 points · 2 minutes for each decision · unrated");
    assert_eq!(offer.pings(), [ANA]);
    club.press(ANA, &last, "Rematch").await.says("to throw");
    club.board(last.game()).says("wins");
}

#[tokio::test]
async fn a_game_with_a_thread_is_played_there() {
    let mut club = Club::new().await;
    let starter = club.begin(ANA, BEN, "thread=true").await;
    let board = club.board(GameId(1));
    assert_ne!(board.at.channel, starter.at.channel);
    club.public()[0].says(&format!("<#{}>", board.at.channel));
    assert_eq!(club.wait(MINUTE).await[0].at.channel, board.at.channel);
    assert_eq!(club.public().len(), 2);

    club.powers.open_threads = false;
    club.slash(ANA, "challenge thread=true").await.says("cannot open a thread here");
}

#[tokio::test]
async fn a_direct_message_game_is_unrated_and_seen_only_by_its_players() {
    let mut club = Club::new().await;
    club.go_to(None, 5);
    club.site.reach = Reach::Answers;
    club.begin(ANA, BEN, "").await.says("unrated").says("I cannot post here");
    club.finish(GameId(1), ANA).await.says("No rating changed");
    club.slash(BEN, "replay game=1").await.privately("Replay of game 1");
    club.slash(BEN, &format!("games player={ANA}")).await.privately("against Ben");
    club.slash(CAT, "replay game=1").await.privately("no game 1 here");
    club.slash(CAT, &format!("games player={ANA}")).await.privately("None here yet");
    club.slash(CAT, &format!("stats player={ANA}")).await.says("No finished games");
    club.slash(ANA, "leaderboard").await.privately("belongs to a server");
    club.go_to(Some(7), 70);
    club.slash(ANA, "replay game=1").await.privately("no game 1 here");
}
