//! Every format is played to its end by people who come and go, with restarts in between.

use std::collections::HashSet;

use rand::prelude::*;

use crate::app::Status;
use crate::app::tests::support::test_bot::*;
use crate::app::tests::support::tournament::mover_and_waiter;
use crate::tournament::{Presence, State};

const PEOPLE: i64 = 7;

async fn take_a_step(mut bot: TestBot, rng: &mut StdRng, moved: &mut Vec<i64>) -> TestBot {
    let details = bot.details().await;
    let games = bot.app.store.awaited_games(&details.tournament).await.unwrap();
    let anyone = rng.random_range(1..=PEOPLE);
    let press = async |bot: &mut TestBot, what: &str| {
        let request = bot.asking(anyone, &format!("tournament:{}:{what}", details.id));
        assert_ne!(bot.handle(&request).await.status, Status::Fault);
    };
    match (rng.random_range(0..20), games.choose(rng)) {
        (0..=2, _) => press(&mut bot, "join").await,
        (3, _) => press(&mut bot, "do-leave").await,
        (4, _) => return bot.restart_after(rng.random_range(1..DAY)).await,
        (5, Some(game)) => drop(
            bot.handle(&bot.asking(mover_and_waiter(game)[1], &format!("here:{}", game.id))).await,
        ),
        (6..=7, Some(game)) => drop(bot.wait(game.deadline.unwrap() - bot.now).await),
        (8.., Some(game)) => {
            let board = bot.arrange(game.id, "L........./........../L........D:D").await;
            let players = mover_and_waiter(&bot.stored(game.id).await);
            moved.extend(players);
            bot.script([ONE]);
            bot.play(players[0], &board, "throw").await.says("wins against");
        }
        _ => {}
    }
    bot.wait(rng.random_range(0..30)).await;
    bot
}

#[tokio::test]
async fn every_format_comes_to_one_fair_end() {
    let formats =
        ["swiss rounds=4", "knockout", "round-robin", "round-robin clock=1d", "arena minutes=10"];
    for (format, seed) in formats.into_iter().cycle().zip(0..20) {
        let (mut rng, mut moved) = (StdRng::seed_from_u64(seed), Vec::new());
        let mut bot =
            TestBot::with_tournament(rng.random_range(3..PEOPLE), &format!("format={format}"))
                .await;
        for step in 0.. {
            assert!(step < 300, "{format}, seed {seed}: it has stalled");
            let tournament = bot.details().await.tournament;
            if !tournament.is_live() {
                break;
            }
            let playing: Vec<_> = tournament.undecided().flat_map(|it| it.players).collect();
            assert!(
                tournament.unopened().is_empty()
                    && playing.iter().all(|&it| tournament.presence(it) != Some(Presence::Left))
            );
            assert!(
                format.contains("1d")
                    || playing.iter().collect::<HashSet<_>>().len() == playing.len()
            );
            bot = take_a_step(bot, &mut rng, &mut moved).await;
        }
        bot.wait(5).await;

        let tournament = bot.details().await.tournament;
        assert_eq!(tournament.state(), State::Finished);
        let [podium] = bot.podiums()[..] else { panic!("{format}, seed {seed}: not one podium") };
        assert!(
            podium.pings().iter().all(|medallist| moved.contains(medallist)),
            "{format}, seed {seed}"
        );
        let games = bot.app.store.number("SELECT count(*) FROM games").await as usize;
        let counted = tournament.pairings().filter(|it| it.game.is_some()).count();
        // A league strikes out the games of whoever leaves early.
        assert!(counted == games || (format.contains("1d") && counted < games));
    }
}
