//! The private answers to those who join a tournament, leave it or run it.

use super::heading;
use crate::game::{GameId, Person, Player, Time, TournamentId};
use crate::language::say;
use crate::tournament::{Refusal, State, Tournament, TournamentDetails};
use crate::view::learn::help;
use crate::view::{Button, Emphasis, Press, Reader, Screen, TournamentPress};

pub fn created(reader: Reader<'_>, id: TournamentId, starts: Option<Time>) -> Screen {
    Screen::private(match starts {
        Some(at) => say!(reader, "tournament-scheduled", time = reader.moment(at)),
        None => say!(reader, "tournament-created"),
    })
    .with_row([heading::join(reader, id)])
}

/// `details` are from before they joined.
pub fn joined(reader: Reader<'_>, details: &TournamentDetails, player: &Player) -> Screen {
    let (tournament, rules) = (&details.tournament, details.tournament.plan.terms.rules);
    let mut lines = vec![match (tournament.state(), tournament.plan.traits().has_rounds) {
        (State::Playing, true) => say!(reader, "tournament-joined-again"),
        (State::Playing, false) => say!(reader, "tournament-joined-arena"),
        (State::Open { until }, _) if tournament.is_waiting() => {
            say!(reader, "tournament-joined-for", time = reader.moment(until))
        }
        _ => say!(reader, "tournament-joined"),
    }];
    lines.extend((!player.settings.pings).then(|| say!(reader, "tournament-pings-anyway")));
    Screen::private(lines.join("\n")).with_row([
        Button::quiet(say!(reader, "button-learn"), Press::Learn(Some(rules))),
        Button::quiet(say!(reader, "button-rules"), Press::HowToPlay(rules)),
    ])
}

pub fn started(reader: Reader<'_>, id: TournamentId) -> Screen {
    Screen::private(say!(reader, "tournament-started")).with_row([heading::standings(reader, id)])
}

pub fn edited(reader: Reader<'_>, details: &TournamentDetails, is_moved: bool) -> Screen {
    let plan = &details.tournament.plan;
    let mut lines =
        vec![reader.bold(&heading::title(reader, plan)), say!(reader, "tournament-edited")];
    lines.extend(plan.schedule.as_ref().map(|it| {
        say!(
            reader,
            "tournament-starts",
            time = reader.moment(it.starts),
            when = reader.relative(it.starts)
        )
    }));
    lines.extend((is_moved && plan.repeats()).then(|| say!(reader, "tournament-series-follows")));
    Screen::private(lines.join("\n")).with_row([heading::standings(reader, details.id)])
}

/// Leaving `strikes` their results from the table, or else leaves them standing.
pub fn confirm_leaving(reader: Reader<'_>, id: TournamentId, strikes: bool) -> Screen {
    let question = match strikes {
        true => say!(reader, "tournament-confirm-striking"),
        false => say!(reader, "tournament-confirm-leaving"),
    };
    let leave = Press::Tournament(id, TournamentPress::Leave { is_confirmed: true });
    Screen::private(question).with_row([
        Button::new(say!(reader, "button-leave"), leave, Emphasis::Danger),
        Button::quiet(say!(reader, "button-go-back"), Press::Cancel),
    ])
}

pub fn left(reader: Reader<'_>) -> Screen {
    Screen::private(say!(reader, "tournament-own-left")).with_row(help::ways_to_play(reader))
}

pub fn paused(reader: Reader<'_>, id: TournamentId) -> Screen {
    Screen::private(say!(reader, "tournament-paused")).with_row([heading::join(reader, id)])
}

pub fn here(reader: Reader<'_>, is_to_act: bool) -> Screen {
    Screen::private(if is_to_act {
        say!(reader, "tournament-here-move")
    } else {
        say!(reader, "tournament-here")
    })
}

pub fn confirm_stopping(
    reader: Reader<'_>,
    details: &TournamentDetails,
    is_finish: bool,
) -> Screen {
    let plan = &details.tournament.plan;
    let (question, label, what) = match is_finish {
        true => (
            say!(reader, "tournament-confirm-finishing"),
            say!(reader, "button-finish-tournament"),
            TournamentPress::Finish { is_confirmed: true },
        ),
        false => (
            say!(reader, "tournament-confirm-cancelling"),
            say!(reader, "button-cancel-tournament"),
            TournamentPress::Cancel { is_confirmed: true },
        ),
    };
    let mut lines = vec![reader.bold(&heading::title(reader, plan)), question];
    lines.extend((plan.repeats() && !is_finish).then(|| say!(reader, "tournament-series-ends")));
    Screen::private(lines.join("\n")).with_row([
        Button::new(label, Press::Tournament(details.id, what), Emphasis::Danger),
        Button::quiet(say!(reader, "button-go-back"), Press::Cancel),
    ])
}

