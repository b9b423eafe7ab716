//! What people do to a tournament. Each is one write, with the games that it opens or ends.

use sqlx::SqliteConnection;

use super::{rounds, row};
use crate::game::{Game, GameId, Person, Player, PlayerId, Seat, ServerId, Time, TournamentId};
use crate::store::games::{self, save};
use crate::store::people::{names, players, sanctions};
use crate::store::{Error, Result, Store, results};
use crate::tournament::{Caller, Plan, Refusal, State, Tournament, Venue};

/// The live tournaments that player `?1` has joined; with `?2`, only those in that server.
const JOINED: &str = "SELECT id FROM entries JOIN tournaments ON id = tournament
                      WHERE player = ?1 AND live AND (?2 ISNULL OR server = ?2)";

/// Someone who would start or cancel a tournament.
pub struct Organiser {
    pub person: Person,
    pub is_admin: bool,
}

/// What came of leaving or cancelling.
pub enum Exit {
    /// With the games that it ended.
    Made(Vec<Game>),
    /// The tournament is under way, so nothing was done until the caller confirms.
    Unconfirmed,
}

impl Store {
    pub async fn create_tournament(
        &self,
        creator: &Person,
        plan: Plan,
        venue: Venue,
        now: Time,
    ) -> Result<TournamentId> {
        let creator = creator.clone();
        self.writer
            .write(move |db| {
                Box::pin(async move {
                    let creator = admit(db, &creator, venue.server).await?;
                    let tournament = Tournament::new(plan, creator.id, venue, now)?;
                    let other =
                        sqlx::query_scalar("SELECT id FROM tournaments WHERE live AND channel = ?");
                    if let Some(other) =
                        other.bind(venue.channel.0).fetch_optional(&mut *db).await?
                        && row::load(db, TournamentId(other)).await?.is_some()
                    {
                        return Err(Refusal::AlreadyOneHere.into());
                    }
                    let id = row::next_id(db, now).await?;
                    row::write(db, id, &tournament).await?;
                    Ok(id)
                })
            })
            .await
    }

    pub async fn join_tournament(&self, id: TournamentId, person: &Person) -> Result<()> {
        let person = person.clone();
        self.writer
            .write(move |db| {
                Box::pin(async move {
                    let mut tournament = load(db, id).await?;
                    let server = tournament.venue.server;
                    let player = admit(db, &person, server).await?.id;
                    tournament
                        .join(player, results::record::present_rating(db, server, player).await?)?;
                    sqlx::query("REPLACE INTO entries (player, tournament) VALUES (?, ?)")
                        .bind(player.0)
                        .bind(id.0)
                        .execute(&mut *db)
                        .await?;
                    row::write(db, id, &tournament).await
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
                    let game = tournament.leave(player)?;
                    if tournament.state() == State::Playing && !is_confirmed {
                        return Ok(Exit::Unconfirmed);
                    }
                    let ended = remove_entrant(db, id, tournament, player, game, now).await?;
                    Ok(Exit::Made(ended.into_iter().collect()))
                })
            })
            .await
    }

    pub async fn start_tournament(&self, id: TournamentId, by: Organiser, now: Time) -> Result<()> {
        self.writer
            .write(move |db| {
                Box::pin(async move {
                    let mut tournament = load(db, id).await?;
                    tournament.start(caller(db, &tournament, by).await?)?;
                    rounds::advance(db, id, tournament, now).await
                })
            })
            .await
    }

    /// A game in which both have moved goes on, so that cancelling saves nobody from a loss.
    pub async fn cancel_tournament(
        &self,
        id: TournamentId,
        by: Organiser,
        is_confirmed: bool,
        now: Time,
    ) -> Result<Exit> {
        self.writer
            .write(move |db| {
                Box::pin(async move {
                    let mut tournament = load(db, id).await?;
                    let was_playing = tournament.state() == State::Playing;
                    let games = tournament.cancel(caller(db, &tournament, by).await?)?;
                    if was_playing && !is_confirmed {
                        return Ok(Exit::Unconfirmed);
                    }
                    row::write(db, id, &tournament).await?;
                    let mut ended: Vec<Game> = Vec::new();
                    for game in games {
                        ended.extend(end(db, game, now, |game| game.void_unless_begun(now)).await?);
                    }
                    Ok(Exit::Made(ended))
                })
            })
            .await
    }

