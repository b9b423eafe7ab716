//! A challenge, and what becomes of it.

use crate::game::{Closing, Game, MessageAt, Occupant, Seat, Stakes, limits};
use crate::language::say;
use crate::rules::RuleSet;
use crate::view::club::calls;
use crate::view::learn::help;
use crate::view::screen::elements::pings;
use crate::view::screen::words;
use crate::view::{BoardPress, Button, Markup, Press, Reader, Screen};

pub(super) fn open(reader: Reader<'_>, game: &Game) -> Screen {
    let terms = game.terms;
    let [challenger, opponent] = Seat::BOTH.map(|seat| reader.mention(&game.seats[seat]));
    let heading = match game.seats[Seat::Opponent] {
        Occupant::Nobody => say!(reader, "challenge-to-anyone", challenger = challenger),
        _ => say!(reader, "challenge-to-someone", opponent = opponent, challenger = challenger),
    };
    let stakes = match (terms.stakes, &game.seats[Seat::Opponent]) {
        // Whether it will be rated depends on who accepts.
        (Stakes::Rated, Occupant::Nobody) => {
            say!(reader, "rated-within-limit", limit = limits::RATED_PER_DAY)
        }
        (stakes, _) => words::stakes(reader, stakes),
    };
    let mut lines = vec![heading, say!(reader, "challenge-goal"), rules(reader, game)];
    lines.extend(terms.points.map(|points| say!(reader, "challenge-match", points = points)));
    lines.push(reader.small(&words::dotted([
        Some(stakes),
        terms.clock.map(|clock| words::clock(reader, clock)),
        terms.thread.then(|| say!(reader, "challenge-thread")),
        game.deadline.map(|at| say!(reader, "challenge-lapses", when = reader.relative(at))),
    ])));

    let first = if terms.either_rules { RuleSet::Quick } else { terms.rules };
    Screen::public(lines.join("\n")).with_row(accepting(reader, game)).with_row([
        Button::quiet(say!(reader, "button-decline"), press(game, BoardPress::Decline)),
        Button::quiet(say!(reader, "button-lessons"), Press::Learn(Some(first))),
        Button::quiet(say!(reader, "button-rules"), Press::HowToPlay(first)),
    ])
}

/// Leads someone back to a challenge that they may accept, from a private screen that says `first`.
pub(in crate::view) fn invitation(reader: Reader<'_>, game: &Game, first: &str) -> Screen {
    let (challenger, link) =
        (reader.name(&game.seats[Seat::Challenger]), reader.link(game).unwrap_or_default());
    let text = format!(
        "{first}\n{}",
        say!(reader, "challenge-waits", challenger = challenger, link = link)
    );
    match game.channel() == reader.channel {
        true => Screen::private(format!("{text}\n{}", rules(reader, game)))
            .with_row(accepting(reader, game)),
        false => Screen::private(text),
    }
}

fn rules(reader: Reader<'_>, game: &Game) -> String {
    match game.terms.either_rules {
        true => say!(reader, "challenge-either"),
        false => reader.bold(&words::rules_with_length(reader, game.terms.rules)),
    }
}

fn accepting(reader: Reader<'_>, game: &Game) -> Vec<Button> {
    let accept = press(game, BoardPress::Accept);
    if !game.terms.either_rules {
        return vec![Button::main(say!(reader, "button-accept"), accept)];
    }
    let [quick, usual] =
        [RuleSet::Quick, game.terms.rules].map(|rules| words::rules_with_length(reader, rules));
    vec![Button::main(quick, press(game, BoardPress::AcceptQuick)), Button::quiet(usual, accept)]
}

fn press(game: &Game, what: BoardPress) -> Press {
    Press::Play { game: game.id, version: game.version, what }
}

pub fn pick_friend(reader: Reader<'_>) -> Screen {
    Screen::private(say!(reader, "friend-choose"))
        .with_row([Button::main(say!(reader, "friend-placeholder"), Press::PickFriend)])
}

pub(in crate::view) fn closed(reader: Reader<'_>, game: &Game, closing: Closing) -> Screen {
    let [challenger, opponent] = Seat::BOTH.map(|seat| reader.name(&game.seats[seat]));
    match closing {
        Closing::Declined => Screen::public(say!(
            reader,
            "challenge-declined",
            opponent = opponent,
            challenger = challenger
        )),
        Closing::Withdrawn => {
            Screen::public(say!(reader, "challenge-withdrawn", challenger = challenger))
        }
        Closing::Lapsed => {
            let has_calls =
                game.server.is_some() && game.main_channel.is_some_and(|it| !it.is_private_thread);
            let call_me = has_calls.then(|| calls::switch(reader, false));
            Screen::public(say!(reader, "challenge-lapsed", challenger = challenger))
                .with_pairs(help::ways_to_play(reader).into_iter().chain(call_me))
        }
    }
}

/// Calls back a challenger who has probably looked away; `None` if they want no pings.
pub fn accepted_late(markup: &Markup, game: &Game) -> Option<Screen> {
    let reader = Reader::of_game(markup, game);
    let pings = Some(pings(game, [Seat::Challenger])).filter(|pings| !pings.is_empty())?;
    let text = say!(
        reader,
        "challenge-accepted",
        challenger = reader.mention(&game.seats[Seat::Challenger]),
        opponent = reader.name(&game.seats[Seat::Opponent]),
        game = game.id.to_string(),
    );
    Some(Screen { pings, ..Screen::public(text) })
}

pub fn thread_name(markup: &Markup, game: &Game) -> String {
    say!(Reader::of_game(markup, game), "thread-name", game = game.id.to_string())
}

/// What stays in the channel when the game goes to its thread: that it is on, then its result.
pub fn thread_note(markup: &Markup, game: &Game, note: MessageAt) -> Screen {
    // The game may have had to leave its thread.
    let thread = game
        .board_channel_in(note.thread())
        .or(game.main_channel)
        .map_or(note.thread(), |it| it.id);
    let reader = Reader::of_game(markup, game);
    let mention = |seat: Seat| reader.mention(&game.seats[seat]);
    let ([challenger, opponent], thread) = (Seat::BOTH.map(mention), format!("<#{thread}>"));
    Screen::public(match game.ending().map(|ending| ending.winner) {
        None => say!(
            reader,
            "thread-playing",
            challenger = challenger,
            opponent = opponent,
            game = game.id.to_string(),
            thread = thread,
        ),
        Some(None) => {
            say!(
                reader,
                "thread-void",
                challenger = challenger,
                opponent = opponent,
                thread = thread
            )
        }
        Some(Some(seat)) => {
            say!(
                reader,
                "thread-won",
                winner = mention(seat),
                loser = mention(!seat),
                thread = thread
            )
        }
    })
}
