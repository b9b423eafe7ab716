//! Lists of games.

use crate::game::{Cause, Game, GameList, PlayerId, Seat, ServerId, State};
use crate::language::say;
use crate::view::board::in_play;
use crate::view::learn::help;
use crate::view::screen::names::Escaping;
use crate::view::screen::words;
use crate::view::{Button, Choice, Press, Reader, Screen, shortened};

/// In UTF-16 units, as Discord counts.
const LONGEST_CHOICE: usize = 100;

fn heading(reader: Reader<'_>, name: &str) -> String {
    reader.bold(&say!(reader, "games-heading", name = reader.safe_name(name)))
}

pub fn none(reader: Reader<'_>, name: &str) -> Screen {
    Screen::private(format!("{}\n{}", heading(reader, name), say!(reader, "games-none")))
        .with_row(help::ways_to_play(reader))
}

pub fn list(reader: Reader<'_>, name: &str, list: &GameList) -> Screen {
    if list.games.is_empty() {
        return none(reader, name);
    }
    let mut lines = vec![heading(reader, name)];
    lines.extend(list.games.iter().map(|game| entry(reader, game, Some(list.player), list.server)));
    let (replay, review) = (reader.command("replay"), reader.command("review"));
    lines.push(reader.small(&say!(reader, "games-key", replay = replay, review = review)));
    let press = |page: u32| Press::Games(list.player, page);
    let next = Button::main(say!(reader, "button-next-game"), Press::NextGame(None));
    Screen::private(lines.join("\n"))
        .with_row(list.has_next_game.then_some(next))
        .with_row(Button::paging(reader.language, list.page, list.has_more, press))
}

/// One game on two lines, as `player` sees it if they are given. It has a link while it can
/// be played, or if it is outside the reader's `server`.
pub(in crate::view) fn entry(
    reader: Reader<'_>,
    game: &Game,
    player: Option<PlayerId>,
    server: Option<ServerId>,
) -> String {
    let holds =
        |seat: &Seat| game.seats[*seat].player().is_some_and(|held| Some(held.id) == player);
    let own: Option<Seat> = Seat::BOTH.into_iter().find(holds);
    let who = match own {
        Some(seat) => say!(reader, "games-against", other = reader.name(&game.seats[!seat])),
        None => players(reader, game),
    };
    let deadline = game.deadline.filter(|_| player.is_some_and(|player| game.waits_for(player)));
    let deadline = deadline.map(|at| match game.state {
        State::Open => say!(reader, "challenge-lapses", when = reader.relative(at)),
        _ => in_play::deadline(reader, game, reader.relative(at)),
    });
    let details = words::dotted([
        Some(progress(reader, game, own)),
        deadline,
        Some(words::rules(reader, game.terms.rules)),
        game.ending().map(|ending| reader.relative(ending.at)),
        reader.link(game).filter(|_| game.is_unfinished() || game.server != server),
    ]);
    format!("{} {who}\n{}", reader.figure(&game.id.to_string()), reader.small(&details))
}

pub(in crate::view) fn players(reader: Reader<'_>, game: &Game) -> String {
    between(reader, game, Escaping::Markdown)
}

fn between(reader: Reader<'_>, game: &Game, escaping: Escaping) -> String {
    let [challenger, opponent] = Seat::BOTH.map(|seat| reader.name_in(&game.seats[seat], escaping));
    say!(reader, "games-between", challenger = challenger, opponent = opponent)
}

fn progress(reader: Reader<'_>, game: &Game, own: Option<Seat>) -> String {
    match (&game.state, game.to_act()) {
        (State::Finished(_, ending), _) => match (ending.winner == own, ending.cause) {
            _ if ending.winner.is_none() => say!(reader, "progress-void"),
            (true, Cause::Resigned) => say!(reader, "progress-won-by-resignation"),
            (true, Cause::Time) => say!(reader, "progress-won-on-time"),
            (true, _) => say!(reader, "progress-won"),
            (false, Cause::Resigned) => say!(reader, "progress-resigned"),
            (false, Cause::Time) => say!(reader, "progress-lost-on-time"),
            (false, _) => say!(reader, "progress-lost"),
        },
        (_, None) => say!(reader, "progress-challenge"),
        (_, Some(_)) if own.is_none() => say!(reader, "progress-under-way"),
        (_, to_act) if to_act == own => reader.bold(&say!(reader, "progress-to-play")),
        _ => say!(reader, "progress-waiting"),
    }
}

pub fn choice(reader: Reader<'_>, game: &Game) -> Choice {
    let details = words::dotted([
        Some(between(reader, game, Escaping::None)),
        Some(words::rules(reader, game.terms.rules)),
        Some(game.ending().map_or_else(|| progress(reader, game, None), |end| reader.date(end.at))),
    ]);
    let name = shortened(&format!("{}: {details}", game.id), LONGEST_CHOICE);
    Choice { name, value: game.id.to_string() }
}
