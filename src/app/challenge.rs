//! Challenges: making, accepting and repeating them.

use super::command::{Against, Proposal};
use super::error::Result;
use super::{App, Notice, Reply, Request};
use crate::game::{
    Clock, Game, GameId, Limit, MessageAt, Occupant, Person, Refusal, Seat, Stakes, State, Terms,
};
use crate::view;

/// Long enough never to hurry anyone, yet abandoned games do not fill a player's twenty places.
const COMPUTER_CLOCK: Clock = Clock::ThreeDays;

impl App {
    pub(super) async fn challenge(&self, request: &Request, proposal: &Proposal) -> Result<Reply> {
        self.catch_up(request.now).await?;
        let opponent = match &proposal.against {
            Against::Anyone => Occupant::Nobody,
            Against::Computer(_)
                if proposal.rated == Some(true) || proposal.thread == Some(true) =>
            {
                return Err(Refusal::NotForComputer.into());
            }
            Against::Computer(level) => Occupant::Computer(*level),
            Against::Person(person) if person.is(&request.caller) => {
                return Err(Refusal::ChallengedSelf.into());
            }
            Against::Person(person) => {
                if let Some(theirs) = self.matching_challenge(request, person, proposal).await? {
                    return self.accept(request, theirs, None).await;
                }
                let player = self.store.enrol(person).await?;
                if !player.settings.challenges {
                    return Err(Refusal::ClosedToChallenges(person.clone()).into());
                }
                Occupant::Player(player)
            }
        };
        let terms = self.terms(request, proposal).await?;
        let challenger = self.store.enrol(&request.caller).await?;
        let mut game = Game::offer(challenger, opponent.clone(), terms, request.site, request.now);
        if game.computer().is_some() {
            game = self
                .thinker
                .play(game, request.now, |game, context| {
                    game.accept(opponent, context);
                    Ok(())
                })
                .await?;
            return Ok(Reply::new(view::board::current(
                &self.look,
                &self.store.insert(game).await?,
            )));
        }
        let game = self.store.insert(game).await?;
        let thread_refused = proposal.thread == Some(true) && !terms.thread;
        Ok(Reply::new(view::challenge::issued(&self.look, &game, thread_refused)))
    }

    async fn terms(&self, request: &Request, proposal: &Proposal) -> Result<Terms> {
        let defaults = self.store.server_settings(request.site.server).await?;
        let against_computer = matches!(proposal.against, Against::Computer(_));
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

    /// Starts the game; on the challenge's own message, if that is what was pressed.
    pub(super) async fn accept(
        &self,
        request: &Request,
        offer: Game,
        pressed: Option<MessageAt>,
    ) -> Result<Reply> {
        offer.may_accept(&request.caller)?;
        let opponent = Occupant::Player(self.store.enrol(&request.caller).await?);
        let mut game = offer.clone();
        game.site = request.site;
        game.accept(opponent, &self.thinker.context(request.now));
        let (game, mut reply) = self.commit(request, offer, game, pressed).await?;
        if game.terms.thread && request.powers.open_threads {
            reply.notices.push(Notice::OpenThread(game.id, view::challenge::thread_name(&game)));
        }
        let call =
            game.was_accepted_late().then(|| view::challenge::accepted_late(&self.look, &game));
        Ok(reply.and(call.flatten().map(Notice::FollowUp)))
    }

    pub(super) async fn rematch(&self, request: &Request, id: GameId) -> Result<Reply> {
        let (game, seat) = self.own_game(request, Some(id)).await?;
        game.ending().ok_or(Refusal::NotFinished(id))?;
        let against = match &game.seats[!seat] {
            Occupant::Computer(level) => Against::Computer(*level),
            other => {
                Against::Person(other.person().ok_or(Refusal::Limit(Limit::OpponentGone))?.clone())
            }
        };
        let Terms { rules, points, clock, stakes, thread } = game.terms;
        let rated = Some(stakes != Stakes::Unrated);
        // A game that had its own thread is already in it.
        let thread = Some(thread && request.powers.open_threads);
        self.challenge(
            request,
            &Proposal { against, rules: Some(rules), points, clock, rated, thread },
        )
        .await
    }
}
