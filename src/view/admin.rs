//! The answers to a server's admins.

use super::{Button, Emphasis, Look, Press, Screen, words};
use crate::game::{Game, Person, ServerSettings};

pub fn defaults(settings: ServerSettings) -> Screen {
    Screen::private(format!(
        "Unless a challenge says otherwise, games here are {}, with {} for each decision.",
        words::rules(settings.rules.unwrap_or_default()),
        words::clock(settings.clock),
    ))
}

pub fn voided(game: &Game) -> Screen {
    Screen::private(format!("Game {} is void. It counts for nobody.", game.id))
}

pub fn hidden(look: &Look, person: &Person, hidden: bool) -> Screen {
    let name = look.text(&person.name);
    Screen::private(if hidden {
        format!(
            "{name} is hidden from this server's leaderboards, and can still play. `hidden: False` undoes it."
        )
    } else {
        format!("{name} appears on this server's leaderboards.")
    })
}

pub fn confirm_season(look: &Look, next: u32) -> Screen {
    Screen::private(format!(
        "Start season {next}? Everyone's rating starts afresh, and games under way count in the new season. \
         The old tables stay under {} with `season`. It cannot be undone.",
        look.command("leaderboard"),
    ))
    .with_row([
        Button::new(format!("Start season {next}"), Press::StartSeason(next), Emphasis::Danger),
        Button::quiet("Cancel", Press::Cancel),
    ])
}

pub fn season_started(season: u32) -> Screen {
    Screen::private(format!("Season {season} has begun."))
}
