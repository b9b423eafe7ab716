//! What a server's admins decide about a person. Being forgotten lifts no mark.
//!
//! An enrolled player's marks always bear their id, so a query can join `marks.person` to it.

use sqlx::{SqliteConnection, SqliteExecutor};

use super::{players, pseudonyms};
use crate::game::limits::{SANCTION_SECONDS, Sanction};
use crate::game::{Limit, Person, Player, PlayerId, ServerId, Time};
use crate::store::{Result, Store, server_key};

impl Store {
    pub async fn is_banned(&self, server: ServerId, player: PlayerId) -> Result<bool> {
        has(&self.pool, Some(server), player, Sanction::Banned).await
    }

    pub async fn sanction(
        &self,
        server: ServerId,
        person: &Person,
        sanction: Sanction,
        is_set: bool,
        now: Time,
    ) -> Result<()> {
        let person = person.clone();
        self.writer
            .write(move |db| {
                Box::pin(async move { write(db, server, &person, sanction, is_set, now).await })
            })
            .await
    }
}

/// Sets a mark or lifts it, without enrolling the person.
pub(in crate::store) async fn write(
    db: &mut SqliteConnection,
    server: ServerId,
    person: &Person,
    sanction: Sanction,
    is_set: bool,
    now: Time,
) -> Result<()> {
    let query = sqlx::query(match is_set {
        true => "REPLACE INTO marks VALUES (?1, ?2, ?3, ?4)",
        false => "DELETE FROM marks WHERE server = ?1 AND kind = ?2 AND person = ?3",
    });
    let query = query.bind(server.0).bind(sanction.to_string());
    let query = match players::find(&mut *db, person).await? {
        Some(player) => query.bind(player.id.0).bind(None::<i64>),
        None => query.bind(pseudonyms::of(db, person).await?).bind((now + SANCTION_SECONDS).0),
    };
    query.execute(db).await?;
    Ok(())
}

pub(in crate::store) async fn has(
    db: impl SqliteExecutor<'_>,
    server: Option<ServerId>,
    player: PlayerId,
    sanction: Sanction,
) -> Result<bool> {
    let query = sqlx::query("SELECT 1 FROM marks WHERE server = ? AND kind = ? AND person = ?");
    let query = query.bind(server_key(server)).bind(sanction.to_string()).bind(player.0);
    Ok(query.fetch_optional(db).await?.is_some())
}

pub(in crate::store) async fn check_not_banned(
    db: &mut SqliteConnection,
    server: Option<ServerId>,
    player: &Player,
) -> Result<()> {
    match (has(db, server, player.id, Sanction::Banned).await?, &player.person) {
        (true, Some(person)) => Err(Limit::Banned(person.clone()).into()),
        _ => Ok(()),
    }
}
