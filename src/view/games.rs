//! Lists of games.

use super::look::plain;
use super::{Button, Choice, Look, Press, Screen, words};
use crate::game::{Game, GameList, PlayerId, Seat, State};

pub fn list(look: &Look, name: &str, list: &GameList) -> Screen {
    let mut lines = vec![look.bold(&format!("Games of {}", look.text(name)))];
    lines.extend(list.games.iter().map(|game| line(look, game, Some(list.player))));
    lines.push(if list.games.is_empty() {
        format!(
            "None here yet. Start one with {} or {}.",
            look.command("challenge"),
            look.command("computer")
        )
    } else {
        format!("{} and {} take a game's number.", look.command("replay"), look.command("review"))
    });
    Screen::private(lines.join("\n"))
        .with_row(Button::paging(list.page, list.has_more, |page| Press::Games(list.player, page)))
}

/// One game, as `player` sees it if they are given.
pub(super) fn line(look: &Look, game: &Game, player: Option<PlayerId>) -> String {
    let holds =
        |seat: &Seat| game.seats[*seat].player().is_some_and(|held| Some(held.id) == player);
    let own: Option<Seat> = Seat::BOTH.into_iter().find(holds);
    let name = |seat: Seat| look.name(&game.seats[seat]);
    let who = match own {
        Some(seat) => format!("against {}", name(!seat)),
        None => format!("{} and {}", name(Seat::Challenger), name(Seat::Opponent)),
    };
    let progress: String = match (&game.state, game.to_act()) {
        (State::Finished(_, ending), _) => {
            let result = match ending.winner {
                None => "void",
                winner if winner == own => "won",
                Some(_) => "lost",
            };
            let how = words::manner(ending);
            format!("{result}{how} {}", look.relative(ending.at))
        }
        (_, None) => "challenge".into(),
        (_, Some(_)) if own.is_none() => "under way".into(),
        (_, to_act) if to_act == own => look.bold("to play"),
        _ => "opponent's turn".into(),
    };
    let link = look
        .link(game)
        .filter(|_| game.is_unfinished())
        .map_or(String::new(), |link| format!(" {link}"));
    format!("`{}` {who} · {} · {progress}{link}", game.id, words::rules(game.terms.rules))
}

pub fn choice(game: &Game) -> Choice {
    let [challenger, opponent] = Seat::BOTH.map(|seat| plain(&words::occupant(&game.seats[seat])));
    let progress = match &game.state {
        State::Finished(_, ending) => words::date(ending.at),
        State::Playing(_) => "under way".into(),
        State::Open | State::Closed(_) => "challenge".into(),
    };
    let name = format!(
        "{}: {challenger} and {opponent} · {} · {progress}",
        game.id,
        words::rules(game.terms.rules)
    );
    // Discord takes 100 UTF-16 units.
    let fitting = name.chars().scan(0, |length: &mut usize, c| {
        *length += c.len_utf16();
        (*length <= 100).then_some(c)
    });
    Choice { name: fitting.collect(), value: game.id.to_string() }
}
