//! Reads the leaderboards. Each ranks a server's players by one figure, the one that it shows.

use sqlx::query::QueryAs;
use sqlx::sqlite::{SqliteArguments, SqliteRow};
use sqlx::{AssertSqlSafe, FromRow, Sqlite};

use crate::game::limits::Sanction;
use crate::game::puzzles::Day;
use crate::game::{
    Figures, Leaderboard, PAGE, Period, PlayerId, Ranking, Score, Selection, ServerId, Standing,
};
use crate::store::people::sanctions;
use crate::store::{Result, Store};

/// Stands for a rule set in the standings that count them all.
pub(super) const ALL_RULES: &str = "all";

const NAME: &str =
    "ifnull((SELECT nickname FROM nicknames WHERE player = profiles.player AND server = ?1),
    name) AS name";

pub(super) struct Table {
    server: ServerId,
    selection: Selection,
    today: Day,
    /// Whether a ban keeps a player out of it, as hiding does.
    bars_banned: bool,
}

/// Has the columns of every kind of table.
#[derive(sqlx_macros::FromRow, Default)]
#[sqlx(default)]
struct Row {
    name: String,
    /// What it is ranked by. `None` gives no rank.
    figure: Option<i64>,
    rating: Option<i32>,
    wins: u32,
    losses: u32,
    points: u32,
    days: u32,
    best: u32,
    choices: u32,
    found: u32,
}

impl Table {
    pub fn new(server: ServerId, selection: Selection, today: Day) -> Table {
        // Someone who is banned can still play the computer, and so raise their skill.
        Table { server, selection, today, bars_banned: selection.ranking == Ranking::Skill }
    }

    /// SQL for everyone's row, and for the order of those whose figures are equal.
    fn source(&self) -> (String, &'static str) {
        let results = |figure: &str| {
            let rows = format!(
                "SELECT player, CAST({figure} AS INTEGER) AS figure,
                        CAST(round(rating) AS INTEGER) AS rating, wins, losses, points
                 FROM standings WHERE server = ?1 AND period = ?2 AND rules = ?3"
            );
            (rows, "wins DESC, losses, points DESC")
        };
        match self.selection.ranking {
            Ranking::Rating => results(&format!(
                "iif(wins + losses >= {}, round(rating), NULL)",
                Standing::GAMES_FOR_A_RANK
            )),
            Ranking::Skill => {
                let rows = format!(
                    "SELECT player, iif(choices >= {}, 100 * found / choices, NULL) AS figure, choices, found
                     FROM skill WHERE server = ?1 AND rules = ?3",
                    Score::CHOICES_FOR_A_RANK
                );
                (rows, "1.0 * found / choices DESC, choices DESC")
            }
            Ranking::Wins => results("wins"),
            Ranking::Points => results("points"),
            Ranking::Puzzles => {
                let rows = "SELECT *, days AS figure FROM (
                    SELECT player, iif(solved_on + 2 >= ?4, streak, 0) AS days, best
                    FROM puzzle_solvers JOIN puzzle_records USING (player) WHERE server = ?1)";
                (rows.into(), "best DESC")
            }
        }
    }

    /// A query on `everyone`, or on those who are `shown`. Its own values are `?5` and on.
    ///
    /// The SQL is built only from the constants in this file.
    fn query<T>(&self, sql: &str) -> QueryAs<'static, Sqlite, T, SqliteArguments>
    where
        T: for<'r> FromRow<'r, SqliteRow>,
    {
        let (rows, _) = self.source();
        let left_out = if self.bars_banned { "'hidden', 'banned'" } else { "'hidden'" };
        let sql = format!(
            "WITH everyone AS NOT MATERIALIZED ({rows}),
             shown AS NOT MATERIALIZED (SELECT * FROM everyone WHERE player NOT IN
                 (SELECT person FROM marks WHERE server = ?1 AND kind IN ({left_out})))
             {sql}"
        );
        sqlx::query_as(AssertSqlSafe(sql))
            .bind(self.server.0)
            .bind(self.selection.period.to_string())
            .bind(self.selection.rules.map_or(ALL_RULES, |rules| rules.key()))
            .bind(self.today.0)
    }

    fn standing(&self, row: Row, rank: u32) -> Standing {
        let Row { name, figure, rating, wins, losses, points, days, best, choices, found } = row;
        let figures = match self.selection.ranking {
            Ranking::Rating | Ranking::Wins | Ranking::Points => {
                Figures::Results { rating, wins, losses, points }
            }
            Ranking::Puzzles => Figures::Streak { days, best },
            Ranking::Skill => Figures::Skill(Score { choices, found }),
        };
        Standing { rank: figure.map(|_| rank), hidden: false, name, figures }
    }
}

