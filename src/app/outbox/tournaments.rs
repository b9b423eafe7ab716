//! What a tournament posts.

use super::delivery::Bookkeeping;
use super::{Call, CallResult, Delivery, games};
use crate::app::{App, Result};
use crate::game::{BySeat, Game, GameId, MessageId, PlayerId, Time, TournamentId};
use crate::store::{Entry, NewEntry};
use crate::tournament::TournamentDetails;
use crate::view::{self, Markup, Screen};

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
        Ok(Some(Delivery { call, record: Bookkeeping::LiveMessage(id) }))
    }

    /// A game with its tournament. If that has ended before the pair could be called, the game is
    /// void, and nobody is told.
    pub(super) async fn game_to_call(
        &self,
        id: GameId,
        entry: Entry,
        now: Time,
    ) -> Result<(Game, Option<TournamentDetails>)> {
        let mut game = self.game_to_show(id, entry).await?;
        let tournament = self.tournament_of(&game).await?;
        if tournament.as_ref().is_some_and(|details| !details.tournament.is_live()) {
            let void = move |game: &mut Game| {
                if game.awaits_arrival() {
                    game.void_as_unreachable(now);
                    game.to_tell = BySeat([false; 2]);
                }
                Vec::new()
            };
            self.store.change_unprompted(id, now, None, void).await?;
            game = self.game_to_show(id, entry).await?;
        }
        Ok((game, tournament))
    }

    /// Calls a tournament's pair to their game, unless both are at it already.
    pub(super) async fn pairing(
        &self,
        id: GameId,
        entry: Entry,
        now: Time,
    ) -> Result<Option<Delivery>> {
        let (game, tournament) = &self.game_to_call(id, entry, now).await?;
        let is_news = game.is_unfinished() && !game.both_have_acted();
        let Some(details) = tournament.as_ref().filter(|it| is_news && it.tournament.is_live())
        else {
            return Ok(None);
        };
        let call = view::tournament::posts::pairing(&self.markup, details, game);
        Ok(games::post(game, entry, &games::ways_to_tell(game, entry), call, |game, now| {
            if !game.awaits_arrival() {
                return Vec::new();
            }
            // The time for a first move counts from the call, however long that took to send.
            game.restart_clock(now);
            NewEntry::refresh_all(game)
        }))
    }

    pub(in crate::app) async fn tournament_of(
        &self,
        game: &Game,
    ) -> Result<Option<TournamentDetails>> {
        let Some(id) = game.tournament else { return Ok(None) };
        Ok(self.store.tournament_details(id).await?)
    }

    /// A post in the tournament's channel, if `draw` finds that it still matters.
    pub(super) async fn announce(
        &self,
        id: TournamentId,
        entry: Entry,
        draw: impl FnOnce(&Markup, &TournamentDetails) -> Option<Screen>,
    ) -> Result<Option<Delivery>> {
        let details = self.store.tournament_details(id).await?;
        Ok(details.and_then(|it| Some(notice(&it, entry, draw(&self.markup, &it)?))))
    }

    pub(super) async fn warning(
        &self,
        id: TournamentId,
        entry: Entry,
        now: Time,
    ) -> Result<Option<Delivery>> {
        let Some(details) = self.store.tournament_details(id).await? else { return Ok(None) };
        let regulars = self.store.regulars(&details).await?;
        let screen = view::tournament::posts::warning(&self.markup, &details, &regulars, now);
        Ok(screen.map(|screen| notice(&details, entry, screen)))
    }

    /// Someone who was taken out before the start is no entrant any more, and so is looked up apart.
    pub(super) async fn removal(
        &self,
        id: TournamentId,
        player: PlayerId,
        entry: Entry,
    ) -> Result<Option<Delivery>> {
        let Some(user) = self.store.person_of(player).await?.and_then(|it| it.user) else {
            return Ok(None);
        };
        self.announce(id, entry, |markup, details| {
            let is_news = details.tournament.is_live() || !entry.may_have_arrived();
            is_news.then(|| view::tournament::posts::removal(markup, details, user))
        })
        .await
    }
}

fn notice(details: &TournamentDetails, entry: Entry, screen: Screen) -> Delivery {
    let channels = [entry.channel].into_iter().chain(details.tournament.venue.parent);
    Delivery {
        call: Call::Post(channels.collect(), screen),
        record: Bookkeeping::Notice(details.id),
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
