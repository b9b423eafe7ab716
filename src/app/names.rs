//! Keeps current what Discord tells the bot only with a request: names, languages, and who has the bot.

use super::error::{Result, logged};
use super::{App, Intent, Request};
use crate::game::{Game, Person};
use crate::view::Press;

impl App {
    /// Refreshes the names of the caller and of whomever they name, if the bot knows them, and
    /// notes that their server is in use.
    pub(super) async fn refresh_names(&self, request: &Request) -> Result<()> {
        if matches!(request.intent, Intent::Press(Press::Play { .. })) {
            // A click reads only its game, so it uses `refresh_seat`.
            return Ok(());
        }
        if let Some(server) = request.caller.user.and(request.location.server) {
            self.store.note_use(server, request.permissions.in_server, request.now).await?;
        }
        let named: Vec<&Person> = match &request.intent {
            Intent::Command(given) => given.people().collect(),
            _ => Vec::new(),
        };
        for person in [&request.caller].into_iter().chain(named) {
            self.store.refresh_names(person, request.location.server).await?;
        }
        Ok(())
    }

    /// Comes after the request, which may have enrolled the caller.
    pub(super) async fn refresh_locale(&self, request: &Request) {
        let is_move = matches!(request.intent, Intent::Press(press) if press.action().is_some());
        if let Some(user) = request.caller.user.filter(|_| !is_move) {
            logged(async { Ok(self.store.refresh_locale(user, request.language).await?) }).await;
        }
    }

    /// Refreshes the caller's names, if a game of this server has them seated under others.
    pub(super) async fn refresh_seat(&self, request: &Request, game: &mut Game) -> Result<()> {
        if let Some(seat) = game.seat_of(&request.caller)
            && game.seats[seat].person() != Some(&request.caller)
        {
            self.store.refresh_names(&request.caller, request.location.server).await?;
            game.rename(seat, &request.caller);
        }
        Ok(())
    }
}