    /// Looks again inside the write, since its start may have come first.
    pub async fn lapse_tournament(&self, id: TournamentId, now: Time) -> Result<()> {
        self.writer
            .write(move |db| {
                Box::pin(async move {
                    if let Some(mut tournament) = row::load(db, id).await?
                        && tournament.lapse(now)
                    {
                        row::write(db, id, &tournament).await?;
                    }
                    Ok(())
                })
            })
            .await
    }
}

/// Puts off the lapse of each tournament that is taking entries, and has it say so if it is to `redraw`.
pub(in crate::store) async fn extend_all(
    db: &mut SqliteConnection,
    seconds: i64,
    redraw: bool,
) -> Result<()> {
    let waiting = sqlx::query_scalar("SELECT id FROM tournaments WHERE lapses_at NOTNULL");
    for id in waiting.fetch_all(&mut *db).await?.into_iter().map(TournamentId) {
        let Some(mut tournament) = row::load(db, id).await? else { continue };
        tournament.extend(seconds);
        match redraw {
            true => row::write(db, id, &tournament).await?,
            false => row::write_quietly(db, id, &tournament).await?,
        }
    }
    Ok(())
}

/// Takes a player out of one live tournament, anywhere or in this server. Returns the game that
/// this forfeits, if any; or `None` once there is no tournament left.
pub(in crate::store) async fn withdraw_from_one(
    db: &mut SqliteConnection,
    player: PlayerId,
    server: Option<ServerId>,
    now: Time,
) -> Result<Option<Vec<Game>>> {
    let joined = sqlx::query_scalar(JOINED).bind(player.0).bind(server.map(|server| server.0));
    for id in joined.fetch_all(&mut *db).await?.into_iter().map(TournamentId) {
        if let Some(mut tournament) = row::load(db, id).await?
            && let Ok(game) = tournament.leave(player)
        {
            let ended = remove_entrant(db, id, tournament, player, game, now).await?;
            return Ok(Some(ended.into_iter().collect()));
        }
    }
    Ok(None)
}

/// Stores a tournament that the player has left, and ends the game that this forfeits.
async fn remove_entrant(
    db: &mut SqliteConnection,
    id: TournamentId,
    tournament: Tournament,
    player: PlayerId,
    forfeited: Option<GameId>,
    now: Time,
) -> Result<Option<Game>> {
    if tournament.presence(player).is_none() {
        let entry = sqlx::query("DELETE FROM entries WHERE player = ? AND tournament = ?");
        entry.bind(player.0).bind(id.0).execute(&mut *db).await?;
    }
    // First, so that the game's ending is no news to it.
    row::write(db, id, &tournament).await?;
    let Some(game) = forfeited else { return Ok(None) };
    let resign = |game: &mut Game| {
        let is_theirs = |seat: &Seat| game.seats[*seat].player().is_some_and(|it| it.id == player);
        if let Some(seat) = Seat::BOTH.into_iter().find(is_theirs) {
            game.leave(seat, now);
        }
    };
    let ended = end(db, game, now, resign).await?;
    rounds::advance(db, id, tournament, now).await?;
    Ok(ended)
}

/// Returns the game if `end` ended it. An unreadable one is left as it is.
async fn end(
    db: &mut SqliteConnection,
    id: GameId,
    now: Time,
    end: impl FnOnce(&mut Game),
) -> Result<Option<Game>> {
    let before = match games::row::load(db, id).await {
        Err(Error::Unreadable(_)) => return Ok(None),
        loaded => loaded?,
    };
    let mut after = before.clone();
    end(&mut after);
    if after.version == before.version {
        return Ok(None);
    }
    save::save(db, &before, after, now).await.map(Some)
}

async fn load(db: &mut SqliteConnection, id: TournamentId) -> Result<Tournament> {
    Ok(row::load(db, id).await?.ok_or(Refusal::NoneHere)?)
}

/// Enrols someone, unless the server has banned them.
async fn admit(db: &mut SqliteConnection, person: &Person, server: ServerId) -> Result<Player> {
    let player = players::enrol(db, person).await?;
    names::refresh(db, person, Some(server)).await?;
    sanctions::check_not_banned(db, Some(server), &player).await?;
    Ok(player)
}

async fn caller(
    db: &mut SqliteConnection,
    tournament: &Tournament,
    by: Organiser,
) -> Result<Caller> {
    if by.is_admin {
        return Ok(Caller::Admin);
    }
    let player = players::find(&mut *db, &by.person).await?.ok_or(Refusal::NotOrganiser)?;
    sanctions::check_not_banned(db, Some(tournament.venue.server), &player).await?;
    Ok(Caller::Player(player.id))
}
