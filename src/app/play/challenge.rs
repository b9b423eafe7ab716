//! Challenges: making, accepting and repeating them.

use crate::app::queues::Queue;
use crate::app::{App, Error, Invocation, Powers, Reply, Request, Result, Value};
use crate::engine::Level;
use crate::game::{
    Clock, Game, GameId, Limit, Occupant, Person, Player, Refusal, Seat, Site, Stakes, State, Terms,
};
use crate::language::Language;
use crate::rules::RuleSet;
use crate::view::{self, Reader, Screen, Shown};

/// Long enough never to hurry anyone, yet abandoned games do not fill a player's twenty places.
const COMPUTER_CLOCK: Clock = Clock::ThreeDays;

const CHALLENGES_SEARCHED: u32 = 25;

/// The level of someone who does not choose one.
const USUAL_LEVEL: Level = Level::Scribe;

/// A challenge's options, `None` where one was left out.
#[derive(Default)]
struct Proposal {
    rules: Option<RuleSet>,
    points: Option<u8>,
    clock: Option<Clock>,
    rated: Option<bool>,
    thread: Option<bool>,
    private: bool,
}

impl Proposal {
    fn read(given: &Invocation) -> Proposal {
        Proposal {
            rules: given.get("rules"),
            points: given.get("points"),
            clock: given.get("clock"),
            rated: given.get("rated"),
            thread: given.get("thread"),
            private: false,
        }
    }
}

impl App {
    pub(in crate::app) async fn challenge_someone(
        &self,
        request: &Request,
        given: &Invocation,
    ) -> Result<Reply> {
        let opponent = match given.value("opponent") {
            Some(Value::Person(person)) => Occupant::Player(Player::unenrolled(person)),
            Some(Value::ThisBot(_)) => Occupant::Computer(USUAL_LEVEL),
            Some(Value::OtherBot(_)) => return Err(Refusal::ChallengedBot.into()),
            Some(Value::Text(_)) | None => Occupant::Nobody,
        };
        self.propose(request, &Proposal::read(given), opponent).await
    }

    pub(in crate::app) async fn challenge_computer(
        &self,
        request: &Request,
        given: &Invocation,
    ) -> Result<Reply> {
        let proposal =
            Proposal { private: given.get("private") == Some(true), ..Proposal::read(given) };
        let level = given.get("level").unwrap_or(USUAL_LEVEL);
        self.propose(request, &proposal, Occupant::Computer(level)).await
    }

    pub(in crate::app) async fn challenge_anyone(&self, request: &Request) -> Result<Reply> {
        self.propose(request, &Proposal::default(), Occupant::Nobody).await
    }

    /// A newcomer's first game. A private board is easily lost, so asking again shows it again.
    pub(in crate::app) async fn practise(&self, request: &Request) -> Result<Reply> {
        let proposal =
            Proposal { rules: Some(RuleSet::Quick), private: true, ..Proposal::default() };
        match self.propose(request, &proposal, Occupant::Computer(Level::Novice)).await {
            Err(Error::Refused(Refusal::Limit(Limit::AlreadyPlayingHere(game)))) => {
                self.board(request, Some(game)).await
            }
            result => result,
        }
    }

    async fn propose(
        &self,
        request: &Request,
        proposal: &Proposal,
        opponent: Occupant,
    ) -> Result<Reply> {
        self.catch_up(request.now).await?;
        if opponent.level().is_some() {
            return self.begin_against_computer(request, proposal, opponent).await;
        }
        check_seen(request.powers, &opponent)?;
        let Some(person) = opponent.person().cloned() else {
            return self.offer_to_anyone(request, proposal).await;
        };
        if person.is(&request.caller) {
            return Err(Refusal::ChallengedSelf.into());
        }
        let _place = self.queues.join(Queue::between(&request.caller, &person)).await?;
        if let Some(theirs) = self.matching_challenge(request, &person, proposal).await? {
            return self.accept(request, theirs, None).await;
        }
        if self.store.player(&person).await?.is_some_and(|known| !known.settings.challenges) {
            return Err(Refusal::ClosedToChallenges(person).into());
        }
        self.issue(request, proposal, opponent).await
    }

    /// Accepts the oldest open challenge here that has the same terms, or else makes one.
    async fn offer_to_anyone(&self, request: &Request, proposal: &Proposal) -> Result<Reply> {
        let Site { server, channel, .. } = request.site;
        let _place = self.queues.join(Queue::Channel(channel)).await?;
        let terms = self.terms(request, proposal, false).await?;
        let open = self
            .store
            .open_challenges(server, Some(channel), request.now, CHALLENGES_SEARCHED)
            .await?;
        for theirs in open.into_iter().rev().filter(|game| game.terms == terms) {
            match self.accept(request, theirs, None).await {
                // It is the caller's own, or has just been taken, or those two cannot play now.
                Err(Error::Outdated | Error::Refused(_)) => {}
                result => return result,
            }
        }
        self.issue(request, proposal, Occupant::Nobody).await
    }

    async fn issue(
        &self,
        request: &Request,
        proposal: &Proposal,
        opponent: Occupant,
    ) -> Result<Reply> {
        let game = self.store.insert(self.offer(request, proposal, opponent).await?).await?;
        let thread_refused = proposal.thread == Some(true) && !game.terms.thread;
        Ok(Reply::new(view::play::message::issued(&self.markup, &game, thread_refused)))
    }

