//! A server's leaderboard of streaks at the daily puzzles.

use crate::game::{PAGE, Selection, Streak, Streaks};
use crate::language::say;
use crate::view::screen::fitting::{COLUMNS, padded};
use crate::view::screen::names::Escaping;
use crate::view::screen::words;
use crate::view::{Button, Press, Reader, Screen};

pub fn page(reader: Reader<'_>, selection: Selection, table: &Streaks) -> Screen {
    let pages = table.players.div_ceil(PAGE);
    let mut lines = vec![reader.bold(&say!(reader, "leaderboard-puzzles"))];
    lines.extend((pages > 1).then(|| reader.small(&words::page_of(reader, table.page, pages))));
    if table.rows.is_empty() {
        lines.push(say!(reader, "leaderboard-puzzles-empty"));
    } else if reader.wants_words() {
        lines.extend(table.rows.iter().map(|row| in_words(reader, row)));
    } else {
        lines.push(in_columns(reader, &table.rows));
        lines.push(reader.small(&say!(reader, "leaderboard-key-puzzles")));
    }
    lines.extend(
        table.own.map(|rank| {
            say!(reader, "leaderboard-puzzles-own", rank = rank, players = table.players)
        }),
    );
    let paging = Button::paging(reader.language, table.page, table.page + 1 < pages, |page| {
        Press::Leaderboard(selection, page)
    });
    Screen::public(lines.join("\n"))
        .with_row([Button::main(say!(reader, "button-try-puzzles"), Press::Puzzle(None))])
        .with_row(paging)
}

fn in_words(reader: Reader<'_>, Streak { rank, name, days, best }: &Streak) -> String {
    format!(
        "({rank}) {} · {}",
        reader.safe_name(name),
        say!(reader, "puzzle-streak", days = days, best = best)
    )
}

fn in_columns(reader: Reader<'_>, rows: &[Streak]) -> String {
    let width = rows.last().map_or(1, |last| last.rank.to_string().len());
    let line = |Streak { rank, name, days, best }: &Streak| {
        let figures = format!(" {days:4} {best:4}");
        let name = padded(
            &reader.escaped(name, Escaping::CodeBlock),
            COLUMNS.saturating_sub(width + 1 + figures.len()),
        );
        format!("{rank:width$} {name}{figures}")
    };
    reader.columns(&rows.iter().map(line).collect::<Vec<String>>().join("\n"))
}
