//! A tournament's row: reading it, writing it.

use sqlx::SqliteConnection;

use crate::game::limits::Sanction;
use crate::game::{
    ChannelId, MessageAt, MessageId, Player, PlayerId, ServerId, Time, TournamentId,
};
use crate::store::outbox::{self, Task};
use crate::store::people::profile::{profile_json, read_player};
use crate::store::{Error, Result, stored_language};
use crate::tournament::{State, Tournament, TournamentDetails};

#[derive(sqlx_macros::FromRow)]
struct Row {
    message: Option<i64>,
    snapshot: String,
    language: Option<String>,
}

impl Row {
    fn tournament(&self) -> serde_json::Result<Tournament> {
        let mut tournament: Tournament = serde_json::from_str(&self.snapshot)?;
        tournament.chosen_language = stored_language(self.language.clone());
        Ok(tournament)
    }
}

async fn row(db: &mut SqliteConnection, id: TournamentId) -> Result<Option<Row>> {
    let query = sqlx::query_as("SELECT message, snapshot, (SELECT language FROM servers WHERE servers.id = server) AS language
         FROM tournaments WHERE id = ? AND NOT withdrawn");
    Ok(query.bind(id.0).fetch_optional(db).await?)
}

/// Reads it inside a write. One that makes no sense is set aside, so that it holds up neither its
/// channel nor the ending of its games.
pub(in crate::store) async fn load(
    db: &mut SqliteConnection,
    id: TournamentId,
) -> Result<Option<Tournament>> {
    let Some(read) = row(db, id).await?.map(|row| row.tournament()) else { return Ok(None) };
    if let Err(reason) = &read {
        let set_aside = sqlx::query(
            "UPDATE tournaments SET live = 0, lapses_at = NULL, wake_at = NULL, waiting = 0 WHERE id = ? AND live",
        );
        if set_aside.bind(id.0).execute(db).await?.rows_affected() > 0 {
            tracing::error!(tournament = id.0, "set aside as unreadable: {reason}");
        }
    }
    Ok(read.ok())
}

pub(super) async fn details(
    db: &mut SqliteConnection,
    id: TournamentId,
) -> Result<Option<TournamentDetails>> {
    let Some(row) = row(db, id).await? else { return Ok(None) };
    let Ok(tournament) = row.tournament() else { return Ok(None) };
    let channel = tournament.venue.channel;
    let message = row.message.map(|id| MessageAt { channel, id: MessageId(id) });
    let entrants = tournament.entrants().iter().map(|entrant| entrant.player);
    let named: Vec<PlayerId> = entrants.chain([tournament.creator]).collect();
    let players = players(db, &tournament, &named).await?;
    let players = players.into_iter().map(|player| (player.id, player)).collect();
    Ok(Some(TournamentDetails { id, tournament, message, players }))
}

/// Those of these players who are still known, under their names in the tournament's server.
pub(in crate::store) async fn players(
    db: &mut SqliteConnection,
    tournament: &Tournament,
    ids: &[PlayerId],
) -> Result<Vec<Player>> {
    let query = sqlx::query_as(concat!(
        "SELECT wanted.value, ",
        profile_json!("wanted.value", "?2"),
        " FROM json_each(?1) AS wanted"
    ));
    let rows: Vec<(i64, Option<String>)> = query
        .bind(serde_json::json!(ids).to_string())
        .bind(tournament.venue.server.0)
        .fetch_all(db)
        .await?;
    let player = |(id, profile): (i64, Option<String>)| read_player(PlayerId(id), &profile?).ok();
    Ok(rows.into_iter().filter_map(player).collect())
}

pub(super) async fn next_id(db: &mut SqliteConnection, now: Time) -> Result<TournamentId> {
    let query = sqlx::query_scalar("SELECT max(?, ifnull(max(id), 0) + 1) FROM tournaments");
    Ok(TournamentId(query.bind(now.0).fetch_one(db).await?))
}

/// Stores it, new or changed, and queues an edit of its live message.
pub(in crate::store) async fn write(
    db: &mut SqliteConnection,
    id: TournamentId,
    tournament: &Tournament,
) -> Result<()> {
    write_quietly(db, id, tournament).await?;
    enqueue(db, id, Task::LiveMessage).await
}

pub(super) async fn write_quietly(
    db: &mut SqliteConnection,
    id: TournamentId,
    tournament: &Tournament,
) -> Result<()> {
    let lapses_at = match tournament.state() {
        State::Open { until } => Some(until.0),
        _ => None,
    };
    sqlx::query(
        "INSERT INTO tournaments (id, server, channel, live, lapses_at, snapshot, place, wake_at, waiting, creator, name)
         VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11)
         ON CONFLICT (id) DO UPDATE
         SET live = ?4, lapses_at = ?5, snapshot = ?6, place = ?7, wake_at = ?8, waiting = ?9,
             name = ?11, withdrawn = ?12",
    )
    .bind(id.0)
    .bind(tournament.venue.server.0)
    .bind(tournament.venue.channel.0)
    .bind(tournament.is_live())
    .bind(lapses_at)
    .bind(serde_json::to_string(tournament).map_err(Error::fault)?)
    .bind(tournament.venue.location().place().0)
    .bind(tournament.wake_at().map(|at| at.0))
    .bind(tournament.is_waiting())
    .bind(tournament.creator.0)
    .bind(tournament.plan.name.clone())
    .bind(tournament.state() == State::Withdrawn)
    .execute(&mut *db)
    .await?;
    if !tournament.is_live() {
        let spent = sqlx::query("DELETE FROM marks WHERE server = ? AND kind = ?");
        spent
            .bind(tournament.venue.server.0)
            .bind(Sanction::OutOf(id).to_string())
            .execute(db)
            .await?;
    }
    Ok(())
}

/// Queues an edit of the live message of each of a server's tournaments that is not over.
pub(in crate::store) async fn redraw_all(
    db: &mut SqliteConnection,
    server: ServerId,
) -> Result<()> {
    let live = sqlx::query_scalar("SELECT id FROM tournaments WHERE server = ? AND live = 1");
    for id in live.bind(server.0).fetch_all(&mut *db).await? {
        enqueue(db, TournamentId(id), Task::LiveMessage).await?;
    }
    Ok(())
}

/// Queues a task in the tournament's channel, without reading its snapshot.
pub(in crate::store) async fn enqueue(
    db: &mut SqliteConnection,
    id: TournamentId,
    task: impl FnOnce(TournamentId) -> Task,
) -> Result<()> {
    let channel = sqlx::query_scalar("SELECT channel FROM tournaments WHERE id = ?").bind(id.0);
    let channel = ChannelId(channel.fetch_one(&mut *db).await?);
    outbox::enqueue(db, &[task(id).in_channel(channel)], outbox::AT_ONCE).await
}