    async fn begin_against_computer(
        &self,
        request: &Request,
        proposal: &Proposal,
        computer: Occupant,
    ) -> Result<Reply> {
        if proposal.rated == Some(true) {
            return Err(Refusal::RatedAgainstComputer.into());
        }
        if proposal.private && proposal.thread == Some(true) {
            return Err(Refusal::PrivateThread.into());
        }
        let offer = self.offer(request, proposal, computer.clone()).await?;
        self.store.check_room_for(&offer).await?;
        let begun = self.thinker.play(offer, request.now, |game, context| {
            game.accept(computer, context);
            Ok(())
        });
        let game = self.store.insert(begun.await?).await?;
        Ok(self.first_board(&game, proposal.thread == Some(true) && !game.terms.thread))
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

    async fn offer(
        &self,
        request: &Request,
        proposal: &Proposal,
        opponent: Occupant,
    ) -> Result<Game> {
        let terms = self.terms(request, proposal, opponent.level().is_some()).await?;
        let challenger = self.to_seat(&request.caller).await?;
        let challenger_language = self.reader_with(request, challenger.settings).language;
        let language = match opponent.level() {
            _ if terms.private => challenger_language,
            Some(_) => self.game_language(request, [challenger_language; 2]).await?,
            // What the opponent reads is not known until they answer.
            None => self.public_reader(request).await?.language,
        };
        let offer = Game::offer(challenger, opponent, terms, request.site, request.now);
        Ok(Game { language, challenger_language, ..offer })
    }

    /// The person with their settings, which a game's first turns may need before it is stored.
    pub(super) async fn to_seat(&self, person: &Person) -> Result<Player> {
        Ok(self.store.player(person).await?.unwrap_or_else(|| Player::unenrolled(person)))
    }

    async fn terms(
        &self,
        request: &Request,
        proposal: &Proposal,
        against_computer: bool,
    ) -> Result<Terms> {
        let defaults = self.store.server_settings(request.site.server).await?;
        let usual_clock = if against_computer { COMPUTER_CLOCK } else { defaults.clock };
        Ok(Terms {
            rules: proposal.rules.or(defaults.rules).unwrap_or_default(),
            points: proposal.points,
            // Nothing runs at the terminal between sittings, so it has no clocks.
            clock: request.caller.user.map(|_| proposal.clock.unwrap_or(usual_clock)),
            stakes: match proposal.rated {
                _ if against_computer => Stakes::Unrated,
                Some(false) => Stakes::Unrated,
                _ if request.powers.in_server => Stakes::Rated,
                _ => Stakes::NoServer,
            },
            thread: proposal.thread == Some(true) && request.powers.open_threads,
            private: proposal.private,
            either_rules: !against_computer && proposal.rules.or(defaults.rules).is_none(),
        })
    }

    /// The person's own challenge to the caller, if the proposal asks for nothing different.
    async fn matching_challenge(
        &self,
        request: &Request,
        from: &Person,
        proposal: &Proposal,
    ) -> Result<Option<Game>> {
        let agrees = |game: &Game| {
            let terms = game.terms;
            proposal.rules.is_none_or(|rules| rules == terms.rules)
                && proposal.points.is_none_or(|points| Some(points) == terms.points)
                && proposal.clock.is_none_or(|clock| Some(clock) == terms.clock)
                && proposal.rated.is_none_or(|rated| rated == (terms.stakes != Stakes::Unrated))
                && proposal.thread.is_none_or(|thread| thread == terms.thread)
        };
        Ok(self.unfinished_games(&request.caller).await?.into_iter().find(|game| {
            game.state == State::Open
                && game.seat_of(from) == Some(Seat::Challenger)
                && game.can_move_to(request.site)
                && !game.is_overdue(request.now)
                && agrees(game)
        }))
    }

    pub(in crate::app) async fn rematch(&self, request: &Request, id: GameId) -> Result<Reply> {
        let (game, seat) = self.own_game(request, Some(id)).await?;
        game.ending().ok_or(Refusal::NotFinished(id))?;
        let opponent = &game.seats[!seat];
        if opponent.level().is_none() && opponent.person().is_none() {
            return Err(Refusal::Limit(Limit::OpponentGone).into());
        }
        let Terms { rules, points, clock, stakes, thread, private, .. } = game.terms;
        let rated = Some(stakes != Stakes::Unrated);
        // A game that had its own thread is already in it.
        let thread = Some(thread && request.powers.open_threads);
        let proposal = Proposal { rules: Some(rules), points, clock, rated, thread, private };
        // By their old record, so that this cannot enrol again someone who is just being forgotten.
        self.propose(request, &proposal, opponent.clone()).await
    }
}

/// A challenge must be made where it can be answered.
fn check_seen(powers: Powers, opponent: &Occupant) -> std::result::Result<(), Refusal> {
    match opponent.person() {
        _ if powers.alone => Err(Refusal::ChallengeUnseenHere),
        _ if powers.forced_private => Err(Refusal::ChallengeForcedPrivate),
        Some(person) if powers.names_outsider => Err(Refusal::ChallengeUnseenBy(person.clone())),
        _ => Ok(()),
    }
}
