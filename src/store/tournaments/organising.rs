//! What an organiser does to a tournament. Each is one write, with the games that it opens or ends.

use sqlx::SqliteConnection;

use super::entries::{Exit, admit, end_all, load, store_exit};
use super::{creators, rounds, row};
use crate::game::calendar::Zone;
use crate::game::limits::Sanction;
use crate::game::{Cause, Game, GameId, Person, ServerId, Time, TournamentId};
use crate::store::people::{names, players, sanctions};
use crate::store::{Result, Store, Task};
use crate::tournament::{Caller, PairingResult, Plan, Refusal, Tournament, Venue};

/// Someone who would run a tournament.
pub struct Organiser {
    pub person: Person,
    /// The server in which they ask, if they are an admin of it.
    pub admin_of: Option<ServerId>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stop {
    Cancel,
    /// With a podium from the standings so far.
    Finish,
}

impl Store {
    pub async fn create_tournament(
        &self,
        by: Organiser,
        plan: Plan,
        venue: Venue,
        now: Time,
    ) -> Result<TournamentId> {
        self.writer
            .write(move |db| {
                Box::pin(async move {
                    let player = admit(db, &by.person, venue.server).await?.id;
                    names::refresh(db, &by.person, Some(venue.server)).await?;
                    let tournament = Tournament::new(plan, player, venue, now)?;
                    check_room(db, &tournament, &by).await?;
                    let id = row::next_id(db, now).await?;
                    sanctions::write(db, venue.server, &by.person, Sanction::Made(id), true, now)
                        .await?;
                    row::write(db, id, &tournament).await?;
                    Ok(id)
                })
            })
            .await
    }

    /// Moves or renames one that has not started. `zone` is the one in which `starts` was read.
    pub async fn edit_tournament(
        &self,
        id: TournamentId,
        by: Organiser,
        (starts, zone): (Option<Time>, Option<Zone>),
        name: Option<String>,
        now: Time,
    ) -> Result<()> {
        let written = self.writer.write(move |db| {
            Box::pin(async move {
                let (mut tournament, _) = load_for(db, id, &by).await?;
                let was_waiting = tournament.is_waiting();
                tournament.edit(starts, name.as_deref(), zone, now)?;
                if tournament.is_waiting() && !was_waiting {
                    check_room(db, &tournament, &by).await?;
                }
                row::write(db, id, &tournament).await
            })
        });
        written.await
    }

    pub async fn start_tournament(&self, id: TournamentId, by: Organiser, now: Time) -> Result<()> {
        self.writer
            .write(move |db| {
                Box::pin(async move {
                    let (mut tournament, caller) = load_for(db, id, &by).await?;
                    tournament.start(caller, now)?;
                    rounds::advance(db, id, tournament, now).await
                })
            })
            .await
    }

    /// Unless it `is_confirmed`, this only finds out whether it would be refused.
    pub async fn stop_tournament(
        &self,
        id: TournamentId,
        by: Organiser,
        how: Stop,
        is_confirmed: bool,
        now: Time,
    ) -> Result<Exit> {
        self.writer
            .write(move |db| {
                Box::pin(async move {
                    let (tournament, caller) = load_for(db, id, &by).await?;
                    if !is_confirmed {
                        let mut trial = tournament;
                        if how == Stop::Finish {
                            trial.finish(caller).map(drop)
                        } else {
                            trial.cancel(caller).map(drop)
                        }?;
                        return Ok(Exit::Unconfirmed);
                    }
                    if how == Stop::Cancel && tournament.is_unnoticed() {
                        return creators::withdraw(db, id, tournament)
                            .await
                            .map(|()| Exit::Made(Vec::new()));
                    }
                    if how == Stop::Cancel {
                        row::enqueue(db, id, Task::Cancellation).await?;
                    }
                    stop(db, id, tournament, caller, how, now).await.map(Exit::Made)
                })
            })
            .await
    }

    /// Returns the games that they forfeit.
    pub async fn remove_from_tournament(
        &self,
        id: TournamentId,
        by: Organiser,
        person: &Person,
        now: Time,
    ) -> Result<Vec<Game>> {
        let person = person.clone();
        self.writer
            .write(move |db| {
                Box::pin(async move {
                    let (mut tournament, caller) = load_for(db, id, &by).await?;
                    let player =
                        players::find(&mut *db, &person).await?.ok_or(Refusal::NoSuchEntrant)?.id;
                    tournament
                        .check_not_own(caller, |pairing| pairing.players.contains(&player))?;
                    let games = tournament.remove(player)?;
                    store_exit(db, id, tournament, player, Cause::Removed, games, now).await
                })
            })
            .await
    }

