//! Showing a private game's result to a channel, whose readers can then challenge its player.

use super::challenge::ChallengeOptions;
use crate::app::{Answer, App, Request, Result};
use crate::game::{GameId, Limit, Refusal, Seat, Version};
use crate::view;

impl App {
    pub(in crate::app) async fn share_game(&self, request: &Request, id: GameId) -> Result<Answer> {
        let (mut game, seat) = self.own_game(request, Some(id)).await?;
        let has_result = game.ending().is_some_and(|ending| ending.winner.is_some());
        if !(has_result && game.terms.private && request.permissions.is_seen()) {
            return Err(Refusal::UnknownButton.into());
        }
        let takes_challenges =
            game.seats[seat].settings().challenges && self.reader(request).await?.may_challenge;
        let reader = self.public_reader(request).await?;
        if !self.store.share_game(id).await? {
            return Err(Refusal::GameAlreadyShared.into());
        }
        game.rename(seat, &request.caller);
        Ok(Answer::new(view::play::result::shared(reader, &game, takes_challenges)))
    }

    pub(in crate::app) async fn play_sharer(
        &self,
        request: &Request,
        id: GameId,
        version: Version,
    ) -> Result<Answer> {
        let game = self.store.shared_game(id).await?.filter(|game| game.has_tag_of(version));
        let game = game.ok_or(Refusal::UnknownButton)?.seen_from(request.location);
        let sharer = game.seats[Seat::Challenger].clone();
        sharer.person().ok_or(Refusal::Limit(Limit::OpponentGone))?;
        self.challenge(request, &ChallengeOptions::default(), sharer).await
    }
}
