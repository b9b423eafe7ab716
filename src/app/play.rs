//! Playing, by button or by command, and leaving a game.

use super::error::{Error, Result};
use super::{App, Notice, Reply, Request};
use crate::game::{Action, Game, GameId, MessageAt, Refusal, Seat, State, Time, read_step};
use crate::view::{self, BoardPress, Screen};

/// A resignation or a voiding holds at any version, so it is tried again if a move gets in first.
const TRIES_TO_END: usize = 8;

impl App {
    pub(super) async fn press_on_board(
        &self,
        request: &Request,
        id: GameId,
        version: u32,
        what: BoardPress,
    ) -> Result<Reply> {
        self.catch_up(request.now).await?;
        let game = self.store.game(id).await?;
        // In a group's direct message, a bystander can see a board and press its buttons.
        if game.site.channel != request.site.channel
            && !game.is_visible_to(&request.caller, request.site)
        {
            return Err(Refusal::NoSuchGame(id).into());
        }
        if game.version != version || !game.is_unfinished() {
            return self.redraw(request, game, version).await;
        }
        match self.apply_press(request, game, what).await {
            Err(Error::Outdated) => self.redraw(request, self.store.game(id).await?, version).await,
            result => result,
        }
    }

    async fn apply_press(&self, request: &Request, game: Game, what: BoardPress) -> Result<Reply> {
        let pressed = request.public_message;
        if game.is_overdue(request.now) {
            return self.too_late(request, game, pressed).await;
        }
        let mut next = game.clone();
        match what {
            BoardPress::Accept => return self.accept(request, game, pressed).await,
            BoardPress::Decline => next.decline(&request.caller)?,
            BoardPress::Act(action) => {
                let seat = game.seat_of(&request.caller).ok_or(Refusal::NotYourGame)?;
                if game.site.channel == request.site.channel {
                    next.site.reach = request.site.reach;
                }
                next = self.act(request, next, seat, action).await?;
            }
        }
        Ok(self.commit(request, game, next, pressed).await?.1)
    }

    /// `/senet move` with its text, or `/senet throw` without.
    pub(super) async fn play_typed(
        &self,
        request: &Request,
        named: Option<GameId>,
        piece: Option<&str>,
    ) -> Result<Reply> {
        self.catch_up(request.now).await?;
        let (game, seat) = self.own_game(request, named).await?;
        let mut next = game.clone();
        next.move_to(request.site)?;
        if game.is_overdue(request.now) {
            return self.too_late(request, game, None).await;
        }
        let action = match piece.map(|text| read_step(text, game.turn_of(seat)?.1)) {
            None => Action::Throw,
            Some(Ok(step)) => Action::Step(step.from, step.to),
            Some(Err(Refusal::Ambiguous(steps, turn))) => {
                return Ok(Reply::new(view::board::which_step(&self.look, &game, &turn, &steps)));
            }
            Some(Err(refusal)) => return Err(refusal.into()),
        };
        let next = self.act(request, next, seat, action).await?;
        Ok(self.commit(request, game, next, None).await?.1)
    }

    async fn act(
        &self,
        request: &Request,
        mut game: Game,
        seat: Seat,
        action: Action,
    ) -> Result<Game> {
        game.rename(seat, &request.caller);
        self.thinker
            .play(game, request.now, move |game, context| game.act(seat, action, context))
            .await
    }

    /// The deadline passed before the sweeper saw it.
    async fn too_late(
        &self,
        request: &Request,
        game: Game,
        pressed: Option<MessageAt>,
    ) -> Result<Reply> {
        let mut ended = game.clone();
        ended.run_out(request.now);
        let (ended, reply) = self.commit(request, game, ended, pressed).await?;
        let announcement = view::board::announcement(&self.look, &ended);
        Ok(match (ended.ending(), pressed) {
            (None, _) => reply,
            (Some(_), None) => Reply::new(announcement),
            // An edit would tell only the one who pressed.
            (Some(_), Some(_)) => reply.and([Notice::FollowUp(announcement)]),
        })
    }

    pub(super) async fn board(&self, request: &Request, named: Option<GameId>) -> Result<Reply> {
        self.catch_up(request.now).await?;
        let (game, seat) = self.own_game(request, named).await?;
        let style = game.seats[seat].settings().style;
        if !game.is_unfinished() {
            return Ok(Reply::new(Screen {
                shows: None,
                ..view::board::for_reader(&self.look, &game, style)
            }));
        }
        let mut moved = game.clone();
        moved.move_to(request.site)?;
        if game.is_overdue(request.now) {
            return self.too_late(request, game, None).await;
        }
        if moved != game {
            moved = self.store.save(game, moved, request.now).await?;
        }
        Ok(Reply::new(view::board::for_reader(&self.look, &moved, style)))
    }

    pub(super) async fn ask_to_resign(
        &self,
        request: &Request,
        named: Option<GameId>,
    ) -> Result<Reply> {
        let (game, seat) = self.game_to_leave(request, named).await?;
        match game.state {
            State::Playing(_) => {
                Ok(Reply::new(view::board::confirm_resignation(&self.look, &game, seat)))
            }
            // Leaving a challenge loses nothing, so it needs no confirmation.
            State::Open => self.resign(request, game.id).await,
            _ => Err(game.not_under_way().into()),
        }
    }

    pub(super) async fn resign(&self, request: &Request, id: GameId) -> Result<Reply> {
        let (_, seat) = self.game_to_leave(request, Some(id)).await?;
        let game = self.end(id, request.now, |game| game.leave(seat, request.now)).await?;
        // Elsewhere the old board is edited; here a follow-up works even where the bot cannot post.
        let news = match game.ending() {
            Some(_) if game.site.channel == request.site.channel => {
                Some(Notice::FollowUp(view::board::current(&self.look, &game)))
            }
            _ => self.edit_board(&game),
        };
        Ok(request.privately(view::board::left(&self.look, &game)).and(news))
    }

    /// Ends an unfinished game at whatever version it has reached.
    pub(super) async fn end(&self, id: GameId, now: Time, end: impl Fn(&mut Game)) -> Result<Game> {
        self.catch_up(now).await?;
        for _ in 0..TRIES_TO_END {
            let game = self.store.game(id).await?;
            if !game.is_unfinished() {
                return Err(game.not_under_way().into());
            }
            let mut ended = game.clone();
            end(&mut ended);
            match self.store.save(game, ended, now).await.map_err(Error::from) {
                Err(Error::Outdated) => {}
                result => return result,
            }
        }
        Err(Error::Outdated)
    }
}
