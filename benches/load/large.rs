//! A large database, multiplied from a few games that were really played.

use std::iter::repeat_n;

use futures_util::future::join_all;

use crate::crowd;
use crate::figures::report;
use crate::stand_in::{Game, Table, User};

#[derive(Clone, Copy)]
pub struct Sizes {
    /// The first games, whose numbers count from 1.
    pub played: usize,
    pub games: usize,
    /// How many of the games have their logs.
    pub logged: usize,
    pub players: usize,
    /// How many of the players are in the table's server.
    pub crowded: usize,
}

impl Sizes {
    pub fn shrunk(self, by: usize) -> Sizes {
        let [played, games, logged, players, crowded] =
            [self.played, self.games, self.logged, self.players, self.crowded]
                .map(|size| size.div_ceil(by));
        Sizes { played, games, logged, players, crowded }
    }
}

pub struct Large {
    pub table: Table,
    /// Someone who has played in every 500th game.
    pub regular: User,
    pub their_games: i64,
}

pub async fn table(Sizes { played, games, logged, players, crowded }: Sizes) -> Large {
    report("finished games", format!("{games}, {logged} with logs"));
    report("players", format!("{players}, {crowded} in one server"));
    let mut table = crowd::table().await;
    play_and_weigh(&table, played).await;

    table.shut_down().await;
    let mut database = table.database().await;
    database
        .execute(&format!(
            "CREATE TEMP TABLE sizes AS SELECT {played} AS played, {games} AS games,
             {logged} AS logged, {players} AS players, {crowded} AS crowded"
        ))
        .await;
    database.execute(include_str!("seed.sql")).await;
    let regular = "SELECT discord_id FROM profiles JOIN regular USING (player)";
    let regular = User(database.number(regular).await as u64);
    let theirs = "SELECT count(*) FROM games, regular WHERE player IN (challenger, opponent)";
    let their_games = database.number(theirs).await;
    database.close().await;
    report("the database", format!("{} MB", bytes_stored(&table).await / 1_000_000));
    table.reopen().await;
    Large { table, regular, their_games }
}

async fn bytes_stored(table: &Table) -> i64 {
    let size = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size";
    table.database().await.number(size).await
}

/// The games are played side by side, which fills the log's pages as real play does.
async fn play_and_weigh(table: &Table, count: usize) {
    let before = bytes_stored(table).await;
    let mut games = crowd::games(table, repeat_n(table.channel, count)).await;
    join_all(games.iter_mut().map(Game::finish)).await;
    let each = (bytes_stored(table).await - before) / count as i64;
    report(&format!("a finished Classic round, mean of {count}"), format!("{each} bytes"));
}
