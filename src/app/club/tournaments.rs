//! Finding a tournament, looking at it, joining it and leaving it.

use std::ops::Range;

use crate::app::commands::options::TOURNAMENT;
use crate::app::error::Result;
use crate::app::{Answer, App, Invocation, Request};
use crate::game::{self, GameId, TournamentId, Viewer};
use crate::store::{Exit, Stop};
use crate::tournament::{Refusal, State, TournamentDetails};
use crate::view::TournamentPress;
use crate::view::tournament::{self as view, answers, list, results};

/// How many of a server's tournaments are searched for one that a command means.
const MOST_SEARCHED: u32 = 25;

/// Which tournaments a command could be about.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Wanted {
    ToCome,
    UnderWay,
    Live,
    /// One under way is likelier than one to come, and a past one will do.
    ToLookAt,
}

impl App {
    /// Every tournament that is asked for by its id comes through this.
    pub(super) async fn visible_tournament(
        &self,
        viewer: Viewer<'_>,
        id: TournamentId,
    ) -> Result<TournamentDetails> {
        let details = self.store.tournament_details(id).await?;
        let details =
            details.filter(|it| viewer.may_see(it.audience())).ok_or(Refusal::NoneHere)?;
        Ok(details.seen_from(viewer.location))
    }

    /// Those of this server that the caller may see with the tournaments' commands.
    pub(in crate::app) async fn tournaments_here(
        &self,
        request: &Request,
        only_live: bool,
        range: Range<u32>,
    ) -> Result<Vec<TournamentDetails>> {
        request.host()?;
        Ok(self.store.tournaments_for(request.viewer_with_tools(), only_live, None, range).await?)
    }

    /// A command does what its button does.
    pub(in crate::app) async fn command_tournament(
        &self,
        request: &Request,
        given: &Invocation,
        what: TournamentPress,
    ) -> Result<Answer> {
        let wanted = match what {
            TournamentPress::Start => Wanted::ToCome,
            TournamentPress::Finish { .. } => Wanted::UnderWay,
            TournamentPress::Page(_) => Wanted::ToLookAt,
            _ => Wanted::Live,
        };
        self.press_on_tournament(
            request,
            self.tournament_meant(request, given, wanted).await?,
            what,
        )
        .await
    }

    /// The one that is named, or else the only one that could be meant: here, or failing that in the server.
    pub(super) async fn tournament_meant(
        &self,
        request: &Request,
        given: &Invocation,
        wanted: Wanted,
    ) -> Result<TournamentId> {
        let named = given.get(TOURNAMENT);
        if let Some(Ok(id)) = named.as_deref().and_then(|it| it.rsplit('#').next()).map(str::parse)
            && self.store.tournament_details(TournamentId(id)).await?.is_some()
        {
            return Ok(TournamentId(id));
        }
        let mut all = self.tournaments_here(request, true, 0..MOST_SEARCHED).await?;
        let here = self.store.tournament_in(request.location.channel).await?;
        if let Some(name) = named.as_deref().map(str::to_lowercase) {
            let is_it =
                |own: &str| own.to_lowercase().split_whitespace().eq(name.split_whitespace());
            all = self
                .store
                .tournaments_for(request.viewer_with_tools(), false, Some(&is_it), 0..MOST_SEARCHED)
                .await?;
            narrow(&mut all, |it| it.tournament.is_live());
            let past = all.first().filter(|it| !it.tournament.is_live()).map(|it| it.id);
            return past.map_or_else(|| only(&all), Ok);
        }
        let is_here = |it: &TournamentDetails| {
            Some(it.id) == here || it.tournament.venue.channel == request.location.channel
        };
        match here {
            Some(past)
                if all.is_empty() || wanted == Wanted::ToLookAt && !all.iter().any(is_here) =>
            {
                return Ok(past);
            }
            _ => narrow(&mut all, is_here),
        }
        match wanted {
            Wanted::ToCome => narrow(&mut all, |it| it.tournament.state() != State::Playing),
            Wanted::UnderWay | Wanted::ToLookAt => {
                narrow(&mut all, |it| it.tournament.state() == State::Playing)
            }
            Wanted::Live => {}
        }
        only(&all)
    }

