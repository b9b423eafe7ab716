//! What tournaments and seasons post unprompted, drawn when the outbox comes to it.

use crate::app::{App, Errand, Receipt, Result};
use crate::game::{Game, Order, Period, Selection, ServerId, TournamentId};
use crate::language::Language;
use crate::store::{Debt, Owed};
use crate::view::{self, Screen};

impl App {
    pub(super) async fn tournament_errand(&self, debt: Debt) -> Result<Option<Errand>> {
        let Some(bulletin) = self.store.bulletin(TournamentId(debt.subject)).await? else {
            return Ok(None);
        };
        if debt.what == Owed::Podium {
            let podium = view::tournament::posts::podium(&self.markup, &bulletin);
            return Ok(Some(Errand::Post(debt.channel, podium)));
        }
        let games = self.store.awaited_games(&bulletin.tournament).await?;
        let live = view::tournament::live(&self.markup, &bulletin, &games);
        Ok(match bulletin.message {
            Some(at) => Some(Errand::Edit(at, live)),
            None => bulletin.tournament.is_live().then_some(Errand::Post(debt.channel, live)),
        })
    }

    /// Records a new live message. One that can no longer be edited is replaced.
    pub(super) async fn settle_bulletin(
        &self,
        id: TournamentId,
        errand: &Errand,
        receipt: Receipt,
    ) -> Result<()> {
        let message = match (errand, receipt) {
            (_, Receipt::Posted(at)) => Some(at.id),
            (Errand::Edit(..), Receipt::Refused) => None,
            _ => return Ok(()),
        };
        Ok(self.store.record_bulletin(id, message).await?)
    }

    /// Calls a tournament's pair to their game, unless both are at it already.
    pub(super) async fn pairing_errand(&self, game: &Game, debt: Debt) -> Result<Option<Errand>> {
        let is_news = game.is_unfinished() && !game.both_have_acted();
        let Some(id) = game.tournament.filter(|_| is_news) else { return Ok(None) };
        Ok(self.store.bulletin(id).await?.map(|bulletin| {
            let call = view::tournament::posts::pairing(&self.markup, &bulletin, game);
            Errand::Post(debt.channel, call)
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
