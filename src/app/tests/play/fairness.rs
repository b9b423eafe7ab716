//! Requests that compete: for the computer's thought, or for the same outcome.

use std::sync::Arc;
use std::time::Duration;

use futures_util::future::{join, join_all};
use futures_util::stream::{FuturesUnordered, StreamExt};
use tokio::time::{sleep, timeout};

use crate::app::queues::{REQUESTS_IN_ALL, REQUESTS_OF_ONE};
use crate::app::tests::support::test_bot::*;
use crate::app::{Dependency, Error, Full, Intent, Request, Status};
use crate::game::{Action, Event, GameId, Refusal, Seat, State, UserId, limits};
use crate::rules::Place;
use crate::view::{BoardPress, Press};

/// Only a request that waits for ever takes this long.
const PATIENCE: Duration = Duration::from_secs(60);

fn pressing(bot: &TestBot, user: i64, press: Press) -> Request {
    bot.request(user, Intent::Press(press), None)
}

async fn at_once(bot: &TestBot, requests: &[Request]) -> Vec<Status> {
    let answers = join_all(requests.iter().map(|request| bot.handle(request)));
    timeout(PATIENCE, answers).await.unwrap().iter().map(|answer| answer.status).collect()
}

/// A game against the computer in which the person has a step to choose.
async fn choosing(bot: &mut TestBot, user: i64) -> GameId {
    let game = bot.slash(user, "computer level=novice").await.game();
    let position = match bot.stored(game).await.snapshot().unwrap().dark {
        Seat::Challenger => "........../........../.D..D....L:D",
        Seat::Opponent => "........../........../.L..L....D:L",
    };
    bot.arrange(game, position).await;
    bot.script([TWO]);
    bot.slash(user, "throw").await;
    game
}

#[tokio::test]
async fn nobody_waits_behind_another_persons_flood_of_hints() {
    let mut bot = TestBot::new().await;
    let (anas, bens) = (choosing(&mut bot, ANA).await, choosing(&mut bot, BEN).await);
    let mut requests =
        vec![pressing(&bot, ANA, Press::Hint { game: anas, is_confirmed: true }); REQUESTS_OF_ONE];
    requests.push(pressing(&bot, BEN, Press::Hint { game: bens, is_confirmed: true }));

    let slots = bot.app.thinker.occupy().await;
    let answer = async |request: &Request| {
        (request.caller.user.unwrap().0, bot.handle(request).await.status)
    };
    let answers = requests.iter().map(answer).collect::<FuturesUnordered<_>>().collect();
    let release = async {
        sleep(Duration::from_millis(200)).await;
        drop(slots);
    };
    let (answers, ()): (Vec<(i64, Status)>, ()) = join(answers, release).await;

    assert!(answers.iter().all(|&(_, status)| status == Status::Done));
    let bens_turn = answers.iter().position(|&(user, _)| user == BEN).unwrap();
    assert!(bens_turn < REQUESTS_OF_ONE / 2, "{bens_turn} of Ana's came first");
}

#[tokio::test]
async fn what_will_be_refused_does_not_wait_for_the_computer() {
    let mut bot = TestBot::new().await;
    let game = choosing(&mut bot, ANA).await;
    let (board, stored) = (bot.board(game), bot.stored(game).await);
    let _slots = bot.app.thinker.occupy().await;

    let second_game = timeout(PATIENCE, bot.slash(ANA, "computer level=pharaoh")).await;
    assert!(second_game.unwrap().screen.private);
    let press = |user: i64, version, action: Action| {
        let press = Press::Play { game, version, what: BoardPress::Act(action) };
        bot.request(user, Intent::Press(press), Some(&board))
    };
    let presses = [
        press(ANA, stored.version - 1, Action::Throw),
        press(ANA, stored.version, Action::Throw),
        press(ANA, stored.version, Action::Step(Place::Home, Place::Home)),
        press(BEN, stored.version, Action::Throw),
    ];
    let [done, refused] = [Status::Done, Status::Refused];
    assert_eq!(at_once(&bot, &presses).await, [done, refused, refused, refused]);
    assert_eq!(bot.stored(game).await, stored);
}

