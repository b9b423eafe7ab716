//! Challenges: making, accepting and repeating them.

use crate::app::commands::options::{CLOCK, OPPONENT, POINTS, PRIVATE, RATED, RULES, THREAD};
use crate::app::{
    AfterAnswer, Answer, App, Error, Invocation, Permissions, Request, Result, Value, logged,
};
use crate::game::{
    Clock, Game, GameId, Limit, NewGame, Occupant, Person, Refusal, Seat, Stakes, State, Terms,
};
use crate::language::Language;
use crate::rules::RuleSet;
use crate::view::club::calls;
use crate::view::{self, Reader, Screen, Shown};

/// Long enough never to hurry anyone, yet abandoned games do not fill a player's twenty places.
const COMPUTER_CLOCK: Clock = Clock::ThreeDays;

const CHALLENGES_SEARCHED: u32 = 25;

/// A challenge's options, `None` where one was left out.
#[derive(Default)]
pub(super) struct ChallengeOptions {
    pub rules: Option<RuleSet>,
    pub points: Option<u8>,
    pub clock: Option<Clock>,
    pub rated: Option<bool>,
    pub thread: Option<bool>,
    pub private: bool,
}

impl ChallengeOptions {
    pub fn read(given: &Invocation) -> ChallengeOptions {
        ChallengeOptions {
            rules: given.get(RULES),
            points: given.get(POINTS),
            clock: given.get(CLOCK),
            rated: given.get(RATED),
            thread: given.get(THREAD),
            private: given.get(PRIVATE) == Some(true),
        }
    }
}

impl App {
    pub(in crate::app) async fn challenge_someone(
        &self,
        request: &Request,
        given: &Invocation,
    ) -> Result<Answer> {
        let opponent = match given.value(OPPONENT.parameter.name) {
            Some(Value::Person(person)) => Occupant::Unenrolled(person.clone()),
            Some(Value::ThisBot(_)) => return self.challenge_computer(request, given).await,
            Some(Value::OtherBot(_)) => return Err(Refusal::ChallengedBot.into()),
            Some(Value::Text(_)) | None => Occupant::Nobody,
        };
        self.challenge(request, &ChallengeOptions::read(given), opponent).await
    }

    pub(in crate::app) async fn challenge_anyone(&self, request: &Request) -> Result<Answer> {
        self.challenge(request, &ChallengeOptions::default(), Occupant::Nobody).await
    }

    pub(in crate::app) async fn pick_friend(&self, request: &Request) -> Result<Answer> {
        check_seen(request.permissions, &Occupant::Nobody)?;
        Ok(Answer::new(view::play::challenge::pick_friend(self.reader(request).await?)))
    }

    pub(super) async fn challenge(
        &self,
        request: &Request,
        options: &ChallengeOptions,
        opponent: Occupant,
    ) -> Result<Answer> {
        if opponent.level().is_some() {
            return self.begin_against_computer(request, options, opponent).await;
        }
        check_seen(request.permissions, &opponent)?;
        let Some(person) = opponent.person().cloned() else {
            return self.challenge_or_accept(request, options).await;
        };
        if person.is(&request.caller) {
            return Err(Refusal::ChallengedSelf.into());
        }
        let (one, other) = (request.caller.user, person.user);
        let _turn = self.challenge_locks.lock([one.min(other), one.max(other)]).await;
        if let Some(theirs) = self.matching_challenge(request, &person, options).await? {
            return self.accept_by_challenging(request, theirs, options).await;
        }
        if self.store.player(&person).await?.is_some_and(|known| !known.settings.challenges) {
            return Err(Refusal::ClosedToChallenges(person).into());
        }
        self.issue(request, options, opponent).await
    }

