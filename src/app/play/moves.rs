//! Playing, by button or by command.

use super::boards::as_private_as;
use super::upkeep::replaced_boards;
use crate::app::{Answer, App, Error, Request, Result};
use crate::game::{
    Action, BoardRequest, Game, GameId, MessageAt, Refusal, Seat, Settings, Version, read_step,
};
use crate::language::in_notation;
use crate::store::NewEntry;
use crate::view::{self, BoardPress, Screen};

impl App {
    pub(in crate::app) async fn press_on_board(
        &self,
        request: &Request,
        id: GameId,
        version: Version,
        what: BoardPress,
    ) -> Result<Answer> {
        let mut game = self.game_on_board(request, id).await?;
        if !game.has_tag_of(version) {
            return Err(Refusal::UnknownButton.into());
        }
        game.may_be_played_in(request.location)?;
        self.refresh_seat(request, &mut game).await?;
        let is_current = game.version == version && game.is_unfinished();
        let is_on_board = request.public_message.is_some() || game.terms.private;
        match what {
            // A private screen is not redrawn by moves, so its switch holds at any version.
            BoardPress::Act(Action::SwitchAutoThrow) if is_current || !is_on_board => {
                self.switch_auto_throw(request, game, is_current).await
            }
            BoardPress::Accept | BoardPress::AcceptQuick if !is_on_board && !is_current => {
                Err(Refusal::NotOpen.into())
            }
            _ if !is_current => self.redraw(request, &game, version).await,
            BoardPress::Accept => self.accept(request, game, request.public_message).await,
            BoardPress::AcceptQuick => {
                game.may_accept(&request.caller)?;
                game.switch_to_quick()?;
                self.accept(request, game, request.public_message).await
            }
            BoardPress::Decline => {
                let mut closed = game.clone();
                let seat = closed.decline(&request.caller)?;
                self.commit(request, seat, game, closed).await
            }
            BoardPress::Act(action) => {
                let seat = game.seat_of(&request.caller).ok_or(Refusal::NotYourGame)?;
                self.act(request, game, seat, action).await
            }
        }
    }

    /// Starts the game; on the challenge's own message, if that is what was pressed.
    pub(in crate::app) async fn accept(
        &self,
        request: &Request,
        challenge: Game,
        pressed: Option<MessageAt>,
    ) -> Result<Answer> {
        let request = &Request { public_message: pressed, ..request.clone() };
        challenge.may_accept(&request.caller)?;
        self.store.refresh_names(&request.caller, request.location.server).await?;
        let opponent = self.to_seat(&request.caller).await?;
        let mut game = challenge.clone();
        let own = self.reader_with(request, opponent.settings()).language;
        game.language = self.game_language(request, [challenge.challenger_language, own]).await?;
        game.accept(opponent, &self.thinker.context(request.now));
        self.commit(request, Seat::Opponent, challenge, game).await
    }

    /// `/senet move` with its text, or `/senet throw` without.
    pub(in crate::app) async fn play_typed(
        &self,
        request: &Request,
        named: Option<GameId>,
        piece: Option<String>,
    ) -> Result<Answer> {
        let (game, seat) = self.own_game(request, named).await?;
        game.may_be_played_in(request.location)?;
        // People type what they read, which is in their own language or the board's.
        let reader = self.seated_reader(request, &game, seat);
        let piece = piece.map(|text| in_notation(&text, &[reader.language, game.language]));
        let action = match piece.map(|text| read_step(&text, game.turn_of(seat)?.1)) {
            None => Action::Throw,
            Some(Ok(step)) => Action::Step(step.from, step.to),
            Some(Err(Refusal::Ambiguous(steps, turn))) => {
                return Ok(Answer::new(view::play::menu::which_step(reader, &game, &turn, &steps)));
            }
            Some(Err(refusal)) => return Err(refusal.into()),
        };
        self.act(request, game, seat, action).await
    }

    async fn act(
        &self,
        request: &Request,
        game: Game,
        seat: Seat,
        action: Action,
    ) -> Result<Answer> {
        if game.computer().is_some() {
            game.may_act(seat, action)?;
        }
        let next = self
            .thinker
            .play(game.clone(), request.now, move |game, context| game.act(seat, action, context))
            .await?;
        self.commit(request, seat, game, next).await
    }

    /// Unless it throws, this writes only the player's setting, and so outdates no button.
    async fn switch_auto_throw(
        &self,
        request: &Request,
        game: Game,
        may_throw: bool,
    ) -> Result<Answer> {
        let seat = game.seat_of(&request.caller).ok_or(Refusal::NotYourGame)?;
        game.may_act(seat, Action::SwitchAutoThrow)?;
        if may_throw && game.waits_for_throw(seat) && !game.seats[seat].settings().auto_throw {
            return self.act(request, game, seat, Action::SwitchAutoThrow).await;
        }
        let switch = |settings: &mut Settings| settings.auto_throw ^= true;
        let settings = self.store.change_settings(&request.caller, switch).await?.settings;
        let mut game = self.store.game(game.id).await?;
        if may_throw && settings.auto_throw && game.waits_for_throw(seat) {
            // The other's move came first.
            let id = game.id;
            match self.act(request, game, seat, Action::Throw).await {
                Err(Error::Outdated) => game = self.store.game(id).await?,
                thrown => return thrown,
            }
        }
        // The board shows only the setting of the player to act.
        let is_shown = game.to_act() == Some(seat);
        if is_shown && (request.public_message.is_some() || game.terms.private) {
            return self.redraw(request, &game, game.version).await;
        }
        if is_shown {
            self.store
                .change_unprompted(game.id, request.now, None, |game| NewEntry::refresh_all(game))
                .await?;
        }
        let reader = self.reader_with(request, settings);
        Ok(request.privately(view::account::auto_throw_switched(reader, settings.auto_throw)))
    }

    pub(in crate::app) async fn board(
        &self,
        request: &Request,
        named: Option<GameId>,
    ) -> Result<Answer> {
        let (game, seat) = self.own_game(request, named).await?;
        let reader = self.seated_reader(request, &game, seat);
        let draw = |game: &Game| as_private_as(game, view::play::message::for_player(reader, game));
        let is_here = game.audience().places.contains(&request.location.place());
        let comes_here = game.is_unfinished() && game.can_move_to(request.location);
        if !(game.terms.private || is_here || comes_here) {
            return Ok(Answer::new(view::play::message::from_afar(reader, &game)));
        }
        if !game.is_unfinished() {
            return Ok(Answer::new(Screen { shows: None, ..draw(&game) }));
        }
        let board_request = BoardRequest { seat, location: request.location, pressed: None };
        let mut moved = game.clone();
        moved.move_board(board_request);
        if moved.same_channels(&game) {
            return Ok(Answer::new(draw(&game)));
        }
        let change = self.store.move_board(game.id, board_request, request.now).await?;
        Ok(Answer::new(draw(&change.after)).and(replaced_boards(&change, None)))
    }
}
