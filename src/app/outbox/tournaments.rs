//! What tournaments and seasons post.

use super::delivery::Record;
use super::{Call, CallResult, Delivery, games};
use crate::app::{App, Result};
use crate::game::{Game, MessageId, Order, Period, Selection, ServerId, TournamentId};
use crate::language::Language;
use crate::store::{Entry, NewEntry};
use crate::view::{self, Screen};

impl App {
    pub(super) async fn live_message(
        &self,
        id: TournamentId,
        entry: Entry,
    ) -> Result<Option<Delivery>> {
        let Some(details) = self.store.tournament_details(id).await? else { return Ok(None) };
        let games = self.store.awaited_games(&details.tournament).await?;
        let screen = view::tournament::live(&self.markup, &details, &games);
        let call = match details.message {
            Some(at) => Call::Edit(at, screen),
            // One that may have arrived must be found, or it would go on taking entries.
            None if details.tournament.is_live() || entry.may_have_arrived() => {
                Call::Post(vec![entry.channel], screen)
            }
            None => return Ok(None),
        };
        Ok(Some(Delivery { call, record: Record::LiveMessage(id) }))
    }

    /// Calls a tournament's pair to their game, unless both are at it already.
    pub(super) async fn pairing(&self, game: &Game, entry: Entry) -> Result<Option<Delivery>> {
        let is_news = game.is_unfinished() && !game.both_have_acted();
        let Some(id) = game.tournament.filter(|_| is_news) else { return Ok(None) };
        let Some(details) = self.store.tournament_details(id).await? else { return Ok(None) };
        let call = view::tournament::posts::pairing(&self.markup, &details, game);
        Ok(games::post(game, entry, &games::ways_to_tell(game, entry), call, |game, now| {
            if !game.awaits_arrival() {
                return Vec::new();
            }
            // The time for a first move counts from the call, however long that took to send.
            game.restart_clock(now);
            NewEntry::refresh_all(game)
        }))
    }

    pub(super) async fn podium(&self, id: TournamentId, entry: Entry) -> Result<Option<Delivery>> {
        Ok(self.store.tournament_details(id).await?.map(|details| {
            let channels = [entry.channel].into_iter().chain(details.tournament.venue.parent);
            Delivery::new(Call::Post(
                channels.collect(),
                view::tournament::posts::podium(&self.markup, &details),
            ))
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

/// The live message after a call, if that has changed it. One that is gone is posted anew.
pub(super) fn live_message_after(call: &Call, result: CallResult) -> Option<Option<MessageId>> {
    match (call, result) {
        (_, CallResult::Posted(at)) => Some(Some(at.id)),
        (Call::Edit(..), CallResult::Gone) => Some(None),
        _ => None,
    }
}
