//! The phrases that many screens share.

use std::fmt::Display;

use crate::engine::Level;
use crate::game::{Cause, Clock, Ending, Occupant, Stakes, Style, Time, limits};
use crate::rules::squares::{REBIRTH, only};
use crate::rules::{Effect, Place, RuleSet, Side, Step, Turn};

pub fn rules(rules: RuleSet) -> &'static str {
    match rules {
        RuleSet::Classic => "Classic",
        RuleSet::ClassicDie => "Classic with a die",
        RuleSet::Valentino => "Valentino",
        RuleSet::ValentinoEqual => "Valentino, equal sticks",
        RuleSet::Kendall => "Kendall",
        RuleSet::Quick => "Quick",
    }
}

pub fn clock(clock: Clock) -> &'static str {
    match clock {
        Clock::TwoMinutes => "2 minutes",
        Clock::TenMinutes => "10 minutes",
        Clock::OneDay => "1 day",
        Clock::ThreeDays => "3 days",
    }
}

pub fn level(level: Level) -> &'static str {
    match level {
        Level::Novice => "Novice",
        Level::Scribe => "Scribe",
        Level::Pharaoh => "Pharaoh",
    }
}

pub fn style(style: Style) -> &'static str {
    match style {
        Style::Tiles => "drawn tiles",
        Style::Unicode => "plain emoji",
        Style::Text => "text, for screen readers",
    }
}

pub(super) fn side(side: Side) -> &'static str {
    match side {
        Side::Dark => "Dark",
        Side::Light => "Light",
    }
}

pub(super) fn house(square: u8) -> Option<&'static str> {
    Some(match square {
        15 => "House of Rebirth",
        26 => "House of Happiness",
        27 => "the water",
        28 => "Three Truths",
        29 => "Re-Atoum",
        30 => "Horus",
        _ => return None,
    })
}

/// Not escaped: pass it through [`Look`](super::Look).
pub(super) fn occupant(occupant: &Occupant) -> String {
    match occupant {
        Occupant::Player(player) => {
            player.person.as_ref().map_or("A former player".into(), |person| person.name.clone())
        }
        Occupant::Computer(computer) => level(*computer).into(),
        Occupant::Nobody => "anyone".into(),
    }
}

pub(super) fn rating(rating: Stakes) -> String {
    match rating {
        Stakes::Rated => "rated".into(),
        Stakes::Unrated => "unrated".into(),
        Stakes::NoServer => "unrated, as ratings need the bot in a server".into(),
        Stakes::DailyLimit => {
            format!(
                "unrated: you two have had your {} rated games for today",
                limits::RATED_PER_DAY
            )
        }
    }
}

/// What follows "won" or "lost" when the game was not played to its end.
pub(super) fn manner(ending: &Ending) -> &'static str {
    match (ending.winner, ending.cause) {
        (Some(_), Cause::Resigned) => " by resignation",
        (Some(_), Cause::Time) => " on time",
        _ => "",
    }
}

pub(super) fn date(time: Time) -> String {
    let date = time.date();
    format!("{} {} {}", date.day(), date.month(), date.year())
}

/// "1 point", "4 points".
pub(super) fn counted(count: impl Into<u32>, noun: &str) -> String {
    match count.into() {
        1 => format!("1 {noun}"),
        count => format!("{count} {noun}s"),
    }
}

/// "a", "a or b", "a, b or c".
pub(super) fn series<T: Display>(items: impl IntoIterator<Item = T>, last_word: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match &items[..] {
        [most @ .., last] if !most.is_empty() => format!("{} {last_word} {last}", most.join(", ")),
        _ => items.concat(),
    }
}

/// `12→15`; in words for a screen reader.
pub(super) fn step(step: Step, style: Style) -> String {
    let joint = if style == Style::Text { " to " } else { "→" };
    format!("{}{joint}{}", step.from, step.to)
}

pub(super) fn play(steps: &[Step], style: Style) -> String {
    match steps {
        [] => "no move".into(),
        steps => steps.iter().map(|&one| step(one, style)).collect::<Vec<String>>().join(" then "),
    }
}

/// What a step would do, for its button; empty if it only moves.
pub(super) fn outlook(step: Step, turn: &Turn) -> String {
    let is_safe = turn.rules.safe_squares() & only(step.to.number()) != 0;
    let next = turn.after(step);
    let effect: Option<String> = match step.effect {
        Effect::Swap => Some("swaps".into()),
        Effect::Capture => Some("captures".into()),
        Effect::Drown(Place::Square(REBIRTH) | Place::Home) => Some("drowns".into()),
        Effect::Drown(place) => Some(format!("drowns, to {place}")),
        Effect::ExtraThrow => Some("throw again".into()),
        Effect::Plain => is_safe.then(|| "safe".into()),
    };
    let backward = step.is_backward().then(|| "backward".into());
    let rest = (!next.steps().is_empty()).then(|| format!("then {}", next.left));
    [backward, effect, rest].into_iter().flatten().collect::<Vec<String>>().join(", ")
}
