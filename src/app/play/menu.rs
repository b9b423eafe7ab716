//! The buttons of a board that change nothing in its game.

use super::boards::as_private_as;
use crate::app::{AfterAnswer, Answer, App, Request, Result};
use crate::game::{GameId, Refusal};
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

    /// Only the player who must move may change what the board offers.
    pub(in crate::app) async fn steps_by(
        &self,
        request: &Request,
        id: GameId,
        version: u32,
        count: u8,
    ) -> Result<Answer> {
        let game = self.game_on_board(request, id).await?;
        if game.version != version {
            return self.redraw(request, &game, version).await;
        }
        game.turn_of(game.seat_of(&request.caller).ok_or(Refusal::NotYourGame)?)?;
        let board =
            as_private_as(&game, view::play::message::with_steps_by(&self.markup, &game, count));
        let recheck = board
            .shows
            .zip(request.public_message)
            .map(|(shown, at)| AfterAnswer::Recheck(shown, at));
        Ok(self.show_game(request, &game, board).and(recheck))
    }
}
