//! What concerns only the caller: the rules as they like them drawn, their settings, forgetting.

use super::command::SettingsChange;
use super::error::Result;
use super::{App, Reply, Request};
use crate::game::Settings;
use crate::rules::RuleSet;
use crate::view;

impl App {
    pub(super) async fn rules(&self, request: &Request, rules: Option<RuleSet>) -> Result<Reply> {
        let rules = match rules {
            Some(rules) => rules,
            None => match self.own_game(request, None).await {
                Ok((game, _)) => game.terms.rules,
                Err(_) => {
                    self.store.server_settings(request.site.server).await?.rules.unwrap_or_default()
                }
            },
        };
        Ok(request.privately(view::guide::rules(&self.look, self.style(request).await?, rules)))
    }

    pub(super) async fn settings(
        &self,
        request: &Request,
        change: SettingsChange,
    ) -> Result<Reply> {
        let changes = change != SettingsChange::default();
        let apply = move |settings: &mut Settings| {
            *settings = Settings {
                auto_throw: change.auto_throw.unwrap_or(settings.auto_throw),
                style: change.style.unwrap_or(settings.style),
                pings: change.pings.unwrap_or(settings.pings),
                challenges: change.challenges.unwrap_or(settings.challenges),
            }
        };
        let player = match changes {
            true => Some(self.store.change_settings(&request.caller, apply).await?),
            false => self.store.player(&request.caller).await?,
        };
        let settings = player.map(|player| player.settings).unwrap_or_default();
        Ok(Reply::new(view::account::settings(&self.look, settings, changes)))
    }

    pub(super) async fn forget(&self, request: &Request) -> Result<Reply> {
        let ended = self.store.forget(&request.caller, request.now).await?;
        Ok(request
            .privately(view::account::forgotten())
            .and(ended.iter().flat_map(|game| self.news(request, game))))
    }
}
