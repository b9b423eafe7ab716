//! Stores a move, and answers with the board.

use super::upkeep::replaced_boards;
use crate::app::{AfterAnswer, Answer, App, Content, Dependency, Permissions, Request, Result};
use crate::game::{
    BoardRequest, Event, Game, Happening, MessageAt, Refusal, Seat, State, Time, Version,
};
use crate::store::{self, Change};
use crate::view::{self, Screen, Shown};

impl App {
    /// The game as it stands.
    pub(in crate::app) fn board_of(&self, permissions: Permissions, game: &Game) -> Screen {
        as_private_as(
            game,
            view::play::message::in_answer(&self.markup, game, permissions.is_seen()),
        )
    }

    /// The answer to the request that began a game against the computer.
    pub(super) fn first_board(&self, game: &Game, thread_refused: bool) -> Answer {
        Answer::new(as_private_as(
            game,
            view::play::message::issued(&self.markup, game, thread_refused),
        ))
        .and(game.awaits_thread().then_some(AfterAnswer::Release(game.id)))
    }

    /// Tells of an ending that was not played on the board.
    ///
    /// The outbox does that wherever the bot can post. A follow-up needs no permission.
    pub(in crate::app) fn news(&self, request: &Request, game: &Game) -> Vec<AfterAnswer> {
        let here = game.board_channel_in(request.location.channel).filter(|_| !game.terms.private);

        let follow_up =
            here.filter(|channel| game.ending().is_some() && !channel.can_post()).map(|_| {
                AfterAnswer::FollowUp(view::play::message::announcement(
                    &self.markup,
                    game,
                    game.to_tell,
                ))
            });
        follow_up.into_iter().chain([AfterAnswer::Release(game.id)]).collect()
    }

    pub(in crate::app) fn all_news(&self, request: &Request, ended: &[Game]) -> Vec<AfterAnswer> {
        ended.iter().flat_map(|game| self.news(request, game)).collect()
    }

    /// Shows a screen of a game on the pressed message, or on a new one.
    pub(super) fn show_game(&self, request: &Request, game: &Game, screen: Screen) -> Answer {
        match request.public_message {
            _ if game.terms.private => request.privately(screen),
            Some(note) if game.thread_note == Some(note) => {
                Content::Update(view::play::challenge::thread_note(&self.markup, game, note)).into()
            }
            Some(_) => Content::Update(screen).into(),
            None => Answer::new(screen),
        }
    }

    /// Stores a seat's change, and only then draws it.
    pub(super) async fn commit(
        &self,
        request: &Request,
        seat: Seat,
        before: Game,
        after: Game,
    ) -> Result<Answer> {
        let pressed = request.public_message;
        let asked = BoardRequest { seat, location: request.location, pressed };
        let change = self.save_move(before, after, asked, request.now).await?;
        let game = &change.after;
        let round = change.before.snapshot().map_or(1, |snapshot| snapshot.round);
        let mut screens = self.finished_rounds(game, round, &game.recent);
        let recorded = match pressed {
            Some(at) if screens.is_empty() => self.reconcile(game, at, request.now).await,
            _ => Vec::new(),
        };
        // A finished round keeps its message, but a private board stays under the thumb.
        screens.insert(
            if game.terms.private { 0 } else { screens.len() },
            self.board_of(request.permissions, game),
        );
        let answer = screens.remove(0);
        // Where the bot can post, the outbox does this instead.
        let calls_back = change.before.state == State::Open
            && game.was_accepted_late()
            && game.where_to_tell(Seat::Challenger).is_none();
        screens.extend(
            calls_back.then(|| view::play::challenge::accepted_late(&self.markup, game)).flatten(),
        );
        let is_untold = |seat: Seat| game.to_tell[seat] && game.where_to_tell(seat).is_none();
        if Seat::BOTH.into_iter().any(is_untold) {
            screens.push(view::play::message::announcement(&self.markup, game, game.to_tell));
        }
        Ok(self
            .show_game(request, game, answer)
            .and(screens.into_iter().map(AfterAnswer::FollowUp))
            .and(recorded)
            .and(replaced_boards(&change, pressed))
            .and(change.has_enqueued.then_some(AfterAnswer::Release(game.id))))
    }

    async fn save_move(
        &self,
        before: Game,
        after: Game,
        asked: BoardRequest,
        now: Time,
    ) -> Result<Change> {
        let saved = match self.credit_before_move().await {
            Ok(()) => self.store.save(before, after, Some(asked), now).await,
            Err(error) => Err(error),
        };
        match &saved {
            Ok(_) => self.health.worked(Dependency::Database, now),
            Err(store::Error::Fault(cause)) => self.health.failed(Dependency::Database, now, cause),
            Err(_) => {}
        }
        Ok(saved?)
    }

    /// The last board of each round that ends in `events` and is followed by another.
    fn finished_rounds(&self, game: &Game, first_round: u32, events: &[Event]) -> Vec<Screen> {
        let rounds: Vec<&[Event]> = Event::by_round(events).collect();
        let finished = rounds.iter().take(rounds.len().saturating_sub(1)).zip(first_round..);
        finished
            .filter_map(|(events, round)| {
                view::play::message::finished_round(&self.markup, game, round, events)
            })
            .map(|screen| as_private_as(game, screen))
            .collect()
    }

    /// Answers a press that is no move, such as one on an outdated board.
    pub(super) async fn redraw(
        &self,
        request: &Request,
        game: &Game,
        pressed_version: Version,
    ) -> Result<Answer> {
        let board = self.board_of(request.permissions, game);
        if game.terms.private {
            return Ok(request.privately(board));
        }
        let pressed = request.public_message.ok_or(Refusal::ChangedMeanwhile)?;
        let known = game.board_channel_in(pressed.channel).map(|channel| channel.board);
        let from_earlier_round =
            game.snapshot().is_some_and(|now| now.round > 1 && pressed_version < now.round_version);
        if from_earlier_round
            && known != Some(Some(pressed))
            && let Some(finished) = self.previous_round(game).await?
        {
            // That message belongs to the finished round. The next one's may never have been sent.
            let next = (known == Some(None)).then_some(AfterAnswer::FollowUp(board));
            return Ok(self.show_game(request, game, finished).and(next));
        }
        let recheck = board.shows.filter(|_| game.is_unfinished());
        Ok(self
            .show_game(request, game, board)
            .and(recheck.map(|shown| AfterAnswer::Recheck(shown, pressed))))
    }

    async fn previous_round(&self, game: &Game) -> Result<Option<Screen>> {
        let log = self.store.log(game).await?;
        let rounds: Vec<&[Event]> = Event::by_round(&log).collect();
        let [.., previous, _] = rounds[..] else { return Ok(None) };
        let last_throw = previous
            .iter()
            .rposition(|event| matches!(event.what, Happening::Step { opens: true, .. }));
        let events = &previous[last_throw.unwrap_or(0)..];
        Ok(view::play::message::finished_round(&self.markup, game, rounds.len() as u32 - 1, events))
    }

    /// Records a board that was played on, if it is later than the one on record.
    async fn reconcile(&self, game: &Game, pressed: MessageAt, now: Time) -> Vec<AfterAnswer> {
        match game.board_channel_in(pressed.channel) {
            Some(channel) if channel.board.is_none_or(|known| known.id < pressed.id) => {
                self.board_posted(Shown { game: game.id, version: game.version }, pressed, now)
                    .await
            }
            _ => Vec::new(),
        }
    }
}

pub(super) fn as_private_as(game: &Game, screen: Screen) -> Screen {
    Screen { private: game.terms.private, ..screen }
}
