//! The rules and the lessons, which store nothing.

use crate::app::{Answer, App, Request, Result};
use crate::game::Refusal;
use crate::game::lessons::course;
use crate::rules::{Place, RuleSet};
use crate::view;

impl App {
    /// The rules that were asked for, or else those at hand.
    pub(in crate::app) async fn rules(
        &self,
        request: &Request,
        rules: Option<RuleSet>,
    ) -> Result<Answer> {
        let rules = self.rules_at_hand(request, rules).await?.unwrap_or_default();
        Ok(Answer::new(view::learn::rules::page(self.reader(request).await?, rules, 0)))
    }

    pub(in crate::app) async fn learn(
        &self,
        request: &Request,
        rules: Option<RuleSet>,
    ) -> Result<Answer> {
        let rules = self.rules_at_hand(request, rules).await?.unwrap_or(RuleSet::Quick);
        self.show(request, |reader| view::learn::lessons::opening(reader, rules)).await
    }

    /// Those of the caller's game or challenge here, or else of the channel's tournament, or the server's.
    async fn rules_at_hand(
        &self,
        request: &Request,
        named: Option<RuleSet>,
    ) -> Result<Option<RuleSet>> {
        if named.is_some() {
            return Ok(named);
        }
        if let Ok((game, _)) = self.own_game(request, None).await {
            return Ok(Some(if game.terms.either_rules && game.snapshot().is_none() {
                RuleSet::Quick
            } else {
                game.terms.rules
            }));
        }
        if let Some(id) = self.store.tournament_in(request.location.channel).await?
            && let Some(details) = self.store.tournament_details(id).await?
            && details.tournament.is_live()
        {
            return Ok(Some(details.tournament.plan.terms.rules));
        }
        Ok(self.store.server_settings(request.location.server).await?.rules)
    }

    pub(in crate::app) async fn lesson(
        &self,
        request: &Request,
        rules: RuleSet,
        place: u8,
        step: Option<(Place, Place)>,
    ) -> Result<Answer> {
        let lesson = *course(rules).get(usize::from(place)).ok_or(Refusal::UnknownButton)?;
        let attempt = step.map(|(from, to)| lesson.judge(from, to));
        let is_last = usize::from(place) + 1 == course(rules).len();
        let waiting = if is_last { self.challenge_to_accept(request).await? } else { None };
        self.show(request, |reader| {
            view::learn::lessons::lesson(reader, rules, place, &lesson, attempt, waiting.as_ref())
        })
        .await
    }
}
