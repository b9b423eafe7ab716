//! A game throw by throw, and its record.

use crate::app::error::Error;
use crate::app::{Answer, App, Request, Result};
use crate::game::GameId;
use crate::view::{self, Screen};

impl App {
    pub(in crate::app) async fn open_replay(
        &self,
        request: &Request,
        id: GameId,
        page: u32,
    ) -> Result<Answer> {
        self.replay(request, id, page).await.map(Answer::new)
    }

    pub(in crate::app) async fn turn_replay(
        &self,
        request: &Request,
        id: GameId,
        page: u32,
    ) -> Result<Answer> {
        Ok(request.privately(self.replay(request, id, page).await?))
    }

    async fn replay(&self, request: &Request, id: GameId, page: u32) -> Result<Screen> {
        let game = self.played_game(request.viewer(), id).await?;
        let log = self.store.log(&game).await?;
        // A game that is unfinished or too long, or a busy bot, gets its replay without the chances.
        let review = match self.reviewed(&game).await {
            Err(Error::Refused(_)) => None,
            review => Some(review?),
        };
        let judged = review.as_deref().map(|review| (review, game.seat_of(&request.caller)));
        Ok(view::learn::replay::page(self.reader(request).await?, &game, &log, page, judged))
    }

    pub(in crate::app) async fn download(&self, request: &Request, id: GameId) -> Result<Answer> {
        let game = self.played_game(request.viewer(), id).await?;
        Ok(Answer::new(view::learn::replay::record(
            self.reader(request).await?,
            &game,
            &self.store.log(&game).await?,
        )))
    }
}
