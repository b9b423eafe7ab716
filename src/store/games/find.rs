//! Finding games.

use super::row::select_games;
use crate::game::{ChannelId, Game, GameId, PlayerId, ServerId, Time};
use crate::store::{Error, Result, Store, server_key};

/// A player's finished games in a server, latest first; with `?3`, only those against that player.
const FINISHED: &str = select_games!(
    "WHERE g.id IN (SELECT id FROM (
        SELECT id, ended_at FROM games WHERE NOT live AND challenger = ?1 AND server = ?2
            AND ended_at NOTNULL AND (?3 ISNULL OR +opponent = ?3) AND (?6 OR NOT private)
        UNION ALL
        SELECT id, ended_at FROM games WHERE NOT live AND opponent = ?1 AND server = ?2
            AND ended_at NOTNULL AND (?3 ISNULL OR +challenger = ?3)
        ORDER BY ended_at DESC, id DESC LIMIT ?4 OFFSET ?5))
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

/// With `?2`, only those in that channel.
const OPEN_TO_ANYONE: &str = select_games!(
    "WHERE g.id IN (SELECT id FROM games INDEXED BY games_open_to_anyone
        WHERE live AND status = 'open' AND opponent ISNULL AND server = ?1
            AND (?2 ISNULL OR channel = ?2)
        ORDER BY id DESC LIMIT ?3)
     ORDER BY g.id DESC"
);

const TO_WATCH: &str = select_games!(
    "WHERE g.live AND g.server = ?1 AND g.status = 'playing' AND NOT g.private
     ORDER BY g.id DESC LIMIT ?2"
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
    [FINISHED_ANYWHERE, OPEN_TO_ANYONE, TO_WATCH, FINISHED, UNFINISHED, DUE, IN_PLAY];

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

    pub async fn finished_games(
        &self,
        player: PlayerId,
        server: Option<ServerId>,
        against: Option<PlayerId>,
        with_private: bool,
        range: std::ops::Range<u32>,
    ) -> Result<Vec<Game>> {
        let query = sqlx::query(FINISHED)
            .bind(player.0)
            .bind(server_key(server))
            .bind(against.map(|player| player.0))
            .bind(range.len() as u32)
            .bind(range.start)
            .bind(with_private);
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

    /// The latest challenges that anyone may accept.
    pub async fn open_challenges(
        &self,
        server: Option<ServerId>,
        channel: Option<ChannelId>,
        most: u32,
    ) -> Result<Vec<Game>> {
        let query = sqlx::query(OPEN_TO_ANYONE)
            .bind(server_key(server))
            .bind(channel.map(|channel| channel.0))
            .bind(most);
        self.readable(query.fetch_all(&self.pool).await?).await
    }

    pub async fn games_to_watch(&self, server: ServerId, most: u32) -> Result<Vec<Game>> {
        let query = sqlx::query(TO_WATCH).bind(server.0).bind(most);
        self.readable(query.fetch_all(&self.pool).await?).await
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
