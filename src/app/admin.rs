//! `/senet-admin`. Discord hides it from others by default, but a server can override that.

use super::command::AdminOrder;
use super::error::Result;
use super::{App, Reply, Request};
use crate::game::limits::Mark;
use crate::game::{Refusal, ServerId, ServerSettings};
use crate::view;

/// The server that the caller may manage.
pub(super) fn managed_server(request: &Request) -> Result<ServerId> {
    let server = request.site.server.ok_or(Refusal::ServerOnly)?;
    if request.powers.manage_server { Ok(server) } else { Err(Refusal::NeedsManageServer.into()) }
}

impl App {
    pub(super) async fn admin(&self, request: &Request, order: &AdminOrder) -> Result<Reply> {
        let server = managed_server(request)?;
        Ok(match *order {
            AdminOrder::Defaults(rules, clock) => {
                let change = move |settings: &mut ServerSettings| {
                    settings.rules = rules.or(settings.rules);
                    settings.clock = clock.unwrap_or(settings.clock);
                    *settings
                };
                Reply::new(view::admin::defaults(self.store.change_server(server, change).await?))
            }
            AdminOrder::Void(id) => {
                self.played_game(request, id).await?;
                let now = request.now;
                let game = self.end(id, now, move |game| game.void(now)).await?;
                Reply::new(view::admin::voided(&game)).and(self.news(request, &game))
            }
            AdminOrder::Hide(ref person, hidden) => {
                self.store.mark(server, person, Mark::Hidden, hidden, request.now).await?;
                Reply::new(view::admin::hidden(&self.look, person, hidden))
            }
            AdminOrder::Season => {
                let next = self.store.server_settings(Some(server)).await?.season + 1;
                Reply::new(view::admin::confirm_season(&self.look, next))
            }
        })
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
        self.store.change_server(managed_server(request)?, start).await??;
        Ok(request.privately(view::admin::season_started(season)))
    }
}
