//! Draws a position: as tiles, as Unicode emoji, in words, or as a terminal's boxes.

use super::{Icon, Look, words};
use crate::game::{Style, keycap};
use crate::rules::squares::{self, FIRST_ROW, HOME};
use crate::rules::{Fall, Place, Position, RuleSet, Side, Step, Throw};

/// The rows as they are seen: the middle one runs right to left.
const ROWS: [([u8; 10], &str); 3] = [
    ([1, 2, 3, 4, 5, 6, 7, 8, 9, 10], "1→10"),
    ([20, 19, 18, 17, 16, 15, 14, 13, 12, 11], "20←11"),
    ([21, 22, 23, 24, 25, 26, 27, 28, 29, 30], "21→30"),
];

pub(super) struct Grid<'a> {
    pub rules: RuleSet,
    pub position: Position,
    /// The legal steps, whose pieces are numbered.
    pub offered: &'a [Step],
    /// The steps of the last move, whose squares are marked.
    pub last: &'a [Step],
}

#[derive(Clone, Copy)]
struct Cell {
    square: u8,
    piece: Option<Side>,
    number: Option<u8>,
    marked: bool,
}

impl Grid<'_> {
    pub fn draw(&self, look: &Look, style: Style) -> String {
        if style == Style::Text {
            return self.in_words();
        }
        if look.is_terminal() {
            return self.in_boxes(look);
        }
        let rows = ROWS.map(|(row, label)| {
            let cells: String =
                row.iter().map(|&square| self.cell(square).emoji(look, style)).collect();
            format!("{cells} {label}")
        });
        rows.join("\n")
    }

    fn cell(&self, square: u8) -> Cell {
        let place =
            if Some(square) == self.next_to_enter() { Place::Home } else { Place::Square(square) };
        let touches = |step: &Step| [step.from, step.rests_on()].contains(&Place::Square(square));
        Cell {
            square,
            piece: self.position.piece_on(square),
            number: keycap(self.offered, place),
            marked: self.last.iter().any(touches),
        }
    }

    /// The pawn that stands for the mover's whole home row.
    fn next_to_enter(&self) -> Option<u8> {
        let mover = self.position.to_throw().filter(|_| self.rules.has_home_row())?;
        squares::each(self.position.pieces[mover] & FIRST_ROW).last()
    }

    fn in_words(&self) -> String {
        let first_square = if self.rules.has_home_row() { HOME + 1 } else { 1 };
        let lines = Side::BOTH.map(|side| {
            let (waiting, on_track): (Vec<u8>, Vec<u8>) = squares::each(self.position.pieces[side])
                .partition(|&square| square < first_square);
            let named = on_track.iter().map(|&square| match words::house(square) {
                Some(house) => format!("{square} ({house})"),
                None => square.to_string(),
            });
            let parts = [
                (!waiting.is_empty()).then(|| format!("{} at home", waiting.len())),
                (!on_track.is_empty()).then(|| format!("on {}", words::series(named, "and"))),
                Some(format!("{} borne off", self.position.borne_off(side))),
            ];
            format!(
                "{}: {}.",
                words::side(side),
                parts.into_iter().flatten().collect::<Vec<String>>().join("; ")
            )
        });
        lines.join("\n")
    }

    fn in_boxes(&self, look: &Look) -> String {
        let rule = |left: char, joint: &str, right: char| {
            format!("{left}{}{right}", ["─────"; 10].join(joint))
        };
        let rows = ROWS.map(|(row, label)| {
            let line =
                |part: &dyn Fn(Cell) -> String| row.map(|square| part(self.cell(square))).join("│");
            let (numbers, pieces) =
                (line(&|cell| cell.box_top(look)), line(&|cell| cell.box_bottom(look)));
            format!("│{numbers}│ {}\n│{pieces}│", if label.contains('←') { '←' } else { '→' })
        });
        let between = format!("\n{}\n", rule('├', "┼", '┤'));
        format!("{}\n{}\n{}", rule('┌', "┬", '┐'), rows.join(&between), rule('└', "┴", '┘'))
    }
}

impl Cell {
    fn emoji(self, look: &Look, style: Style) -> String {
        look.tiles_for(style)
            .and_then(|tiles| tiles.markup(&self.tile()))
            .unwrap_or_else(|| self.unicode())
    }

    fn tile(self) -> String {
        let is_house = words::house(self.square).is_some();
        let ground: String = match (is_house, self.number) {
            (true, None) => self.square.to_string(),
            (true, Some(_)) => "house".into(),
            (false, _) => if self.square % 2 == 1 { "sand" } else { "faience" }.into(),
        };
        let piece = self.piece.map_or("empty".into(), |side| words::side(side).to_lowercase());
        match self.number {
            Some(number) => format!("{piece}{number}-{ground}"),
            None => format!("{piece}-{ground}{}", if self.marked { "-marked" } else { "" }),
        }
    }

