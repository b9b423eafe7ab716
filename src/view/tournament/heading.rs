//! What a tournament's screens share: its name, its terms, its link and its buttons.

use crate::game::{PlayerId, TournamentId};
use crate::language::say;
use crate::tournament::{Format, Plan, TournamentDetails};
use crate::view::screen::names::{self, Escaping};
use crate::view::screen::{fitting, words};
use crate::view::{Button, Press, Reader, TournamentPress};

/// Two names and a link share a line.
const NAME_COLUMNS: usize = 11;

/// The name that its creator gave it, as text.
pub fn title(reader: Reader<'_>, plan: &Plan) -> String {
    let named = plan.name.as_deref().and_then(names::safe_title);
    named.unwrap_or_else(|| say!(reader, "tournament-untitled"))
}

/// To its live message or, while it has none, to its channel.
pub fn link(details: &TournamentDetails) -> String {
    let venue = details.tournament.venue;
    let message = details.message.map_or(String::new(), |at| format!("/{}", at.id));
    format!("https://discord.com/channels/{}/{}{message}", venue.server, venue.channel)
}

pub(super) fn terms(reader: Reader<'_>, plan: &Plan) -> String {
    reader.small(&words::dotted([
        Some(words::choice(reader, plan.format.choice().into())),
        Some(words::rules(reader, plan.terms.rules)),
        plan.terms.clock.map(|clock| words::clock(reader, clock)),
        plan.schedule
            .as_ref()
            .and_then(|it| it.repeat)
            .map(|repeat| words::choice(reader, repeat.into())),
    ]))
}

pub(super) fn format_in_words(reader: Reader<'_>, plan: &Plan) -> String {
    match &plan.format {
        Format::Knockout(_) => say!(reader, "tournament-knockout"),
        Format::Arena(arena) => say!(reader, "tournament-arena", minutes = arena.minutes),
        Format::RoundRobin(_) => say!(reader, "tournament-round-robin"),
        Format::League(_) => say!(reader, "tournament-league"),
        Format::Swiss(swiss) => match swiss.rounds {
            None => say!(reader, "tournament-swiss"),
            Some(rounds) => say!(reader, "tournament-swiss-rounds", rounds = rounds),
        },
    }
}

pub(super) fn short_name(
    reader: Reader<'_>,
    details: &TournamentDetails,
    player: PlayerId,
) -> String {
    let name = reader.name_in(&details.who(player), Escaping::None);
    reader.safe_name(&fitting::padded(&name, NAME_COLUMNS))
}

pub(in crate::view) fn join(reader: Reader<'_>, id: TournamentId) -> Button {
    Button::main(say!(reader, "button-join"), Press::Tournament(id, TournamentPress::Join))
}

pub(super) fn leave(reader: Reader<'_>, details: &TournamentDetails) -> Button {
    match details.tournament.leaving_is_a_pause() {
        true => pause(reader, details.id),
        false => Button { label: say!(reader, "button-leave"), ..pause(reader, details.id) },
    }
}

pub(in crate::view) fn pause(reader: Reader<'_>, id: TournamentId) -> Button {
    Button::quiet(
        say!(reader, "button-pause"),
        Press::Tournament(id, TournamentPress::Leave { is_confirmed: false }),
    )
}

pub(in crate::view) fn standings(reader: Reader<'_>, id: TournamentId) -> Button {
    Button::quiet(say!(reader, "button-standings"), Press::Tournament(id, TournamentPress::Page(0)))
}
