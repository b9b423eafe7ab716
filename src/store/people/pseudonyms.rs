//! What outlasts forgetting. Marks and pairs' counts pass from a player's id to a keyed hash of the
//! person, which leads to none of their games, and pass back if the person returns in time.

use ring::hmac;
use sqlx::SqliteConnection;

use crate::game::{Person, PlayerId, Time, limits};
use crate::store::{Result, Store};

/// Renames `?1` to `?2`, with `?3` as a mark's expiry.
pub(in crate::store) const RENAME: &str = "
    UPDATE marks SET person = ?2, until = ?3 WHERE person = ?1;
    UPDATE pair_counts SET challenger = ?2 WHERE challenger = ?1;
    UPDATE pair_counts SET opponent = ?2 WHERE opponent = ?1";

/// Enough for each second's tick to keep up with the writer.
const DROPPED_AT_ONCE: u32 = 500;

impl Store {
    /// Deletes the marks and counts whose time is up. Unless there are any, it only reads.
    pub async fn drop_expired(&self, now: Time) -> Result<()> {
        let any = sqlx::query_scalar(
            "SELECT EXISTS (SELECT 1 FROM marks WHERE until <= ?1)
                 OR EXISTS (SELECT 1 FROM pair_counts WHERE until <= ?1)",
        );
        if any.bind(now.0).fetch_one(&self.pool).await? {
            let delete = sqlx::query(
                "DELETE FROM marks WHERE (server, kind, person) IN
                    (SELECT server, kind, person FROM marks WHERE until <= ?1 LIMIT ?2);
                 DELETE FROM pair_counts WHERE (challenger, opponent, kind, server) IN
                    (SELECT challenger, opponent, kind, server FROM pair_counts
                     WHERE until <= ?1 LIMIT ?2)",
            );
            self.writer.execute(delete.bind(now.0).bind(DROPPED_AT_ONCE)).await?;
        }
        Ok(())
    }
}

pub(in crate::store) async fn of(db: &mut SqliteConnection, person: &Person) -> Result<Vec<u8>> {
    let key: Vec<u8> = sqlx::query_scalar("SELECT key FROM pseudonym_key").fetch_one(db).await?;
    let who = match person.user {
        Some(user) => format!("user {user}"),
        None => format!("name {}", person.name),
    };
    Ok(hmac::sign(&hmac::Key::new(hmac::HMAC_SHA256, &key), who.as_bytes()).as_ref().into())
}

/// Passes the marks and counts of a player who is being forgotten to their pseudonym.
pub(super) async fn move_to_pseudonym(
    db: &mut SqliteConnection,
    person: &Person,
    player: PlayerId,
    now: Time,
) -> Result<()> {
    let (pseudonym, until) = (of(db, person).await?, now + limits::SANCTION_SECONDS);
    sqlx::query(RENAME).bind(player.0).bind(pseudonym).bind(until.0).execute(db).await?;
    Ok(())
}

/// Passes them back to a player who has just been enrolled.
pub(super) async fn move_to_player(
    db: &mut SqliteConnection,
    person: &Person,
    player: PlayerId,
) -> Result<()> {
    let pseudonym = of(db, person).await?;
    sqlx::query(RENAME).bind(pseudonym).bind(player.0).bind(None::<i64>).execute(db).await?;
    Ok(())
}