#[tokio::test]
async fn a_review_is_made_once_and_each_mistake_names_its_page_of_the_replay() {
    let mut bot = TestBot::new().await;
    let id = bot.begin(ANA, BEN, "rules=quick points=10").await.game();
    bot.play_out(id).await;
    let game = bot.stored(id).await;
    let (first, second) = join(bot.app.reviewed(&game), bot.app.reviewed(&game)).await;
    let review = first.unwrap();
    assert!(Arc::ptr_eq(&review, &second.unwrap()));

    let log = bot.app.store.log(&game).await.unwrap();
    let pages: Vec<&[Event]> = Event::by_throw(&log).collect();
    let mistakes = || review.players.0.iter().flat_map(|player| &player.mistakes);
    assert!(mistakes().any(|mistake| mistake.page > review.chances[1][0].0));
    for mistake in mistakes() {
        let page = mistake.page as usize;
        assert_eq!(pages[page - 1].last().unwrap().position, mistake.turn.position);
        assert_eq!(pages[page].iter().filter_map(Event::step).collect::<Vec<_>>(), mistake.played);
    }
}

#[tokio::test]
async fn a_game_past_the_longest_is_refused_a_review() {
    let mut bot = TestBot::new().await;
    let id = bot.win(ANA, BEN, "").await.game();
    let mut game = bot.stored(id).await;
    let State::Finished(snapshot, _) = &mut game.state else { panic!("not finished") };
    snapshot.events = limits::EVENTS_REVIEWED + 1;
    let review = bot.app.reviewed(&game).await;
    assert!(matches!(review, Err(Error::Refused(Refusal::TooLongToReview))));
}

#[tokio::test]
async fn two_rematch_presses_at_once_start_one_game() {
    let mut bot = TestBot::new().await;
    let game = bot.win(ANA, BEN, "").await.game();
    let presses = [ANA, BEN].map(|user| pressing(&bot, user, Press::Rematch(game)));
    assert_eq!(at_once(&bot, &presses).await, [Status::Done; 2]);
    let games = bot.app.unfinished_games(&bot.person(ANA)).await.unwrap();
    assert!(matches!(&games[..], [only] if only.to_act().is_some()), "{games:?}");
}

#[tokio::test]
async fn a_rematch_does_not_bring_back_someone_who_is_being_forgotten() {
    for order in [[0, 1], [1, 0]] {
        let mut bot = TestBot::new().await;
        let game = bot.win(ANA, BEN, "").await.game();
        let presses =
            [pressing(&bot, ANA, Press::Rematch(game)), pressing(&bot, BEN, Press::ForgetMe)];
        let statuses = at_once(&bot, &order.map(|index| presses[index].clone())).await;
        assert!(!statuses.contains(&Status::Fault));
        assert_eq!(bot.app.store.player(&bot.person(BEN)).await.unwrap(), None);
        assert_eq!(bot.app.unfinished_games(&bot.person(ANA)).await.unwrap(), []);
    }
}

#[tokio::test]
async fn two_admins_at_once_start_one_season() {
    let mut bot = TestBot::new().await;
    bot.permissions.manage_server = true;
    let presses = [ANA, BEN].map(|user| pressing(&bot, user, Press::StartSeason(2)));
    let statuses = at_once(&bot, &presses).await;
    assert!(statuses.contains(&Status::Done) && statuses.contains(&Status::Refused));
    assert_eq!(bot.app.store.server_settings(bot.location.server).await.unwrap().season, 2);
}

#[tokio::test]
async fn one_person_and_everyone_together_have_only_so_many_places() {
    let bot = TestBot::new().await;
    let admit = |user: usize| bot.app.admit(Some(UserId(user as i64)), bot.now);
    let mut places: Vec<_> = (0..REQUESTS_OF_ONE).map(|_| admit(0).unwrap()).collect();
    assert_eq!(admit(0).err(), Some(Full::ForThem));
    assert_eq!(bot.app.health.trouble(), None, "one person's flood stops no clock");

    places.extend((REQUESTS_OF_ONE..REQUESTS_IN_ALL).map(|user| admit(user).unwrap()));
    assert_eq!(admit(1).err(), Some(Full::ForEveryone));
    assert_eq!(bot.app.health.trouble(), Some(Dependency::Capacity));
    places.swap_remove(0);
    assert!(admit(0).is_ok());
}
