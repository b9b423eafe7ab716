//! A server's leaderboards, in columns that never wrap.

use crate::game::{Leaderboard, Order, PAGE, Period, Selection, Standing};
use crate::language::say;
use crate::view::learn::help;
use crate::view::screen::fitting::{COLUMNS, padded};
use crate::view::screen::names::Escaping;
use crate::view::screen::words;
use crate::view::{Button, Press, Reader, Screen};

pub fn page(reader: Reader<'_>, table: &Leaderboard) -> Screen {
    let pages = table.players.div_ceil(PAGE);
    let mut lines = vec![reader.bold(&match table.selection.order {
        Order::Rating => say!(reader, "leaderboard-rating"),
        Order::Wins | Order::Puzzles => say!(reader, "leaderboard-wins"),
        Order::Points => say!(reader, "leaderboard-points"),
    })];
    let page = (pages > 1).then(|| words::page_of(reader, table.page, pages));
    lines.push(reader.small(&words::dotted([Some(scope(reader, table.selection)), page])));
    if table.rows.is_empty() {
        lines.push(say!(reader, "leaderboard-empty"));
        return Screen::public(lines.join("\n")).with_row(help::ways_to_play(reader));
    }
    let (ranked, placing) =
        table.rows.split_at(table.rows.partition_point(|row| row.rank.is_some()));
    if !ranked.is_empty() {
        lines.push(rows(reader, ranked));
    }
    if !placing.is_empty() {
        lines.push(say!(reader, "leaderboard-placing", games = Standing::SETTLED_AFTER));
        lines.push(rows(reader, placing));
    }
    if !reader.wants_words() {
        lines.push(reader.small(&match table.rows[0].rating {
            Some(_) => say!(reader, "leaderboard-key-rated"),
            None => say!(reader, "leaderboard-key"),
        }));
    }
    if table.selection.order == Order::Points {
        lines.push(reader.small(&say!(reader, "rules-points")));
    }
    lines.push(own_place(reader, table));
    let press = |page: u32| Press::Leaderboard(table.selection, page);
    let paging = Button::paging(reader.language, table.page, table.page + 1 < pages, press);
    Screen::public(lines.join("\n")).with_row(paging)
}

fn scope(reader: Reader<'_>, selection: Selection) -> String {
    let period = match selection.period {
        Period::Season(season) => say!(reader, "season", season = season),
        Period::Month { year, month } => say!(reader, "month", month = month, year = year),
    };
    words::dotted([Some(period), selection.rules.map(|rules| words::rules(reader, rules))])
}

fn own_place(reader: Reader<'_>, table: &Leaderboard) -> String {
    let Some(own) = table.own.as_ref().filter(|own| !own.hidden) else {
        return say!(reader, "leaderboard-absent");
    };
    let name = reader.safe_name(&own.name);
    let games = Standing::SETTLED_AFTER.saturating_sub(own.wins + own.losses);
    match own.rank {
        Some(rank) => {
            say!(reader, "leaderboard-own", name = name, rank = rank, players = table.ranked)
        }
        None => say!(reader, "leaderboard-own-placing", name = name, games = games),
    }
}

fn rows(reader: Reader<'_>, rows: &[Standing]) -> String {
    if reader.wants_words() {
        return rows.iter().map(|row| in_words(reader, row)).collect::<Vec<String>>().join("\n");
    }
    let cells: Vec<[String; 4]> = rows
        .iter()
        .map(|row| {
            [
                row.rank.map_or(String::new(), |rank| format!("{rank} ")),
                row.rating.map_or(String::new(), |rating| format!(" {rating:.0}")),
                format!(" {}-{}", row.wins, row.losses),
                format!(" {}", row.points),
            ]
        })
        .collect();
    let widths: [usize; 4] =
        std::array::from_fn(|column| cells.iter().map(|row| row[column].len()).max().unwrap_or(0));
    let lines = rows.iter().zip(&cells).map(|(row, cells)| {
        let [rank, rating, record, points] =
            std::array::from_fn(|column| format!("{:>1$}", cells[column], widths[column]));
        let name = reader.escaped(&row.name, Escaping::CodeBlock);
        let name = padded(&name, COLUMNS.saturating_sub(widths.iter().sum()));
        format!("{rank}{name}{rating}{record}{points}")
    });
    reader.columns(&lines.collect::<Vec<String>>().join("\n"))
}

fn in_words(reader: Reader<'_>, row: &Standing) -> String {
    let rank = row.rank.map_or(String::new(), |rank| format!("({rank}) "));
    let (name, Standing { wins, losses, points, .. }) = (reader.safe_name(&row.name), row);
    let record =
        say!(reader, "leaderboard-row", name = name, wins = wins, losses = losses, points = points);
    rank + &words::dotted([Some(record), rating(reader, row)])
}

pub(in crate::view) fn rating(reader: Reader<'_>, standing: &Standing) -> Option<String> {
    standing.rating.map(|rating| say!(reader, "stats-rating", rating = rating.round()))
}
