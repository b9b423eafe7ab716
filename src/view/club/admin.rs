//! The answers to a server's admins.

use crate::game::calendar::Zone;
use crate::game::{Game, Person, ServerSettings};
use crate::language::say;
use crate::rules::RuleSet;
use crate::tournament::Voided;
use crate::view::screen::words;
use crate::view::{Button, Emphasis, Press, Reader, Screen};

/// What voiding a game would do in its tournament; `None` if the result stands there.
pub type IfVoid = Option<Voided>;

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
    let zone = match &settings.zone {
        Some(zone) => say!(reader, "admin-zone", zone = reader.code(zone.name())),
        None => say!(reader, "admin-no-zone"),
    };
    let (automatic, none) = (say!(reader, "choice-automatic"), reader.option("zone", Zone::NONE));
    let undo = reader.small(&say!(reader, "admin-unset", automatic = automatic, none = none));
    Screen::private(format!("{terms}\n{language}\n{zone}\n{undo}"))
}

/// `None` if the game has no result to take back.
pub fn confirm_void(
    reader: Reader<'_>,
    game: &Game,
    consequence: Option<IfVoid>,
) -> Option<Screen> {
    let (id, won) = (game.id.to_string(), game.ending()?.winner?);
    let [winner, loser] = [won, !won].map(|seat| reader.name(&game.seats[seat]));
    let question = say!(reader, "admin-confirm-void", game = id, winner = winner, loser = loser);
    Some(with_consequence(reader, question, consequence).with_row([
        Button::new(say!(reader, "button-void"), Press::Void(game.id), Emphasis::Danger),
        Button::quiet(say!(reader, "button-go-back"), Press::Cancel),
    ]))
}

pub fn voided(reader: Reader<'_>, game: &Game, consequence: Option<IfVoid>) -> Screen {
    with_consequence(reader, say!(reader, "admin-voided", game = game.id.to_string()), consequence)
}

/// Adds what a void means for the game's tournament, if it has one.
fn with_consequence(reader: Reader<'_>, text: String, consequence: Option<IfVoid>) -> Screen {
    let consequence = consequence.map(|voided| match voided {
        Some(Voided::Replayed) => say!(reader, "admin-void-replayed"),
        Some(Voided::Forfeited) => say!(reader, "admin-void-forfeited"),
        Some(Voided::Struck) => say!(reader, "admin-void-struck"),
        None => say!(reader, "admin-void-stands"),
    });
    Screen::private([text].into_iter().chain(consequence).collect::<Vec<String>>().join("\n"))
}

pub fn banned(reader: Reader<'_>, person: &Person, banned: bool) -> Screen {
    let name = reader.safe_name(&person.name);
    Screen::private(match banned {
        true => say!(reader, "admin-banned", name = name, undo = reader.option("banned", "False")),
        false => say!(reader, "admin-unbanned", name = name),
    })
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
            Button::quiet(say!(reader, "button-go-back"), Press::Cancel),
        ])
}

pub fn season_started(reader: Reader<'_>, season: u32) -> Screen {
    Screen::private(say!(reader, "admin-season-started", season = season))
}
