//! What a row of the command table holds.

use futures_util::future::BoxFuture;

use super::option::{Parameter, Words};
use crate::app::{Answer, App, Invocation, Request, Result};
use crate::game::Refusal;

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
    pub(super) sets_up_posts: bool,
    pub(super) handler: Handler,
}

/// Who sees the answer, which must be known before a slow one is ready.
#[derive(Clone, Copy)]
pub(super) enum Audience {
    Caller,
    /// Unless an option named `private` says otherwise.
    Channel,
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
        Command {
            path,
            about,
            options,
            is_for_admins: false,
            audience,
            is_slow: false,
            sets_up_posts: false,
            handler,
        }
    }

    pub(super) const fn public(self) -> Command {
        Command { audience: Audience::Channel, ..self }
    }

    pub(super) const fn slow(self) -> Command {
        Command { is_slow: true, ..self }
    }

    pub(super) const fn posting(self) -> Command {
        Command { sets_up_posts: true, ..self }
    }

    pub(super) const fn for_admins(self) -> Command {
        Command { is_for_admins: true, ..self }
    }

    /// People submit anything, so every value is held to its option before the handler sees it.
    pub(super) fn check(&self, given: &Invocation) -> std::result::Result<(), Refusal> {
        let is_wrong = |option: &&Parameter| match given.value(option.name) {
            None => option.is_required,
            Some(value) => !option.takes(value),
        };
        self.options
            .iter()
            .find(is_wrong)
            .map_or(Ok(()), |option| Err(Refusal::BadOption(option.name)))
    }
}
