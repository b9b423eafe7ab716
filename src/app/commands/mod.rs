//! The commands. Registration, reading, the terminal and the help all follow from one table.

pub mod invocation;
mod option;
pub mod options;
mod row;
mod suggest;
mod table;
#[cfg(test)]
mod tests;

pub use option::{Kind, Parameter, Words};
pub use row::Command;
pub use table::{COMMANDS, GROUPS};

use self::row::Audience;
use super::error::Result;
use super::{Answer, App, Intent, Invocation, Request};
use crate::app::Value;
use crate::game::Refusal;
use crate::view::Press;

pub fn find(path: &str) -> Option<&'static Command> {
    COMMANDS.iter().find(|command| command.path == path)
}

fn of(request: &Request) -> Option<(&'static Command, &Invocation)> {
    let Intent::Command(given) = &request.intent else { return None };
    Some((find(&given.path)?, given))
}

/// Whether a request is always worth acknowledging first.
pub fn is_slow(request: &Request) -> bool {
    match request.intent {
        Intent::Press(press) => press.is_slow(),
        _ => of(request).is_some_and(|(command, _)| command.is_slow),
    }
}

/// Whether it may have to wait for a review. A page of one seldom does, since the latest are kept.
pub fn may_review(request: &Request) -> bool {
    is_slow(request)
        || matches!(
            request.intent,
            Intent::Press(
                Press::Mistake { .. }
                    | Press::Replay(..)
                    | Press::JumpToMistake(..)
                    | Press::CompareMoves(..)
            )
        )
}

/// Whether it sets up posts in its channel, so that the bot must be able to post there.
pub fn sets_up_posts(request: &Request) -> bool {
    of(request).is_some_and(|(command, _)| command.sets_up_posts)
}

/// Whether the answer will be a public message, if all goes well.
pub fn expects_public_message(request: &Request) -> bool {
    of(request).is_some_and(|(command, given)| match command.audience {
        Audience::Caller => false,
        Audience::Channel => given.get(options::PRIVATE) != Some(true),
    })
}

impl App {
    pub(super) async fn command(&self, request: &Request, given: &Invocation) -> Result<Answer> {
        let command = permitted(request, given)?;
        command.check(given)?;
        (command.handler)(self, request, given).await
    }

    /// `option` is being typed, so nothing else need be complete yet.
    pub(super) async fn complete(
        &self,
        request: &Request,
        given: &Invocation,
        option: &str,
    ) -> Result<Answer> {
        let parameters = permitted(request, given)?.options;
        let what = parameters.iter().find(|it| it.name == option).and_then(Parameter::suggestions);
        let typed = given.value(option).and_then(Value::text).unwrap_or_default();
        self.suggest(request, what.ok_or(Refusal::UnknownCommand)?, given, typed).await
    }
}

/// Discord hides an admin's commands from others by default, but a server can override that.
fn permitted(request: &Request, given: &Invocation) -> Result<&'static Command> {
    let command = find(&given.path).ok_or(Refusal::UnknownCommand)?;
    if command.is_for_admins {
        request.managed_server()?;
    }
    Ok(command)
}