    fn unicode(self) -> String {
        match (self.number, self.piece, self.square) {
            (Some(number), ..) => return format!("{number}\u{fe0f}\u{20e3}"),
            (_, Some(Side::Dark), _) => "🔴",
            (_, Some(Side::Light), _) => "🔶",
            (.., 15) => "🌱",
            (.., 26) => "🌸",
            (.., 27) => "🌊",
            (.., 28) => "🦆",
            (.., 29) => "👁\u{fe0f}",
            (.., 30) => "🦅",
            _ => "⬜",
        }
        .into()
    }

    fn box_top(self, look: &Look) -> String {
        let sign = terminal_sign(self.square);
        look.paint(
            if sign.is_empty() { "2" } else { "36" },
            &format!("{:<2}{sign:>3}", self.square),
        )
    }

    fn box_bottom(self, look: &Look) -> String {
        let piece = self.piece.map_or(" ".into(), |side| side_icon(look, Style::Unicode, side));
        let number = self.number.map_or(" ".into(), |number| look.bold(&number.to_string()));
        format!(" {}{piece}{number} ", if self.marked { '·' } else { ' ' })
    }
}

fn terminal_sign(square: u8) -> &'static str {
    match square {
        15 => "☥",
        26 => "✿",
        27 => "≈≈",
        28 => "|||",
        29 => "||",
        30 => "☉",
        _ => "",
    }
}

fn lone(square: u8, piece: Option<Side>, number: Option<u8>) -> Cell {
    Cell { square, piece, number, marked: false }
}

pub(super) fn side_icon(look: &Look, style: Style, side: Side) -> String {
    match (style, look.is_terminal(), side) {
        (Style::Text, ..) => format!("{}:", words::side(side)),
        (_, true, Side::Dark) => look.paint("1;31", "▲"),
        (_, true, Side::Light) => look.paint("1;33", "◆"),
        _ => lone(1, Some(side), None).emoji(look, style),
    }
}

pub(super) fn house_icon(look: &Look, style: Style, square: u8) -> String {
    match style {
        Style::Text => String::new(),
        _ if look.is_terminal() => format!("{} ", terminal_sign(square)),
        _ => format!("{} ", lone(square, None, None).emoji(look, style)),
    }
}

/// A movable piece as the board shows it, for its buttons.
pub(super) fn piece_icon(look: &Look, style: Style, side: Side, number: u8) -> Icon {
    if look.is_terminal() {
        return Icon::Text(format!("{}{number}", side_icon(look, Style::Unicode, side)));
    }
    let cell = lone(1, Some(side), Some(number));
    look.tiles_for(style)
        .and_then(|tiles| tiles.icon(&cell.tile()))
        .unwrap_or_else(|| Icon::Text(cell.unicode()))
}

/// The sticks as they fell, short and long apart in Valentino.
pub(super) fn sticks(look: &Look, style: Style, rules: RuleSet, fall: Fall) -> String {
    let throw = rules.throw(fall);
    let Some(sticks) = rules.sticks() else {
        let die = if look.is_terminal() || style == Style::Text { "Die:" } else { "🎲" };
        return format!("{die} {throw}");
    };
    let draw = |range: std::ops::Range<u8>, size: &str| -> String {
        let up = range.clone().filter(|&stick| fall.is_up(stick)).count();
        if style == Style::Text {
            return format!("{up} of {} up", range.len());
        }
        let stick = |stick: u8| {
            let (face, emoji, letter) =
                if fall.is_up(stick) { ("up", "⚪", "▯") } else { ("down", "🟤", "▮") };
            let tile = look
                .tiles_for(style)
                .and_then(|tiles| tiles.markup(&format!("stick-{size}-{face}")));
            tile.unwrap_or_else(|| if look.is_terminal() { letter } else { emoji }.into())
        };
        range.map(stick).collect()
    };
    match throw {
        Throw::Count(count) => format!("Sticks: {} = {count}", draw(0..sticks, "long")),
        Throw::Split { short, long } => format!(
            "Short {} = {short} · long {} = {long}",
            draw(0..Fall::SHORT_STICKS, "short"),
            draw(Fall::SHORT_STICKS..sticks, "long"),
        ),
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn every_cell_that_a_board_can_hold_has_a_tile() {
        let uploaded = crate::view::tiles::all().map(|tile| (tile.name, 1)).collect();
        let tiles = crate::view::tiles::TileSet::complete(&uploaded).unwrap();
        let mut used = HashSet::new();
        for (square, marked) in (1..=30).flat_map(|square| [(square, false), (square, true)]) {
            let pieces = Side::BOTH.iter().filter(|_| square != squares::WATER);
            let numbered = pieces
                .flat_map(|&side| (0..=5).map(move |n| (Some(side), Some(n).filter(|&n| n > 0))));
            for (piece, number) in numbered.chain([(None, None)]) {
                let key = Cell { square, piece, number, marked }.tile();
                assert!(tiles.markup(&key).is_some(), "no tile {key}");
                used.insert(key);
            }
        }
        let sticks = 4;
        assert_eq!(used.len() + sticks, uploaded.len(), "a tile is never used");
    }
}
