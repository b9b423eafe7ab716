//! What a row of the command table holds.

use std::ops::RangeInclusive;

use futures_util::future::BoxFuture;

use super::suggest::Suggest;
use crate::app::{Answer, App, Invocation, Request, Result, Value};
use crate::game::Refusal;
use crate::language::Language;
use crate::view::{Choice, Reader};

pub type Words = fn(Reader<'_>) -> String;
type Handler = for<'a> fn(&'a App, &'a Request, &'a Invocation) -> BoxFuture<'a, Result<Answer>>;

pub struct Command {
    /// `senet move`, or with a group, `senet tournament start`.
    pub path: &'static str,
    pub about: Words,
    pub options: &'static [Parameter],
    /// It needs Manage Server.
    pub is_for_admins: bool,
    pub(super) audience: Audience,
    pub(super) is_slow: bool,
    pub(super) handler: Handler,
}

/// Who sees the answer, which must be known before a slow one is ready.
#[derive(Clone, Copy)]
pub(super) enum Audience {
    Caller,
    /// Unless an option named `private` says otherwise.
    Channel,
}

pub struct Parameter {
    pub name: &'static str,
    pub about: Words,
    pub kind: Kind,
    pub is_required: bool,
}

pub enum Kind {
    Person,
    Switch,
    Number(RangeInclusive<u32>),
    OneOf(fn(Reader<'_>) -> Vec<Choice>),
    /// Text rather than a number, so that typing an opponent's name finds the game.
    Game(Suggest),
    Text(Option<Suggest>),
}

impl Command {
    /// One that anyone may use, whose answer is quick and private.
    pub(super) const fn new(
        path: &'static str,
        about: Words,
        options: &'static [Parameter],
        handler: Handler,
    ) -> Command {
        let audience = Audience::Caller;
        Command { path, about, options, is_for_admins: false, audience, is_slow: false, handler }
    }

    pub(super) const fn public(self) -> Command {
        Command { audience: Audience::Channel, ..self }
    }

    pub(super) const fn slow(self) -> Command {
        Command { is_slow: true, ..self }
    }

    pub(super) const fn for_admins(self) -> Command {
        Command { is_for_admins: true, ..self }
    }

    /// People submit anything, so every value is held to its option before the handler sees it.
    pub(super) fn check(&self, given: &Invocation) -> std::result::Result<(), Refusal> {
        let is_wrong = |option: &&Parameter| match given.value(option.name) {
            None => option.is_required,
            Some(value) => !option.takes(value, given),
        };
        self.options
            .iter()
            .find(is_wrong)
            .map_or(Ok(()), |option| Err(Refusal::BadOption(option.name)))
    }
}

impl Parameter {
    pub(super) const fn new(name: &'static str, about: Words, kind: Kind) -> Parameter {
        Parameter { name, about, kind, is_required: false }
    }

    pub(super) const fn required(mut self) -> Parameter {
        self.is_required = true;
        self
    }

    pub fn suggestions(&self) -> Option<Suggest> {
        match self.kind {
            Kind::Game(what) => Some(what),
            Kind::Text(what) => what,
            _ => None,
        }
    }

    fn takes(&self, value: &Value, given: &Invocation) -> bool {
        let Value::Text(text) = value else { return matches!(self.kind, Kind::Person) };
        match &self.kind {
            Kind::Person => false,
            Kind::Switch => given.get::<bool>(self.name).is_some(),
            Kind::Number(range) => {
                given.get(self.name).is_some_and(|number| range.contains(&number))
            }
            Kind::OneOf(choices) => choices(Reader::plain(Language::default()))
                .iter()
                .any(|choice| choice.value == text.trim()),
            Kind::Game(_) => given.game().is_some(),
            Kind::Text(_) => true,
        }
    }
}
