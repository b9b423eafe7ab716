//! Leaderboards, statistics and lists of games.

use crate::app::commands::options;
use crate::app::{Answer, App, Invocation, Request, Result};
use crate::game::puzzles::Day;
use crate::game::{
    Game, GameList, Period, Person, PlayerId, Ranking, Refusal, Selection, Span, Stats,
};
use crate::rules::RuleSet;
use crate::view;
use crate::view::{Reader, Screen};

impl App {
    pub(super) async fn id_of(&self, person: &Person) -> Result<Option<PlayerId>> {
        Ok(self.store.player(person).await?.map(|player| player.id))
    }

    pub(in crate::app) async fn leaderboard(
        &self,
        request: &Request,
        given: &Invocation,
    ) -> Result<Answer> {
        let (by, rules, season) =
            (given.get(options::BY), given.get(options::RULES_BY_NAME), given.get(options::SEASON));
        let this_month = given.get(options::PERIOD) == Some(Span::Month);
        if by == Some(Ranking::Puzzles) && (this_month || rules.is_some() || season.is_some()) {
            return Err(Refusal::StreaksHaveNoFilter.into());
        }
        if by == Some(Ranking::Skill) && (this_month || season.is_some()) {
            return Err(Refusal::SkillHasNoPeriod.into());
        }
        let rules = rules.or((by == Some(Ranking::Skill)).then_some(RuleSet::Quick));
        let latest = self.store.server_settings(request.location.server).await?.season;
        let period = match (this_month, season) {
            (true, Some(_)) => return Err(Refusal::MonthWithSeason.into()),
            (true, None) => Period::month_of(request.now),
            (false, Some(season)) if !(1..=latest).contains(&season) => {
                return Err(Refusal::NoSuchSeason(latest).into());
            }
            (false, season) => Period::Season(season.unwrap_or(latest)),
        };
        let ranking = by.unwrap_or(if this_month || rules.is_some() {
            Ranking::Wins
        } else {
            Ranking::Rating
        });
        let reader = self.public_reader(request).await?;
        Ok(Answer::new(self.table(request, reader, Selection { ranking, period, rules }, 0).await?))
    }

    pub(in crate::app) async fn leaderboard_page(
        &self,
        request: &Request,
        selection: Selection,
        page: u32,
    ) -> Result<Answer> {
        Ok(request
            .privately(self.table(request, self.reader(request).await?, selection, page).await?))
    }

    async fn table(
        &self,
        request: &Request,
        reader: Reader<'_>,
        selection: Selection,
        page: u32,
    ) -> Result<Screen> {
        let server = request.location.server.ok_or(Refusal::ServerOnly)?;
        let has_ratings =
            matches!(selection, Selection { period: Period::Season(_), rules: None, .. });
        if selection.ranking == Ranking::Rating && !has_ratings {
            return Err(Refusal::RatingIsPerSeason.into());
        }
        let caller = self.id_of(&request.caller).await?;
        let table = self.store.leaderboard(server, selection, Day::of(request.now), page, caller);
        let season = self.store.server_settings(Some(server)).await?.season;
        Ok(view::club::leaderboard::page(reader, &table.await?, season))
    }

    pub(in crate::app) async fn stats(
        &self,
        request: &Request,
        about: Option<Person>,
    ) -> Result<Answer> {
        let about = about.as_ref().unwrap_or(&request.caller);
        let player = self.id_of(about).await?;
        let mut stats = match player {
            Some(id) => {
                self.store
                    .stats(
                        request.location.server,
                        id,
                        self.id_of(&request.caller).await?,
                        Day::of(request.now),
                    )
                    .await?
            }
            None => Stats::default(),
        };
        if request.location.server.is_none() && !about.is(&request.caller) {
            // Their other direct messages are none of the caller's business.
            stats = Stats { against_caller: stats.against_caller, ..Stats::default() };
        }
        let reader = self.public_reader(request).await?;
        Ok(Answer::new(view::club::stats::stats(
            reader,
            &about.name,
            player,
            &stats,
            Day::of(request.now),
        )))
    }

    pub(in crate::app) async fn throws(
        &self,
        request: &Request,
        player: PlayerId,
        page: u32,
    ) -> Result<Answer> {
        let may_see =
            request.location.server.is_some() || self.id_of(&request.caller).await? == Some(player);
        let stats = match may_see {
            true => {
                self.store
                    .stats(request.location.server, player, None, Day::of(request.now))
                    .await?
            }
            false => Stats::default(),
        };
        self.show(request, |reader| view::club::stats::throws(reader, player, &stats.records, page))
            .await
    }

    pub(in crate::app) async fn games_of(
        &self,
        request: &Request,
        about: Option<Person>,
    ) -> Result<Answer> {
        let about = about.as_ref().unwrap_or(&request.caller);
        let reader = self.reader(request).await?;
        Ok(Answer::new(match self.id_of(about).await? {
            Some(player) => view::club::games::list(
                reader,
                &about.name,
                &self.game_list(request, player, 0).await?,
            ),
            None => view::club::games::none(reader, &about.name),
        }))
    }

    pub(in crate::app) async fn games_page(
        &self,
        request: &Request,
        player: PlayerId,
        page: u32,
    ) -> Result<Answer> {
        let list = self.game_list(request, player, page).await?;
        // The name comes from a game that the caller may see, so a made-up id reveals nobody.
        let seats = list.games.iter().flat_map(|game| &game.seats.0);
        let about = seats.filter_map(|seat| seat.player()).find(|seated| seated.id == player);
        let about =
            about.and_then(|player| player.person.as_ref()).ok_or(Refusal::UnknownButton)?;
        Ok(request.privately(view::club::games::list(
            self.reader(request).await?,
            &about.name,
            &list,
        )))
    }

    /// One's own games are listed from every server, and another's only as far as one may see them.
    async fn game_list(&self, request: &Request, player: PlayerId, page: u32) -> Result<GameList> {
        let (server, caller) = (request.location.server, self.id_of(&request.caller).await?);
        let is_visible = |game: &Game| request.viewer().may_see(game.audience());
        let mut games = self.store.unfinished_games(player).await?;
        games.retain(is_visible);
        games.sort_by_key(|game| (!game.waits_for(player), game.urgency()));
        let has_next_game =
            caller == Some(player) && games.iter().any(|game| game.waits_for(player));
        let first = page.saturating_mul(GameList::PAGE);
        let skipped = first.saturating_sub(games.len() as u32);
        games.drain(..games.len().min(first as usize));

        let wanted = skipped..skipped.saturating_add(GameList::PAGE + 1);
        games.extend(match caller == Some(player) {
            true => self.store.finished_games_anywhere(player, wanted).await?,
            false => {
                self.store.finished_games_here(player, request.location, caller, wanted).await?
            }
        });
        games.retain(is_visible);
        let has_more = games.len() > GameList::PAGE as usize;
        let games = games
            .into_iter()
            .take(GameList::PAGE as usize)
            .map(|game| game.seen_from(request.location));
        Ok(GameList { player, server, page, games: games.collect(), has_more, has_next_game })
    }

    pub(in crate::app) async fn own_finished_games(
        &self,
        request: &Request,
        most: u32,
    ) -> Result<Vec<Game>> {
        let Some(player) = self.id_of(&request.caller).await? else { return Ok(Vec::new()) };
        let games = self.store.finished_games_anywhere(player, 0..most).await?;
        Ok(games.into_iter().map(|game| game.seen_from(request.location)).collect())
    }
}
