//! A server's daily post, and the podium of its season.

use super::delivery::{Bookkeeping, Call, Delivery};
use crate::app::{App, Result};
use crate::game::ServerId;
use crate::game::puzzles::Day;
use crate::language::Language;
use crate::store::Entry;
use crate::view::{self, Reader, Screen};

impl App {
    pub(super) async fn daily_post(
        &self,
        server: ServerId,
        day: Day,
        entry: Entry,
    ) -> Result<Option<Delivery>> {
        Ok(self.store.daily_post(server, entry.channel, day).await?.map(|(language, solvers)| {
            let screen = view::club::daily::post(Reader::plain(language), day, &solvers);
            Delivery {
                call: Call::Post(vec![entry.channel], screen),
                record: Bookkeeping::DailyPost(server),
            }
        }))
    }

    pub(in crate::app) async fn season_podium(
        &self,
        server: ServerId,
        season: u32,
        language: Language,
    ) -> Result<Screen> {
        let medallists = self.store.medallists(server, season).await?;
        Ok(view::club::season::podium(Reader::plain(language), season, &medallists))
    }
}
