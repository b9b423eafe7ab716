//! Keeping someone from a server's challenges and tournaments.

use super::{players, sanctions};
use crate::game::limits::Sanction;
use crate::game::{Game, Person, ServerId, State, Time};
use crate::store::games::{self, save};
use crate::store::tournaments::{creators, entries};
use crate::store::{Result, Store};

impl Store {
    /// Marks the person, withdraws what they have put in the server's calendar, takes them out of its
    /// tournaments, and closes their challenges there. Returns the games and challenges that this
    /// ended. Their other games go on.
    pub async fn ban(&self, server: ServerId, person: &Person, now: Time) -> Result<Vec<Game>> {
        let person = person.clone();
        self.writer
            .write(move |db| {
                Box::pin(async move {
                    sanctions::write(db, server, &person, Sanction::Banned, true, now).await?;
                    creators::withdraw_all(db, server, &person).await?;
                    let Some(player) = players::find(&mut *db, &person).await? else {
                        return Ok(Vec::new());
                    };
                    let mut ended: Vec<Game> = Vec::new();
                    while let Some(forfeited) =
                        entries::withdraw_from_one(db, player.id, Some(server), now).await?
                    {
                        ended.extend(forfeited);
                    }
                    let unfinished = sqlx::query(games::find::UNFINISHED).bind(player.id.0);
                    let rows = unfinished.fetch_all(&mut *db).await?;
                    let challenges: Vec<Game> = rows
                        .iter()
                        .filter_map(|row| games::row::read(row).ok())
                        .filter(|game| game.state == State::Open && game.server == Some(server))
                        .collect();
                    for before in challenges {
                        let mut closed = before.clone();
                        if closed.decline(&person).is_ok() {
                            ended.push(save::save(db, &before, closed, now).await?);
                        }
                    }
                    Ok(ended)
                })
            })
            .await
    }
}
