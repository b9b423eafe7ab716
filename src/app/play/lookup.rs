//! Which game a request means.

use crate::app::{App, Error, Request, Result};
use crate::game::{Game, GameId, Person, Refusal, Seat, State, Viewer, limits};

impl App {
    /// A person's games and challenges everywhere, latest first.
    pub async fn unfinished_games(&self, person: &Person) -> Result<Vec<Game>> {
        match self.store.player(person).await? {
            Some(player) => Ok(self.store.unfinished_games(player.id).await?),
            None => Ok(Vec::new()),
        }
    }

    /// The games that wait for the caller, the most urgent first. Challenges to them come last.
    pub(in crate::app) async fn waiting_games(&self, request: &Request) -> Result<Vec<Game>> {
        let Some(player) = self.store.player(&request.caller).await? else { return Ok(Vec::new()) };
        let games = self.store.unfinished_games(player.id).await?.into_iter();
        let waiting = games.filter(|game| game.waits_for(player.id));
        let mut games: Vec<Game> = waiting.map(|game| game.seen_from(request.location)).collect();
        games.sort_by_key(Game::urgency);
        Ok(games)
    }

    /// A challenge to the caller, or else an open one here that they may accept.
    pub(in crate::app) async fn challenge_to_accept(
        &self,
        request: &Request,
    ) -> Result<Option<Game>> {
        let mut own = self.waiting_games(request).await?;
        own.sort_by_key(|game| game.channel() != Some(request.location.channel));
        let open =
            self.store.open_challenges(request.location, limits::OPEN_CHALLENGES + 1).await?;
        let open = open.into_iter().filter(|game| request.viewer().may_see(game.audience()));
        Ok(own.into_iter().chain(open).find(|game| game.may_accept(&request.caller).is_ok()))
    }

    /// Every game that is asked for by its number comes through this.
    async fn visible_game(&self, viewer: Viewer<'_>, id: GameId) -> Result<Game> {
        let game = self.store.game(id).await?;
        if !viewer.may_see(game.audience()) {
            return Err(Refusal::NoSuchGame(id).into());
        }
        Ok(game.seen_from(viewer.location))
    }

    /// A visible game that got further than its challenge.
    pub(in crate::app) async fn played_game(&self, viewer: Viewer<'_>, id: GameId) -> Result<Game> {
        let game = self.visible_game(viewer, id).await?;
        match game.state {
            State::Open => Err(Refusal::NotAccepted(id).into()),
            State::Closed(_) => Err(Refusal::NeverPlayed(id).into()),
            State::Playing(_) | State::Finished(..) => Ok(game),
        }
    }

    /// The game whose board the caller has pressed.
    pub(super) async fn game_on_board(&self, request: &Request, id: GameId) -> Result<Game> {
        let game = self.visible_game(request.viewer(), id).await?;
        // A private game has no public board, so such a button was some other game's.
        if game.terms.private && request.public_message.is_some() {
            return Err(Refusal::UnknownButton.into());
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
            Some(id) => self.visible_game(request.viewer(), id).await?,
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

    /// Like [`own_game`](Self::own_game), but with no game here it looks everywhere: a game's server
    /// may be out of reach.
    pub(super) async fn game_to_leave(
        &self,
        request: &Request,
        named: Option<GameId>,
    ) -> Result<(Game, Seat)> {
        match self.own_game(request, named).await {
            Err(Error::Refused(Refusal::NoGameHere(_))) => {}
            found => return found,
        }
        let games = self.unfinished_games(&request.caller).await?.into_iter();
        let games: Vec<Game> = games.map(|game| game.seen_from(request.location)).collect();
        match &games[..] {
            [] => Err(Refusal::NoGameHere(games).into()),
            [only] => self.own_game(request, Some(only.id)).await,
            _ => Err(Refusal::WhichGame(games).into()),
        }
    }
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
        _ => {
            // Only the first few are offered.
            games.sort_by_key(|game| (!waits(&game), game.urgency()));
            Some(Err(Refusal::WhichGame(games)))
        }
    }
}
