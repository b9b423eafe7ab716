//! A server's leaderboards, in columns that never wrap.

use crate::game::{Figures, Leaderboard, PAGE, Period, Ranking, Score, Selection, Standing};
use crate::language::say;
use crate::view::learn::help;
use crate::view::screen::fitting::{COLUMNS, padded};
use crate::view::screen::names::Escaping;
use crate::view::screen::words;
use crate::view::{Button, Press, Reader, Screen};

const SWITCHED_BETWEEN: [Ranking; 4] =
    [Ranking::Rating, Ranking::Skill, Ranking::Wins, Ranking::Puzzles];

/// `season` is the server's present one.
pub fn page(reader: Reader<'_>, table: &Leaderboard, season: u32) -> Screen {
    let (ranking, pages) = (table.selection.ranking, table.players.div_ceil(PAGE));
    let mut lines = vec![reader.bold(&reader.keyed("leaderboard", ranking.into()))];
    let page = (pages > 1).then(|| words::page_of(reader, table.page, pages));
    let details = words::dotted(scope(reader, table.selection).into_iter().chain([page]));
    lines.extend((!details.is_empty()).then(|| reader.small(&details)));
    let is_puzzles = ranking == Ranking::Puzzles;
    let puzzles =
        is_puzzles.then(|| Button::main(say!(reader, "button-try-puzzles"), Press::Puzzle(None)));
    let switch = SWITCHED_BETWEEN.into_iter().filter(|&other| other != ranking).map(|other| {
        let press = Press::Leaderboard(table.selection.ranked_by(other, season), 0);
        Button::quiet(reader.keyed("button-by", other.into()), press)
    });
    let Some(first) = table.rows.first() else {
        lines.push(match ranking {
            Ranking::Puzzles => say!(reader, "leaderboard-puzzles-empty"),
            Ranking::Skill => say!(reader, "leaderboard-skill-empty"),
            Ranking::Rating | Ranking::Wins | Ranking::Points => say!(reader, "leaderboard-empty"),
        });
        return Screen::public(lines.join("\n"))
            .with_row(puzzles)
            .with_pairs(help::ways_to_play(reader))
            .with_row(switch);
    };
    let (ranked, unranked) =
        table.rows.split_at(table.rows.partition_point(|row| row.rank.is_some()));
    lines.extend(rows(reader, ranked));
    if let Some(unranked) = rows(reader, unranked) {
        lines.push(match ranking {
            Ranking::Skill => {
                say!(reader, "leaderboard-skill-placing", choices = Score::CHOICES_FOR_A_RANK)
            }
            _ => say!(reader, "leaderboard-placing", games = Standing::GAMES_FOR_A_RANK),
        });
        lines.push(unranked);
    }
    lines.extend((!reader.wants_words()).then(|| reader.small(&key(reader, first.figures))));
    lines.extend((ranking == Ranking::Points).then(|| reader.small(&say!(reader, "rules-points"))));
    lines.push(own_place(reader, table));
    let press = |page: u32| Press::Leaderboard(table.selection, page);
    let paging = Button::paging(reader.language, table.page, table.page + 1 < pages, press);
    Screen::public(lines.join("\n")).with_row(puzzles).with_row(paging).with_row(switch)
}

fn scope(reader: Reader<'_>, selection: Selection) -> [Option<String>; 2] {
    let period = match selection.period {
        _ if selection.ranking == Ranking::Puzzles => None,
        _ if selection.ranking == Ranking::Skill => {
            Some(say!(reader, "latest-games", games = Score::GAMES_COUNTED))
        }
        Period::Season(season) => Some(say!(reader, "season", season = season)),
        Period::Month { year, month } => Some(say!(reader, "month", month = month, year = year)),
    };
    [period, selection.rules.map(|rules| words::rules(reader, rules))]
}

