//! The private answers to those who create, join, leave, start or cancel a tournament.

use super::heading;
use crate::game::TournamentId;
use crate::language::say;
use crate::tournament::{Refusal, State, Tournament, TournamentDetails};
use crate::view::learn::help;
use crate::view::{Button, Emphasis, Press, Reader, Screen, TournamentPress};

pub fn created(reader: Reader<'_>, id: TournamentId) -> Screen {
    Screen::private(say!(reader, "tournament-created")).with_row([heading::join(reader, id)])
}

pub fn joined(reader: Reader<'_>, details: &TournamentDetails) -> Screen {
    if details.tournament.state() == State::Playing {
        return Screen::private(say!(reader, "tournament-joined-again"))
            .with_row([heading::standings(reader, details.id)]);
    }
    let rules = details.tournament.plan.terms.rules;
    Screen::private(say!(reader, "tournament-joined")).with_row([
        Button::quiet(say!(reader, "button-learn"), Press::Learn(Some(rules))),
        Button::quiet(say!(reader, "button-rules"), Press::HowToPlay(rules)),
    ])
}

pub fn started(reader: Reader<'_>, id: TournamentId) -> Screen {
    Screen::private(say!(reader, "tournament-started")).with_row([heading::standings(reader, id)])
}

pub fn confirm_leaving(reader: Reader<'_>, id: TournamentId) -> Screen {
    let leave = Press::Tournament(id, TournamentPress::Leave { is_confirmed: true });
    Screen::private(say!(reader, "tournament-confirm-leaving")).with_row([
        Button::new(say!(reader, "button-leave"), leave, Emphasis::Danger),
        Button::quiet(say!(reader, "button-keep-playing"), Press::Cancel),
    ])
}

pub fn left(reader: Reader<'_>) -> Screen {
    Screen::private(say!(reader, "tournament-own-left")).with_row(help::ways_to_play(reader))
}

pub fn confirm_cancelling(reader: Reader<'_>, id: TournamentId) -> Screen {
    let cancel = Press::Tournament(id, TournamentPress::Cancel { is_confirmed: true });
    Screen::private(say!(reader, "tournament-confirm-cancelling")).with_row([
        Button::new(say!(reader, "button-cancel-tournament"), cancel, Emphasis::Danger),
        Button::quiet(say!(reader, "button-keep-playing"), Press::Cancel),
    ])
}

pub fn cancelled(reader: Reader<'_>) -> Screen {
    Screen::private(say!(reader, "tournament-cancelled"))
}

pub fn refusal(to: Reader<'_>, refusal: Refusal) -> Screen {
    let (create, standings) = (to.command("tournament create"), to.command("tournament standings"));
    let (fewest, most) = Tournament::ENTRANTS.into_inner();
    Screen::private(match refusal {
        Refusal::NeedsServer => say!(to, "refused-tournament-needs-server"),
        Refusal::CannotPost => say!(to, "refused-tournament-cannot-post"),
        Refusal::AlreadyOneHere => say!(to, "refused-tournament-one-here", command = standings),
        Refusal::NameTooLong => {
            say!(to, "refused-tournament-name", limit = Tournament::NAME_CHARACTERS)
        }
        Refusal::RoundsOutOfRange => say!(to, "refused-bad-option", option = to.code("rounds")),
        Refusal::RoundsInKnockout => {
            say!(to, "refused-tournament-rounds", option = to.code("rounds"))
        }
        Refusal::NoneHere => say!(to, "refused-tournament-none", command = create),
        Refusal::Full => say!(to, "refused-tournament-full", limit = most),
        Refusal::AlreadyEntered => say!(to, "refused-tournament-entered"),
        Refusal::NotEntered => say!(to, "refused-tournament-not-entered"),
        Refusal::HasLeft => say!(to, "refused-tournament-left"),
        Refusal::KnockedOut => say!(to, "tournament-own-out"),
        Refusal::NotOrganiser => say!(to, "refused-tournament-not-organiser"),
        Refusal::TooFewEntrants => say!(to, "refused-tournament-too-few", fewest = fewest),
        Refusal::AlreadyStarted => say!(to, "refused-tournament-started", command = standings),
        Refusal::Over => say!(to, "refused-tournament-over", command = create),
        Refusal::NotThisRound => say!(to, "admin-void-stands"),
    })
}
