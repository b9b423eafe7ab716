//! The answers to a server's admins.

use super::{Button, Emphasis, Press, Reader, Screen, words};
use crate::game::{Game, Person, ServerSettings};
use crate::language::say;
use crate::rules::RuleSet;

pub fn defaults(reader: Reader<'_>, settings: ServerSettings) -> Screen {
    let time = words::clock(reader, settings.clock);
    let named = |rules: RuleSet| words::rules_with_length(reader, rules);
    let language = match settings.language {
        Some(chosen) => say!(reader, "admin-language", language = chosen.name()),
        None => say!(reader, "admin-language-automatic"),
    };
    let terms = match settings.rules {
        Some(rules) => say!(reader, "admin-defaults", rules = named(rules), time = time),
        None => {
            let [usual, quick] = [RuleSet::default(), RuleSet::Quick].map(named);
            say!(reader, "admin-defaults-either", usual = usual, quick = quick, time = time)
        }
    };
    Screen::private(format!("{terms}\n{language}"))
}

pub fn voided(reader: Reader<'_>, game: &Game) -> Screen {
    Screen::private(say!(reader, "admin-voided", game = game.id.to_string()))
}

pub fn hidden(reader: Reader<'_>, person: &Person, hidden: bool) -> Screen {
    let name = reader.safe_name(&person.name);
    Screen::private(match hidden {
        true => say!(reader, "admin-hidden", name = name, undo = reader.option("hidden", "False")),
        false => say!(reader, "admin-shown", name = name),
    })
}

pub fn confirm_season(reader: Reader<'_>, season: u32) -> Screen {
    let command = reader.command("leaderboard");
    let start = say!(reader, "button-start-season", season = season);
    Screen::private(say!(reader, "admin-confirm-season", season = season, command = command))
        .with_row([
            Button::new(start, Press::StartSeason(season), Emphasis::Danger),
            Button::quiet(say!(reader, "button-cancel"), Press::Cancel),
        ])
}

pub fn season_started(reader: Reader<'_>, season: u32) -> Screen {
    Screen::private(say!(reader, "admin-season-started", season = season))
}
