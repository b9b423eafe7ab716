//! A server's leaderboards.

use super::{Button, Look, Press, Screen, words};
use crate::game::{Leaderboard, Order, PAGE, Period, Selection, Standing};

pub fn page(look: &Look, table: &Leaderboard) -> Screen {
    let pages = table.players.div_ceil(PAGE);
    let mut lines = vec![look.bold(&title(table.selection))];
    lines.extend(table.rows.iter().map(|row| {
        let rank = row.rank.map_or("-".into(), |rank| rank.to_string());
        format!("`{rank:>2}` {} · {}", look.text(&row.name), figures(row))
    }));
    if table.rows.is_empty() {
        lines.push(format!(
            "Nobody is in this table yet. Finish a rated game to be the first: {} starts one.",
            look.command("challenge"),
        ));
    } else {
        lines.push(match &table.own {
            Some(own @ Standing { rank: Some(rank), .. }) => format!(
                "Your rank, {}: {rank} of {} · {}",
                look.text(&own.name),
                table.ranked,
                figures(own)
            ),
            Some(own) if !own.hidden => format!("You are still placing: {}", figures(own)),
            _ => "You are not in this table.".into(),
        });
    }
    if table.rows.iter().chain(&table.own).any(|row| row.rating.is_some() && row.is_provisional()) {
        lines.push(format!("A ? marks fewer than {} rated games.", Standing::SETTLED_AFTER));
    }
    if pages > 1 {
        lines.push(format!("Page {} of {pages}", table.page + 1));
    }
    let press = |page: u32| Press::Leaderboard(table.selection, page);
    Screen::public(lines.join("\n")).with_row(Button::paging(
        table.page,
        table.page + 1 < pages,
        press,
    ))
}

fn title(selection: Selection) -> String {
    let order = match selection.order {
        Order::Rating => "rating",
        Order::Wins => "wins",
        Order::Points => "points",
    };
    let period = match selection.period {
        Period::Season(season) => format!("season {season}"),
        Period::Month { year, month } => time::Month::try_from(month)
            .map_or_else(|_| year.to_string(), |month| format!("{month} {year}")),
    };
    let rules =
        selection.rules.map_or(String::new(), |rules| format!(" · {}", words::rules(rules)));
    format!("Leaderboard by {order} · {period}{rules}")
}

pub(super) fn rating(standing: &Standing) -> Option<String> {
    standing
        .rating
        .map(|rating| format!("{rating:.0}{}", if standing.is_provisional() { "?" } else { "" }))
}

fn figures(row: &Standing) -> String {
    let rating = rating(row).map_or(String::new(), |rating| format!("{rating} · "));
    format!(
        "{rating}{} won, {} lost · {}",
        row.wins,
        row.losses,
        words::counted(row.points, "point")
    )
}
