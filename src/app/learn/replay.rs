//! A game throw by throw, and its record.

use crate::app::error::Error;
use crate::app::{Answer, App, Request, Result};
use crate::game::GameId;
use crate::game::review::choice_on;
use crate::view::{self, Screen};

impl App {
    pub(in crate::app) async fn open_replay(
        &self,
        request: &Request,
        id: GameId,
        page: u32,
    ) -> Result<Answer> {
        self.replay(request, id, page, false).await.map(Answer::new)
    }

    pub(in crate::app) async fn turn_replay(
        &self,
        request: &Request,
        id: GameId,
        page: u32,
        compares: bool,
    ) -> Result<Answer> {
        Ok(request.privately(self.replay(request, id, page, compares).await?))
    }

    async fn replay(
        &self,
        request: &Request,
        id: GameId,
        page: u32,
        compares: bool,
    ) -> Result<Screen> {
        let game = self.played_game(request.viewer(), id).await?;
        let log = self.store.log(&game).await?;
        // A game that is unfinished or too long, or a busy bot, gets its replay without the chances.
        let review = match self.reviewed(&game).await {
            Err(Error::Refused(_)) => None,
            review => Some(review?),
        };
        let judged = review.as_deref().map(|review| (review, game.seat_of(&request.caller)));
        let choice =
            choice_on(game.terms.rules, &log, page).filter(|_| compares && game.ending().is_some());
        // The review's own figures come first, so that the two never differ.
        let compared = match (choice, review.as_ref().and_then(|it| it.decision_on(page))) {
            (None, _) => None,
            (Some(_), Some(decision)) => Some(decision.ranked.clone()),
            (Some(turn), None) => Some(self.thinker.rank(turn).await?),
        };
        Ok(view::learn::replay::page(
            self.reader(request).await?,
            &game,
            &log,
            page,
            judged,
            compared.as_deref(),
        ))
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
