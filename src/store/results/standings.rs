//! Reads the leaderboards and a player's statistics.

use sqlx::query::QueryAs;
use sqlx::sqlite::SqliteArguments;
use sqlx::{AssertSqlSafe, FromRow, Sqlite};

use crate::game::{
    Leaderboard, Opposition, Order, PAGE, Period, PlayerId, Record, Selection, ServerId, Standing,
    Stats,
};
use crate::store::{Result, Store, server_key};

pub(super) const ALL_RULES: &str = "all";

const HINTED: &str = "+hints";

/// One table's rows, less the hidden players.
const TABLE: &str = "FROM standings WHERE server = ?1 AND period = ?2 AND rules = ?3
    AND player NOT IN (SELECT person FROM marks WHERE server = ?1 AND kind = 'hidden')";

/// A row's columns with its player's name in the server, from `standings JOIN profiles`.
const NAMED: &str = "player, rating, wins, losses, points, ifnull(
    (SELECT nickname FROM nicknames WHERE player = profiles.player AND server = ?1), name) AS name";

/// Whether a row has a rank. Only a table by rating makes players wait for one.
fn has_rank(order: Order) -> String {
    match order {
        Order::Rating => format!("wins + losses >= {}", Standing::SETTLED_AFTER),
        _ => "true".into(),
    }
}

/// What orders the rows, greatest first. Those still placing come after the others, by wins.
fn ranking(order: Order) -> Vec<String> {
    let settled = format!("iif({}, rating, -1e9)", has_rank(order));
    let keys: &[&str] = match order {
        Order::Rating => &[&settled, "wins", "rating", "-player"],
        Order::Wins | Order::Puzzles => &["wins", "-losses", "points", "-player"],
        Order::Points => &["points", "wins", "-losses", "-player"],
    };
    keys.iter().map(|&key| key.into()).collect()
}

#[derive(sqlx_macros::FromRow)]
struct StandingRow {
    player: i64,
    name: String,
    rating: Option<f64>,
    wins: u32,
    losses: u32,
    points: u32,
}

impl StandingRow {
    fn ranked(self, rank: Option<u32>) -> Standing {
        let StandingRow { player, name, rating, wins, losses, points } = self;
        Standing {
            rank,
            hidden: false,
            player: PlayerId(player),
            name,
            rating,
            wins,
            losses,
            points,
        }
    }
}

/// A query on one table. The SQL is built only from the constants in this file.
fn on_table<T>(
    sql: String,
    server: ServerId,
    table: Selection,
) -> QueryAs<'static, Sqlite, T, SqliteArguments>
where
    T: for<'r> FromRow<'r, sqlx::sqlite::SqliteRow>,
{
    sqlx::query_as(AssertSqlSafe(sql))
        .bind(server.0)
        .bind(table.period.to_string())
        .bind(table.rules.map_or(ALL_RULES, |rules| rules.key()))
}

pub(super) fn opposition_key(opposition: Opposition) -> String {
    match opposition {
        Opposition::Rated => "rated".into(),
        Opposition::Unrated => "unrated".into(),
        Opposition::Computer(level) => level.key().into(),
        Opposition::Hinted(level) => format!("{level}{HINTED}"),
    }
}

impl Store {
    /// One page of a table; the last, if there are fewer.
    pub async fn leaderboard(
        &self,
        server: ServerId,
        selection: Selection,
        page: u32,
        caller: Option<PlayerId>,
    ) -> Result<Leaderboard> {
        let has_rank = has_rank(selection.order);
        let count = format!("SELECT count(*), count(*) FILTER (WHERE {has_rank}) {TABLE}");
        let (players, ranked): (u32, u32) =
            on_table(count, server, selection).fetch_one(&self.pool).await?;
        let page = page.min(players.saturating_sub(1) / PAGE);
        let order = format!("ORDER BY {} DESC", ranking(selection.order).join(" DESC, "));
        let sql = format!(
            "SELECT {NAMED}
             FROM (SELECT player, rating, wins, losses, points {TABLE} {order} LIMIT ?4 OFFSET ?5)
             JOIN profiles USING (player) {order}"
        );
        let rows: Vec<StandingRow> = on_table(sql, server, selection)
            .bind(PAGE)
            .bind(page * PAGE)
            .fetch_all(&self.pool)
            .await?;
        let rows = rows
            .into_iter()
            .zip(page * PAGE + 1..)
            .map(|(row, rank)| row.ranked((rank <= ranked).then_some(rank)))
            .collect();
        let own = match caller {
            Some(caller) => self.standing(server, selection, caller).await?,
            None => None,
        };
        Ok(Leaderboard { selection, page, players, ranked, rows, own })
    }

