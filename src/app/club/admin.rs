//! `/senet-admin`.

use crate::app::commands::options;
use crate::app::{AfterAnswer, Answer, App, Invocation, Request, Result};
use crate::game::calendar::Zone;
use crate::game::limits::Sanction;
use crate::game::typed_time::read_zone;
use crate::game::{BotAccess, Game, GameId, Refusal, ServerSettings};
use crate::language::AUTOMATIC;
use crate::store::Change;
use crate::tournament::{State, Tournament};
use crate::view;
use crate::view::club::admin::IfVoid;

impl App {
    pub(in crate::app) async fn set_defaults(
        &self,
        request: &Request,
        given: &Invocation,
    ) -> Result<Answer> {
        let (rules, clock) = (given.get(options::USUAL_RULES), given.get(options::USUAL_CLOCK));
        let language = given.get(options::LANGUAGE);
        let zone = match given.get(options::ZONE) {
            None => None,
            Some(name) if [Zone::NONE, AUTOMATIC].contains(&&*name.to_lowercase()) => Some(None),
            name => Some(read_zone(name, None)?),
        };
        let change = move |settings: &mut ServerSettings| {
            settings.language = language.unwrap_or(settings.language);
            settings.rules = rules.unwrap_or(settings.rules);
            settings.clock =
                clock.map_or(settings.clock, |it| it.unwrap_or(ServerSettings::default().clock));
            settings.zone = zone.unwrap_or(settings.zone.take());
            settings.clone()
        };
        let settings = self.store.change_server(request.managed_server()?, change).await?;
        self.show(request, |reader| view::club::admin::defaults(reader, settings)).await
    }

    /// A game under way is stopped at once. A finished one has been counted, so this asks first.
    pub(in crate::app) async fn void(&self, request: &Request, id: GameId) -> Result<Answer> {
        let (reader, now) = (self.reader(request).await?, request.now);
        let game = self.game_to_void(request, id).await?;
        let consequence = self.if_void(&game).await?;
        if game.ending().is_some() {
            let question = view::club::admin::confirm_void(reader, &game, consequence);
            return Ok(Answer::new(question.ok_or(Refusal::AlreadyVoid(id))?));
        }
        let game = self.end(id, now, move |game| game.void(now)).await?;
        let answer = view::club::admin::voided(reader, &game, consequence);
        Ok(Answer::new(answer).and(self.news(request, &game)))
    }

    pub(in crate::app) async fn void_finished(
        &self,
        request: &Request,
        id: GameId,
    ) -> Result<Answer> {
        let game = self.game_to_void(request, id).await?;
        game.ending().ok_or(Refusal::NotFinished(id))?;
        let consequence = self.if_void(&game).await?;

        let Change { before, after, .. } =
            self.store.change(id, request.now, Game::void_result).await?;
        if before.version == after.version {
            return Err(Refusal::AlreadyVoid(id).into());
        }
        self.store.recount_ratings().await?;
        let answer =
            self.show(request, |reader| view::club::admin::voided(reader, &after, consequence));
        Ok(answer.await?.and(self.news(request, &after)))
    }

    /// An admin sees their own games of other servers too, but has no say over them.
    async fn game_to_void(&self, request: &Request, id: GameId) -> Result<Game> {
        let server = request.managed_server()?;
        let game = self.played_game(request.viewer_with_tools(), id).await?;
        Ok(Some(game).filter(|game| game.server == Some(server)).ok_or(Refusal::NoSuchGame(id))?)
    }

    /// `None` unless the game counts in a tournament, which may have gone on too far to take it back.
    async fn if_void(&self, game: &Game) -> Result<Option<IfVoid>> {
        let tournament = self.tournament_of(game).await?.map(|details| details.tournament);
        let counts = |it: &Tournament| {
            it.state() != State::Cancelled && (it.is_live() || game.ending().is_some())
        };
        Ok(tournament.filter(counts).map(|mut trial| trial.void(game.id).ok()))
    }

    pub(in crate::app) async fn ban(
        &self,
        request: &Request,
        given: &Invocation,
    ) -> Result<Answer> {
        let person = &given.require(options::PLAYER)?;
        let (server, now) = (request.managed_server()?, request.now);
        let banned = given.get(options::BANNED).unwrap_or(true);
        let ended = match banned {
            true => self.store.ban(server, person, now).await?,
            false => {
                self.store.sanction(server, person, Sanction::Banned, false, now).await?;
                Vec::new()
            }
        };
        let answer = self.show(request, |reader| view::club::admin::banned(reader, person, banned));
        Ok(answer.await?.and(self.all_news(request, &ended)))
    }

    pub(in crate::app) async fn hide(
        &self,
        request: &Request,
        given: &Invocation,
    ) -> Result<Answer> {
        let person = &given.require(options::PLAYER)?;
        let hidden = given.get(options::HIDDEN).unwrap_or(true);
        self.store
            .sanction(request.managed_server()?, person, Sanction::Hidden, hidden, request.now)
            .await?;
        self.show(request, |reader| view::club::admin::hidden(reader, person, hidden)).await
    }

    pub(in crate::app) async fn ask_to_start_season(&self, request: &Request) -> Result<Answer> {
        let next = self.store.server_settings(request.location.server).await?.season + 1;
        self.show(request, |reader| view::club::admin::confirm_season(reader, next)).await
    }

    /// The button names the season, so pressing it twice starts only one.
    pub(in crate::app) async fn start_season(
        &self,
        request: &Request,
        season: u32,
    ) -> Result<Answer> {
        let (server, can_post) =
            (request.managed_server()?, request.location.access == BotAccess::Posts);
        let channel = can_post.then_some(request.location.channel);
        let language = self.public_reader(request).await?.language;
        if !self.store.start_season(server, season, channel, language).await? {
            return Err(Refusal::SeasonAlreadyStarted.into());
        }
        // Where the bot can post, the outbox posts the podium instead.
        let podium = match can_post {
            true => None,
            false => {
                Some(AfterAnswer::FollowUp(self.season_podium(server, season - 1, language).await?))
            }
        };
        let answer = self.show(request, |reader| view::club::admin::season_started(reader, season));
        Ok(answer.await?.and(podium))
    }
}
