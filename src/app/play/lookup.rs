//! Which game a request means.

use crate::app::{App, Request, Result};
use crate::game::{Game, GameId, Occupant, Person, Refusal, Seat, State};

impl App {
    /// A person's games and challenges everywhere, latest first.
    pub async fn unfinished_games(&self, person: &Person) -> Result<Vec<Game>> {
        match self.store.player(person).await? {
            Some(player) => Ok(self.store.unfinished_games(player.id).await?),
            None => Ok(Vec::new()),
        }
    }

    /// A game that the caller may look at from where they are.
    pub(in crate::app) async fn visible_game(&self, request: &Request, id: GameId) -> Result<Game> {
        let game = self.store.game(id).await?;
        if !game.is_visible_to(&request.caller, request.location) {
            return Err(Refusal::NoSuchGame(id).into());
        }
        Ok(game)
    }

    /// A visible game that got further than its challenge.
    pub(in crate::app) async fn played_game(&self, request: &Request, id: GameId) -> Result<Game> {
        let game = self.visible_game(request, id).await?;
        match game.state {
            State::Open => Err(Refusal::NotAccepted(id).into()),
            State::Closed(_) => Err(Refusal::NeverPlayed(id).into()),
            State::Playing(_) | State::Finished(..) => Ok(game),
        }
    }

    /// The game whose board the caller has pressed.
    pub(super) async fn game_on_board(&self, request: &Request, id: GameId) -> Result<Game> {
        let game = self.store.game(id).await?;
        // In a group's direct message, a bystander can see a board and press its buttons.
        if game.channel() != Some(request.location.channel)
            && !game.is_visible_to(&request.caller, request.location)
        {
            return Err(Refusal::NoSuchGame(id).into());
        }
        // A private game has no public board, so such a button was some other game's.
        if game.terms.private
            && (request.public_message.is_some() || game.seat_of(&request.caller).is_none())
        {
            return Err(Refusal::NoSuchGame(id).into());
        }
        Ok(game)
    }

    /// The game that the caller names, or else the one that they must mean in this channel.
    pub(in crate::app) async fn own_game(
        &self,
        request: &Request,
        named: Option<GameId>,
    ) -> Result<(Game, Seat)> {
        let game = match named {
            Some(id) => self.visible_game(request, id).await?,
            None => {
                let mut games = self.unfinished_games(&request.caller).await?;
                games.retain(|game| game.server == request.location.server);
                let (here, elsewhere) = games
                    .into_iter()
                    .partition(|game| game.board_channel_in(request.location.channel).is_some());
                choose(here, &request.caller).unwrap_or(Err(Refusal::NoGameHere(elsewhere)))?
            }
        };
        let seat = game.seat_of(&request.caller).ok_or(Refusal::NotYourGame)?;
        Ok((game, seat))
    }

    /// Like [`own_game`](Self::own_game), but wherever the game is: its server may be out of reach.
    pub(super) async fn game_to_leave(
        &self,
        request: &Request,
        named: Option<GameId>,
    ) -> Result<(Game, Seat)> {
        let game = match named {
            Some(id) => self.store.game(id).await?,
            None => {
                let games = self.unfinished_games(&request.caller).await?;
                let (here, mut elsewhere): (Vec<Game>, Vec<Game>) = games
                    .into_iter()
                    .partition(|game| game.board_channel_in(request.location.channel).is_some());
                match (choose(here, &request.caller), elsewhere.len()) {
                    (Some(chosen), _) => chosen?,
                    (None, 0) => return Err(Refusal::NoGameHere(elsewhere).into()),
                    (None, 1) => elsewhere.remove(0),
                    (None, _) => {
                        let games = elsewhere.into_iter().map(|game| as_seen_by(request, game));
                        return Err(Refusal::WhichGame(games.collect()).into());
                    }
                }
            }
        };
        match game.seat_of(&request.caller) {
            Some(seat) => Ok((game, seat)),
            None if game.is_visible_to(&request.caller, request.location) => {
                Err(Refusal::NotYourGame.into())
            }
            None => Err(Refusal::NoSuchGame(game.id).into()),
        }
    }
}

/// The game for showing to the caller: a nickname never appears outside its own server.
pub(in crate::app) fn as_seen_by(request: &Request, mut game: Game) -> Game {
    if game.server != request.location.server {
        game.seats.0.iter_mut().for_each(Occupant::drop_nickname);
    }
    game
}

/// The only game, or the only one that waits for the caller. Challenges count only without games.
fn choose(mut games: Vec<Game>, caller: &Person) -> Option<std::result::Result<Game, Refusal>> {
    if games.iter().any(|game| game.state != State::Open) {
        games.retain(|game| game.state != State::Open);
    }
    let waits = |game: &&Game| game.to_act() == game.seat_of(caller);
    match (&games[..], &games.iter().filter(waits).collect::<Vec<&Game>>()[..]) {
        ([], _) => None,
        ([only], _) | (_, &[only]) => Some(Ok(only.clone())),
        _ => Some(Err(Refusal::WhichGame(games))),
    }
}
