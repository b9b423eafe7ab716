//! Finding games.

use super::row::select_games;
use crate::game::{Game, GameId, Location, PlayerId, ServerId, Time};
use crate::store::db::writer::Statement;
use crate::store::{Error, Result, Store, server_key};

/// Whether a game that is not private is played in the place `?2` of the server `?1`.
macro_rules! is_here {
    () => {
        "(server = ?1 AND NOT private AND ?2 IN (ifnull(parent, channel),
            ifnull(left_behind ->> 'parent', left_behind ->> 'channel')))"
    };
}

/// Player `?3`'s finished games, latest first: those played here, and those against `?4` in this server.
const FINISHED_HERE: &str = select_games!(
    "WHERE g.id IN (SELECT id FROM (
        SELECT id, ended_at FROM games WHERE NOT live AND challenger = ?3 AND server = ?1
            AND ended_at NOTNULL AND (+opponent = ?4 OR ",
    is_here!(),
    ")
        UNION ALL
        SELECT id, ended_at FROM games WHERE NOT live AND opponent = ?3 AND server = ?1
            AND ended_at NOTNULL AND (+challenger = ?4 OR ",
    is_here!(),
    ")
        ORDER BY ended_at DESC, id DESC LIMIT ?5 OFFSET ?6))
     ORDER BY g.ended_at DESC, g.id DESC"
);

const FINISHED_ANYWHERE: &str = select_games!(
    "WHERE g.id IN (SELECT id FROM (
        SELECT id, ended_at FROM games WHERE NOT live AND challenger = ?1 AND ended_at NOTNULL
        UNION ALL
        SELECT id, ended_at FROM games WHERE NOT live AND opponent = ?1 AND ended_at NOTNULL
        ORDER BY ended_at DESC, id DESC LIMIT ?2 OFFSET ?3))
     ORDER BY g.ended_at DESC, g.id DESC"
);

const OPEN_TO_ANYONE: &str = select_games!(
    "WHERE g.id IN (SELECT id FROM games INDEXED BY games_open_to_anyone
        WHERE live AND status = 'open' AND opponent ISNULL AND ",
    is_here!(),
    " ORDER BY id DESC LIMIT ?3)
     ORDER BY g.id DESC"
);

const TO_WATCH: &str = select_games!(
    "INDEXED BY games_live_by_server WHERE g.live AND g.status = 'playing' AND ",
    is_here!(),
    " ORDER BY g.id DESC LIMIT ?3"
);

/// A player's games and challenges, latest first.
pub(in crate::store) const UNFINISHED: &str = select_games!(
    "WHERE g.id IN (
        SELECT id FROM games WHERE live AND challenger = ?1
        UNION ALL SELECT id FROM games WHERE live AND opponent = ?1)
     ORDER BY g.id DESC"
);

const DUE: &str = select_games!("WHERE g.wake_at <= ?1 ORDER BY g.wake_at LIMIT ?2");

const IN_PLAY: &str = select_games!(
    "WHERE g.live AND g.server = ?1 AND g.status = 'playing' ORDER BY g.id DESC LIMIT ?2"
);

#[cfg(test)]
pub(in crate::store) const SEARCHES: [&str; 7] =
    [FINISHED_ANYWHERE, OPEN_TO_ANYONE, TO_WATCH, FINISHED_HERE, UNFINISHED, DUE, IN_PLAY];

fn in_place(sql: &'static str, here: Location) -> Statement {
    sqlx::query(sql).bind(server_key(here.server)).bind(here.place().0)
}

impl Store {
    pub async fn game(&self, id: GameId) -> Result<Game> {
        let query = sqlx::query(select_games!("WHERE g.id = ?")).bind(id.0);
        let mut loader = self.loaders[id.0 as usize % self.loaders.len()].lock().await;
        let row = query.fetch_optional(loader.as_mut().ok_or_else(Error::closed)?).await;
        drop(loader);
        let row = row.map_err(|error| Error::from(error).in_game(id))?;
        let row = row.ok_or(Error::NoSuchGame(id))?;
        self.readable(vec![row]).await?.pop().ok_or(Error::Unreadable(id))
    }

    pub async fn unfinished_games(&self, player: PlayerId) -> Result<Vec<Game>> {
        self.readable(sqlx::query(UNFINISHED).bind(player.0).fetch_all(&self.pool).await?).await
    }

    /// A player's finished games that were played here, or against the `caller` in this server.
    pub async fn finished_games_here(
        &self,
        player: PlayerId,
        here: Location,
        caller: Option<PlayerId>,
        range: std::ops::Range<u32>,
    ) -> Result<Vec<Game>> {
        let query =
            in_place(FINISHED_HERE, here).bind(player.0).bind(caller.map(|caller| caller.0));
        let query = query.bind(range.len() as u32).bind(range.start);
        self.readable(query.fetch_all(&self.pool).await?).await
    }

    pub async fn finished_games_anywhere(
        &self,
        player: PlayerId,
        range: std::ops::Range<u32>,
    ) -> Result<Vec<Game>> {
        let query = sqlx::query(FINISHED_ANYWHERE)
            .bind(player.0)
            .bind(range.len() as u32)
            .bind(range.start);
        self.readable(query.fetch_all(&self.pool).await?).await
    }

    /// The latest challenges here that anyone may accept.
    pub async fn open_challenges(&self, here: Location, most: u32) -> Result<Vec<Game>> {
        self.readable(in_place(OPEN_TO_ANYONE, here).bind(most).fetch_all(&self.pool).await?).await
    }

    pub async fn games_to_watch(&self, here: Location, most: u32) -> Result<Vec<Game>> {
        self.readable(in_place(TO_WATCH, here).bind(most).fetch_all(&self.pool).await?).await
    }

    /// When a game that anyone could watch last ended here, if it is among the place's latest.
    pub async fn last_played(&self, here: Location) -> Result<Option<Time>> {
        let query = sqlx::query_scalar(
            "SELECT max(ended_at) FROM (
                 SELECT ended_at, private, winner FROM games
                 WHERE server = ? AND ifnull(parent, channel) = ? ORDER BY id DESC LIMIT 500)
             WHERE NOT private AND winner NOTNULL",
        );
        let query = query.bind(server_key(here.server)).bind(here.place().0);
        let at: Option<i64> = query.fetch_one(&self.pool).await?;
        Ok(at.map(Time))
    }

    /// A private game whose player has posted its result.
    pub async fn shared_game(&self, id: GameId) -> Result<Option<Game>> {
        let query = sqlx::query(select_games!("WHERE g.id = ? AND g.shared")).bind(id.0);
        Ok(self.readable(query.fetch_all(&self.pool).await?).await?.pop())
    }

    /// The latest games under way in a server.
    pub async fn games_in_play(&self, server: ServerId, most: u32) -> Result<Vec<Game>> {
        let query = sqlx::query(IN_PLAY).bind(server.0).bind(most);
        self.readable(query.fetch_all(&self.pool).await?).await
    }

    /// The games whose reminder or deadline has come, earliest first.
    pub async fn due_games(&self, now: Time, most: u32) -> Result<Vec<Game>> {
        let query = sqlx::query(DUE).bind(now.0).bind(most);
        self.readable(query.fetch_all(&self.pool).await?).await
    }
}
