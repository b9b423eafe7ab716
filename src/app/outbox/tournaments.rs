//! What tournaments and seasons post unprompted, drawn when the outbox comes to it.

use crate::app::{App, Call, CallResult, Result};
use crate::game::{Game, Order, Period, Selection, ServerId, TournamentId};
use crate::language::Language;
use crate::store::{Task, TaskKind};
use crate::view::{self, Screen};

impl App {
    pub(super) async fn tournament_call(&self, task: Task) -> Result<Option<Call>> {
        let Some(details) = self.store.tournament_details(TournamentId(task.subject)).await? else {
            return Ok(None);
        };
        if task.what == TaskKind::Podium {
            let podium = view::tournament::posts::podium(&self.markup, &details);
            return Ok(Some(Call::Post(task.channel, podium)));
        }
        let games = self.store.awaited_games(&details.tournament).await?;
        let live = view::tournament::live(&self.markup, &details, &games);
        Ok(match details.message {
            Some(at) => Some(Call::Edit(at, live)),
            None => details.tournament.is_live().then_some(Call::Post(task.channel, live)),
        })
    }

    /// Records a new live message. One that can no longer be edited is replaced.
    pub(super) async fn record_live_message(
        &self,
        id: TournamentId,
        call: &Call,
        result: CallResult,
    ) -> Result<()> {
        let message = match (call, result) {
            (_, CallResult::Posted(at)) => Some(at.id),
            (Call::Edit(..), CallResult::Refused) => None,
            _ => return Ok(()),
        };
        Ok(self.store.record_live_message(id, message).await?)
    }

    /// Calls a tournament's pair to their game, unless both are at it already.
    pub(super) async fn pairing_call(&self, game: &Game, task: Task) -> Result<Option<Call>> {
        let is_news = game.is_unfinished() && !game.both_have_acted();
        let Some(id) = game.tournament.filter(|_| is_news) else { return Ok(None) };
        Ok(self.store.tournament_details(id).await?.map(|details| {
            let call = view::tournament::posts::pairing(&self.markup, &details, game);
            Call::Post(task.channel, call)
        }))
    }

    pub(in crate::app) async fn season_podium(
        &self,
        server: ServerId,
        season: u32,
        language: Language,
    ) -> Result<Screen> {
        let ratings =
            Selection { order: Order::Rating, period: Period::Season(season), rules: None };
        let table = self.store.leaderboard(server, ratings, 0, None).await?;
        Ok(view::club::season::podium(&self.markup, language, season, &table))
    }
}
