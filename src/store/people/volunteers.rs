//! Those who have asked to be pinged for a channel's open challenges.

use sqlx::SqliteConnection;

use super::profile::{profile_json, read_player};
use super::{players, sanctions};
use crate::game::limits::{CALLED_AT_ONCE, CALLS_IGNORED, HOURS_BETWEEN_CALLS};
use crate::game::{
    Game, Location, NewGame, Occupant, Person, Player, PlayerId, Seat, ServerId, Subscriptions,
    Time,
};
use crate::store::games::limits;
use crate::store::people::pairs::pair;
use crate::store::{Error, Result, Store, server_key};

/// The volunteers of a place who have rested since their last call anywhere, longest first.
const RESTED: &str = concat!(
    "SELECT player, ",
    profile_json!("v.player", "v.server"),
    " FROM (SELECT *, rowid AS number,
                   (SELECT max(called_at) FROM volunteers WHERE player = own.player) AS last_call
            FROM volunteers AS own WHERE server = ? AND place = ? AND ignored < ?) AS v
      WHERE last_call <= ? ORDER BY last_call, number"
);

impl Store {
    pub async fn subscriptions(&self, player: PlayerId, here: Location) -> Result<Subscriptions> {
        let query = sqlx::query_as(
            "SELECT count(*) FILTER (WHERE place = ?2), count(*) FILTER (WHERE place != ?2),
                    EXISTS (SELECT 1 FROM puzzle_reminders WHERE player = ?1)
             FROM volunteers WHERE player = ?1 AND ignored < ?3",
        );
        let query = query.bind(player.0).bind(here.place().0).bind(CALLS_IGNORED);
        let (is_called, called_elsewhere, is_reminded) = query.fetch_one(&self.pool).await?;
        Ok(Subscriptions { is_called_here: Some(is_called), called_elsewhere, is_reminded })
    }

    pub async fn volunteer(
        &self,
        person: &Person,
        server: ServerId,
        here: Location,
    ) -> Result<Player> {
        let person = person.clone();
        let written = self.writer.write(move |db| {
            Box::pin(async move {
                let player = players::enrol(db, &person).await?;
                sanctions::check_not_banned(db, Some(server), &player).await?;
                let add = sqlx::query(
                    "INSERT INTO volunteers (player, place, server) VALUES (?, ?, ?)
                     ON CONFLICT DO UPDATE SET ignored = 0",
                );
                add.bind(player.id.0).bind(here.place().0).bind(server.0).execute(db).await?;
                Ok(player)
            })
        });
        written.await
    }

    /// Stops a player's calls in one place, or else everywhere.
    pub async fn stop_calls(&self, player: PlayerId, only: Option<Location>) -> Result<()> {
        let stop =
            sqlx::query("DELETE FROM volunteers WHERE player = ? AND place = ifnull(?, place)");
        self.writer.execute(stop.bind(player.0).bind(only.map(|it| it.place().0))).await.map(drop)
    }

    /// How many this open challenge would call, if it were made.
    pub async fn count_callable(&self, challenge: &NewGame) -> Result<usize> {
        Ok(callable(&mut *self.pool.acquire().await?, challenge).await?.len())
    }

    /// Chooses whom a new open challenge pings, and notes that they have been called.
    pub async fn call_volunteers(&self, challenge: &Game) -> Result<Vec<Player>> {
        let challenge = challenge.clone();
        let written = self.writer.write(move |db| {
            Box::pin(async move {
                let called = callable(db, &challenge).await?;
                for player in &called {
                    let note = sqlx::query(
                        "UPDATE volunteers SET called_at = ?, ignored = ignored + 1
                         WHERE player = ? AND place = ?",
                    );
                    let note = note.bind(challenge.created_at.0).bind(player.id.0);
                    note.bind(challenge.main_channel.map(|it| it.place().0))
                        .execute(&mut *db)
                        .await?;
                }
                Ok(called)
            })
        });
        written.await
    }
}

async fn callable<Id: Clone>(
    db: &mut SqliteConnection,
    challenge: &Game<Id>,
) -> Result<Vec<Player>> {
    let Some(channel) = challenge.main_channel.filter(|it| !it.is_private_thread) else {
        return Ok(Vec::new());
    };
    let rested = sqlx::query_as(RESTED).bind(server_key(challenge.server)).bind(channel.place().0);
    let rested =
        rested.bind(CALLS_IGNORED).bind((challenge.created_at + -HOURS_BETWEEN_CALLS * 3600).0);
    let rested: Vec<(i64, String)> = rested.fetch_all(&mut *db).await?;
    let (mut called, mut trial) = (Vec::new(), challenge.clone());
    for (id, profile) in rested {
        let player = read_player(PlayerId(id), &profile).map_err(Error::fault)?;
        if !player.settings.allows_calls() || challenge.seat_of_player(player.id).is_some() {
            continue;
        }
        trial.seats[Seat::Opponent] = Occupant::Player(player.clone());
        match limits::check_room(db, &trial, None).await {
            Ok(()) => called.push(player),
            Err(Error::Limit(_)) => {}
            Err(error) => return Err(error),
        }
        if called.len() == CALLED_AT_ONCE {
            break;
        }
    }
    Ok(called)
}

/// Whoever begins a game has not ignored their calls. Calls that have stopped come back only if the
/// last of them is what is being answered.
pub(in crate::store) async fn note_answered(db: &mut SqliteConnection, game: &Game) -> Result<()> {
    let ([challenger, opponent], Time(made_at)) = (pair(game), game.created_at);
    let reset = sqlx::query(
        "UPDATE volunteers SET ignored = 0
         WHERE player IN (?, ?) AND +server = ? AND (ignored < ? OR called_at >= ?)",
    );
    let reset = reset.bind(challenger).bind(opponent).bind(server_key(game.server));
    Ok(reset.bind(CALLS_IGNORED).bind(made_at).execute(db).await.map(drop)?)
}
