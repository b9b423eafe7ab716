//! The limits that span games. They are checked inside the write, where no race can pass them.

pub(in crate::store) use crate::store::people::pairs::note_closing;

use sqlx::SqliteConnection;

use crate::game::{Game, GameId, Limit, NewGame, Occupant, Seat, Stakes, Time, limits};
use crate::store::people::pairs::{self, pair};
use crate::store::people::{names, players, sanctions, volunteers};
use crate::store::{Result, Store};

impl Store {
    /// Looks ahead to what [`insert`](Store::insert) would say, before work is spent on the game.
    pub async fn check_room_for(&self, game: &NewGame) -> Result<()> {
        check_room(&mut *self.pool.acquire().await?, game, None).await
    }

    /// Notes that a private game's result is being shared, and tells whether that is the first time.
    pub async fn share_game(&self, game: GameId) -> Result<bool> {
        let query = sqlx::query("UPDATE games SET shared = 1 WHERE id = ? AND NOT shared");
        Ok(self.writer.execute(query.bind(game.0)).await? > 0)
    }

    /// Closes a challenge that nobody was shown. It pinged nobody, so it brings no pause.
    ///
    /// Tells whether the game was an open challenge.
    pub async fn retract(&self, game: GameId) -> Result<bool> {
        let query = sqlx::query(
            "UPDATE games SET status = 'withdrawn', live = 0, version = version + 1, deadline = NULL,
                              wake_at = NULL
             WHERE id = ? AND status = 'open'",
        );
        Ok(self.writer.execute(query.bind(game.0)).await? > 0)
    }
}

pub(super) async fn check_challenge(db: &mut SqliteConnection, game: &mut NewGame) -> Result<()> {
    enrol_seats(db, game).await?;
    let [challenger, opponent] = pair(game);
    check_room(db, game, None).await?;
    if game.computer().is_some() {
        return Ok(());
    }
    let pending: Vec<(i64, Option<i64>)> = sqlx::query_as(
        "SELECT id, opponent FROM games WHERE live AND challenger = ? AND status = 'open'",
    )
    .bind(challenger)
    .fetch_all(&mut *db)
    .await?;
    if let Some(person) = game.seats[Seat::Opponent].person() {
        if let Some(&(id, _)) = pending.iter().find(|(_, other)| *other == opponent) {
            return Err(Limit::AlreadyChallenged(person.clone(), GameId(id)).into());
        }
        if let Some(until) = pairs::paused_until(db, game).await? {
            return Err(Limit::Paused(person.clone(), until).into());
        }
    }
    if pending.len() >= limits::OPEN_CHALLENGES as usize {
        return Err(Limit::TooManyChallenges.into());
    }
    // A challenge says that it is rated only if its game will be.
    check_stakes(db, game, game.created_at).await
}

/// Lets an accepted challenge become a game.
pub(super) async fn check_start(
    db: &mut SqliteConnection,
    game: &mut Game,
    now: Time,
) -> Result<()> {
    enrol_seats(db, game).await?;
    check_room(db, game, Some(game.id)).await?;
    volunteers::note_answered(db, game).await?;
    pairs::lift_pauses(db, game).await?;
    check_stakes(db, game, now).await
}

/// Makes a game or a challenge unrated, if the pair has played enough today.
pub(in crate::store) async fn check_stakes<Id>(
    db: &mut SqliteConnection,
    game: &mut Game<Id>,
    now: Time,
) -> Result<()> {
    if game.is_rated() && pairs::rated_today(db, game, now).await? >= limits::RATED_PER_DAY {
        game.terms.stakes = Stakes::DailyLimit;
    }
    Ok(())
}

/// People are enrolled by the write that seats them, so that a refusal leaves nothing of them.
async fn enrol_seats<Id>(db: &mut SqliteConnection, game: &mut Game<Id>) -> Result<()> {
    for occupant in &mut game.seats.0 {
        if let Occupant::Unenrolled(person) = occupant.clone() {
            *occupant = Occupant::Player(players::enrol(db, &person).await?);
            names::refresh(db, &person, game.server).await?;
        }
    }
    Ok(())
}

/// Each enrolled player must still be known, be free to play people here, and have room for a game,
/// in this channel too. `own` is the game's id, once it has one.
pub(in crate::store) async fn check_room<Id>(
    db: &mut SqliteConnection,
    game: &Game<Id>,
    own: Option<GameId>,
) -> Result<()> {
    for occupant in &game.seats.0 {
        let Some(player) = occupant.player() else {
            continue;
        };
        if game.computer().is_none() {
            sanctions::check_not_banned(db, game.server, player).await?;
        }
        let playing: Option<u32> = sqlx::query_scalar(
            "SELECT (SELECT count(*) FROM games WHERE live AND challenger = ?1 AND status = 'playing')
                  + (SELECT count(*) FROM games WHERE live AND opponent = ?1 AND status = 'playing')
             FROM accounts WHERE player = ?1",
        )
        .bind(player.id.0)
        .fetch_optional(&mut *db)
        .await?;
        if playing.ok_or(Limit::OpponentGone)? >= limits::UNFINISHED_GAMES {
            return Err(Limit::TooManyGames(occupant.clone()).into());
        }
    }
    check_channel(db, game, own).await
}

/// A pair has at most one game under way in a channel.
pub(super) async fn check_channel<Id>(
    db: &mut SqliteConnection,
    game: &Game<Id>,
    own: Option<GameId>,
) -> Result<()> {
    let [challenger, opponent] = pair(game);
    let leaves_for_thread =
        game.terms.thread && game.thread_note.is_none() && !game.resigning_is_a_loss();
    if leaves_for_thread || (opponent.is_none() && game.computer().is_none()) {
        return Ok(());
    }
    let other: Option<i64> = sqlx::query_scalar(
        "SELECT id FROM games
         WHERE live AND challenger IN (?1, ?2) AND status = 'playing'
           AND channel = ?3 AND id IS NOT ?4
           AND (+opponent IN (?1, ?2) OR ?2 ISNULL AND computer NOTNULL)",
    )
    .bind(challenger)
    .bind(opponent)
    .bind(game.channel().map(|channel| channel.0))
    .bind(own.map(|id| id.0))
    .fetch_optional(db)
    .await?;
    other.map_or(Ok(()), |id| Err(Limit::AlreadyPlayingHere(GameId(id)).into()))
}
