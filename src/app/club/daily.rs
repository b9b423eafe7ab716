//! `/senet-admin daily`, and the button of its post.

use crate::app::commands::options::{AT, OFF, ZONE};
use crate::app::error::Result;
use crate::app::{Answer, App, Invocation, Request};
use crate::game::puzzles::Day;
use crate::game::typed_time::{read_time, read_zone};
use crate::game::{BotAccess, Refusal};
use crate::store::DailyPost;
use crate::view;

impl App {
    pub(in crate::app) async fn set_daily(
        &self,
        request: &Request,
        given: &Invocation,
    ) -> Result<Answer> {
        let (server, at) = (request.managed_server()?, given.get(AT));
        if given.get(OFF) == Some(true)
            || at.as_ref().is_some_and(|at| at.eq_ignore_ascii_case("off"))
        {
            self.store.stop_daily_post(server).await?;
            return self.show(request, |reader| view::club::daily::set(reader, None)).await;
        }
        if request.location.access != BotAccess::Posts {
            return Err(Refusal::CannotPostDaily.into());
        }
        let zone =
            read_zone(given.get(ZONE), self.store.server_settings(Some(server)).await?.zone)?;
        let first = at.map_or(Ok(request.now), |at| read_time(&at, zone.as_ref(), request.now))?;
        let (channel, language) =
            (request.location.channel, self.public_reader(request).await?.language);
        let first =
            self.store.set_daily_post(server, DailyPost { channel, language, first, zone }).await?;
        self.show(request, |reader| view::club::daily::set(reader, Some(first))).await
    }

    /// An old post's button leads to today's puzzles.
    pub(in crate::app) async fn play_daily(&self, request: &Request, day: Day) -> Result<Answer> {
        let today = Day::of(request.now);
        let day = if day.is_open_on(today) { day } else { today };
        if let Some(server) = request.location.server {
            self.store.note_daily_player(server, &request.caller, day).await?;
        }
        self.puzzle(request, Some(day)).await
    }
}
