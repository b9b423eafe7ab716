//! Autocompletion.

use super::invocation::Invocation;
use super::option::Suggest;
use super::options;
use crate::app::{Answer, App, Content, Request, Result};
use crate::game::Game;
use crate::game::calendar::Zone;
use crate::game::typed_time::{BadTime, read_time, read_zone};
use crate::view::{self, Choice, Reader};

/// Discord shows no more.
const MOST_CHOICES: usize = 25;
const TIMES_FOR_EXAMPLE: [&str; 3] = ["in 30 minutes", "19:30", "Friday 19:30"];
/// How many games are searched for what has been typed.
const GAMES_SEARCHED: u32 = 100;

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
                let may_unset =
                    given.path == "senet-admin defaults" && Zone::NONE.starts_with(typed);
                let zones = may_unset
                    .then(|| Zone::NONE.into())
                    .into_iter()
                    .chain(Zone::matching(typed).into_iter().map(|zone| zone.name().to_owned()))
                    .map(|name| Choice { value: name.clone(), name });
                return Ok(Content::Choices(zones.take(MOST_CHOICES).collect()).into());
            }
            Suggest::Time => {
                return Ok(
                    Content::Choices(self.times(request, reader, given, typed).await?).into()
                );
            }
            Suggest::Tournament => {
                let (most, wanted) = (0..MOST_CHOICES as u32, typed.to_lowercase());
                let mut all = self.tournaments_here(request, false, most.clone()).await?;
                let fits = |name: &str| name.to_lowercase().contains(&wanted);
                let mut named = self
                    .store
                    .tournaments_for(request.viewer_with_tools(), false, Some(&fits), most)
                    .await?;
                named.retain(|it| all.iter().all(|listed| listed.id != it.id));
                all.extend(named);
                return Ok(matching(
                    all.iter().map(|it| view::tournament::list::choice(reader, it)),
                    typed,
                ));
            }
            Suggest::GameToAward => {
                let seen = self.tournaments_here(request, true, 0..MOST_CHOICES as u32).await?;
                let mut games = self.store.games_in_play(request.host()?, GAMES_SEARCHED).await?;
                games.retain(|game| seen.iter().any(|it| Some(it.id) == game.tournament));
                games
            }
            Suggest::GameToPlay => {
                let games = self.unfinished_games(&request.caller).await?;
                games
                    .into_iter()
                    .filter(|game| game.may_be_played_in(request.location).is_ok())
                    .collect()
            }
            Suggest::GameToResign => self.unfinished_games(&request.caller).await?,
            Suggest::FinishedGame => self.own_finished_games(request, GAMES_SEARCHED).await?,
            Suggest::GameToVoid => {
                self.store.games_in_play(request.managed_server()?, GAMES_SEARCHED).await?
            }
        };
        let seen =
            games.into_iter().filter(|game| request.viewer_with_tools().may_see(game.audience()));
        let choice =
            |game: Game| view::club::games::choice(reader, &game.seen_from(request.location));
        Ok(matching(seen.map(choice), typed))
    }

    async fn times(
        &self,
        request: &Request,
        reader: Reader<'_>,
        given: &Invocation,
        typed: &str,
    ) -> Result<Vec<Choice>> {
        let edited = match given.path.as_str() {
            "senet tournament edit" => self.tournament_to_edit(request, given).await.ok(),
            _ => None,
        };
        let zone = read_zone(given.get(options::ZONE), self.usual_zone(request, edited).await?);
        let known = zone.as_ref().ok().and_then(Option::as_ref);
        let read =
            |text: &str| zone.clone().and_then(|zone| read_time(text, zone.as_ref(), request.now));
        let choice = |text: &str| view::club::times::choice(reader, text, read(text), known);
        Ok(match read(typed) {
            _ if typed.is_empty() => {
                TIMES_FOR_EXAMPLE.into_iter().filter(|it| read(it).is_ok()).map(choice).collect()
            }
            Err(BadTime::TwoWays(ways)) => ways.iter().map(|way| choice(way)).collect(),
            _ => vec![choice(typed.split('·').next().unwrap_or_default().trim())],
        })
    }
}

fn matching(choices: impl Iterator<Item = Choice>, typed: &str) -> Answer {
    let typed = typed.trim().to_lowercase();
    let matches = |choice: &Choice| choice.name.to_lowercase().contains(&typed);
    Content::Choices(choices.filter(matches).take(MOST_CHOICES).collect()).into()
}
