//! Erases a person, in transactions of a bounded size. Nearly everyone takes only one.

use std::future::ready;

use futures_util::{StreamExt, TryStreamExt};
use sqlx::SqliteConnection;

use super::names::overwrite_slots;
use super::{players, pseudonyms};
use crate::game::{Game, Occupant, Person, Player, PlayerId, State, Time};
use crate::store::games::{self, save};
use crate::store::tournaments::entries;
use crate::store::{Result, Store};

const GAMES_AT_ONCE: usize = 8;
const ROWS_AT_ONCE: u32 = 100;

/// Each clears up to `?2` rows of player `?1`'s history, which can be of any length.
pub(in crate::store) const HISTORY: [&str; 16] = [
    "UPDATE games SET challenger_rating_before = NULL, challenger_rating_after = NULL WHERE id IN
        (SELECT id FROM games WHERE challenger = ?1 AND challenger_rating_before NOTNULL LIMIT ?2)",
    "UPDATE games SET opponent_rating_before = NULL, opponent_rating_after = NULL WHERE id IN
        (SELECT id FROM games WHERE opponent = ?1 AND opponent_rating_before NOTNULL LIMIT ?2)",
    // The id of a direct message's channel would point to the people in it.
    "UPDATE games SET channel = 0, board_channel = NULL, board_message = NULL WHERE id IN
        (SELECT id FROM games WHERE challenger = ?1 AND server = 0 AND channel != 0 LIMIT ?2)",
    "UPDATE games SET channel = 0, board_channel = NULL, board_message = NULL WHERE id IN
        (SELECT id FROM games WHERE opponent = ?1 AND server = 0 AND channel != 0 LIMIT ?2)",
    "DELETE FROM standings WHERE (server, period, rules, player) IN
        (SELECT server, period, rules, player FROM standings WHERE player = ?1 LIMIT ?2)",
    "DELETE FROM records WHERE (player, server, opposition, rules) IN
        (SELECT player, server, opposition, rules FROM records WHERE player = ?1 LIMIT ?2)",
    "DELETE FROM streaks WHERE player = ?1 AND server IN
        (SELECT server FROM streaks WHERE player = ?1 LIMIT ?2)",
    "DELETE FROM puzzle_solvers WHERE player = ?1 AND server IN
         (SELECT server FROM puzzle_solvers WHERE player = ?1 LIMIT ?2)",
    "DELETE FROM daily_players WHERE (server, day, player) IN
         (SELECT server, day, player FROM daily_players WHERE player = ?1 LIMIT ?2)",
    "DELETE FROM scores WHERE id IN (SELECT id FROM scores WHERE player = ?1 LIMIT ?2)",
    "DELETE FROM skill WHERE (server, rules, player) IN
     (SELECT server, rules, player FROM skill WHERE player = ?1 LIMIT ?2)",
    "DELETE FROM volunteers WHERE rowid IN (SELECT rowid FROM volunteers WHERE player = ?1 LIMIT ?2)",
    "DELETE FROM rivalries WHERE (player, server, rival) IN
        (SELECT player, server, rival FROM rivalries WHERE player = ?1 LIMIT ?2)",
    "DELETE FROM entries WHERE player = ?1 AND tournament IN
        (SELECT tournament FROM entries WHERE player = ?1 LIMIT ?2)",
    overwrite_slots!(
        "'null'",
        "SELECT slot FROM memberships WHERE player = ?1 ORDER BY server LIMIT ?2"
    ),
    "DELETE FROM memberships WHERE player = ?1 AND server IN
        (SELECT server FROM memberships WHERE player = ?1 ORDER BY server LIMIT ?2)",
];

pub(in crate::store) const IDENTITY: &str = concat!(
    overwrite_slots!("'null'", "SELECT slot FROM accounts WHERE player = ?1"),
    "; DELETE FROM accounts WHERE player = ?1; DELETE FROM puzzle_records WHERE player = ?1;
     DELETE FROM puzzle_reminders WHERE player = ?1"
);

enum Erasure {
    NotKnown,
    Partly,
    Done,
}

impl Store {
    /// Takes the person out of their games and erases them. Their identity goes last, so that after
    /// a crash they can ask again.
    ///
    /// Returns the games and challenges that this ended.
    pub async fn forget(&self, person: &Person, now: Time) -> Result<Vec<Game>> {
        let mut all_ended: Vec<Game> = Vec::new();
        loop {
            let person = person.clone();
            let (ended, progress) = self
                .writer
                .write(move |db| Box::pin(async move { erase_some(db, &person, now).await }))
                .await?;
            all_ended.extend(ended);
            match progress {
                Erasure::Partly => continue,
                Erasure::Done => self.writer.purge_log().await,
                Erasure::NotKnown => {}
            }
            return Ok(all_ended);
        }
    }
}

async fn erase_some(
    db: &mut SqliteConnection,
    person: &Person,
    now: Time,
) -> Result<(Vec<Game>, Erasure)> {
    let Some(Player { id, .. }) = players::find(&mut *db, person).await? else {
        return Ok((Vec::new(), Erasure::NotKnown));
    };
    // Tournaments go first, or a resignation could have the player paired again.
    if let Some(forfeited) = entries::withdraw_from_one(db, id, None, now).await? {
        let forfeited = forfeited.into_iter().map(|game| as_forgotten(game, person, id));
        return Ok((forfeited.collect(), Erasure::Partly));
    }
    let ended = leave_some_games(db, person, id, now).await?;
    if ended.len() == GAMES_AT_ONCE || clear_some_history(db, id).await? {
        return Ok((ended, Erasure::Partly));
    }
    pseudonyms::move_to_pseudonym(db, person, id, now).await?;
    sqlx::query(IDENTITY).bind(id.0).execute(db).await?;
    Ok((ended, Erasure::Done))
}

/// Returns the games as they will read once the player is forgotten.
async fn leave_some_games(
    db: &mut SqliteConnection,
    person: &Person,
    id: PlayerId,
    now: Time,
) -> Result<Vec<Game>> {
    let unfinished: Vec<Game> = sqlx::query(games::find::UNFINISHED)
        .bind(id.0)
        .fetch(&mut *db)
        .try_filter_map(|row| ready(Ok(games::row::read(&row).ok())))
        .take(GAMES_AT_ONCE)
        .try_collect()
        .await?;
    let mut ended: Vec<Game> = Vec::new();
    for before in unfinished {
        let Some(seat) = before.seat_of(person) else { continue };
        let mut game = before.clone();
        game.leave(seat, now);
        ended.push(as_forgotten(save::save(db, &before, game, now).await?, person, id));
    }
    Ok(ended)
}

fn as_forgotten(mut game: Game, person: &Person, id: PlayerId) -> Game {
    if let Some(seat) = game.seat_of(person) {
        game.seats[seat] = Occupant::Player(Player::forgotten(id));
        if let State::Finished(_, ending) = &mut game.state {
            ending.ratings[seat] = None;
        }
    }
    game
}

/// Tells whether there may be more.
async fn clear_some_history(db: &mut SqliteConnection, id: PlayerId) -> Result<bool> {
    let mut more = false;
    for statement in HISTORY {
        let done = sqlx::query(statement).bind(id.0).bind(ROWS_AT_ONCE).execute(&mut *db).await?;
        more |= done.rows_affected() == u64::from(ROWS_AT_ONCE);
    }
    Ok(more)
}