impl Store {
    /// One page of a table; the last, if there are fewer.
    pub async fn leaderboard(
        &self,
        server: ServerId,
        selection: Selection,
        today: Day,
        page: u32,
        caller: Option<PlayerId>,
    ) -> Result<Leaderboard> {
        let table = Table::new(server, selection, today);
        let count = table.query("SELECT count(*), count(figure) FROM shown");
        let (players, ranked): (u32, u32) = count.fetch_one(&self.pool).await?;
        let page = page.min(players.saturating_sub(1) / PAGE);
        let own = match caller {
            Some(caller) => self.standing(&table, caller).await?,
            None => None,
        };
        let rows = self.page(&table, page).await?;
        Ok(Leaderboard { selection, page, players, ranked, rows, own })
    }

    /// Those in a season's first three places by rating, once the hidden and the banned are left out.
    pub async fn medallists(&self, server: ServerId, season: u32) -> Result<Vec<Standing>> {
        let ratings =
            Selection { ranking: Ranking::Rating, period: Period::Season(season), rules: None };
        let table = Table { bars_banned: true, ..Table::new(server, ratings, Day::default()) };
        let mut rows = self.page(&table, 0).await?;
        rows.retain(|row| row.rank.is_some_and(|rank| rank <= 3));
        Ok(rows)
    }

    async fn page(&self, table: &Table, page: u32) -> Result<Vec<Standing>> {
        let order = format!("ORDER BY figure DESC, {}, player", table.source().1);
        let rows = table.query(&format!(
            "SELECT page.*, {NAME} FROM (SELECT * FROM shown {order} LIMIT ?5 OFFSET ?6) AS page
             JOIN profiles USING (player) {order}"
        ));
        let rows: Vec<Row> = rows.bind(PAGE).bind(page * PAGE).fetch_all(&self.pool).await?;
        // A rank may be shared with rows of earlier pages.
        let mut figure = rows.first().and_then(|row| row.figure);
        let mut rank = if page == 0 { 1 } else { self.rank_of(table, figure).await? };
        let ranked = rows.into_iter().zip(page * PAGE + 1..).map(|(row, line)| {
            if row.figure != figure {
                (figure, rank) = (row.figure, line);
            }
            table.standing(row, rank)
        });
        Ok(ranked.collect())
    }

    async fn rank_of(&self, table: &Table, figure: Option<i64>) -> Result<u32> {
        let ahead = table.query("SELECT count(*) FROM shown WHERE figure > ?5").bind(figure);
        let (ahead,): (u32,) = ahead.fetch_one(&self.pool).await?;
        Ok(ahead + 1)
    }

    pub(super) async fn standing(
        &self,
        table: &Table,
        player: PlayerId,
    ) -> Result<Option<Standing>> {
        let own = format!(
            "SELECT everyone.*, {NAME} FROM everyone JOIN profiles USING (player) WHERE player = ?5"
        );
        let own: Option<Row> = table.query(&own).bind(player.0).fetch_optional(&self.pool).await?;
        let Some(own) = own else { return Ok(None) };
        let hidden = sanctions::has(&self.pool, Some(table.server), player, Sanction::Hidden)
            .await?
            || table.bars_banned && self.is_banned(table.server, player).await?;
        let rank = self.rank_of(table, own.figure).await?;
        let own = table.standing(own, rank);
        Ok(Some(Standing { rank: own.rank.filter(|_| !hidden), hidden, ..own }))
    }
}
