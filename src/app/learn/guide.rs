//! Screens that store nothing: the rules, the lessons, and whatever depends only on its reader.

use crate::app::{Answer, App, Request, Result};
use crate::game::Refusal;
use crate::game::lessons::LESSONS;
use crate::rules::{Place, RuleSet};
use crate::view::{self, Reader, Screen};

impl App {
    pub(in crate::app) async fn show(
        &self,
        request: &Request,
        draw: impl FnOnce(Reader<'_>) -> Screen,
    ) -> Result<Answer> {
        Ok(request.privately(draw(self.reader(request).await?)))
    }

    /// The rules that were asked for, or else those of the caller's game, or the server's.
    pub(in crate::app) async fn rules(
        &self,
        request: &Request,
        rules: Option<RuleSet>,
    ) -> Result<Answer> {
        let rules = match rules {
            Some(rules) => rules,
            None => match self.own_game(request, None).await {
                Ok((game, _)) => game.terms.rules,
                Err(_) => self
                    .store
                    .server_settings(request.location.server)
                    .await?
                    .rules
                    .unwrap_or_default(),
            },
        };
        Ok(Answer::new(view::learn::rules::page(self.reader(request).await?, rules, 0)))
    }

    pub(in crate::app) async fn lesson(
        &self,
        request: &Request,
        place: u8,
        step: Option<(Place, Place)>,
    ) -> Result<Answer> {
        let lesson = LESSONS.get(usize::from(place)).ok_or(Refusal::UnknownButton)?;
        let attempt = step.map(|(from, to)| lesson.judge(from, to));
        self.show(request, |reader| view::learn::lessons::lesson(reader, place, lesson, attempt))
            .await
    }
}
