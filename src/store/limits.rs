//! The limits that span games. They are checked inside the write, where no race can pass them.

use sqlx::SqliteConnection;

use super::{Result, server_key};
use crate::game::{Closing, Game, GameId, Limit, Seat, Stakes, Time, limits};

/// The two seats' player ids; the second is `None` for the computer, or for anyone.
fn pair(game: &Game) -> [Option<i64>; 2] {
    Seat::BOTH.map(|seat| game.seats[seat].player().map(|player| player.id.0))
}

pub(super) async fn check_challenge(db: &mut SqliteConnection, game: &Game) -> Result<()> {
    let [challenger, opponent] = pair(game);
    check_seats(db, game).await?;
    check_channel(db, game).await?;
    if game.computer().is_some() {
        return Ok(());
    }
    let pending: Vec<Option<i64>> = sqlx::query_scalar(
        "SELECT opponent FROM games WHERE live AND challenger = ? AND status = 'open'",
    )
    .bind(challenger)
    .fetch_all(&mut *db)
    .await?;
    if let Some(person) = game.seats[Seat::Opponent].person() {
        if pending.contains(&opponent) {
            return Err(Limit::AlreadyChallenged(person.clone()).into());
        }
        let paused: Option<i64> = sqlx::query_scalar(
            "SELECT until FROM pauses WHERE challenger = ? AND opponent = ? AND until > ?",
        )
        .bind(challenger)
        .bind(opponent)
        .bind(game.created_at.0)
        .fetch_optional(db)
        .await?;
        if let Some(until) = paused {
            return Err(Limit::Paused(person.clone(), Time(until)).into());
        }
    }
    if pending.len() >= limits::OPEN_CHALLENGES as usize {
        return Err(Limit::TooManyChallenges.into());
    }
    Ok(())
}

/// Lets an accepted challenge become a game, which is unrated if the pair has played enough today.
pub(super) async fn check_start(
    db: &mut SqliteConnection,
    game: &mut Game,
    now: Time,
) -> Result<()> {
    check_seats(db, game).await?;
    check_channel(db, game).await?;
    let [challenger, opponent] = pair(game);
    sqlx::query("DELETE FROM pauses WHERE challenger IN (?1, ?2) AND opponent IN (?1, ?2)")
        .bind(challenger)
        .bind(opponent)
        .execute(&mut *db)
        .await?;
    let rated_today: u32 = sqlx::query_scalar(
        "SELECT count(*) FROM (
            SELECT * FROM games WHERE live AND challenger IN (?1, ?2) AND +server = ?3
            UNION ALL
            SELECT * FROM games WHERE NOT live AND challenger IN (?1, ?2) AND server = ?3
                AND ended_at >= ?4 AND winner NOTNULL)
         WHERE +opponent IN (?1, ?2) AND rating = 'rated' AND started_at >= ?4",
    )
    .bind(challenger)
    .bind(opponent)
    .bind(server_key(game.site.server))
    .bind(now.start_of_day().0)
    .fetch_one(db)
    .await?;
    if game.is_rated() && rated_today >= limits::RATED_PER_DAY {
        game.terms.stakes = Stakes::DailyLimit;
    }
    Ok(())
}

/// Each person must still be known, and have room for another game.
async fn check_seats(db: &mut SqliteConnection, game: &Game) -> Result<()> {
    for occupant in &game.seats.0 {
        let Some(player) = occupant.player() else { continue };
        let playing: Option<u32> = sqlx::query_scalar(
            "SELECT (SELECT count(*) FROM games WHERE live AND challenger = ?1 AND status = 'playing')
                  + (SELECT count(*) FROM games WHERE live AND opponent = ?1 AND status = 'playing')
             FROM profiles WHERE player = ?1",
        )
        .bind(player.id.0)
        .fetch_optional(&mut *db)
        .await?;
        if playing.ok_or(Limit::OpponentGone)? >= limits::UNFINISHED_GAMES {
            return Err(Limit::TooManyGames(occupant.clone()).into());
        }
    }
    Ok(())
}

/// A pair has at most one game under way in a channel.
pub(super) async fn check_channel(db: &mut SqliteConnection, game: &Game) -> Result<()> {
    let [challenger, opponent] = pair(game);
    let leaves_for_thread = game.terms.thread && game.version <= 1;
    if leaves_for_thread || (opponent.is_none() && game.computer().is_none()) {
        return Ok(());
    }
    let other: Option<i64> = sqlx::query_scalar(
        "SELECT id FROM games
         WHERE live AND challenger IN (?1, ?2) AND status = 'playing' AND channel = ?3 AND id != ?4
           AND (+opponent IN (?1, ?2) OR ?2 ISNULL AND computer NOTNULL)",
    )
    .bind(challenger)
    .bind(opponent)
    .bind(game.site.channel.0)
    .bind(game.id.0)
    .fetch_optional(db)
    .await?;
    other.map_or(Ok(()), |id| Err(Limit::AlreadyPlayingHere(GameId(id)).into()))
}

/// Starts the pause before the same person may be challenged, and so pinged, again.
pub(super) async fn note_closing(
    db: &mut SqliteConnection,
    game: &Game,
    closing: Closing,
    now: Time,
) -> Result<()> {
    let [challenger, opponent @ Some(_)] = pair(game) else { return Ok(()) };
    let withdrawn: u32 =
        sqlx::query_scalar("SELECT withdrawals FROM pauses WHERE challenger = ? AND opponent = ?")
            .bind(challenger)
            .bind(opponent)
            .fetch_optional(&mut *db)
            .await?
            .unwrap_or(0);
    let forgiven =
        closing == Closing::Withdrawn && withdrawn + 1 < limits::WITHDRAWALS_BEFORE_PAUSE;
    let (withdrawals, until) =
        if forgiven { (withdrawn + 1, now) } else { (0, now + limits::PAUSE_SECONDS) };
    sqlx::query("REPLACE INTO pauses VALUES (?, ?, ?, ?)")
        .bind(challenger)
        .bind(opponent)
        .bind(withdrawals)
        .bind(until.0)
        .execute(db)
        .await?;
    Ok(())
}
