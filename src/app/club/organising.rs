//! What a tournament's creator, or an admin, does to it.

use super::tournaments::Wanted;
use crate::app::commands::options::{
    AWARDED_GAME, CLOCK, FORMAT, MINUTES, NAME, PLAYER, REPEAT, ROUNDS, RULES, STARTS, WINNER, ZONE,
};
use crate::app::error::Result;
use crate::app::{Answer, App, Invocation, Request};
use crate::game::calendar::Zone;
use crate::game::typed_time::{read_time, read_zone};
use crate::game::{BotAccess, Clock, Location, Stakes, Terms, TournamentId};
use crate::rules::RuleSet;
use crate::store::{Exit, Organiser, Stop};
use crate::tournament::{Format, Plan, Refusal, Schedule, State, TournamentDetails, Venue};
use crate::view::tournament::answers;

/// With these, eight people have a champion in about half an hour.
const USUAL_RULES: RuleSet = RuleSet::Quick;
const USUAL_CLOCK: Clock = Clock::FiveMinutesPlusThree;

fn organiser(request: &Request) -> Organiser {
    Organiser { person: request.caller.clone(), admin_of: request.managed_server().ok() }
}

impl App {
    pub(in crate::app) async fn create_tournament(
        &self,
        request: &Request,
        given: &Invocation,
    ) -> Result<Answer> {
        let (server, location) = (request.host()?, request.location);
        if location.access != BotAccess::Posts {
            let refusal =
                if location.is_private_thread { Refusal::NotInThread } else { Refusal::CannotPost };
            return Err(refusal.into());
        }
        let clock = given.get(CLOCK).unwrap_or(USUAL_CLOCK);
        let servers_rules = self.store.server_settings(Some(server)).await?.rules;
        let terms = Terms {
            rules: given.get(RULES).or(servers_rules).unwrap_or(USUAL_RULES),
            points: None,
            clock: Some(clock),
            stakes: Stakes::Rated,
            thread: request.permissions.open_threads,
            private: false,
            either_rules: false,
        };
        let schedule = self.schedule(request, given).await?;
        let starts = schedule.as_ref().map(|schedule| schedule.starts);
        let choice = given.get(FORMAT).unwrap_or_default();
        let format =
            Format::new(choice, given.get(ROUNDS), given.get(MINUTES), clock.is_minutes())?;
        let plan = Plan { format, terms, name: given.get(NAME), schedule };
        let language = request.usual_language(self.reader(request).await?.language);
        let Location { channel, parent, is_private_thread, .. } = location;
        let venue = Venue { server, channel, parent, is_private_thread, language };
        let id = self.store.create_tournament(organiser(request), plan, venue, request.now).await?;
        self.show(request, |reader| answers::created(reader, id, starts)).await
    }

    async fn schedule(&self, request: &Request, given: &Invocation) -> Result<Option<Schedule>> {
        let zone = read_zone(given.get(ZONE), self.usual_zone(request, None).await?)?;
        match (given.get(STARTS), given.get(REPEAT)) {
            (None, None) => Ok(None),
            (None, Some(_)) => Err(Refusal::RepeatWithoutStart.into()),
            (Some(starts), repeat) => Ok(Some(Schedule::new(
                read_time(&starts, zone.as_ref(), request.now)?,
                zone,
                repeat,
                request.now,
            ))),
        }
    }

    /// The zone in which a command's times are read, unless it names one: that of the tournament
    /// that it edits, or else the server's.
    pub(in crate::app) async fn usual_zone(
        &self,
        request: &Request,
        edited: Option<TournamentDetails>,
    ) -> Result<Option<Zone>> {
        match edited.and_then(|details| details.tournament.plan.schedule?.zone) {
            None => Ok(self.store.server_settings(request.location.server).await?.zone),
            own => Ok(own),
        }
    }

    pub(in crate::app) async fn tournament_to_edit(
        &self,
        request: &Request,
        given: &Invocation,
    ) -> Result<TournamentDetails> {
        let id = self.tournament_meant(request, given, Wanted::ToCome).await?;
        self.visible_tournament(request.viewer_with_tools(), id).await
    }

    pub(in crate::app) async fn edit_tournament(
        &self,
        request: &Request,
        given: &Invocation,
    ) -> Result<Answer> {
        let edited = self.tournament_to_edit(request, given).await?;
        let (id, name) = (edited.id, given.get(NAME));
        let zone = self.usual_zone(request, Some(edited)).await?;
        let starts =
            given.get(STARTS).map(|it| read_time(&it, zone.as_ref(), request.now)).transpose()?;
        if starts.is_none() && name.is_none() {
            return Err(Refusal::NothingToEdit.into());
        }
        self.store
            .edit_tournament(id, organiser(request), (starts, zone), name, request.now)
            .await?;
        let details = self.visible_tournament(request.viewer_with_tools(), id).await?;
        self.show(request, |reader| answers::edited(reader, &details, starts.is_some())).await
    }

    pub(super) async fn start_tournament(
        &self,
        request: &Request,
        id: TournamentId,
    ) -> Result<Answer> {
        self.store.start_tournament(id, organiser(request), request.now).await?;
        self.show(request, |reader| answers::started(reader, id)).await
    }

    pub(super) async fn stop_tournament(
        &self,
        request: &Request,
        details: &TournamentDetails,
        how: Stop,
        is_confirmed: bool,
    ) -> Result<Answer> {
        // Little is lost with one that has not started, if it is plain which one is meant.
        let tournament = &details.tournament;
        let is_harmless = how == Stop::Cancel
            && tournament.state() != State::Playing
            && !tournament.plan.repeats()
            && tournament.venue.channel == request.location.channel;
        let exit = self
            .store
            .stop_tournament(
                details.id,
                organiser(request),
                how,
                is_confirmed || is_harmless,
                request.now,
            )
            .await?;
        let (reader, is_finish) = (self.reader(request).await?, how == Stop::Finish);
        Ok(match exit {
            Exit::Made(ended) => request
                .privately(answers::stopped(reader, details, is_finish))
                .and(self.all_news(request, &ended)),
            _ => request.privately(answers::confirm_stopping(reader, details, is_finish)),
        })
    }

    pub(in crate::app) async fn remove_entrant(
        &self,
        request: &Request,
        given: &Invocation,
    ) -> Result<Answer> {
        let (person, id) =
            (given.require(PLAYER)?, self.tournament_meant(request, given, Wanted::Live).await?);
        self.visible_tournament(request.viewer_with_tools(), id).await?;
        let ended =
            self.store.remove_from_tournament(id, organiser(request), &person, request.now).await?;
        Ok(self
            .show(request, |reader| answers::removed(reader, &person))
            .await?
            .and(self.all_news(request, &ended)))
    }

    pub(in crate::app) async fn award(
        &self,
        request: &Request,
        given: &Invocation,
    ) -> Result<Answer> {
        let (game, winner) = (given.require(AWARDED_GAME)?, given.require(WINNER)?);
        let ended = self
            .store
            .award_game(request.host()?, game, organiser(request), &winner, request.now)
            .await?;
        Ok(self
            .show(request, |reader| answers::awarded(reader, game, &winner))
            .await?
            .and(self.all_news(request, &ended)))
    }
}
