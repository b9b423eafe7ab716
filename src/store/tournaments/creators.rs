//! Holds a creator to their tournaments, even if they are forgotten: by a limit, and by a ban.

use sqlx::SqliteConnection;

use super::row;
use crate::game::limits::Sanction;
use crate::game::{MessageId, Person, ServerId, TournamentId};
use crate::store::people::{players, pseudonyms};
use crate::store::{Result, Task};
use crate::tournament::Tournament;

/// A person's tournaments in a server that are not over, and whether each waits for its time.
pub(super) async fn made_by(
    db: &mut SqliteConnection,
    server: ServerId,
    person: &Person,
) -> Result<Vec<(i64, bool)>> {
    let made = sqlx::query_as(
        "SELECT id, waiting FROM tournaments WHERE server = ?1 AND live = 1 AND EXISTS
             (SELECT 1 FROM marks WHERE marks.server = ?1 AND kind = 'made-' || id AND person IN (?2, ?3))",
    );
    let player = players::find(&mut *db, person).await?.map(|player| player.id.0);
    let made = made.bind(server.0).bind(player).bind(pseudonyms::of(db, person).await?);
    Ok(made.fetch_all(db).await?)
}

/// Once a tournament is over, its creator's mark passes to the `next` in its series, or is lifted.
pub(super) async fn pass_on(
    db: &mut SqliteConnection,
    server: ServerId,
    id: TournamentId,
    next: Option<TournamentId>,
) -> Result<()> {
    let query = sqlx::query(match next {
        Some(_) => "UPDATE marks SET kind = ?3 WHERE server = ?1 AND kind = ?2",
        None => "DELETE FROM marks WHERE server = ?1 AND kind = ?2",
    });
    let [old, new] = [id, next.unwrap_or(id)].map(|id| Sanction::Made(id).to_string());
    Ok(query.bind(server.0).bind(old).bind(new).execute(db).await.map(drop)?)
}

/// For a ban: withdraws the person's tournaments that have no game yet, and ends their series.
pub(in crate::store) async fn withdraw_all(
    db: &mut SqliteConnection,
    server: ServerId,
    person: &Person,
) -> Result<()> {
    for (id, _) in made_by(db, server, person).await? {
        let id = TournamentId(id);
        let Some(mut tournament) = row::load(db, id).await? else { continue };
        if !tournament.has_games() {
            withdraw(db, id, tournament).await?;
        } else if let Some(schedule) = &mut tournament.plan.schedule {
            schedule.repeat = None;
            row::write(db, id, &tournament).await?;
        }
    }
    Ok(())
}

/// Cancels a tournament so that it leaves no message, and no line in any list.
pub(super) async fn withdraw(
    db: &mut SqliteConnection,
    id: TournamentId,
    mut tournament: Tournament,
) -> Result<()> {
    tournament.withdraw();
    let live = sqlx::query_scalar("SELECT message FROM tournaments WHERE id = ?").bind(id.0);
    let live: Option<i64> = live.fetch_one(&mut *db).await?;
    for message in live.map(MessageId).into_iter().chain(std::mem::take(&mut tournament.notices)) {
        row::enqueue(db, id, |id| Task::Deletion(id, message)).await?;
    }
    sqlx::query("DELETE FROM entries WHERE tournament = ?").bind(id.0).execute(&mut *db).await?;
    pass_on(db, tournament.venue.server, id, None).await?;
    row::write_quietly(db, id, &tournament).await
}
