//! Finding a game.

use crate::app::{Answer, App, Request, Result};
use crate::game::{Refusal, Subscriptions};
use crate::view::Calls;
use crate::view::club::calls;
use crate::view::club::lobby::{self, Lobby};

/// Of each kind, so that the lobby fits a phone.
const MOST_LISTED: u32 = 3;
const TOURNAMENTS_SEARCHED: u32 = 25;

impl App {
    pub(in crate::app) async fn lobby(&self, request: &Request) -> Result<Answer> {
        request.location.server.ok_or(Refusal::ServerOnly)?;
        let viewer = request.viewer();
        let mut challenges = self.store.open_challenges(request.location, MOST_LISTED).await?;
        let mut tournaments =
            self.store.tournaments_for(viewer, true, None, 0..TOURNAMENTS_SEARCHED).await?;
        tournaments.retain(|details| details.tournament.may_join(None).is_ok());
        tournaments.truncate(MOST_LISTED as usize);
        // There is more to do in a tournament than in watching, so it takes a game's place.
        let room = MOST_LISTED - tournaments.len() as u32;
        let mut under_way = self.store.games_to_watch(request.location, room).await?;
        for games in [&mut challenges, &mut under_way] {
            games.retain(|game| viewer.may_see(game.audience()));
        }
        let reader = self.reader(request).await?;
        // Only an empty lobby tells of these.
        let (last_played, callable) =
            match challenges.is_empty() && tournaments.is_empty() && under_way.is_empty() {
                true => (
                    self.store.last_played(request.location).await?,
                    self.count_callable(request).await?,
                ),
                false => (None, 0),
            };
        let lobby = Lobby {
            challenges,
            tournaments,
            under_way,
            last_played,
            callable,
            is_called: self
                .subscriptions(request)
                .await?
                .is_called_here
                .filter(|_| reader.may_challenge),
        };
        Ok(request.privately(lobby::lobby(reader, &lobby)))
    }

    pub(in crate::app) async fn switch_calls(
        &self,
        request: &Request,
        wanted: Calls,
    ) -> Result<Answer> {
        let (here, reader) = (request.location, self.reader(request).await?);
        if wanted == Calls::OnHere {
            let server = here.server_with_calls().ok_or(Refusal::NoCallsHere)?;
            let player = self.store.volunteer(&request.caller, server, here).await?;
            return Ok(request.privately(calls::switched_on(reader, player.settings)));
        }
        let only = (wanted == Calls::OffHere).then_some(here);
        if let Some(player) = self.id_of(&request.caller).await? {
            self.store.stop_calls(player, only).await?;
        }
        Ok(request.privately(calls::switched_off(reader, only.is_none())))
    }

    /// The pings that the caller has asked for.
    pub(in crate::app) async fn subscriptions(&self, request: &Request) -> Result<Subscriptions> {
        let asked = match self.id_of(&request.caller).await? {
            Some(player) => self.store.subscriptions(player, request.location).await?,
            None => Subscriptions::default(),
        };
        let has_calls = request.caller.user.and(request.location.server_with_calls()).is_some();
        Ok(Subscriptions {
            is_called_here: has_calls.then_some(asked.is_called_here == Some(true)),
            ..asked
        })
    }
}
