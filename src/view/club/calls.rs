//! Calls: the pings by which an open challenge finds those who have asked for a game.

use crate::game::{Game, Occupant, Player, Settings, limits};
use crate::language::{Joint, say};
use crate::view::learn::help;
use crate::view::screen::elements::pings_for;
use crate::view::{Button, Calls, Markup, Press, Reader, Screen};

/// The button that switches the reader's calls in this channel.
pub(in crate::view) fn switch(reader: Reader<'_>, is_on: bool) -> Button {
    match is_on {
        true => Button::quiet(say!(reader, "button-stop-calls"), Press::Calls(Calls::OffHere)),
        false => Button::quiet(say!(reader, "button-call-me"), Press::Calls(Calls::OnHere)),
    }
}

pub fn switched_on(reader: Reader<'_>, settings: Settings) -> Screen {
    let (players, hours, limit) =
        (limits::CALLED_AT_ONCE, limits::HOURS_BETWEEN_CALLS, limits::CALLS_IGNORED);
    let mut lines = vec![say!(reader, "calls-on", players = players, hours = hours, limit = limit)];
    let command = reader.command("settings");
    lines.extend(
        (!settings.allows_calls())
            .then(|| reader.bold(&say!(reader, "calls-barred", command = command))),
    );
    Screen::private(lines.join("\n"))
        .with_pairs(help::ways_to_play(reader).into_iter().chain([switch(reader, true)]))
}

pub fn switched_off(reader: Reader<'_>, is_everywhere: bool) -> Screen {
    match is_everywhere {
        true => Screen::private(say!(reader, "calls-off-everywhere")),
        false => Screen::private(say!(reader, "calls-off")).with_row([switch(reader, false)]),
    }
}

/// Makes a new open challenge the call itself, so that no call outlives its challenge.
pub fn calling(markup: &Markup, game: &Game, challenge: Screen, called: Vec<Player>) -> Screen {
    if called.is_empty() {
        return challenge;
    }
    let reader = Reader::of_game(markup, game);
    let called: Vec<Occupant> = called.into_iter().map(Occupant::Player).collect();
    let names = reader.list(Joint::And, called.iter().map(|it| reader.mention(it)));
    let text = format!("{}\n{}", challenge.text, say!(reader, "call", names = names));
    Screen { text, pings: pings_for(&called), ..challenge }.with_row([switch(reader, true)])
}

/// For the maker of an open challenge.
pub fn meanwhile(reader: Reader<'_>, called: usize) -> Screen {
    let lines = [say!(reader, "calls-made", count = called), say!(reader, "calls-meanwhile")];
    let computer = help::play_computer(reader);
    let computer = Button::main(computer.label, computer.press);
    Screen::private(lines.join("\n"))
        .with_row([computer].into_iter().chain(help::play_friend(reader)))
}