    /// Accepts the oldest open challenge here that has the same terms, or else makes one.
    async fn challenge_or_accept(
        &self,
        request: &Request,
        options: &ChallengeOptions,
    ) -> Result<Answer> {
        let channel = request.location.channel;
        let _turn = self.challenge_locks.lock(channel).await;
        let terms = self.terms(request, options, false).await?;
        let open = self.store.open_challenges(request.location, CHALLENGES_SEARCHED).await?;
        let fits = |game: &Game| game.terms == terms && game.channel() == Some(channel);
        for theirs in open.into_iter().rev().filter(fits) {
            match self.accept_by_challenging(request, theirs, options).await {
                // It is the caller's own, or has just been taken, or those two cannot play now.
                Err(Error::Outdated | Error::Refused(_)) => {}
                result => return result,
            }
        }
        self.issue(request, options, Occupant::Nobody).await
    }

    /// If neither of them has named the rules, they get the short game.
    async fn accept_by_challenging(
        &self,
        request: &Request,
        mut theirs: Game,
        options: &ChallengeOptions,
    ) -> Result<Answer> {
        if theirs.terms.either_rules && options.rules != Some(theirs.terms.rules) {
            theirs.switch_to_quick()?;
        }
        self.accept(request, theirs, None).await
    }

    async fn issue(
        &self,
        request: &Request,
        options: &ChallengeOptions,
        opponent: Occupant,
    ) -> Result<Answer> {
        let game = self.store.insert(self.draft(request, options, opponent).await?).await?;
        let thread_refused = options.thread == Some(true) && !game.terms.thread;
        let challenge = view::play::message::issued(&self.markup, &game, thread_refused);
        if !game.is_open_to_anyone() || request.location.server_with_calls().is_none() {
            return Ok(Answer::new(challenge));
        }
        // The challenge is stored, so it is shown even if nobody can be called.
        let called = logged(async { Ok(self.store.call_volunteers(&game).await?) }).await;
        let meanwhile =
            calls::meanwhile(self.seated_reader(request, &game, Seat::Challenger), called.len());
        Ok(Answer::new(calls::calling(&self.markup, &game, challenge, called))
            .and([AfterAnswer::FollowUp(meanwhile)]))
    }

    /// How many an open challenge of the caller's would call.
    pub(in crate::app) async fn count_callable(&self, request: &Request) -> Result<usize> {
        let challenge = self.draft(request, &ChallengeOptions::default(), Occupant::Nobody).await?;
        Ok(self.store.count_callable(&challenge).await?)
    }

    async fn begin_against_computer(
        &self,
        request: &Request,
        options: &ChallengeOptions,
        computer: Occupant,
    ) -> Result<Answer> {
        if options.rated == Some(true) {
            return Err(Refusal::RatedAgainstComputer.into());
        }
        if options.private && options.thread == Some(true) {
            return Err(Refusal::PrivateThread.into());
        }
        let challenge = self.draft(request, options, computer.clone()).await?;
        self.store.check_room_for(&challenge).await?;
        let begun = self.thinker.play(challenge, request.now, |game, context| {
            game.accept(computer, context);
            Ok(())
        });
        let game = self.store.insert(begun.await?).await?;
        Ok(self.first_board(&game, options.thread == Some(true) && !game.terms.thread))
    }

    /// Closes a challenge that Discord has shown only to its maker, and says why in its place.
    pub async fn shown_privately(&self, language: Language, shown: Shown) -> Option<Screen> {
        match self.store.retract(shown.game).await {
            Ok(was_open) => was_open.then(|| {
                view::refusal::refusal(Reader::plain(language), &Refusal::ChallengeForcedPrivate)
            }),
            Err(error) => {
                tracing::error!("could not close a challenge that nobody can see: {error}");
                None
            }
        }
    }

    async fn draft(
        &self,
        request: &Request,
        options: &ChallengeOptions,
        opponent: Occupant,
    ) -> Result<NewGame> {
        let terms = self.terms(request, options, opponent.level().is_some()).await?;
        let challenger = self.to_seat(&request.caller).await?;
        let challenger_language = self.reader_with(request, challenger.settings()).language;
        let language = match opponent.level() {
            _ if terms.private => challenger_language,
            Some(_) => self.game_language(request, [challenger_language; 2]).await?,
            None => self.challenge_language(request, &opponent).await?,
        };
        let challenge = Game::challenge(challenger, opponent, terms, request.location, request.now);
        Ok(Game { language, challenger_language, ..challenge })
    }

