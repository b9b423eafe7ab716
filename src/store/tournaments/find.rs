//! Finding tournaments, and keeping track of their live messages.

use std::ops::Range;

use sqlx::SqliteConnection;

use super::{entries, row};
use crate::game::limits::Sanction;
use crate::game::{
    ChannelId, Game, GameId, MessageAt, MessageId, Player, Settings, TournamentId, Viewer,
};
use crate::store::games::row::select_games;
use crate::store::people::sanctions;
use crate::store::{Entry, NewEntry, Result, Store, Task, outbox, server_key};
use crate::tournament::{Tournament, TournamentDetails};

/// The channel's tournament: the latest that is being played, or else to come, or else past. Without
/// one, that of the game whose thread it is.
const IN_CHANNEL: &str = "SELECT ifnull(
    (SELECT id FROM tournaments WHERE channel = ?1 AND NOT withdrawn ORDER BY live DESC, waiting, id DESC LIMIT 1),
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
    /// by their time, then the past ones from the latest. With `named`, only those whose name it takes.
    pub async fn tournaments_for(
        &self,
        viewer: Viewer<'_>,
        only_live: bool,
        named: Option<&(dyn Fn(&str) -> bool + Sync)>,
        range: Range<u32>,
    ) -> Result<Vec<TournamentDetails>> {
        let query = sqlx::query_as(
            "SELECT id, name FROM tournaments WHERE server = ?1 AND live >= ?2 AND NOT withdrawn AND (?3 OR place = ?4 OR creator = ?5
                 OR EXISTS (SELECT 1 FROM entries WHERE player = ?5 AND tournament = id))
             ORDER BY live DESC, lapses_at NULLS FIRST, id DESC LIMIT ?6 OFFSET ?7",
        );
        let query = query
            .bind(server_key(viewer.location.server))
            .bind(only_live)
            .bind(viewer.acts_as_admin)
            .bind(viewer.location.place().0)
            .bind(self.player(viewer.person).await?.map(|player| player.id.0))
            .bind(if named.is_some() { -1 } else { range.len() as i64 })
            .bind(range.start);
        // SQLite knows the cases of no letters but English ones, so names are compared here.
        let mut rows: Vec<(i64, Option<String>)> = query.fetch_all(&self.pool).await?;
        rows.retain(|(_, name)| named.is_none_or(|fits| name.as_deref().is_some_and(fits)));
        rows.truncate(range.len());
        let mut found: Vec<TournamentDetails> = Vec::new();
        for (id, _) in rows {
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
        self.games(&tournament.awaited_games()).await
    }

    pub async fn games(&self, ids: &[GameId]) -> Result<Vec<Game>> {
        let query = sqlx::query(select_games!("WHERE g.id IN (SELECT value FROM json_each(?))"));
        let rows = query.bind(serde_json::json!(ids).to_string()).fetch_all(&self.pool).await?;
        self.readable(rows).await
    }

    /// Those who played the last in its series, have not joined, and may be called back.
    pub async fn regulars(&self, details: &TournamentDetails) -> Result<Vec<Player>> {
        let (tournament, mut db) = (&details.tournament, self.pool.acquire().await?);
        let ids = tournament.plan.schedule.as_ref().map_or(&[][..], |it| &it.regulars);
        let mut called: Vec<Player> = Vec::new();
        for player in row::players(&mut db, tournament, ids).await? {
            let (server, Settings { pings, call_backs, .. }) =
                (Some(tournament.venue.server), player.settings);
            let is_barred = sanctions::has(&mut *db, server, player.id, Sanction::Banned).await?;
            if pings && call_backs && !is_barred && tournament.may_join(Some(player.id)).is_ok() {
                called.push(player);
            }
        }
        Ok(called)
    }

    /// Records the entry's try, and that it has posted a notice.
    pub async fn record_notice(&self, entry: Entry, id: TournamentId, at: MessageAt) -> Result<()> {
        let written = self.writer.write(move |db| {
            Box::pin(async move {
                if let Some(mut tournament) = row::load(db, id).await?.filter(|it| !it.has_games())
                {
                    tournament.notices.push(at.id);
                    row::write_quietly(db, id, &tournament).await?;
                }
                let deletion = deletion_if_withdrawn(db, id, at).await?;
                outbox::record_try(db, entry, None, deletion.into_iter().collect()).await
            })
        });
        written.await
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
                    let deletion = match at {
                        Some(message) => {
                            deletion_if_withdrawn(
                                db,
                                id,
                                MessageAt { channel: entry.channel, id: message },
                            )
                            .await?
                        }
                        None => None,
                    };
                    outbox::record_try(db, entry, None, again.into_iter().chain(deletion).collect())
                        .await
                })
            })
            .await
    }
}

/// For a message that was on its way as its tournament was withdrawn.
async fn deletion_if_withdrawn(
    db: &mut SqliteConnection,
    id: TournamentId,
    at: MessageAt,
) -> Result<Option<NewEntry>> {
    let withdrawn = sqlx::query("SELECT 1 FROM tournaments WHERE id = ? AND withdrawn").bind(id.0);
    Ok(withdrawn
        .fetch_optional(db)
        .await?
        .map(|_| Task::Deletion(id, at.id).in_channel(at.channel)))
}
