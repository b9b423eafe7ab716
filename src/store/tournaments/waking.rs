//! What happens to a tournament unprompted.

use sqlx::SqliteConnection;

use super::organising::{Stop, stop};
use super::{rounds, row};
use crate::game::{Time, TournamentId};
use crate::store::{Result, Store};
use crate::tournament::{Caller, Tournament};

impl Store {
    /// Those that a tick must wake.
    pub async fn due_tournaments(&self, now: Time, most: u32) -> Result<Vec<TournamentId>> {
        let query = sqlx::query_scalar("SELECT id FROM tournaments WHERE wake_at <= ? LIMIT ?");
        Ok(query
            .bind(now.0)
            .bind(most)
            .fetch_all(&self.pool)
            .await?
            .into_iter()
            .map(TournamentId)
            .collect())
    }

    /// Looks again inside the write, since someone may have started or stopped it meanwhile.
    pub async fn wake_tournament(&self, id: TournamentId, now: Time) -> Result<()> {
        self.writer
            .write(move |db| {
                Box::pin(async move {
                    let Some(mut tournament) = row::load(db, id).await? else { return Ok(()) };
                    if tournament.has_deadline_by(now) {
                        rounds::note_movers_so_far(db, &mut tournament).await?;
                    }
                    let (under_way, next) = (tournament.awaited_games(), tournament.wake(now));
                    if !tournament.is_live() {
                        rounds::note_outliving(db, under_way).await?;
                    }
                    rounds::follow(db, id, tournament, next, now).await
                })
            })
            .await
    }

    /// Calls off a tournament whose channel is gone or locked, so that nobody gets its title.
    ///
    /// If the bot has been removed instead, it may yet come back, so a set start is only skipped.
    pub async fn call_off_tournament(
        &self,
        id: TournamentId,
        may_come_back: bool,
        now: Time,
    ) -> Result<()> {
        self.writer
            .write(move |db| {
                Box::pin(async move {
                    let Some(mut tournament) = row::load(db, id).await?.filter(Tournament::is_live)
                    else {
                        return Ok(());
                    };
                    tracing::info!(
                        tournament = id.0,
                        "called off, since nobody can be reached in its channel"
                    );
                    if may_come_back && tournament.is_waiting() {
                        let next = tournament.skip();
                        return rounds::follow(db, id, tournament, Some(next), now).await;
                    }
                    stop(db, id, tournament, Caller::Admin, Stop::Cancel, now).await.map(drop)
                })
            })
            .await
    }
}

/// Puts off every tournament's lapse, break and bell, and has it say so if it is to `redraw`.
pub(in crate::store) async fn extend_all(
    db: &mut SqliteConnection,
    seconds: i64,
    redraw: bool,
) -> Result<()> {
    let timed =
        sqlx::query_scalar("SELECT id FROM tournaments WHERE wake_at NOTNULL AND NOT waiting");
    for id in timed.fetch_all(&mut *db).await?.into_iter().map(TournamentId) {
        let Some(mut tournament) = row::load(db, id).await? else { continue };
        tournament.extend(seconds);
        match redraw {
            true => row::write(db, id, &tournament).await?,
            false => row::write_quietly(db, id, &tournament).await?,
        }
    }
    Ok(())
}
