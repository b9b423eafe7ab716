//! Keeps each game to one live message, whatever order Discord delivers things in.

use super::error::{Error, Result};
use super::{Answer, App, Notice, Reply, Request};
use crate::game::{ChannelId, Event, Game, GameId, Happening, MessageAt, Reach};
use crate::view::{self, Screen, Shown};

impl App {
    /// Stores a change, and only then draws it: on the pressed message, or on a new one.
    pub(super) async fn commit(
        &self,
        request: &Request,
        before: Game,
        after: Game,
        pressed: Option<MessageAt>,
    ) -> Result<(Game, Reply)> {
        let old_board = before.board;
        let round = before.snapshot().map_or(1, |snapshot| snapshot.round);
        let game = self.store.save(before, after, request.now).await?;
        let answer = |screen: Screen| {
            Reply::from(if pressed.is_some() {
                Answer::Update(screen)
            } else {
                Answer::New(screen)
            })
        };
        let board = view::board::current(&self.look, &game);

        let mut rounds = self.finished_rounds(&game, round, &game.recent).into_iter();
        let reply = match (rounds.next(), pressed) {
            (Some(finished), _) => {
                answer(finished).and(rounds.chain([board]).map(Notice::FollowUp)).and(
                    old_board
                        .filter(|&old| Some(old) != pressed)
                        .and_then(|old| delete(&game, old)),
                )
            }
            (None, Some(pressed)) => answer(board).and(self.reconcile(&game, pressed).await),
            (None, None) => answer(board),
        };
        Ok((game, reply))
    }

    /// The last board of each round that ends in `events` and is followed by another.
    fn finished_rounds(&self, game: &Game, first_round: u32, events: &[Event]) -> Vec<Screen> {
        let rounds: Vec<&[Event]> = Event::by_round(events).collect();
        let finished = rounds.iter().take(rounds.len().saturating_sub(1)).zip(first_round..);
        finished
            .filter_map(|(events, round)| {
                view::board::finished_round(&self.look, game, round, events)
            })
            .collect()
    }

    /// Answers a press on an outdated board, which changes nothing in the game.
    pub(super) async fn redraw(
        &self,
        request: &Request,
        game: Game,
        pressed_version: u32,
    ) -> Result<Reply> {
        let pressed = request.public_message.ok_or(Error::Outdated)?;
        let board = view::board::current(&self.look, &game);
        let from_earlier_round =
            game.snapshot().is_some_and(|now| now.round > 1 && pressed_version < now.round_version);
        if from_earlier_round
            && game.board != Some(pressed)
            && let Some(finished) = self.previous_round(&game).await?
        {
            // That message belongs to the finished round. The next one's may never have been sent.
            let next = game.board.is_none().then_some(Notice::FollowUp(board));
            return Ok(Reply::from(Answer::Update(finished)).and(next));
        }
        Ok(Answer::Update(board).into())
    }

    async fn previous_round(&self, game: &Game) -> Result<Option<Screen>> {
        let log = self.store.log(game).await?;
        let rounds: Vec<&[Event]> = Event::by_round(&log).collect();
        let [.., previous, _] = rounds[..] else { return Ok(None) };
        let last_throw = previous
            .iter()
            .rposition(|event| matches!(event.what, Happening::Step { opens: true, .. }));
        let events = &previous[last_throw.unwrap_or(0)..];
        Ok(view::board::finished_round(&self.look, game, rounds.len() as u32 - 1, events))
    }

    /// A board was played on that is not the one on record.
    async fn reconcile(&self, game: &Game, pressed: MessageAt) -> Vec<Notice> {
        match game.board {
            Some(known) if known == pressed => Vec::new(),
            Some(known) if known.id > pressed.id => self.edit_board(game).into_iter().collect(),
            _ if pressed.channel != game.site.channel => Vec::new(),
            _ => self.board_posted(Shown { game: game.id, version: game.version }, pressed).await,
        }
    }

    /// Brings the game's message up to date, where the bot can.
    pub(super) fn edit_board(&self, game: &Game) -> Option<Notice> {
        let board = game.board.filter(|_| game.site.reach >= Reach::Edits)?;
        Some(Notice::Edit(board, view::board::current(&self.look, game)))
    }

    /// Records a new message that shows a game, and removes the one that it replaces.
    pub async fn board_posted(&self, shown: Shown, at: MessageAt) -> Vec<Notice> {
        logged(async {
            let Some(replaced) = self.store.record_board(shown.game, at).await? else {
                return Ok(None);
            };
            Ok(delete(&self.store.game(shown.game).await?, replaced))
        })
        .await
    }

    /// Corrects a board that was posted unprompted while someone played on the old one.
    pub async fn refresh_if_outdated(&self, shown: Shown) -> Vec<Notice> {
        logged(async {
            let game = self.store.game(shown.game).await?;
            Ok(self.edit_board(&game).filter(|_| game.version != shown.version))
        })
        .await
    }

    /// Discord would not take a post: say so on the old board, and try no more.
    pub async fn post_refused(&self, shown: Shown) -> Vec<Notice> {
        logged(async {
            let mut game = self.store.game(shown.game).await?;
            game.post_refused = true;
            self.store.reschedule(&game).await?;
            Ok(self.edit_board(&game))
        })
        .await
    }

    pub async fn thread_opened(
        &self,
        id: GameId,
        starter: MessageAt,
        thread: ChannelId,
    ) -> Vec<Notice> {
        logged(async {
            self.store.move_to_thread(id, thread).await?;
            let game = self.store.game(id).await?;
            Ok([
                Notice::Post(thread, view::board::current(&self.look, &game)),
                Notice::Edit(starter, view::challenge::moved_to_thread(&self.look, &game, thread)),
            ])
        })
        .await
    }
}

fn delete(game: &Game, board: MessageAt) -> Option<Notice> {
    (game.site.reach >= Reach::Edits).then_some(Notice::Delete(board))
}

/// The notices from work that nobody waits for, so that a fault can only be logged.
pub(super) async fn logged<N: IntoIterator<Item = Notice>>(
    work: impl Future<Output = Result<N>>,
) -> Vec<Notice> {
    match work.await {
        Ok(notices) => return notices.into_iter().collect(),
        Err(Error::Fault(cause)) => tracing::error!("could not keep track of a game: {cause}"),
        Err(Error::Outdated | Error::Refused(_)) => {}
    }
    Vec::new()
}
