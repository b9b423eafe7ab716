//! A command's option. One value both registers it and reads it, so a misspelt one does not compile.

use std::ops::RangeInclusive;
use std::str::FromStr;

use super::invocation::{Invocation, Value};
use crate::game::{GameId, Person, Refusal};
use crate::language::Language;
use crate::view::{Choice, Reader};

pub type Words = fn(Reader<'_>) -> String;
type Choices = fn(Reader<'_>) -> Vec<Choice>;

/// An option whose value is a `T`.
#[derive(Clone, Copy)]
pub struct Typed<T> {
    pub parameter: Parameter,
    read: fn(&Value) -> Option<T>,
}

/// What a front end knows of an option.
#[derive(Clone, Copy)]
pub struct Parameter {
    pub name: &'static str,
    pub about: Words,
    pub kind: Kind,
    pub is_required: bool,
}

#[derive(Clone, Copy)]
pub enum Kind {
    Person,
    Switch,
    Number {
        least: u32,
        most: u32,
    },
    OneOf(Choices),
    /// Text rather than a number, so that typing an opponent's name finds the game.
    Game(Suggest),
    Text(Option<Suggest>),
}

/// What is suggested as an option is typed.
#[derive(Clone, Copy, Debug)]
pub enum Suggest {
    Step,
    /// The caller's games that can be played here.
    GameToPlay,
    /// The caller's games anywhere.
    GameToResign,
    FinishedGame,
    /// Anyone's games in this server.
    GameToVoid,
    /// The games of this server's tournaments.
    GameToAward,
    Tournament,
    /// How what has been typed is read.
    Time,
    Zone,
}

const fn typed<T>(
    name: &'static str,
    about: Words,
    kind: Kind,
    read: fn(&Value) -> Option<T>,
) -> Typed<T> {
    Typed { parameter: Parameter { name, about, kind, is_required: false }, read }
}

fn parsed<T: FromStr>(value: &Value) -> Option<T> {
    value.text()?.parse().ok()
}

pub(super) const fn person(name: &'static str, about: Words) -> Typed<Person> {
    typed(name, about, Kind::Person, |value| value.person().cloned())
}

pub(super) const fn switch(name: &'static str, about: Words) -> Typed<bool> {
    typed(name, about, Kind::Switch, parsed)
}

pub(super) const fn number(
    name: &'static str,
    about: Words,
    range: RangeInclusive<u8>,
) -> Typed<u8> {
    let (least, most) = (*range.start() as u32, *range.end() as u32);
    typed(name, about, Kind::Number { least, most }, parsed)
}

pub(super) const fn ordinal(name: &'static str, about: Words) -> Typed<u32> {
    typed(name, about, Kind::Number { least: 1, most: u32::MAX }, parsed)
}

pub(super) const fn one_of<T: FromStr>(
    name: &'static str,
    about: Words,
    choices: Choices,
) -> Typed<T> {
    typed(name, about, Kind::OneOf(choices), parsed)
}

/// Its value is `None` for the choice that is no `T`, and leaves the matter to the bot.
pub(super) const fn one_of_or_none<T: FromStr>(
    name: &'static str,
    about: Words,
    choices: Choices,
) -> Typed<Option<T>> {
    typed(name, about, Kind::OneOf(choices), |value| Some(parsed(value)))
}

/// Likewise.
pub(super) const fn language(about: Words, choices: Choices) -> Typed<Option<Language>> {
    typed("language", about, Kind::OneOf(choices), |value| Language::choice_from(value.text()?))
}

pub(super) const fn game(about: Words, suggested: Suggest) -> Typed<GameId> {
    typed("game", about, Kind::Game(suggested), Value::game)
}

pub(super) const fn text(
    name: &'static str,
    about: Words,
    suggested: Option<Suggest>,
) -> Typed<String> {
    typed(name, about, Kind::Text(suggested), parsed)
}

impl<T> Typed<T> {
    /// A value for the option, as a front end would pass it on.
    pub fn with(&self, value: Value) -> (String, Value) {
        (self.parameter.name.into(), value)
    }

    pub(super) const fn optional(&self) -> Parameter {
        self.parameter
    }

    pub(super) const fn required(&self) -> Parameter {
        Parameter { is_required: true, ..self.parameter }
    }
}

impl Invocation {
    /// `None` if the option was left out. The command table has refused any value that is wrong.
    pub fn get<T>(&self, option: Typed<T>) -> Option<T> {
        (option.read)(self.value(option.parameter.name)?)
    }

    pub fn require<T>(&self, option: Typed<T>) -> Result<T, Refusal> {
        let name = option.parameter.name;
        self.get(option).ok_or(Refusal::BadOption(name))
    }
}

impl Parameter {
    /// The same option, in a command that describes it differently.
    pub(super) const fn about(self, about: Words) -> Parameter {
        Parameter { about, ..self }
    }

    pub fn suggestions(&self) -> Option<Suggest> {
        match self.kind {
            Kind::Game(what) => Some(what),
            Kind::Text(what) => what,
            _ => None,
        }
    }

    pub(super) fn takes(&self, value: &Value) -> bool {
        let Some(text) = value.text() else { return matches!(self.kind, Kind::Person) };
        match self.kind {
            Kind::Person => false,
            Kind::Switch => text.parse::<bool>().is_ok(),
            Kind::Number { least, most } => {
                text.parse().is_ok_and(|number| (least..=most).contains(&number))
            }
            Kind::OneOf(choices) => choices(Reader::plain(Language::default()))
                .iter()
                .any(|choice| choice.value == text),
            Kind::Game(_) => value.game().is_some(),
            Kind::Text(_) => true,
        }
    }
}
