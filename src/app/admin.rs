//! `/senet-admin`.

use super::error::Result;
use super::{App, Invocation, Reply, Request};
use crate::game::limits::Mark;
use crate::game::{GameId, Refusal, ServerSettings};
use crate::language::Language;
use crate::view;

impl App {
    pub(super) async fn set_defaults(
        &self,
        request: &Request,
        given: &Invocation,
    ) -> Result<Reply> {
        let (rules, clock) = (given.get("rules"), given.get("clock"));
        let language = given.text("language").and_then(Language::choice_from);
        let change = move |settings: &mut ServerSettings| {
            settings.language = language.unwrap_or(settings.language);
            settings.rules = rules.or(settings.rules);
            settings.clock = clock.unwrap_or(settings.clock);
            *settings
        };
        let settings = self.store.change_server(request.managed_server()?, change).await?;
        self.show(request, |reader| view::admin::defaults(reader, settings)).await
    }

    pub(super) async fn void(&self, request: &Request, id: GameId) -> Result<Reply> {
        let (reader, now) = (self.reader(request).await?, request.now);
        self.played_game(request, id).await?;
        let game = self.end(id, now, move |game| game.void(now)).await?;
        Ok(Reply::new(view::admin::voided(reader, &game)).and(self.news(request, &game)))
    }

    pub(super) async fn hide(&self, request: &Request, given: &Invocation) -> Result<Reply> {
        let person = given.person("player").ok_or(Refusal::BadOption("player"))?;
        let hidden = given.get("hidden").unwrap_or(true);
        self.store
            .mark(request.managed_server()?, person, Mark::Hidden, hidden, request.now)
            .await?;
        self.show(request, |reader| view::admin::hidden(reader, person, hidden)).await
    }

    pub(super) async fn ask_to_start_season(&self, request: &Request) -> Result<Reply> {
        let next = self.store.server_settings(request.site.server).await?.season + 1;
        self.show(request, |reader| view::admin::confirm_season(reader, next)).await
    }

    /// The button names the season, so pressing it twice starts only one.
    pub(super) async fn start_season(&self, request: &Request, season: u32) -> Result<Reply> {
        let start = move |settings: &mut ServerSettings| {
            if settings.season + 1 != season {
                return Err(Refusal::SeasonAlreadyStarted);
            }
            settings.season = season;
            Ok(())
        };
        self.store.change_server(request.managed_server()?, start).await??;
        self.show(request, |reader| view::admin::season_started(reader, season)).await
    }
}
