//! Finding a game.

use crate::app::{Answer, App, Request, Result};
use crate::game::Refusal;
use crate::view;

/// Of each kind, so that the lobby fits a phone.
const MOST_LISTED: u32 = 3;
const TOURNAMENTS_SEARCHED: u32 = 25;

impl App {
    pub(in crate::app) async fn lobby(&self, request: &Request) -> Result<Answer> {
        request.location.server.ok_or(Refusal::ServerOnly)?;
        let viewer = request.viewer();
        let mut challenges = self.store.open_challenges(request.location, MOST_LISTED).await?;
        let mut tournaments =
            self.store.tournaments_for(viewer, true, 0..TOURNAMENTS_SEARCHED).await?;
        tournaments.retain(|details| details.tournament.may_join(None).is_ok());
        tournaments.truncate(MOST_LISTED as usize);
        // There is more to do in a tournament than in watching, so it takes a game's place.
        let room = MOST_LISTED - tournaments.len() as u32;
        let mut under_way = self.store.games_to_watch(request.location, room).await?;
        for games in [&mut challenges, &mut under_way] {
            games.retain(|game| viewer.may_see(game.audience()));
        }
        self.show(request, |reader| {
            view::club::lobby::lobby(reader, &challenges, &tournaments, &under_way)
        })
        .await
    }
}
