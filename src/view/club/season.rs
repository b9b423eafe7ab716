//! The public end of a season.

use crate::game::{Figures, Period, Ranking, Selection, Standing};
use crate::language::say;
use crate::view::screen::words;
use crate::view::{Button, Press, Reader, Screen};

pub fn podium(reader: Reader<'_>, ended: u32, medallists: &[Standing]) -> Screen {
    let season = ended + 1;
    let row = |row: &Standing| {
        let Figures::Results { rating, wins, losses, .. } = row.figures else { return None };
        let (name, rating) = (reader.safe_name(&row.name), rating?);
        let record = say!(
            reader,
            "season-podium-row",
            name = name,
            rating = rating,
            wins = wins,
            losses = losses
        );
        Some(format!("{} {record}", words::medal(reader, row.rank? as usize)))
    };
    let mut lines = vec![reader.bold(&say!(reader, "season-over", ended = ended, season = season))];
    lines.extend(medallists.iter().filter_map(row));
    lines.extend(
        medallists
            .is_empty()
            .then(|| say!(reader, "season-no-medals", games = Standing::GAMES_FOR_A_RANK)),
    );
    let table = Selection { ranking: Ranking::Rating, period: Period::Season(ended), rules: None };
    Screen::public(lines.join("\n"))
        .with_row([Button::quiet(say!(reader, "button-standings"), Press::Leaderboard(table, 0))])
}
