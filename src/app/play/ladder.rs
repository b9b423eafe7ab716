//! Starts a game against the computer. What the player leaves open is settled by how far they have come.

use super::challenge::ChallengeOptions;
use crate::app::commands::options::LEVEL;
use crate::app::error::{Error, Result};
use crate::app::{AfterAnswer, Answer, App, Invocation, Request};
use crate::engine::Level;
use crate::game::ladder::Ladder;
use crate::game::{Limit, Occupant, Refusal};
use crate::rules::RuleSet;
use crate::view;

impl App {
    pub(in crate::app) async fn challenge_computer(
        &self,
        request: &Request,
        given: &Invocation,
    ) -> Result<Answer> {
        let started = self.climb(request, ChallengeOptions::read(given), given.get(LEVEL)).await;
        if given.values.is_empty() {
            self.or_game_under_way(request, started, None).await
        } else {
            started
        }
    }

    /// A private board is easily lost, so asking again shows it again.
    pub(in crate::app) async fn practise(
        &self,
        request: &Request,
        rules: Option<RuleSet>,
    ) -> Result<Answer> {
        let options = ChallengeOptions {
            rules: rules.or(Some(RuleSet::Quick)),
            private: true,
            ..ChallengeOptions::default()
        };
        let started = self.climb(request, options, None).await;
        self.or_game_under_way(request, started, rules).await
    }

    /// The game that a win against the computer has offered.
    pub(in crate::app) async fn next_rung(
        &self,
        request: &Request,
        rules: RuleSet,
        level: Option<Level>,
    ) -> Result<Answer> {
        let private = request.public_message.is_none();
        self.climb(
            request,
            ChallengeOptions { rules: Some(rules), private, ..ChallengeOptions::default() },
            level,
        )
        .await
    }

    async fn climb(
        &self,
        request: &Request,
        options: ChallengeOptions,
        level: Option<Level>,
    ) -> Result<Answer> {
        let ladder = match self.store.player(&request.caller).await? {
            Some(player) => self.store.ladder(player.id).await?,
            None => Ladder::default(),
        };
        let admins = self.store.server_settings(request.location.server).await?.rules;
        let rules = options.rules.or(admins).unwrap_or_else(|| ladder.rules());
        let computer = Occupant::Computer(level.unwrap_or_else(|| ladder.level_in(rules)));
        let has_climbed =
            options.rules.or(admins).is_none() && ladder.latest.is_some_and(|it| it != rules);
        let introduction = match has_climbed && ladder.highest_beaten(rules).is_none() {
            true => view::learn::lessons::introduction(self.reader(request).await?, rules),
            false => None,
        };
        let options = ChallengeOptions { rules: Some(rules), ..options };
        Ok(self
            .challenge(request, &options, computer)
            .await?
            .and(introduction.map(AfterAnswer::FollowUp)))
    }

    /// Shows the game that is in the way of a new one, unless other rules were asked for.
    async fn or_game_under_way(
        &self,
        request: &Request,
        started: Result<Answer>,
        wanted: Option<RuleSet>,
    ) -> Result<Answer> {
        if let Err(Error::Refused(Refusal::Limit(Limit::AlreadyPlayingHere(id)))) = started {
            let rules = self.store.game(id).await?.terms.rules;
            if wanted.is_none_or(|wanted| wanted == rules) {
                return self.board(request, Some(id)).await;
            }
        }
        started
    }
}
