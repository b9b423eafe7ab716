//! `/senet tournament`, and the buttons of its screens.

use crate::app::commands::options;
use crate::app::{Answer, App, Invocation, Request, Result};
use crate::game::{BotAccess, Clock, ServerId, Stakes, Terms, TournamentId};
use crate::rules::RuleSet;
use crate::store::{Exit, Organiser};
use crate::tournament::{Plan, Refusal, TournamentDetails, Venue};
use crate::view::tournament::answers;
use crate::view::{Reader, Screen, TournamentPress, tournament as view};

/// With these, eight people have a champion in about half an hour.
const USUAL_RULES: RuleSet = RuleSet::Quick;
const USUAL_CLOCK: Clock = Clock::FiveMinutesPlusThree;

impl App {
    pub(in crate::app) async fn create_tournament(
        &self,
        request: &Request,
        given: &Invocation,
    ) -> Result<Answer> {
        let (server, channel) = (host(request)?, request.location.channel);
        if request.location.access != BotAccess::Posts {
            return Err(Refusal::CannotPost.into());
        }
        let terms = Terms {
            rules: given.get(options::RULES).unwrap_or(USUAL_RULES),
            points: None,
            clock: Some(given.get(options::CLOCK).unwrap_or(USUAL_CLOCK)),
            stakes: Stakes::Rated,
            thread: request.permissions.open_threads,
            private: false,
            either_rules: false,
        };
        let format = given.get(options::FORMAT).unwrap_or_default();
        let plan = Plan {
            format,
            rounds: given.get(options::ROUNDS),
            terms,
            name: given.get(options::NAME),
        };
        let venue = Venue {
            server,
            channel,
            parent: request.location.parent,
            language: self.public_reader(request).await?.language,
        };
        let id = self.store.create_tournament(&request.caller, plan, venue, request.now).await?;
        self.show(request, |reader| answers::created(reader, id)).await
    }

    /// A command does what its button does, to the channel's tournament.
    pub(in crate::app) async fn command_tournament(
        &self,
        request: &Request,
        what: TournamentPress,
    ) -> Result<Answer> {
        host(request)?;
        let id = self.store.tournament_in(request.location.channel).await?;
        self.press_on_tournament(request, id.ok_or(Refusal::NoneHere)?, what).await
    }

    /// Every answer is private. Only the outbox edits the live message, so edits never cross.
    pub(in crate::app) async fn press_on_tournament(
        &self,
        request: &Request,
        id: TournamentId,
        what: TournamentPress,
    ) -> Result<Answer> {
        let is_here =
            |it: &TournamentDetails| Some(it.tournament.venue.server) == request.location.server;
        let details =
            self.store.tournament_details(id).await?.filter(is_here).ok_or(Refusal::NoneHere)?;
        let (caller, now) = (&request.caller, request.now);
        let organiser =
            || Organiser { person: caller.clone(), is_admin: request.permissions.manage_server };
        match what {
            TournamentPress::Page(page) => self.tournament_page(request, &details, page).await,
            TournamentPress::Join => {
                self.store.join_tournament(id, caller).await?;
                self.show(request, |reader| answers::joined(reader, &details)).await
            }
            TournamentPress::Start => {
                self.store.start_tournament(id, organiser(), now).await?;
                self.show(request, |reader| answers::started(reader, id)).await
            }
            TournamentPress::Leave { is_confirmed } => {
                let exit = self.store.leave_tournament(id, caller, is_confirmed, now).await?;
                self.exited(request, id, exit, answers::left, answers::confirm_leaving).await
            }
            TournamentPress::Cancel { is_confirmed } => {
                let exit = self.store.cancel_tournament(id, organiser(), is_confirmed, now).await?;
                self.exited(request, id, exit, answers::cancelled, answers::confirm_cancelling)
                    .await
            }
        }
    }

    async fn tournament_page(
        &self,
        request: &Request,
        details: &TournamentDetails,
        page: u32,
    ) -> Result<Answer> {
        let games = self.store.awaited_games(&details.tournament).await?;
        let caller = self.id_of(&request.caller).await?;
        self.show(request, |reader| view::page(reader, details, &games, page, caller)).await
    }

    async fn exited(
        &self,
        request: &Request,
        id: TournamentId,
        exit: Exit,
        made: fn(Reader<'_>) -> Screen,
        confirm: fn(Reader<'_>, TournamentId) -> Screen,
    ) -> Result<Answer> {
        match exit {
            Exit::Unconfirmed => self.show(request, |reader| confirm(reader, id)).await,
            Exit::Made(ended) => {
                Ok(self.show(request, made).await?.and(self.all_news(request, &ended)))
            }
        }
    }
}

/// The server that could hold a tournament for the caller.
fn host(request: &Request) -> std::result::Result<ServerId, Refusal> {
    let is_on_discord = request.caller.user.is_some();
    let server = request.location.server.filter(|_| is_on_discord && request.permissions.in_server);
    server.ok_or(Refusal::NeedsServer)
}