    /// The person with their settings, which a game's first turns may need before it is stored.
    pub(super) async fn to_seat(&self, person: &Person) -> Result<Occupant> {
        Ok(self
            .store
            .player(person)
            .await?
            .map_or_else(|| Occupant::Unenrolled(person.clone()), Occupant::Player))
    }

    async fn terms(
        &self,
        request: &Request,
        options: &ChallengeOptions,
        against_computer: bool,
    ) -> Result<Terms> {
        let defaults = self.store.server_settings(request.location.server).await?;
        let usual_clock = if against_computer { COMPUTER_CLOCK } else { defaults.clock };
        Ok(Terms {
            rules: options.rules.or(defaults.rules).unwrap_or_default(),
            points: options.points,
            // Nothing runs at the terminal between sittings, so it has no clocks.
            clock: request.caller.user.map(|_| options.clock.unwrap_or(usual_clock)),
            stakes: match options.rated {
                _ if against_computer => Stakes::Unrated,
                Some(false) => Stakes::Unrated,
                _ if request.permissions.in_server => Stakes::Rated,
                _ => Stakes::NoServer,
            },
            thread: options.thread == Some(true) && request.permissions.open_threads,
            private: options.private,
            either_rules: !against_computer && options.rules.or(defaults.rules).is_none(),
        })
    }

    /// The person's own challenge to the caller, if the options ask for nothing different.
    async fn matching_challenge(
        &self,
        request: &Request,
        from: &Person,
        options: &ChallengeOptions,
    ) -> Result<Option<Game>> {
        let agrees = |game: &Game| {
            let terms = game.terms;
            options.rules.is_none_or(|rules| {
                rules == terms.rules || terms.either_rules && rules == RuleSet::Quick
            }) && options.points.is_none_or(|points| Some(points) == terms.points)
                && options.clock.is_none_or(|clock| Some(clock) == terms.clock)
                && options.rated.is_none_or(|rated| rated == (terms.stakes != Stakes::Unrated))
                && options.thread.is_none_or(|thread| thread == terms.thread)
        };
        Ok(self.unfinished_games(&request.caller).await?.into_iter().find(|game| {
            game.state == State::Open
                && game.seat_of(from) == Some(Seat::Challenger)
                && game.can_move_to(request.location)
                && agrees(game)
        }))
    }

    pub(in crate::app) async fn rematch(&self, request: &Request, id: GameId) -> Result<Answer> {
        let (game, seat) = self.own_game(request, Some(id)).await?;
        game.ending().ok_or(Refusal::NotFinished(id))?;
        let opponent = &game.seats[!seat];
        // The opponent may be no member here, and is not to be named where they are not.
        if opponent.level().is_none() && game.server != request.location.server {
            return Err(Refusal::RematchElsewhere.into());
        }
        if opponent.level().is_none() && opponent.person().is_none() {
            return Err(Refusal::Limit(Limit::OpponentGone).into());
        }
        let Terms { rules, points, clock, stakes, thread, private, .. } = game.terms;
        let rated = Some(stakes != Stakes::Unrated);
        // A game that had its own thread is already in it.
        let thread = Some(thread && request.permissions.open_threads);
        let options =
            ChallengeOptions { rules: Some(rules), points, clock, rated, thread, private };
        // By their old record, so that this cannot enrol again someone who is just being forgotten.
        self.challenge(request, &options, opponent.clone()).await
    }
}

/// A challenge must be made where it can be answered.
fn check_seen(permissions: Permissions, opponent: &Occupant) -> std::result::Result<(), Refusal> {
    match opponent.person() {
        _ if permissions.alone => Err(Refusal::ChallengeUnseenHere),
        _ if permissions.forced_private => Err(Refusal::ChallengeForcedPrivate),
        Some(person) if permissions.names_outsider => {
            Err(Refusal::ChallengeUnseenBy(person.clone()))
        }
        _ => Ok(()),
    }
}