    /// Settles a game that one of the server's tournaments awaits. Returns it, unless it is unreadable.
    pub async fn award_game(
        &self,
        server: ServerId,
        game: GameId,
        by: Organiser,
        winner: &Person,
        now: Time,
    ) -> Result<Vec<Game>> {
        let winner = winner.clone();
        self.writer
            .write(move |db| {
                Box::pin(async move {
                    let id = sqlx::query_scalar(
                        "SELECT tournament FROM games
                         WHERE id = ? AND server = ? AND tournament NOTNULL",
                    );
                    let id = id
                        .bind(game.0)
                        .bind(server.0)
                        .fetch_optional(&mut *db)
                        .await?
                        .map(TournamentId)
                        .ok_or(Refusal::NotAwaited)?;
                    let (mut tournament, caller) = load_for(db, id, &by).await?;
                    tournament.check_not_own(caller, |pairing| pairing.game == Some(game))?;
                    let players = tournament
                        .undecided()
                        .find(|it| it.game == Some(game))
                        .ok_or(Refusal::NotAwaited)?
                        .players;
                    let winner = players::find(&mut *db, &winner).await?.map(|player| player.id);
                    let winner = winner
                        .filter(|winner| players.contains(winner))
                        .ok_or(Refusal::NotInThatGame)?;

                    let award = |game: &mut Game| {
                        game.seat_of_player(winner)
                            .into_iter()
                            .for_each(|seat| game.decide_against(!seat, Cause::Admin, now))
                    };
                    let ended = end_all(db, vec![game], now, award).await?;
                    if ended.is_empty() {
                        // Nobody can tell who had moved in it. Should it be read again, it still counts for no rating.
                        players.into_iter().for_each(|player| tournament.note_move(player));
                        tournament.record(game, PairingResult::Win { winner })?;
                        sqlx::query("UPDATE games SET rating = 'unrated' WHERE id = ?")
                            .bind(game.0)
                            .execute(&mut *db)
                            .await?;
                        rounds::advance(db, id, tournament, now).await?;
                    }
                    Ok(ended)
                })
            })
            .await
    }
}

/// A game in which both have moved goes on, so that stopping saves nobody from a loss.
pub(super) async fn stop(
    db: &mut SqliteConnection,
    id: TournamentId,
    mut tournament: Tournament,
    caller: Caller,
    how: Stop,
    now: Time,
) -> Result<Vec<Game>> {
    let (games, next) = match how {
        Stop::Cancel => (tournament.cancel(caller)?, None),
        Stop::Finish => {
            rounds::note_movers_so_far(db, &mut tournament).await?;
            tournament.finish(caller).map(|(games, end)| (games, Some(end)))?
        }
    };
    rounds::follow(db, id, tournament, next, now).await?;
    let ended = end_all(db, games.clone(), now, |game| game.void_unless_begun(now)).await?;
    rounds::note_outliving(db, games).await?;
    Ok(ended)
}

/// Those that wait for their time are limited by the server and the creator, and the others by the
/// channel.
async fn check_room(db: &mut SqliteConnection, new: &Tournament, by: &Organiser) -> Result<()> {
    if new.is_waiting() && by.admin_of != Some(new.venue.server) {
        let own = creators::made_by(db, new.venue.server, &by.person).await?;
        if own.iter().filter(|(_, is_waiting)| *is_waiting).count() as u32
            >= Tournament::MOST_WAITING_OF_ONE
        {
            return Err(Refusal::TooManyOfOne.into());
        }
    }
    let rivals = sqlx::query_scalar(
        "SELECT id FROM tournaments WHERE server = ?1 AND live = 1 AND waiting = ?2 AND (?2 OR channel = ?3)",
    );
    let rivals = rivals.bind(new.venue.server.0).bind(new.is_waiting()).bind(new.venue.channel.0);
    let mut count: u32 = 0;
    for id in rivals.fetch_all(&mut *db).await? {
        count += u32::from(row::load(db, TournamentId(id)).await?.is_some());
    }
    match new.is_waiting() {
        true if count >= Tournament::MOST_WAITING => Err(Refusal::TooManyWaiting.into()),
        false if count > 0 => Err(Refusal::AlreadyOneHere.into()),
        _ => Ok(()),
    }
}

/// A tournament that is not over, if this person may run it.
async fn load_for(
    db: &mut SqliteConnection,
    id: TournamentId,
    by: &Organiser,
) -> Result<(Tournament, Caller)> {
    let tournament = load(db, id).await?;
    let caller = match players::find(&mut *db, &by.person).await? {
        _ if by.admin_of == Some(tournament.venue.server) => Caller::Admin,
        None => return Err(Refusal::NotOrganiser.into()),
        Some(player) => {
            sanctions::check_not_banned(db, Some(tournament.venue.server), &player).await?;
            Caller::Player(player.id)
        }
    };
    tournament.check_organiser(caller)?;
    Ok((tournament, caller))
}