    /// Every answer is private. Only the outbox edits the live message, so edits never cross.
    pub(in crate::app) async fn press_on_tournament(
        &self,
        request: &Request,
        id: TournamentId,
        what: TournamentPress,
    ) -> Result<Answer> {
        let viewer = if what == TournamentPress::Join {
            request.viewer()
        } else {
            request.viewer_with_tools()
        };
        let details = self.visible_tournament(viewer, id).await?;
        let venue = details.tournament.venue;
        if let Some(parent) = request.location.parent
            && venue.is_private_thread
            && venue.channel == request.location.channel
        {
            self.store.note_public_thread(id, parent).await?;
        }
        let (caller, now) = (&request.caller, request.now);
        match what {
            TournamentPress::Page(page) => {
                let (games, caller) = (
                    self.store.awaited_games(&details.tournament).await?,
                    self.id_of(caller).await?,
                );
                self.show(request, |reader| view::page(reader, &details, &games, page, caller))
                    .await
            }
            TournamentPress::Results(page) => {
                let ids: Vec<GameId> = results::on_page(&details.tournament, page)
                    .iter()
                    .filter_map(|it| it.game)
                    .collect();
                let games = self.store.games(&ids).await?;
                self.show(request, |reader| results::page(reader, &details, &games, page)).await
            }
            TournamentPress::Join => {
                let player =
                    self.store.join_tournament(id, caller, request.location.server, now).await?;
                self.show(request, |reader| answers::joined(reader, &details, &player)).await
            }
            TournamentPress::Leave { is_confirmed } => {
                match self.store.leave_tournament(id, caller, is_confirmed, now).await? {
                    Exit::Unconfirmed => {
                        let strikes = self
                            .id_of(caller)
                            .await?
                            .is_some_and(|it| details.tournament.would_strike(it));
                        self.show(request, |reader| answers::confirm_leaving(reader, id, strikes))
                            .await
                    }
                    Exit::Paused => self.show(request, |reader| answers::paused(reader, id)).await,
                    Exit::Made(ended) => Ok(self
                        .show(request, answers::left)
                        .await?
                        .and(self.all_news(request, &ended))),
                }
            }
            TournamentPress::Start => self.start_tournament(request, id).await,
            TournamentPress::Cancel { is_confirmed } => {
                self.stop_tournament(request, &details, Stop::Cancel, is_confirmed).await
            }
            TournamentPress::Finish { is_confirmed } => {
                self.stop_tournament(request, &details, Stop::Finish, is_confirmed).await
            }
        }
    }

    pub(in crate::app) async fn list_tournaments(
        &self,
        request: &Request,
        page: u32,
    ) -> Result<Answer> {
        let first = page.saturating_mul(list::PER_PAGE);
        let found = self
            .tournaments_here(request, false, first..first.saturating_add(list::PER_PAGE + 1))
            .await?;
        self.show(request, |reader| list::page(reader, &found, page)).await
    }

    /// A player says that they have come to their game, which earns them the forfeit if the other does not.
    pub(in crate::app) async fn show_up(&self, request: &Request, id: GameId) -> Result<Answer> {
        let (game, seat) = self.own_game(request, Some(id)).await?;
        let to_act = game.to_act().ok_or::<game::Refusal>(game.not_under_way())?;
        if !game.has_shown_up(seat) {
            self.store.change(id, request.now, move |game| game.note_present(seat)).await?;
        }
        Ok(Answer::new(answers::here(self.seated_reader(request, &game, seat), to_act == seat)))
    }
}

/// Keeps those that fit, unless none does.
fn narrow(all: &mut Vec<TournamentDetails>, fits: impl Fn(&TournamentDetails) -> bool) {
    if all.iter().any(&fits) {
        all.retain(fits);
    }
}

fn only(all: &[TournamentDetails]) -> Result<TournamentId> {
    match all {
        [] => Err(Refusal::NoneHere.into()),
        [only] => Ok(only.id),
        _ => Err(Refusal::Which.into()),
    }
}
