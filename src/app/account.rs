//! What concerns only the caller: their settings, and being forgotten.

use super::error::Result;
use super::{Answer, App, Invocation, Request, Value};
use crate::game::{Setting, Settings};
use crate::view;

impl App {
    pub(super) async fn settings(&self, request: &Request, given: &Invocation) -> Result<Answer> {
        let change = |(name, value): &(String, Value)| Setting::parse(name, value.text()?);
        self.change_settings(request, given.values.iter().filter_map(change).collect()).await
    }

    /// With no changes, it only shows them, and stores nothing.
    pub(super) async fn change_settings(
        &self,
        request: &Request,
        changes: Vec<Setting>,
    ) -> Result<Answer> {
        let changed = !changes.is_empty();
        let apply =
            move |settings: &mut Settings| changes.into_iter().for_each(|it| settings.set(it));
        let player = match changed {
            true => Some(self.store.change_settings(&request.caller, apply).await?),
            false => self.store.player(&request.caller).await?,
        };
        let settings = player.map(|player| player.settings).unwrap_or_default();
        Ok(request.privately(view::account::settings(
            self.reader_with(request, settings),
            settings,
            self.subscriptions(request).await?,
            changed,
        )))
    }

    pub(super) async fn throw_for_me(&self, request: &Request) -> Result<Answer> {
        let switch_on = |settings: &mut Settings| settings.auto_throw = true;
        let settings = self.store.change_settings(&request.caller, switch_on).await?.settings;
        Ok(Answer::new(view::account::auto_throw_switched(
            self.reader_with(request, settings),
            true,
        )))
    }

    pub(super) async fn forget(&self, request: &Request) -> Result<Answer> {
        let reader = self.reader(request).await?;
        let ended = self.store.forget(&request.caller, request.now).await?;
        Ok(request.privately(view::account::forgotten(reader)).and(self.all_news(request, &ended)))
    }
}
