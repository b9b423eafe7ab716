//! The buttons of a board that change nothing in its game.

use crate::app::{Answer, App, Request, Result};
use crate::game::{GameId, Refusal};
use crate::view;

/// Enough of the log for the throws that the menu tells.
const EVENTS_TOLD: u32 = 24;

impl App {
    pub(in crate::app) async fn more(&self, request: &Request, id: GameId) -> Result<Answer> {
        let game = self.game_on_board(request, id).await?;
        let first = game.snapshot().map_or(0, |now| now.events.saturating_sub(EVENTS_TOLD));
        let (log, reader) = (self.store.log_from(&game, first).await?, self.reader(request).await?);
        let has_next = self.waiting_games(request).await?.iter().any(|other| other.id != id);
        Ok(Answer::new(view::play::menu::more(
            reader,
            &game,
            game.seat_of(&request.caller),
            &log,
            has_next,
        )))
    }

    /// The caller did not name the game, so this puts none before a channel that has not seen it.
    pub(in crate::app) async fn next_game(
        &self,
        request: &Request,
        after: Option<GameId>,
    ) -> Result<Answer> {
        let mut waiting = self.waiting_games(request).await?.into_iter();
        let game = waiting.find(|game| Some(game.id) != after).ok_or(Refusal::NoGameWaits)?;
        if game.terms.private || game.board_channel_in(request.location.channel).is_some() {
            return self.board(request, Some(game.id)).await;
        }
        let is_secluded = game.board_channels().any(|channel| channel.is_private_thread);
        let reader = self.reader(request).await?;
        Ok(Answer::new(match game.can_move_to(request.location) && !is_secluded {
            true => view::play::message::preview(reader, &game),
            false => view::play::message::from_afar(reader, &game),
        }))
    }
}
