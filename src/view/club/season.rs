//! The public end of a season.

use crate::game::{Leaderboard, Standing, Style};
use crate::language::{Language, say};
use crate::view::screen::words;
use crate::view::{Button, Markup, Press, Reader, Screen};

const PODIUM_PLACES: usize = 3;

/// `table` is the first page of the season's ratings.
pub fn podium(markup: &Markup, language: Language, ended: u32, table: &Leaderboard) -> Screen {
    let reader = Reader::new(markup, Style::Unicode, language);
    let season = ended + 1;
    let heading = reader.bold(&say!(reader, "season-over", ended = ended, season = season));
    if table.rows.is_empty() {
        return Screen::public(format!("{heading}\n{}", say!(reader, "season-podium-empty")));
    }
    let rows = table.rows.iter().zip(1..=PODIUM_PLACES).map(|(row, place)| {
        let (name, Standing { wins, losses, .. }) = (reader.safe_name(&row.name), row);
        let rating = row.rating.unwrap_or_default().round();
        let record = say!(
            reader,
            "season-podium-row",
            name = name,
            rating = rating,
            wins = wins,
            losses = losses
        );
        format!("{} {record}", words::medal(reader, place))
    });
    let whole = Press::Leaderboard(table.selection, 0);
    Screen::public([heading].into_iter().chain(rows).collect::<Vec<String>>().join("\n"))
        .with_row([Button::quiet(say!(reader, "button-standings"), whole)])
}
