//! What people are called: one name for their account, and a nickname in any server.

use sqlx::{SqliteConnection, SqliteExecutor};

use super::profile::is_user;
use crate::game::{Person, PlayerId, ServerId};
use crate::store::{Result, Store, server_key};

/// Sets a slot's text, at no less than its width: a row that changes its size can move.
macro_rules! overwrite_slots {
    ($json:literal, $which:literal) => {
        concat!(
            "UPDATE slots SET json = format('%-*s', octet_length(json), ",
            $json,
            ") WHERE id IN (",
            $which,
            ")"
        )
    };
}
pub(in crate::store) use overwrite_slots;

impl Store {
    /// Keeps the names that someone known now goes by. Unless they differ, it only reads.
    pub async fn refresh_names(&self, person: &Person, server: Option<ServerId>) -> Result<()> {
        if outdated(&self.pool, person, server).await?.is_none() {
            return Ok(());
        }
        let person = person.clone();
        self.writer
            .write(move |db| Box::pin(async move { refresh(db, &person, server).await }))
            .await
    }
}

pub(in crate::store) async fn refresh(
    db: &mut SqliteConnection,
    person: &Person,
    server: Option<ServerId>,
) -> Result<()> {
    let Some(player) = outdated(&mut *db, person, server).await? else { return Ok(()) };
    sqlx::query(overwrite_slots!(
        "json_array(json ->> 0, ?2)",
        "SELECT slot FROM accounts WHERE player = ?1"
    ))
    .bind(player.0)
    .bind(person.account_name())
    .execute(&mut *db)
    .await?;

    let set_nickname = |sql: &'static str| {
        sqlx::query(sql).bind(player.0).bind(server_key(server)).bind(person.nickname())
    };
    let overwrite = overwrite_slots!(
        "json_quote(?3)",
        "SELECT slot FROM memberships WHERE player = ?1 AND server = ?2"
    );
    let had_slot = set_nickname(overwrite).execute(&mut *db).await?.rows_affected() > 0;
    if !had_slot && person.nickname().is_some() {
        let append = "INSERT INTO slots (json) VALUES (format('%-130s', json_quote(?3)));
                      INSERT INTO memberships VALUES (?1, ?2, last_insert_rowid())";
        set_nickname(append).execute(db).await?;
    }
    Ok(())
}

/// The person's id, if they are known by other names than these.
async fn outdated(
    db: impl SqliteExecutor<'_>,
    person: &Person,
    server: Option<ServerId>,
) -> Result<Option<PlayerId>> {
    let Some(user) = person.user else { return Ok(None) };
    let found: Option<i64> = sqlx::query_scalar(concat!(
        "SELECT player FROM profiles AS p WHERE ",
        is_user!(),
        " AND (name != ?2
               OR ?3 IS NOT (SELECT nickname FROM nicknames WHERE player = p.player AND server = ?4))"
    ))
    .bind(user.0)
    .bind(person.account_name())
    .bind(person.nickname())
    .bind(server_key(server))
    .fetch_optional(db)
    .await?;
    Ok(found.map(PlayerId))
}
