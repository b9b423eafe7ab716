//! Leaderboards, statistics and lists of games.

use crate::app::commands::options;
use crate::app::play::lookup::as_seen_by;
use crate::app::{Answer, App, Invocation, Request, Result};
use crate::game::puzzles::Day;
use crate::game::{
    Game, GameList, Order, PAGE, Period, Person, PlayerId, Refusal, Seat, Selection, Span, State,
    Stats,
};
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
        if by == Some(Order::Puzzles) && (this_month || rules.is_some() || season.is_some()) {
            return Err(Refusal::StreaksHaveNoFilter.into());
        }
        let latest = self.store.server_settings(request.location.server).await?.season;
        let period = match (this_month, season) {
            (true, Some(_)) => return Err(Refusal::MonthWithSeason.into()),
            (true, None) => Period::month_of(request.now),
            (false, Some(season)) if !(1..=latest).contains(&season) => {
                return Err(Refusal::NoSuchSeason(latest).into());
            }
            (false, season) => Period::Season(season.unwrap_or(latest)),
        };
        let order =
            by.unwrap_or(if this_month || rules.is_some() { Order::Wins } else { Order::Rating });
        let reader = self.public_reader(request).await?;
        Ok(Answer::new(self.table(request, reader, Selection { order, period, rules }, 0).await?))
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
        if selection.order == Order::Rating && !has_ratings {
            return Err(Refusal::RatingIsPerSeason.into());
        }
        let caller = self.id_of(&request.caller).await?;
        if selection.order == Order::Puzzles {
            let streaks = self.store.streaks(server, Day::of(request.now), page, caller).await?;
            return Ok(view::club::streaks::page(reader, selection, &streaks));
        }
        Ok(view::club::leaderboard::page(
            reader,
            &self.store.leaderboard(server, selection, page, caller).await?,
        ))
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
                    .stats(request.location.server, id, self.id_of(&request.caller).await?)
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
            true => self.store.stats(request.location.server, player, None).await?,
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

    /// One's own games are listed from every server, and another's only from here.
    async fn game_list(&self, request: &Request, player: PlayerId, page: u32) -> Result<GameList> {
        let (server, caller) = (request.location.server, self.id_of(&request.caller).await?);
        let is_own = caller == Some(player);
        let mut games = self.store.unfinished_games(player).await?;
        games.retain(|game| is_own || game.is_visible_to(&request.caller, request.location));
        let waits = |game: &Game| {
            let seat = if game.state == State::Open { Some(Seat::Opponent) } else { game.to_act() };
            seat.and_then(|seat| game.seats[seat].player()).is_some_and(|it| it.id == player)
        };
        games.sort_by_key(|game| (!waits(game), game.state == State::Open));
        let first = page.saturating_mul(PAGE);
        let skipped = first.saturating_sub(games.len() as u32);
        games.drain(..games.len().min(first as usize));

        let wanted = skipped..skipped.saturating_add(PAGE + 1);
        games.extend(if is_own {
            self.store.finished_games_anywhere(player, wanted).await?
        } else if server.is_none() && caller.is_none() {
            Vec::new()
        } else {
            // In direct messages, the caller sees only games that they played in.
            let against = caller.filter(|_| server.is_none());
            self.store.finished_games(player, server, against, false, wanted).await?
        });
        let has_more = games.len() > PAGE as usize;
        let games = games.into_iter().take(PAGE as usize).map(|game| as_seen_by(request, game));
        Ok(GameList { player, server, page, games: games.collect(), has_more })
    }

    pub(in crate::app) async fn own_finished_games(
        &self,
        request: &Request,
        most: u32,
    ) -> Result<Vec<Game>> {
        let Some(player) = self.id_of(&request.caller).await? else { return Ok(Vec::new()) };
        Ok(self.store.finished_games(player, request.location.server, None, true, 0..most).await?)
    }
}
