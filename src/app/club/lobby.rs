//! Finding a game.

use super::tournaments::MOST_SEARCHED;
use crate::app::{Answer, App, Request, Result};
use crate::game::Refusal;
use crate::view;

/// Of each kind, so that the lobby fits a phone.
const MOST_LISTED: u32 = 3;

impl App {
    pub(in crate::app) async fn lobby(&self, request: &Request) -> Result<Answer> {
        let server = request.location.server.ok_or(Refusal::ServerOnly)?;
        let challenges = self.store.open_challenges(Some(server), None, MOST_LISTED).await?;
        let mut tournaments = self.store.tournaments_of(server, true, 0..MOST_SEARCHED).await?;
        tournaments.retain(|details| details.tournament.may_join(None).is_ok());
        tournaments.truncate(MOST_LISTED as usize);
        // There is more to do in a tournament than in watching, so it takes a game's place.
        let room = MOST_LISTED - tournaments.len() as u32;
        let under_way = self.store.games_to_watch(server, room).await?;
        self.show(request, |reader| {
            view::club::lobby::lobby(reader, &challenges, &tournaments, &under_way)
        })
        .await
    }
}
