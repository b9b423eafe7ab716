//! Reaches every screen that it can, as someone would who tried everything.

use std::collections::HashSet;

use rand::prelude::*;

use crate::game::GameId;

use crate::app::commands::COMMANDS;
use crate::app::tests::support::test_bot::*;
use crate::app::{Intent, Request};
use crate::view::Press;

/// Plays a match, then uses every command and follows every button that only shows something.
/// The bot holds each screen to Discord's limits as it is shown.
pub async fn tour(bot: &mut TestBot, rules: &str) -> Vec<Message> {
    let mut seen = company(bot).await;
    let challenge =
        bot.slash(ANA, &format!("challenge opponent={BEN} rules={rules} points=2")).await;
    let game = bot.play(BEN, &challenge, "accept").await.game();
    let mut rng = StdRng::seed_from_u64(4);
    while let Some(seat) = bot.stored(game).await.to_act() {
        let board = bot.board(game);
        let plays = board.screen.buttons().filter(|it| it.press.step().is_some());
        let what = plays.choose(&mut rng).and_then(|button| button.press.step());
        let what = what.map_or("throw".into(), |(from, to)| format!("{from}-{to}"));
        seen.push(bot.play([ANA, BEN][seat as usize], &board, &what).await);
    }
    seen.push(bot.slash(ANA, "computer level=novice rules=quick").await);
    seen.extend(tournament(bot).await);
    seen.extend(club(bot).await);
    for command in COMMANDS {
        let line = command.path.replace("senet-", "").replace("senet ", "");
        seen.push(bot.slash(ANA, &line).await);
    }

    let (mut pressed, mut next) = (HashSet::new(), 0);
    while let Some(message) = seen.get(next).cloned() {
        next += 1;
        for press in message.screen.buttons().map(|button| button.press) {
            let is_followed = match press {
                Press::Replay(_, page) | Press::CompareMoves(_, page) => page < 3,
                Press::OldPuzzle(Some((_, number)), _) => number < 2,
                Press::Mistake { tried, .. } => tried.steps().len() < 2,
                Press::Play { .. } | Press::Set(_) | Press::Resign(_) | Press::ForgetMe => false,
                _ => true,
            };
            if is_followed && pressed.insert(press.to_string()) {
                let request = bot.request(ANA, Intent::Press(press), Some(&message));
                seen.push(bot.send(request, Some(&message)).await);
            }
        }
    }
    seen
}

/// A call, a challenge that is not accepted yet, a private game, and the puzzles' reminder.
async fn company(bot: &mut TestBot) -> Vec<Message> {
    bot.send(bot.asking(BEN, "call-me:on-here"), None).await;
    bot.slash(ANA, "challenge").await;
    let game = bot.slash(ANA, "computer private=true").await.game();
    bot.bear_off(game, ANA).await;
    bot.slash(BEN, &format!("challenge opponent={ANA}")).await;
    bot.slash(ANA, "throw game=3").await;
    bot.send(bot.asking(ANA, "remind-me:true"), None).await;
    let mut seen = bot.chat.clone();
    seen.extend(bot.wait(7 * DAY).await);
    seen.push(bot.board(GameId(1)));
    bot.wait(10 * MINUTE).await;
    seen
}

/// A tournament's screens as it takes entries, with a bye, a no-show and a leaver, and at its end.
async fn tournament(bot: &mut TestBot) -> Vec<Message> {
    let anas = bot.app.store.player(&bot.person(ANA)).await.unwrap().unwrap().settings;
    for player in 1..=5 {
        bot.app.store.change_settings(&bot.person(player), move |own| *own = anas).await.unwrap();
    }
    let (earlier, mut seen) = (bot.chat.len(), Vec::new());
    bot.slash(1, "tournament create rounds=2").await;
    let join = format!("tournament:{}:join", bot.details().await.id);
    for player in 1..=5 {
        let live = bot.live().await;
        let request = Request { public_message: Some(live.at), ..bot.asking(player, &join) };
        seen.extend([live, bot.send(request, None).await]);
    }
    bot.slash(1, "lobby").await;
    bot.slash(1, "tournament start").await;
    bot.won_by(&[1]).await;
    seen.push(bot.live().await);
    bot.wait(3 * MINUTE).await;
    bot.sit_out_any_break().await;
    seen.push(bot.live().await);
    for player in 1..=5 {
        bot.slash(player, "tournament standings").await;
    }
    bot.slash(1, "tournament cancel").await;
    let question = bot.slash(5, "tournament leave").await;
    let leave = question.screen.buttons().next().unwrap().press;
    bot.send(bot.request(5, Intent::Press(leave), Some(&question)), Some(&question)).await;
    seen.extend([question, bot.live().await]);
    bot.wait(3 * MINUTE).await;
    assert!(!bot.details().await.tournament.is_live());
    bot.slash(1, "stats").await;
    seen.extend(bot.chat[earlier..].iter().cloned());
    seen
}

/// The daily post, a weekly arena and a league, each from its notice to its podium.
async fn club(bot: &mut TestBot) -> Vec<Message> {
    let earlier = bot.chat.len();
    let mut seen = vec![bot.slash(1, "admin daily").await];
    for plan in ["format=round-robin clock=1d", "format=arena starts=90m repeat=weekly"] {
        seen.push(bot.slash(1, &format!("tournament create {plan}")).await);
        let id = bot.details().await.id;
        for player in 1..=4 {
            let join = bot.asking(player, &format!("tournament:{id}:join"));
            let live = bot.live().await;
            seen.push(
                bot.send(Request { public_message: Some(live.at), ..join }, Some(&live)).await,
            );
        }
        seen.extend([bot.live().await, bot.slash(1, "tournament start").await]);
        bot.won_by(&[1]).await;
        seen.extend([bot.live().await, bot.slash(1, "tournament standings").await]);
        seen.push(bot.slash(1, "tournament remove player=4").await);
        let question = bot.slash(1, "tournament finish").await;
        let finish = question.screen.buttons().next().unwrap().press;
        bot.send(bot.request(1, Intent::Press(finish), Some(&question)), Some(&question)).await;
        seen.extend([question, bot.slash(1, "tournament list").await]);
    }
    // The next night calls its regulars, is moved, and is called off.
    bot.send(bot.asking(2, &format!("tournament:{}:join", bot.details().await.id)), None).await;
    bot.slash(1, "tournament edit starts=30m name=Night").await;
    bot.wait(20 * MINUTE).await;
    let question = bot.slash(1, "tournament cancel").await;
    let cancel = question.screen.buttons().next().unwrap().press;
    seen.push(question.clone());
    bot.send(bot.request(1, Intent::Press(cancel), Some(&question)), Some(&question)).await;
    seen.extend(bot.chat[earlier..].iter().cloned());
    seen
}