fn own_place(reader: Reader<'_>, table: &Leaderboard) -> String {
    let Some(own) = table.own.as_ref().filter(|own| !own.hidden) else {
        return say!(reader, "leaderboard-absent");
    };
    let name = reader.safe_name(&own.name);
    match (own.rank, own.figures) {
        (None, Figures::Results { wins, losses, .. }) => {
            let games = Standing::GAMES_FOR_A_RANK.saturating_sub(wins + losses);
            say!(reader, "leaderboard-own-placing", name = name, games = games)
        }
        (None, Figures::Skill(score)) => {
            let choices = Score::CHOICES_FOR_A_RANK;
            say!(
                reader,
                "leaderboard-own-skill-placing",
                name = name,
                made = score.choices,
                choices = choices
            )
        }
        (rank, _) => say!(
            reader,
            "leaderboard-own",
            name = name,
            rank = rank.unwrap_or_default(),
            players = table.ranked
        ),
    }
}

/// Names the columns of [`cells`].
fn key(reader: Reader<'_>, figures: Figures) -> String {
    match figures {
        Figures::Results { rating: Some(_), .. } => say!(reader, "leaderboard-key-rated"),
        Figures::Results { rating: None, .. } => say!(reader, "leaderboard-key"),
        Figures::Streak { .. } => say!(reader, "leaderboard-key-puzzles"),
        Figures::Skill(_) => say!(reader, "leaderboard-key-skill"),
    }
}

fn cells(figures: Figures) -> Vec<String> {
    match figures {
        Figures::Results { rating, wins, losses, points } => rating
            .iter()
            .map(i32::to_string)
            .chain([format!("{wins}-{losses}"), points.to_string()])
            .collect(),
        Figures::Streak { days, best } => vec![days.to_string(), best.to_string()],
        Figures::Skill(score) => {
            vec![format!("{}%", score.percent().unwrap_or_default()), score.choices.to_string()]
        }
    }
}

/// `None` without any.
fn rows(reader: Reader<'_>, rows: &[Standing]) -> Option<String> {
    let columns = cells(rows.first()?.figures).len();
    if reader.wants_words() {
        return Some(
            rows.iter().map(|row| in_words(reader, row)).collect::<Vec<String>>().join("\n"),
        );
    }
    let rank = |row: &Standing| row.rank.map_or(String::new(), |rank| format!("{rank} "));
    let rank_width = rows.iter().map(|row| rank(row).len()).max()?;
    let width = |column: usize| rows.iter().map(|row| cells(row.figures)[column].len()).max();
    let widths: Vec<usize> = (0..columns).filter_map(width).collect();
    let lines = rows.iter().map(|row| {
        let aligned = |(cell, &width): (String, &usize)| format!(" {cell:>width$}");
        let figures: String = cells(row.figures).into_iter().zip(&widths).map(aligned).collect();
        let name = reader.escaped(&row.name, Escaping::CodeBlock);
        let name = padded(&name, COLUMNS.saturating_sub(rank_width + figures.len()));
        format!("{:>rank_width$}{name}{figures}", rank(row))
    });
    Some(reader.columns(&lines.collect::<Vec<String>>().join("\n")))
}

fn in_words(reader: Reader<'_>, row: &Standing) -> String {
    let rank = row.rank.map_or(String::new(), |rank| format!("({rank}) "));
    let name = reader.safe_name(&row.name);
    rank + &words::dotted(match row.figures {
        Figures::Results { wins, losses, points, .. } => [
            Some(say!(
                reader,
                "leaderboard-row",
                name = name,
                wins = wins,
                losses = losses,
                points = points
            )),
            rating(reader, row.figures),
        ],
        Figures::Skill(Score { choices, found }) => {
            [Some(say!(reader, "skill-found", name = name, found = found, choices = choices)), None]
        }
        Figures::Streak { days, best } => {
            [Some(name), Some(say!(reader, "puzzle-streak", days = days, best = best))]
        }
    })
}

pub(in crate::view) fn rating(reader: Reader<'_>, figures: Figures) -> Option<String> {
    let Figures::Results { rating: Some(rating), .. } = figures else { return None };
    Some(say!(reader, "stats-rating", rating = rating))
}
