//! What a server's admins decide about a person. Being forgotten lifts no mark.
//!
//! An enrolled player's marks always bear their id, so a query can join `marks.person` to it.

use super::{Result, Store, key, players, pseudonyms};
use crate::game::limits::{MARK_SECONDS, Mark};
use crate::game::{Person, ServerId, Time};

impl Store {
    /// Sets a mark or lifts it, without enrolling the person.
    pub async fn mark(
        &self,
        server: ServerId,
        person: &Person,
        mark: Mark,
        is_set: bool,
        now: Time,
    ) -> Result<()> {
        let person = person.clone();
        let query = sqlx::query(match is_set {
            true => "REPLACE INTO marks VALUES (?1, ?2, ?3, ?4)",
            false => "DELETE FROM marks WHERE server = ?1 AND kind = ?2 AND person = ?3",
        });
        let query = query.bind(server.0).bind(key(mark));
        self.writer
            .write(move |db| {
                Box::pin(async move {
                    let query = match players::find(&mut *db, &person).await? {
                        Some(player) => query.bind(player.id.0).bind(None::<i64>),
                        None => {
                            let pseudonym = pseudonyms::of(db, &person).await?;
                            query.bind(pseudonym).bind((now + MARK_SECONDS).0)
                        }
                    };
                    query.execute(db).await?;
                    Ok(())
                })
            })
            .await
    }
}
