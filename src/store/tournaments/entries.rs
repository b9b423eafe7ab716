//! Joining a tournament, and leaving it. Each is one write, with the games that it opens or ends.

use sqlx::SqliteConnection;

use super::{rounds, row};
use crate::game::limits::Sanction;
use crate::game::{Cause, Game, GameId, Person, Player, PlayerId, ServerId, Time, TournamentId};
use crate::store::games::save;
use crate::store::people::{names, players, sanctions};
use crate::store::results::ratings;
use crate::store::{Result, Store, Task};
use crate::tournament::{Refusal, State, Tournament};

/// The live tournaments that player `?1` has joined; with `?2`, only those in that server.
const JOINED: &str = "SELECT id FROM entries JOIN tournaments ON id = tournament
                      WHERE player = ?1 AND live AND (?2 ISNULL OR server = ?2)";

/// What came of leaving a tournament, or of stopping it.
pub enum Exit {
    /// With the games that it ended.
    Made(Vec<Game>),
    /// The tournament is under way, so nothing was done until the caller confirms.
    Unconfirmed,
    /// From an arena, to which they can come back.
    Paused,
}

impl Store {
    /// Returns the player. Any nickname is theirs in the server that they `asked_in`.
    pub async fn join_tournament(
        &self,
        id: TournamentId,
        person: &Person,
        asked_in: Option<ServerId>,
        now: Time,
    ) -> Result<Player> {
        let person = person.clone();
        self.writer
            .write(move |db| {
                Box::pin(async move {
                    let mut tournament = load(db, id).await?;
                    let server = tournament.venue.server;
                    let entrant = admit(db, &person, server).await?;
                    names::refresh(db, &person, asked_in).await?;
                    let player = entrant.id;
                    let is_new = tournament.presence(player).is_none();
                    if is_new
                        && sanctions::has(&mut *db, Some(server), player, Sanction::OutOf(id))
                            .await?
                    {
                        return Err(Refusal::Removed.into());
                    }
                    tournament.join(
                        player,
                        ratings::present(db, server, player).await?.rating.round() as i32,
                    )?;
                    sqlx::query("REPLACE INTO entries (player, tournament) VALUES (?, ?)")
                        .bind(player.0)
                        .bind(id.0)
                        .execute(&mut *db)
                        .await?;
                    rounds::advance(db, id, tournament, now).await?;
                    Ok(entrant)
                })
            })
            .await
    }

    pub async fn leave_tournament(
        &self,
        id: TournamentId,
        person: &Person,
        is_confirmed: bool,
        now: Time,
    ) -> Result<Exit> {
        let person = person.clone();
        self.writer
            .write(move |db| {
                Box::pin(async move {
                    let player = players::find(&mut *db, &person).await?;
                    let player = player.ok_or(Refusal::NotEntered)?.id;
                    let mut tournament = load(db, id).await?;
                    if tournament.leaving_is_a_pause() {
                        tournament.pause(player)?;
                        return rounds::advance(db, id, tournament, now)
                            .await
                            .map(|()| Exit::Paused);
                    }
                    let games = tournament.leave(player)?;
                    if tournament.state() == State::Playing && !is_confirmed {
                        return Ok(Exit::Unconfirmed);
                    }
                    store_exit(db, id, tournament, player, Cause::Resigned, games, now)
                        .await
                        .map(Exit::Made)
                })
            })
            .await
    }
}

/// Takes a player out of one live tournament, anywhere or, for a ban, in this server. Returns the
/// games that this forfeits, or `None` once there is no tournament left.
pub(in crate::store) async fn withdraw_from_one(
    db: &mut SqliteConnection,
    player: PlayerId,
    server: Option<ServerId>,
    now: Time,
) -> Result<Option<Vec<Game>>> {
    let joined = sqlx::query_scalar(JOINED).bind(player.0).bind(server.map(|server| server.0));
    for id in joined.fetch_all(&mut *db).await?.into_iter().map(TournamentId) {
        if let Some(mut tournament) = row::load(db, id).await?
            && let Ok(games) =
                if server.is_some() { tournament.remove(player) } else { tournament.leave(player) }
        {
            let cause = if server.is_some() { Cause::Removed } else { Cause::Resigned };
            return store_exit(db, id, tournament, player, cause, games, now).await.map(Some);
        }
    }
    Ok(None)
}

/// Stores a tournament that the player has left or been removed from, as `cause` says, and ends the
/// games that this forfeits.
pub(super) async fn store_exit(
    db: &mut SqliteConnection,
    id: TournamentId,
    tournament: Tournament,
    player: PlayerId,
    cause: Cause,
    forfeited: Vec<GameId>,
    now: Time,
) -> Result<Vec<Game>> {
    if tournament.presence(player).is_none() {
        let entry = sqlx::query("DELETE FROM entries WHERE player = ? AND tournament = ?");
        entry.bind(player.0).bind(id.0).execute(&mut *db).await?;
    }
    if cause == Cause::Removed || tournament.presence(player).is_some() {
        let mark = sqlx::query("REPLACE INTO marks VALUES (?, ?, ?, NULL)")
            .bind(tournament.venue.server.0);
        mark.bind(Sanction::OutOf(id).to_string()).bind(player.0).execute(&mut *db).await?;
    }
    if cause == Cause::Removed {
        row::enqueue(db, id, |id| Task::Removal(id, player)).await?;
    }
    // First, so that the games' endings are no news to it.
    row::write(db, id, &tournament).await?;
    let forfeit = |game: &mut Game| match game.seat_of_player(player) {
        Some(seat) if cause == Cause::Removed => game.decide_against(seat, cause, now),
        Some(seat) => game.leave(seat, now),
        None => {}
    };
    let ended = end_all(db, forfeited, now, forfeit).await?;
    let tournament = load(db, id).await?;
    rounds::advance(db, id, tournament, now).await?;
    Ok(ended)
}

/// Returns the games that `end` has ended. An unreadable one is left as it is.
pub(super) async fn end_all(
    db: &mut SqliteConnection,
    ids: Vec<GameId>,
    now: Time,
    end: impl Fn(&mut Game),
) -> Result<Vec<Game>> {
    let mut ended: Vec<Game> = Vec::new();
    for id in ids {
        let Some(before) = rounds::load_if_readable(db, id).await? else { continue };
        let mut after = before.clone();
        end(&mut after);
        if after.version != before.version {
            ended.push(save::save(db, &before, after, now).await?);
        }
    }
    Ok(ended)
}

pub(super) async fn load(db: &mut SqliteConnection, id: TournamentId) -> Result<Tournament> {
    Ok(row::load(db, id).await?.ok_or(Refusal::NoneHere)?)
}

/// Enrols someone, unless the server has banned them.
pub(super) async fn admit(
    db: &mut SqliteConnection,
    person: &Person,
    server: ServerId,
) -> Result<Player> {
    let player = players::enrol(db, person).await?;
    sanctions::check_not_banned(db, Some(server), &player).await?;
    Ok(player)
}
