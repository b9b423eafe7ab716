//! Leaving a game or a challenge.

use crate::app::{AfterAnswer, Answer, App, Request, Result};
use crate::game::{Game, GameId, State, Time};
use crate::view;

impl App {
    pub(in crate::app) async fn ask_to_resign(
        &self,
        request: &Request,
        named: Option<GameId>,
    ) -> Result<Answer> {
        let (game, seat) = self.game_to_leave(request, named).await?;
        match game.state {
            State::Playing(_) => {
                self.show(request, |reader| view::play::resigning::confirm(reader, &game, seat))
                    .await
            }
            // Leaving a challenge loses nothing, so it needs no confirmation while it is still one.
            State::Open => {
                let mut closed = game.clone();
                closed.leave(seat, request.now);
                let closed = self.store.save(game, closed, None, request.now).await?.after;
                let reader = self.seated_reader(request, &closed, seat);
                let left = view::play::resigning::left(reader, &closed);
                Ok(request.privately(left).and([AfterAnswer::Release(closed.id)]))
            }
            _ => Err(game.not_under_way().into()),
        }
    }

    pub(in crate::app) async fn resign(&self, request: &Request, id: GameId) -> Result<Answer> {
        let (now, (_, seat)) = (request.now, self.game_to_leave(request, Some(id)).await?);
        let game = self.end(id, now, move |game| game.leave(seat, now)).await?;
        let seen = game.clone().seen_from(request.location);
        let screen = match game.terms.private {
            true => self.board_of(request.permissions, &seen),
            false => view::play::resigning::left(self.seated_reader(request, &game, seat), &seen),
        };
        Ok(request.privately(screen).and(self.news(request, &game)))
    }

    /// Ends an unfinished game at whatever version it has reached.
    pub(in crate::app) async fn end(
        &self,
        id: GameId,
        now: Time,
        end: impl FnOnce(&mut Game) + Send + 'static,
    ) -> Result<Game> {
        let change = self.store.change(id, now, end).await?;
        match change.before.is_unfinished() {
            true => Ok(change.after),
            false => Err(change.before.not_under_way().into()),
        }
    }
}