/// `details` are from before it was stopped.
pub fn stopped(reader: Reader<'_>, details: &TournamentDetails, is_finish: bool) -> Screen {
    let text = if is_finish {
        say!(reader, "tournament-cut-short")
    } else {
        say!(reader, "tournament-cancelled")
    };
    Screen::private(text)
        .with_row(details.tournament.has_games().then(|| heading::standings(reader, details.id)))
}

pub fn removed(reader: Reader<'_>, person: &Person) -> Screen {
    Screen::private(say!(reader, "tournament-removed", name = reader.safe_name(&person.name)))
}

pub fn awarded(reader: Reader<'_>, game: GameId, winner: &Person) -> Screen {
    Screen::private(say!(
        reader,
        "tournament-awarded",
        game = game.to_string(),
        name = reader.safe_name(&winner.name)
    ))
}

pub fn refusal(to: Reader<'_>, refusal: Refusal) -> Screen {
    let (create, standings) = (to.command("tournament create"), to.command("tournament standings"));
    let text = match refusal {
        Refusal::NeedsServer => say!(to, "refused-tournament-needs-server"),
        Refusal::CannotPost => say!(to, "refused-tournament-cannot-post"),
        Refusal::NotInThread => say!(to, "refused-tournament-not-in-thread"),
        Refusal::OwnGame => say!(to, "refused-tournament-own-game"),
        Refusal::AlreadyOneHere => say!(to, "refused-tournament-one-here", command = standings),
        Refusal::NameTooLong => {
            say!(to, "refused-tournament-name", limit = Tournament::NAME_CHARACTERS)
        }
        Refusal::TooManyOfOne => {
            say!(to, "refused-tournament-own-waiting", limit = Tournament::MOST_WAITING_OF_ONE)
        }
        Refusal::NothingToEdit => say!(
            to,
            "refused-tournament-no-edit",
            starts = to.code("starts"),
            name = to.code("name")
        ),
        Refusal::RoundsOutsideSwiss => {
            say!(to, "refused-tournament-rounds", option = to.code("rounds"))
        }
        Refusal::NoneHere => say!(to, "refused-tournament-none", command = create),
        Refusal::MinutesOutsideArena => {
            say!(to, "refused-tournament-minutes", option = to.code("minutes"))
        }
        Refusal::SlowArena => say!(to, "refused-tournament-slow-arena"),
        Refusal::RepeatWithoutStart => {
            say!(to, "refused-tournament-repeat", option = to.code("starts"))
        }
        Refusal::TooManyWaiting => {
            say!(to, "refused-tournament-waiting", limit = Tournament::MOST_WAITING)
        }
        Refusal::Which => say!(to, "refused-tournament-which", option = to.code("tournament")),
        Refusal::Removed => say!(to, "refused-tournament-out"),
        Refusal::NoGameLeft => say!(to, "refused-tournament-no-game-left"),
        Refusal::NotStarted => say!(to, "refused-tournament-not-started"),
        Refusal::NoSuchEntrant => say!(to, "refused-tournament-no-entrant"),
        Refusal::NotAwaited => say!(to, "refused-tournament-not-awaited"),
        Refusal::NotInThatGame => say!(to, "refused-tournament-not-in-game"),
        Refusal::Full(most) => say!(to, "refused-tournament-full", limit = most),
        Refusal::AlreadyEntered => say!(to, "refused-tournament-entered"),
        Refusal::NotEntered => say!(to, "refused-tournament-not-entered"),
        Refusal::HasLeft => say!(to, "refused-tournament-left"),
        Refusal::KnockedOut => say!(to, "tournament-own-out"),
        Refusal::NotOrganiser => say!(to, "refused-tournament-not-organiser"),
        Refusal::TooFewEntrants(fewest) => say!(to, "refused-tournament-too-few", fewest = fewest),
        Refusal::AlreadyStarted => say!(to, "refused-tournament-started", command = standings),
        Refusal::Over => say!(to, "refused-tournament-over", command = create),
        Refusal::NotThisRound => say!(to, "admin-void-stands"),
    };
    let is_lost = matches!(
        refusal,
        Refusal::AlreadyOneHere
            | Refusal::TooManyWaiting
            | Refusal::TooManyOfOne
            | Refusal::Which
            | Refusal::Over
            | Refusal::AlreadyStarted
    );
    Screen::private(text).with_row(
        is_lost.then(|| Button::quiet(say!(to, "button-tournaments"), Press::Tournaments(0))),
    )
}