    async fn standing(
        &self,
        server: ServerId,
        table: Selection,
        player: PlayerId,
    ) -> Result<Option<Standing>> {
        let own = format!(
            "SELECT {NAMED} FROM standings JOIN profiles USING (player)
             WHERE server = ?1 AND period = ?2 AND rules = ?3 AND player = ?4"
        );
        let own: Option<StandingRow> =
            on_table(own, server, table).bind(player.0).fetch_optional(&self.pool).await?;
        let Some(own) = own else { return Ok(None) };
        let keys = ranking(table.order).join(", ");
        // This counts the player too, so it is 0 only if they are hidden.
        let rank = format!(
            "SELECT count(*) {TABLE} AND ({keys}) >= (SELECT {keys} {TABLE} AND player = ?4)"
        );
        let (rank,): (u32,) =
            on_table(rank, server, table).bind(player.0).fetch_one(&self.pool).await?;
        let own = Standing { hidden: rank == 0, ..own.ranked(None) };
        let is_placing = table.order == Order::Rating && own.is_provisional();
        Ok(Some(Standing { rank: (!own.hidden && !is_placing).then_some(rank), ..own }))
    }

    pub async fn stats(
        &self,
        server: Option<ServerId>,
        player: PlayerId,
        caller: Option<PlayerId>,
    ) -> Result<Stats> {
        let mut stats = Stats {
            puzzles: self.puzzle_record(player).await?,
            ladder: self.ladder(player).await?,
            reviewed: self.reviewed_games(player).await?,
            ..Stats::default()
        };
        if let Some(server) = server {
            let period = Period::Season(self.server_settings(Some(server)).await?.season);
            let table = Selection { order: Order::Rating, period, rules: None };
            stats.standing = self.standing(server, table, player).await?;
        }
        let server = server_key(server);
        let records: Vec<RecordRow> = sqlx::query_as(
            "SELECT opposition, rules, wins, losses, throws FROM records WHERE player = ? AND server = ?",
        )
        .bind(player.0)
        .bind(server)
        .fetch_all(&self.pool)
        .await?;
        stats.records = records.into_iter().filter_map(read_record).collect();
        (stats.streak, stats.best_streak) =
            sqlx::query_as("SELECT current, best FROM streaks WHERE player = ? AND server = ?")
                .bind(player.0)
                .bind(server)
                .fetch_optional(&self.pool)
                .await?
                .unwrap_or_default();
        (stats.titles, stats.podiums) = sqlx::query_as(
            "SELECT count(*) FILTER (WHERE place = 1), count(place)
             FROM entries JOIN tournaments ON id = tournament WHERE player = ? AND server = ?",
        )
        .bind(player.0)
        .bind(server)
        .fetch_one(&self.pool)
        .await?;
        stats.against_caller = sqlx::query_as(
            "SELECT wins, losses FROM rivalries WHERE player = ? AND server = ? AND rival = ?",
        )
        .bind(player.0)
        .bind(server)
        .bind(caller.map(|caller| caller.0))
        .fetch_optional(&self.pool)
        .await?;
        Ok(stats)
    }
}

type RecordRow = (String, String, u32, u32, String);

fn read_record((opposition, rules, wins, losses, throws): RecordRow) -> Option<Record> {
    let opposition = match opposition.as_str() {
        "rated" => Opposition::Rated,
        "unrated" => Opposition::Unrated,
        level => match level.strip_suffix(HINTED) {
            Some(level) => Opposition::Hinted(level.parse().ok()?),
            None => Opposition::Computer(level.parse().ok()?),
        },
    };
    let throws = serde_json::from_str(&throws).ok()?;
    Some(Record { opposition, rules: rules.parse().ok()?, wins, losses, throws })
}
