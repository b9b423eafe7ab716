//! Finding tournaments, and keeping track of their live messages.

use std::ops::Range;

use super::{entries, row};
use crate::game::{ChannelId, Game, MessageId, TournamentId, Viewer};
use crate::store::games::row::select_games;
use crate::store::{Entry, Result, Store, outbox, server_key};
use crate::tournament::{Tournament, TournamentDetails};

/// The channel's tournament: the latest that is being played, or else to come, or else past. Without
/// one, that of the game whose thread it is.
const IN_CHANNEL: &str = "SELECT ifnull(
    (SELECT id FROM tournaments WHERE channel = ?1 ORDER BY live DESC, waiting, id DESC LIMIT 1),
    (SELECT tournament FROM games WHERE tournament NOTNULL AND note_message = ?1))";

impl Store {
    /// `None` if there is no such tournament, or it is unreadable.
    pub async fn tournament_details(&self, id: TournamentId) -> Result<Option<TournamentDetails>> {
        row::details(&mut *self.pool.acquire().await?, id).await
    }

    pub async fn tournament_in(&self, channel: ChannelId) -> Result<Option<TournamentId>> {
        let id: Option<i64> =
            sqlx::query_scalar(IN_CHANNEL).bind(channel.0).fetch_one(&self.pool).await?;
        Ok(id.map(TournamentId))
    }

    /// The tournaments of the viewer's server that they may see: those under way, then those to come
    /// by their time, then the past ones from the latest.
    pub async fn tournaments_for(
        &self,
        viewer: Viewer<'_>,
        only_live: bool,
        range: Range<u32>,
    ) -> Result<Vec<TournamentDetails>> {
        let query = sqlx::query_scalar(
            "SELECT id FROM tournaments
             WHERE server = ?1 AND live >= ?2 AND (?3 OR place = ?4 OR creator = ?5
                 OR EXISTS (SELECT 1 FROM entries WHERE player = ?5 AND tournament = id))
             ORDER BY live DESC, lapses_at NULLS FIRST, id DESC LIMIT ?6 OFFSET ?7",
        );
        let query = query
            .bind(server_key(viewer.location.server))
            .bind(only_live)
            .bind(viewer.acts_as_admin)
            .bind(viewer.location.place().0)
            .bind(self.player(viewer.person).await?.map(|player| player.id.0))
            .bind(range.len() as u32)
            .bind(range.start);
        let mut found: Vec<TournamentDetails> = Vec::new();
        for id in query.fetch_all(&self.pool).await? {
            found.extend(self.tournament_details(TournamentId(id)).await?);
        }
        found.retain(|details| viewer.may_see(details.audience()));
        Ok(found)
    }

    /// Records that a tournament's thread, which had to be taken for a private one, is public.
    pub async fn note_public_thread(&self, id: TournamentId, parent: ChannelId) -> Result<()> {
        self.writer
            .write(move |db| {
                Box::pin(async move {
                    let mut tournament = entries::load(db, id).await?;
                    (tournament.venue.parent, tournament.venue.is_private_thread) =
                        (Some(parent), false);
                    row::write_quietly(db, id, &tournament).await
                })
            })
            .await
    }

    /// The games whose results it awaits.
    pub async fn awaited_games(&self, tournament: &Tournament) -> Result<Vec<Game>> {
        let ids = tournament.awaited_games();
        let query = sqlx::query(select_games!("WHERE g.id IN (SELECT value FROM json_each(?))"));
        let rows = query.bind(serde_json::json!(ids).to_string()).fetch_all(&self.pool).await?;
        self.readable(rows).await
    }

    /// Records the entry's try, and with it the live message, or that it is gone.
    pub async fn record_live_message(
        &self,
        entry: Entry,
        id: TournamentId,
        at: Option<MessageId>,
    ) -> Result<()> {
        let query = sqlx::query("UPDATE tournaments SET message = ? WHERE id = ?");
        let query = query.bind(at.map(|message| message.0)).bind(id.0);
        let needs_more = at.is_none() || entry.may_have_arrived();
        let again = needs_more.then(|| entry.task.in_channel(entry.channel));
        self.writer
            .write(move |db| {
                Box::pin(async move {
                    query.execute(&mut *db).await?;
                    outbox::record_try(db, entry, None, again.into_iter().collect()).await
                })
            })
            .await
    }
}
