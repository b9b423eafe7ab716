//! Erases a person.

use sqlx::SqliteConnection;

use super::{Result, Store, games, players, row, save};
use crate::game::{Game, Occupant, Person, Player, Settings, State, Time};

const ERASE: [&str; 10] = [
    "DELETE FROM profiles WHERE player = ?1",
    "DELETE FROM standings WHERE player = ?1",
    "DELETE FROM records WHERE player = ?1",
    "DELETE FROM streaks WHERE player = ?1",
    "DELETE FROM rivalries WHERE player = ?1",
    "DELETE FROM hidden_players WHERE player = ?1",
    "DELETE FROM pauses WHERE ?1 IN (challenger, opponent)",
    "UPDATE games SET challenger_rating_before = NULL, challenger_rating_after = NULL
     WHERE NOT live AND challenger = ?1",
    "UPDATE games SET opponent_rating_before = NULL, opponent_rating_after = NULL
     WHERE NOT live AND opponent = ?1",
    // The id of a direct message's channel would point to the people in it.
    "UPDATE games SET channel = 0, board_channel = NULL, board_message = NULL WHERE id IN (
        SELECT id FROM games WHERE NOT live AND challenger = ?1 AND server = 0
        UNION ALL SELECT id FROM games WHERE NOT live AND opponent = ?1 AND server = 0)",
];

/// `secure_delete` zeroes a deleted row, but not the copies that rebalancing left in other pages'
/// unused space. Emptying the table zeroes every page of it and of its indexes.
const REWRITE_PROFILES: &str = "
    CREATE TEMP TABLE kept AS SELECT * FROM profiles;
    DELETE FROM profiles;
    INSERT INTO profiles SELECT * FROM kept;
    DROP TABLE kept";

impl Store {
    /// In one transaction, takes the person out of their games and erases them.
    ///
    /// Returns the games and challenges that this ended.
    pub async fn forget(&self, person: &Person, now: Time) -> Result<Vec<Game>> {
        let person = person.clone();
        let ended = self
            .writer
            .write(move |db| Box::pin(async move { erase(db, &person, now).await }))
            .await?;
        self.writer.purge_log().await;
        Ok(ended)
    }
}

async fn erase(db: &mut SqliteConnection, person: &Person, now: Time) -> Result<Vec<Game>> {
    let Some(Player { id, .. }) = players::find(&mut *db, person).await? else {
        return Ok(Vec::new());
    };
    let rows = sqlx::query(games::UNFINISHED).bind(id.0).fetch_all(&mut *db).await?;
    let unfinished: Vec<Game> = rows.iter().filter_map(|row| row::read(row).ok()).collect();
    let mut ended: Vec<Game> = Vec::new();
    for before in unfinished {
        let Some(seat) = before.seat_of(person) else { continue };
        let mut game = before.clone();
        game.leave(seat, now);
        let mut game = save::save(db, &before, game, now).await?;
        game.seats[seat] =
            Occupant::Player(Player { id, person: None, settings: Settings::default() });
        if let State::Finished(_, ending) = &mut game.state {
            ending.ratings[seat] = None;
        }
        ended.push(game);
    }
    for statement in ERASE {
        sqlx::query(statement).bind(id.0).execute(&mut *db).await?;
    }
    sqlx::query(REWRITE_PROFILES).persistent(false).execute(db).await?;
    Ok(ended)
}
