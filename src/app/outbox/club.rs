//! The day's puzzles, for a server or for one person, and the podium of a season.

use super::delivery::{Bookkeeping, Call, Delivery};
use crate::app::{App, Result};
use crate::game::puzzles::Day;
use crate::game::{PlayerId, ServerId, Time};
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
                record: Bookkeeping::DailyPost(server, day),
            }
        }))
    }

    /// `None` once the day is over, or its puzzles have been tried.
    pub(super) async fn puzzle_reminder(
        &self,
        player: PlayerId,
        day: Day,
        is_last: bool,
        entry: Entry,
        now: Time,
    ) -> Result<Option<Delivery>> {
        let record = self.store.puzzle_record(player).await?;
        let is_wanted = day == Day::of(now) && record.results_on(day).is_empty();
        let Some(person) = self.store.person_of(player).await?.filter(|_| is_wanted) else {
            return Ok(None);
        };
        let reader = Reader::plain(self.store.known_language(&person).await?.unwrap_or_default());
        let screen = view::learn::puzzles::reminder(reader, day, &record, is_last);
        Ok(Some(Delivery {
            call: Call::Post(vec![entry.channel], screen),
            record: Bookkeeping::PuzzleReminder(player),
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
