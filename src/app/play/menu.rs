//! The buttons of a board that change nothing in its game.

use crate::app::{Answer, App, Request, Result};
use crate::game::GameId;
use crate::view;

/// Enough of the log for the throws that the menu tells.
const EVENTS_TOLD: u32 = 24;

impl App {
    pub(in crate::app) async fn more(&self, request: &Request, id: GameId) -> Result<Answer> {
        let game = self.game_on_board(request, id).await?;
        let first = game.snapshot().map_or(0, |now| now.events.saturating_sub(EVENTS_TOLD));
        let (log, reader) = (self.store.log_from(&game, first).await?, self.reader(request).await?);
        Ok(Answer::new(view::play::menu::more(reader, &game, game.seat_of(&request.caller), &log)))
    }
}
