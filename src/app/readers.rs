//! Whom a screen is for, and so its style and its language.

use super::error::Result;
use super::{Answer, App, Request};
use crate::game::{Game, Occupant, Seat, Settings};
use crate::language::Language;
use crate::view::{Reader, Screen};

impl App {
    /// Answers privately, with a screen that is drawn for the caller.
    pub(super) async fn show(
        &self,
        request: &Request,
        draw: impl FnOnce(Reader<'_>) -> Screen,
    ) -> Result<Answer> {
        Ok(request.privately(draw(self.reader(request).await?)))
    }

    /// The caller, as they like to be shown things in private.
    pub(super) async fn reader(&self, request: &Request) -> Result<Reader<'_>> {
        let player = self.store.player(&request.caller).await?;
        let reader = self.reader_with(
            request,
            player.as_ref().map(|player| player.settings).unwrap_or_default(),
        );
        let is_banned = match (request.location.server, player) {
            (Some(server), Some(player)) => self.store.is_banned(server, player.id).await?,
            _ => false,
        };
        Ok(reader.challenging(reader.may_challenge && !is_banned))
    }

    pub(super) fn reader_with(&self, request: &Request, settings: Settings) -> Reader<'_> {
        Reader::new(&self.markup, settings.style, settings.language.unwrap_or(request.language))
            .at(request.location)
            .challenging(request.permissions.is_seen())
    }

    /// The caller, whose settings came with their game.
    pub(super) fn seated_reader(&self, request: &Request, game: &Game, seat: Seat) -> Reader<'_> {
        self.reader_with(request, game.seats[seat].settings())
    }

    /// For a message that the caller puts before the whole channel.
    pub(super) async fn public_reader(&self, request: &Request) -> Result<Reader<'_>> {
        let own = self.reader(request).await?;
        let chosen = self.store.server_settings(request.location.server).await?.language;
        Ok(Reader::new(
            &self.markup,
            own.style,
            chosen.unwrap_or(request.usual_language(own.language)),
        )
        .challenging(request.permissions.is_seen()))
    }

    /// An admin's choice, or else what the opponent is known to read, or else as for the whole channel.
    pub(super) async fn challenge_language(
        &self,
        request: &Request,
        opponent: &Occupant,
    ) -> Result<Language> {
        let chosen = self.store.server_settings(request.location.server).await?.language;
        if let (None, Some(person)) = (chosen, opponent.person())
            && let Some(theirs) = self.store.known_language(person).await?
        {
            return Ok(theirs);
        }
        Ok(self.public_reader(request).await?.language)
    }

    /// An admin's choice, or else the language that both players read, or else the server's.
    pub(super) async fn game_language(
        &self,
        request: &Request,
        players: [Language; 2],
    ) -> Result<Language> {
        let chosen = self.store.server_settings(request.location.server).await?.language;
        let shared = (players[0] == players[1]).then_some(players[0]);
        Ok(chosen.or(shared).unwrap_or(request.server_language))
    }
}
