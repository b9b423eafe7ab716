//! Autocompletion.

use crate::app::{Answer, App, Content, Request, Result};
use crate::game::{Game, GameId, Occupant};
use crate::view::{self, Choice};

/// Discord shows no more.
const MOST_CHOICES: usize = 25;
/// How many games are searched for what has been typed.
const GAMES_SEARCHED: u32 = 100;

#[derive(Clone, Copy, Debug)]
pub enum Suggest {
    Step,
    /// The caller's games in this server.
    GameToPlay,
    /// The caller's games anywhere.
    GameToResign,
    FinishedGame,
    /// Anyone's games in this server.
    GameToVoid,
}

impl App {
    pub(in crate::app) async fn suggest(
        &self,
        request: &Request,
        what: Suggest,
        named: Option<GameId>,
        typed: &str,
    ) -> Result<Answer> {
        let reader = self.reader(request).await?;
        let games: Vec<Game> = match what {
            Suggest::Step => {
                let (game, seat) = self.own_game(request, named).await?;
                return Ok(Content::Choices(view::board::steps::choices(
                    reader,
                    &game.turn_of(seat)?.1,
                    typed,
                ))
                .into());
            }
            Suggest::GameToPlay => {
                let games = self.unfinished_games(&request.caller).await?;
                games.into_iter().filter(|game| game.can_move_to(request.location)).collect()
            }
            Suggest::GameToResign => {
                let mut games = self.unfinished_games(&request.caller).await?;
                let elsewhere =
                    games.iter_mut().filter(|game| game.server != request.location.server);
                elsewhere.flat_map(|game| &mut game.seats.0).for_each(Occupant::drop_nickname);
                games
            }
            Suggest::FinishedGame => self.own_finished_games(request, GAMES_SEARCHED).await?,
            Suggest::GameToVoid => {
                self.store.games_in_play(request.managed_server()?, GAMES_SEARCHED).await?
            }
        };
        let typed = typed.trim().to_lowercase();
        let matches = |choice: &Choice| choice.name.to_lowercase().contains(&typed);
        Ok(Content::Choices(
            games
                .iter()
                .map(|game| view::club::games::choice(reader, game))
                .filter(matches)
                .take(MOST_CHOICES)
                .collect(),
        )
        .into())
    }
}
