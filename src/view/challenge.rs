//! A challenge, and what becomes of it.

use super::board::{how_to_play, pings};
use super::{BoardPress, Button, Emphasis, Look, Press, Screen, words};
use crate::game::{ChannelId, Closing, Game, Occupant, Seat, Terms};
use crate::rules::RuleSet;

/// Throws in a round by both sides together, when they choose at random.
fn usual_throws(rules: RuleSet) -> u32 {
    match rules {
        RuleSet::Classic => 175,
        RuleSet::ClassicDie => 110,
        RuleSet::Valentino => 185,
        RuleSet::ValentinoEqual => 175,
        RuleSet::Kendall => 180,
        RuleSet::Quick => 70,
    }
}

pub(super) fn offer(look: &Look, game: &Game) -> Screen {
    let Terms { rules, points, clock, stakes: rating, thread, .. } = game.terms;
    let challenger = look.mention(&game.seats[Seat::Challenger]);
    let header = match &game.seats[Seat::Opponent] {
        Occupant::Nobody => {
            format!("{challenger} is looking for a game of Senet. Anyone may accept.")
        }
        opponent => format!("{}, {challenger} challenges you to Senet.", look.mention(opponent)),
    };
    let terms = [
        Some(look.bold(words::rules(rules))),
        Some(points.map_or("one round".into(), |points| format!("a match to {points} points"))),
        clock.map(|clock| format!("{} for each decision", words::clock(clock))),
        Some(words::rating(rating)),
        thread.then(|| "in a thread of its own".into()),
    ];
    let scoring = points.map_or("", |_| ", and usually scores 3 to 5 points");
    let lines = [
        Some(header),
        Some("Race your five pieces along 30 squares. The first to bear them all off wins.".into()),
        Some(terms.into_iter().flatten().collect::<Vec<String>>().join(" · ")),
        Some(format!(
            "A round takes about {} throws between you (more with careful play){scoring}.",
            usual_throws(rules)
        )),
        game.deadline.map(|at| {
            format!("The challenge lapses {}. Decline also withdraws it.", look.relative(at))
        }),
    ];
    let press = |what: BoardPress| Press::Play { game: game.id, version: game.version, what };
    Screen::public(lines.into_iter().flatten().collect::<Vec<String>>().join("\n")).with_row([
        Button::new("Accept", press(BoardPress::Accept), Emphasis::Main),
        Button::quiet("Decline", press(BoardPress::Decline)),
        how_to_play(game),
    ])
}

/// A new challenge, which pings the opponent this once.
pub fn issued(look: &Look, game: &Game, thread_refused: bool) -> Screen {
    let mut screen = super::board::current(look, game);
    screen.pings = pings(game, [Seat::Opponent]);
    if thread_refused {
        screen.text += "\nI cannot open a thread here, so the game stays in this channel.";
    }
    screen
}

pub(super) fn closed(look: &Look, game: &Game, closing: Closing) -> Screen {
    let [challenger, opponent] = Seat::BOTH.map(|seat| look.name(&game.seats[seat]));
    Screen::public(match closing {
        Closing::Declined => format!("{opponent} declined the challenge from {challenger}."),
        Closing::Withdrawn => format!("{challenger} withdrew the challenge to {opponent}."),
        Closing::Lapsed => {
            format!("The challenge from {challenger} to {opponent} lapsed unanswered.")
        }
    })
}

/// Calls back a challenger who has probably looked away; `None` if they want no pings.
pub fn accepted_late(look: &Look, game: &Game) -> Option<Screen> {
    let pings = Some(pings(game, [Seat::Challenger])).filter(|pings| !pings.is_empty())?;
    let (challenger, opponent) =
        (look.mention(&game.seats[Seat::Challenger]), look.name(&game.seats[Seat::Opponent]));
    let text =
        format!("{challenger}, {opponent} accepted your challenge: game {} has begun.", game.id);
    Some(Screen { pings, ..Screen::public(text) })
}

pub fn thread_name(game: &Game) -> String {
    format!("Senet game {}", game.id)
}

/// What stays in the channel when the game goes to its thread.
pub fn moved_to_thread(look: &Look, game: &Game, thread: ChannelId) -> Screen {
    let [challenger, opponent] = Seat::BOTH.map(|seat| look.mention(&game.seats[seat]));
    Screen::public(format!(
        "{challenger} and {opponent} are playing game {} in <#{thread}>.",
        game.id
    ))
}

#[cfg(test)]
mod tests {
    use rand::prelude::*;

    use crate::rules::{Fall, RuleSet};

    #[test]
    fn the_usual_length_is_that_of_casual_games() {
        const GAMES: u32 = 300;
        let mut rng = StdRng::seed_from_u64(1);
        for &rules in RuleSet::ALL {
            let mut throws = 0;
            for _ in 0..GAMES {
                let mut position = rules.start();
                while position.winner().is_none() {
                    let throw = rules.throw(Fall(rng.random_range(0..rules.falls())));
                    position = rules.plays(position, throw).choose(&mut rng).unwrap().after();
                    throws += 1;
                }
            }
            let (mean, stated) = (throws / GAMES, super::usual_throws(rules));
            assert!(mean.abs_diff(stated) <= stated / 10, "{rules} takes {mean} throws");
        }
    }
}
