//! Autocompletion.

use super::invocation::Invocation;
use super::options;
use crate::app::club::tournaments::{MOST_SEARCHED, host};
use crate::app::{Answer, App, Content, Request, Result};
use crate::game::calendar::Zone;
use crate::game::typed_time::{read_time, read_zone};
use crate::game::{Game, Occupant};
use crate::view::{self, Choice, Reader};

/// Discord shows no more.
const MOST_CHOICES: usize = 25;
const TIMES_FOR_EXAMPLE: [&str; 3] = ["in 30 minutes", "19:30", "Friday 19:30"];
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
    /// The games of this server's tournaments.
    GameToAward,
    Tournament,
    /// How what has been typed is read.
    Time,
    Zone,
}

impl App {
    pub(in crate::app) async fn suggest(
        &self,
        request: &Request,
        what: Suggest,
        given: &Invocation,
        typed: &str,
    ) -> Result<Answer> {
        let reader = self.reader(request).await?;
        let games: Vec<Game> = match what {
            Suggest::Step => {
                let (game, seat) = self.own_game(request, given.get(options::GAME)).await?;
                return Ok(Content::Choices(view::board::steps::choices(
                    reader,
                    &game.turn_of(seat)?.1,
                    typed,
                ))
                .into());
            }
            Suggest::Zone => {
                let zones = Zone::matching(typed).map(|name| Choice { value: name.clone(), name });
                return Ok(Content::Choices(zones.take(MOST_CHOICES).collect()).into());
            }
            Suggest::Time => {
                return Ok(
                    Content::Choices(self.times(request, reader, given, typed).await?).into()
                );
            }
            Suggest::Tournament => {
                let all =
                    self.store.tournaments_of(host(request)?, false, 0..MOST_SEARCHED).await?;
                return Ok(matching(
                    all.iter().map(|it| view::tournament::list::choice(reader, it)),
                    typed,
                ));
            }
            Suggest::GameToAward => {
                let games = self.store.games_in_play(host(request)?, GAMES_SEARCHED).await?;
                games.into_iter().filter(|game| game.tournament.is_some()).collect()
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
        Ok(matching(games.iter().map(|game| view::club::games::choice(reader, game)), typed))
    }

    async fn times(
        &self,
        request: &Request,
        reader: Reader<'_>,
        given: &Invocation,
        typed: &str,
    ) -> Result<Vec<Choice>> {
        let zone = read_zone(
            given.get(options::ZONE),
            self.store.server_settings(request.location.server).await?.zone,
        );
        let known = zone.as_ref().ok().and_then(Option::as_ref);
        let read =
            |text: &str| zone.clone().and_then(|zone| read_time(text, zone.as_ref(), request.now));
        if !typed.is_empty() {
            return Ok(vec![view::club::times::choice(reader, typed, read(typed), known)]);
        }
        let example = |text: &&str| {
            let choice = view::club::times::choice(reader, text, Ok(read(text).ok()?), known);
            Some(Choice { name: format!("{text} → {}", choice.name), ..choice })
        };
        Ok(TIMES_FOR_EXAMPLE.iter().filter_map(example).collect())
    }
}

fn matching(choices: impl Iterator<Item = Choice>, typed: &str) -> Answer {
    let typed = typed.trim().to_lowercase();
    let matches = |choice: &Choice| choice.name.to_lowercase().contains(&typed);
    Content::Choices(choices.filter(matches).take(MOST_CHOICES).collect()).into()
}
